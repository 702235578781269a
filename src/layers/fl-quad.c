#include "fl-quad.h"

#define MIN_AREA 1e-6

/* Twice the area of the triangle at corner @index; negative if the outline turns the wrong way. */
static double
get_turn (const FlQuad *self, int index)
{
  const FlImagePoint at = self->corners[index];
  const FlImagePoint next = self->corners[(index + 1) % FL_N_CORNERS];
  const FlImagePoint previous = self->corners[(index + FL_N_CORNERS - 1) % FL_N_CORNERS];

  return (next.x - at.x) * (previous.y - at.y) - (next.y - at.y) * (previous.x - at.x);
}

double
fl_quad_get_area (const FlQuad *self)
{
  return (get_turn (self, 0) + get_turn (self, 2)) / 2;
}

gboolean
fl_quad_is_valid (const FlQuad *self)
{
  gboolean is_valid = TRUE;

  g_return_val_if_fail (self != NULL, FALSE);

  for (int i = 0; i < FL_N_CORNERS; i++)
    is_valid = is_valid && get_turn (self, i) > MIN_AREA &&
               ABS (self->corners[i].x) <= FL_QUAD_MAX_REACH &&
               ABS (self->corners[i].y) <= FL_QUAD_MAX_REACH;
  return is_valid;
}
