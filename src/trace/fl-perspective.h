#pragma once

#include "fl-quad.h"

/* The mapping that takes the unit square to a quad, as a camera would. */
typedef struct
{
  double x[3], y[3], w[2];
} FlPerspective;

/* @quad must be valid. */
FlPerspective fl_perspective_from_quad (const FlQuad *quad);

static inline FlImagePoint
fl_perspective_map (const FlPerspective *self, FlImagePoint at)
{
  const double scale = 1 / (self->w[0] * at.x + self->w[1] * at.y + 1);

  return (FlImagePoint){ (self->x[0] * at.x + self->x[1] * at.y + self->x[2]) * scale,
                         (self->y[0] * at.x + self->y[1] * at.y + self->y[2]) * scale };
}

FlQuad fl_quad_from_box (double x, double y, double width, double height);
/* Where @part, which is given in the unit square that @self stands for, lies. */
FlQuad fl_quad_get_part (const FlQuad *self, const FlQuad *part);

/* A change to how a photograph lies in the room: scaled and turned about a pivot, then moved. */
typedef struct
{
  FlImagePoint pivot, offset; /* in the room's pixels */
  double scale;
  double angle; /* clockwise, in radians */
} FlAdjustment;

/* Returns FALSE, and leaves @self alone, if the result would not be valid. */
gboolean fl_quad_adjust (FlQuad *self, FlAdjustment adjustment);
