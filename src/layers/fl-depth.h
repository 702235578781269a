#pragma once

#include "fl-object.h"

/* Where an object stands in one of the room's columns. */
typedef struct
{
  gint16 row; /* the ground's lowest; where the ground does not cross, that of the ground beside */
  guint8 priority;
  guint8 is_on_ground;
  guint8 wall[FL_ROOM_HEIGHT / 8]; /* the footprint, one bit a row */
} FlDepthColumn;

/* What an object's depth setting works out to. */
typedef struct
{
  gboolean applies; /* FALSE if the depth is painted, or the object has no colour pixels */
  int base;         /* the lowest row on which it stands */
  guint8 priority;  /* at that row */
  FlRect footprint; /* its bounds; empty unless the object has one */
  gboolean footprint_covers_paint;
  FlDepthColumn columns[FL_ROOM_WIDTH];
} FlObjectDepth;

/* How many rows of wall, from the top of @band down, keep ego from stepping across its top. */
int fl_depth_get_footprint_height (FlRect band, int base, int step);

/* @shapes is the object as fl_object_draw_shapes() draws it. */
FlObjectDepth
fl_depth_measure (const FlObject *object, const FlSurface *shapes, const FlRules *rules);
gboolean fl_depth_is_in_footprint (const FlObjectDepth *depth, FlPoint point);
/* Adds the part of @rect that is in the room to the footprint. */
void fl_depth_add_wall (FlObjectDepth *depth, FlRect rect);
/*
 * Returns @shapes with the priority and the footprint added, within @clip. Open floor and gates
 * that @shapes has stay as openings in the footprint.
 */
FlSurface *fl_depth_apply (const FlObjectDepth *depth, const FlSurface *shapes, FlRect clip);

/* Gives the draft @object painted depth, with the priority and footprint that it had as paint. */
void fl_object_bake_depth (FlObject *object, const FlRules *rules);
/* Adds to the draft @object, as paint, what @depth gave the object that drew @shapes. */
void fl_object_paint_depth (FlObject *object, const FlObjectDepth *depth, const FlSurface *shapes);
