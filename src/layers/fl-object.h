#pragma once

#include "fl-shape.h"

typedef enum
{
  FL_DEPTH_PAINTED, /* whatever its shapes write on the priority layer */
  FL_DEPTH_BASE,    /* its colour pixels take the band of its base */
  FL_DEPTH_FIXED,   /* its colour pixels take a chosen priority */
} FlDepth;

/* The size of the actor that a footprint keeps out. */
typedef struct
{
  int width, height, step;
} FlEgoSize;

/* A named piece of scenery: its shapes on all three layers, moved as one. */
typedef struct
{
  FlNode node;
  int id; /* unique in its drawing; unlike a pointer or an index, it outlasts edits */
  const char *name;
  gboolean hidden;   /* in the editor's panes only */
  gboolean left_out; /* of the preview, the checks and every export */
  gboolean locked;
  FlDepth depth;
  int priority;          /* for FL_DEPTH_FIXED */
  gboolean has_baseline; /* else its base is its lowest row of colour */
  int baseline;
  gboolean has_footprint;
  FlEgoSize ego;
  GPtrArray *shapes; /* of FlShape, bottom first */
} FlObject;

FL_DECLARE_NODE (FlObject, fl_object)

FlObject *fl_object_new (const char *name);

/* The extent of the shapes, without the footprint. */
FlRect fl_object_get_bounds (const FlObject *self);
/* Draws the shapes alone, with no automatic depth or footprint, within @clip. */
FlSurface *fl_object_draw_shapes (const FlObject *self, FlRect clip);

/* The pixels that paint goes into: the top shape's if that is a patch, else clear ones. */
FlSurface *fl_object_dup_paint (const FlObject *self, FlRect at_least);

/* The functions below change a draft. This puts back what fl_object_dup_paint() gave. */
void fl_object_set_paint (FlObject *self, const FlSurface *paint);
/* Paints those of @pixels that are not FL_CLEAR over all the shapes. */
void fl_object_add_paint (FlObject *self, const FlSurface *pixels);
void fl_object_move (FlObject *self, FlPoint offset);
void fl_object_flip (FlObject *self, gboolean horizontally, gboolean vertically);
