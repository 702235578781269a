#pragma once

#include "fl-object.h"

/* What an object's depth setting works out to. */
typedef struct
{
  gboolean applies; /* FALSE if the depth is painted, or the object has no colour pixels */
  int base;         /* a row */
  guint8 priority;
  FlRect footprint; /* empty unless the object has one */
} FlObjectDepth;

/* How many rows of wall, from the top of @band down, keep ego from stepping across its top. */
int fl_depth_get_footprint_height (FlRect band, int base, int step);

/* @shapes is the object as fl_object_draw_shapes() draws it. */
FlObjectDepth
fl_depth_measure (const FlObject *object, const FlSurface *shapes, const FlRules *rules);
/* Returns @shapes with the priority and the footprint added, within @clip. */
FlSurface *fl_depth_apply (const FlObjectDepth *depth, const FlSurface *shapes, FlRect clip);
