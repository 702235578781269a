#pragma once

#include "fl-ground.h"
#include "fl-shape.h"

typedef enum
{
  FL_DEPTH_PAINTED, /* whatever its shapes write on the priority layer */
  FL_DEPTH_BASE,    /* each column of its colour pixels takes the band of its ground */
  FL_DEPTH_FIXED,   /* its colour pixels take a chosen priority */
  FL_DEPTH_ROW,     /* all its colour pixels take the band of one base row */
  FL_DEPTH_NONE,    /* it lies flat, like a rug: its colour pixels hide nobody */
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
  gboolean is_floor; /* it holds the floor's walls and water, just above the background */
  int group;         /* objects with the same value are selected together; 0 for none */
  int piece;         /* the id of the project's piece that it is linked to, or 0 */
  FlDepth depth;
  int priority;          /* for FL_DEPTH_FIXED */
  gboolean has_baseline; /* else its base row is its lowest row of colour */
  int baseline;
  gboolean has_footprint;
  gboolean footprint_covers_paint; /* even open floor and gates, as in format version 1 */
  FlEgoSize ego;                   /* the project's; see fl-footprints.h */
  GPtrArray *ground; /* of FlGroundPiece, for FL_DEPTH_BASE; if empty, it is guessed */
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
/* These take the ground along. */
void fl_object_move (FlObject *self, FlPoint offset);
void fl_object_flip (FlObject *self, gboolean horizontally, gboolean vertically);
/* Flips it so that @box, not its own extent, maps on to itself. */
void fl_object_mirror (FlObject *self, FlRect box, gboolean horizontally, gboolean vertically);
