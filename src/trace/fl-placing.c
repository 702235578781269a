#include "fl-placing.h"

#include <math.h>

#define EDGE_TOLERANCE 1e-6

/* How far the corners stick out: negative at the left and top. */
static FlImagePoint
get_overhang (const FlQuad *self)
{
  FlImagePoint least = { 0, 0 }, most = { 1, 1 };

  for (const FlImagePoint *at = self->corners; at < self->corners + FL_N_CORNERS; at++)
    {
      least = (FlImagePoint){ MIN (least.x, at->x), MIN (least.y, at->y) };
      most = (FlImagePoint){ MAX (most.x, at->x), MAX (most.y, at->y) };
    }
  return (FlImagePoint){ -least.x > most.x - 1 ? least.x : most.x - 1,
                         -least.y > most.y - 1 ? least.y : most.y - 1 };
}

gboolean
fl_quad_is_inside (const FlQuad *self)
{
  const FlImagePoint overhang = get_overhang (self);

  return fabs (overhang.x) < EDGE_TOLERANCE && fabs (overhang.y) < EDGE_TOLERANCE;
}

void
fl_quad_push_inside (FlQuad *self)
{
  const FlImagePoint overhang = get_overhang (self);

  for (FlImagePoint *at = self->corners; at < self->corners + FL_N_CORNERS; at++)
    *at = (FlImagePoint){ at->x - overhang.x, at->y - overhang.y };
}

FlImagePoint
fl_perspective_unmap (const FlPerspective *self, FlImagePoint at)
{
  const double a = self->x[0] - at.x * self->w[0], b = self->x[1] - at.x * self->w[1];
  const double c = self->y[0] - at.y * self->w[0], d = self->y[1] - at.y * self->w[1];
  const double x = at.x - self->x[2], y = at.y - self->y[2];

  return (FlImagePoint){ (x * d - b * y) / (a * d - b * c), (a * y - x * c) / (a * d - b * c) };
}

gboolean
fl_quad_equal (const FlQuad *a, const FlQuad *b)
{
  for (int i = 0; i < FL_N_CORNERS; i++)
    if (a->corners[i].x != b->corners[i].x || a->corners[i].y != b->corners[i].y)
      return FALSE;
  return TRUE;
}
