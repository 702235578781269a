#pragma once

#include "fl-field.h"
#include "fl-trace.h"

enum
{
  FL_NEVER = G_MAXUINT8, /* the setting from which a pixel shows, if it never does */
};

/* What a scanned drawing consists of. Fields have the scan's size. */
typedef struct
{
  FlField *darkness;
  float pen;      /* half the width of the usual stroke */
  FlField *solid; /* 1 in areas of solid ink, and else 0 */
  FlField *tone;  /* the darkness, without the paper's grain */
  FlField *ridge; /* how much darker that is than its surroundings */
} FlSketch;

FlSketch *fl_sketch_new (const FlScan *scan);
void fl_sketch_free (FlSketch *self);

/* A mask for fl_skeleton_find(): the strokes, and the rims of solids. */
guint8 *fl_sketch_dup_strokes (const FlSketch *self);
/* How much of each pixel of a room is ink, had the pen been fine. */
FlField *fl_sketch_measure_coverage (const FlSketch *self);
/* Gives each pixel of a room the Solids setting from which it is filled. */
void fl_sketch_grade_solids (const FlSketch *self, guint8 grades[FL_ROOM_PIXELS]);

/* The mean of a field of the scan's size, in each pixel of a room. */
static inline FlField *
fl_field_shrink_to_room (const FlField *self)
{
  return fl_field_shrink (self, (FlPoint){ FL_CELL_WIDTH, FL_CELL_HEIGHT });
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSketch, fl_sketch_free)
