#pragma once

#include "fl-surface.h"

/* A set of pixels: a selection, a brush's tip, or what a stroke covers. */
typedef struct
{
  FlRect area;
  guint8 *pixels; /* row by row; 1 in the set, else 0 */
} FlMask;

typedef enum
{
  FL_MASK_ADD,
  FL_MASK_SUBTRACT,
  FL_MASK_INTERSECT,
} FlMaskOperation;

/* A new mask is empty. */
FlMask *fl_mask_new (FlRect area);
FlMask *fl_mask_new_full (FlRect area);
/* The pixels of @layer that have @value. */
FlMask *fl_mask_new_from_value (const FlSurface *surface, FlLayer layer, guint8 value);
/* The pixels of @layer that are not transparent. */
FlMask *fl_mask_new_from_layer (const FlSurface *surface, FlLayer layer);
FlMask *fl_mask_copy (const FlMask *self);
/* A mask over @area that has the pixels of @self where the two overlap. */
FlMask *fl_mask_copy_area (const FlMask *self, FlRect area);
void fl_mask_free (FlMask *self);

/* @point must lie in the mask's area. */
static inline guint8 *
fl_mask_at (const FlMask *self, FlPoint point)
{
  return &self->pixels[(point.y - self->area.y) * self->area.width + point.x - self->area.x];
}

static inline gboolean
fl_mask_contains (const FlMask *self, FlPoint point)
{
  return fl_rect_contains (self->area, point) && *fl_mask_at (self, point);
}

FlRect fl_mask_get_bounds (const FlMask *self);
/*
 * The part of @open that is joined to @seed by edges. Openings of up to @gap pixels count as
 * closed, yet the result still reaches into every corner. It is empty if @open lacks @seed.
 */
FlMask *fl_mask_flood (const FlMask *open, FlPoint seed, int gap);

/* None of these changes the mask's area. */
void fl_mask_add_pixel (FlMask *self, FlPoint point);
void fl_mask_clear (FlMask *self);
void fl_mask_combine (FlMask *self, FlMaskOperation operation, const FlMask *other);

/* Runs the statement that follows for each FlPoint @point of @rect, row by row. */
#define FL_FOR_EACH_PIXEL(point, rect)                                                             \
  for (FlPoint point = { (rect).x, (rect).y }; (point).y < (rect).y + (rect).height; (point).y++)  \
    for ((point).x = (rect).x; (point).x < (rect).x + (rect).width; (point).x++)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMask, fl_mask_free)
