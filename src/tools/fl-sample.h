#pragma once

#include "fl-surface.h"

#include <math.h>

typedef enum
{
  FL_MODIFIER_SHIFT = 1 << 0,
  FL_MODIFIER_CONTROL = 1 << 1,
  FL_MODIFIER_ALT = 1 << 2,
  FL_MODIFIER_ERASER = 1 << 3, /* the pen is the other way up */
} FlModifiers;

typedef enum
{
  FL_BUTTON_PRIMARY,
  FL_BUTTON_SECONDARY, /* of a mouse */
  FL_BUTTON_ERASER,    /* the other end of a pen */
  FL_BUTTON_BARREL,    /* on the side of a pen */
} FlButton;

#define FL_NO_PRESSURE (-1.0)

typedef struct
{
  double x, y;     /* in the drawing's pixels: pixel (3, 5) reaches from (3.0, 5.0) to (4.0, 6.0) */
  double pressure; /* 0 to 1, or FL_NO_PRESSURE */
  double reach;    /* how many rows away a handle still counts as under the pointer */
  FlLayer layer;   /* of the pane that the pointer is in */
  FlModifiers modifiers;
} FlSample;

static inline FlPoint
fl_sample_get_pixel (const FlSample *self)
{
  return (FlPoint){ (int) floor (CLAMP (self->x, -FL_MAX_COORDINATE, FL_MAX_COORDINATE)),
                    (int) floor (CLAMP (self->y, -FL_MAX_COORDINATE, FL_MAX_COORDINATE)) };
}

/* How far the middle of @pixel is on screen, in rows. */
static inline double
fl_sample_get_distance (const FlSample *self, FlPoint pixel)
{
  return hypot ((pixel.x + 0.5 - self->x) * FL_PIXEL_ASPECT, pixel.y + 0.5 - self->y);
}

static inline gboolean
fl_sample_reaches (const FlSample *self, FlPoint pixel)
{
  return fl_point_equal (fl_sample_get_pixel (self), pixel) ||
         fl_sample_get_distance (self, pixel) <= self->reach;
}
