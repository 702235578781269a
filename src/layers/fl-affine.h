#pragma once

#include "fl-geometry.h"

/* A place in a drawing: pixel (3, 5) reaches from (3.0, 5.0) to (4.0, 6.0). */
typedef struct
{
  double x, y;
} FlVector;

/* Takes (x, y) to (xx x + xy y + x0, yx x + yy y + y0). */
typedef struct
{
  double xx, xy, x0;
  double yx, yy, y0;
} FlAffine;

#define FL_AFFINE_IDENTITY ((FlAffine){ .xx = 1, .yy = 1 })

FlAffine fl_affine_translate (double x, double y);
/* These three leave @pivot where it is. A negative scale flips. */
FlAffine fl_affine_scale (FlVector pivot, double x, double y);
/* Clockwise, and true on screen, where pixels are twice as wide as tall. */
FlAffine fl_affine_rotate (FlVector pivot, double degrees);
/* Moves @x columns for each row below @pivot, and @y rows for each column to its right. */
FlAffine fl_affine_skew (FlVector pivot, double x, double y);
/* Does @first, and then @second. */
FlAffine fl_affine_then (FlAffine first, FlAffine second);
/* @self must not flatten the plane. */
FlAffine fl_affine_invert (FlAffine self);

static inline FlVector
fl_affine_map (const FlAffine *self, FlVector at)
{
  return (FlVector){ self->xx * at.x + self->xy * at.y + self->x0,
                     self->yx * at.x + self->yy * at.y + self->y0 };
}

/* The pixel into which the middle of @pixel goes. */
FlPoint fl_affine_map_pixel (const FlAffine *self, FlPoint pixel);
/* The pixels that @rect comes to cover, and at least one. */
FlRect fl_affine_map_rect (const FlAffine *self, FlRect rect);
/* How much longer a row (x) and a column (y) of pixels become. */
FlVector fl_affine_get_stretch (const FlAffine *self);
/* Whether rows stay level and columns upright. */
gboolean fl_affine_keeps_axes (const FlAffine *self);
/* Whether it does no more than to move things. */
gboolean fl_affine_is_translation (const FlAffine *self);
