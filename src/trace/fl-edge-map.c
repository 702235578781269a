#include "fl-edge-map.h"

#include "fl-lab.h"
#include "fl-mask.h"
#include "fl-pixel-map.h"

enum
{
  REACH = 6,        /* in rows */
  MIN_STRENGTH = 3, /* above the grain of paper */
};

struct _FlEdgeMap
{
  FlScan *scan;
};

FlEdgeMap *
fl_edge_map_new (const FlPhoto *photo, const FlQuad *quad)
{
  FlEdgeMap *self;

  g_return_val_if_fail (photo != NULL && quad != NULL, NULL);

  self = g_new (FlEdgeMap, 1);
  self->scan = fl_photo_scan (photo, quad, FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  return self;
}

void
fl_edge_map_free (FlEdgeMap *self)
{
  g_return_if_fail (self != NULL);

  g_free (self->scan);
  g_free (self);
}

static FlLab
get_colour (const FlEdgeMap *self, FlPoint at)
{
  at = (FlPoint){ CLAMP (at.x, 0, FL_ROOM_WIDTH - 1), CLAMP (at.y, 0, FL_ROOM_HEIGHT - 1) };
  return fl_lab_from_rgb (self->scan->pixels[fl_map_index (at)]);
}

/* A dark line counts for more than the edges on its two sides, so its middle wins. */
static float
get_strength (const FlEdgeMap *self, FlPoint at, FlPoint across)
{
  const FlLab before = get_colour (self, fl_map_advance (at, across, -1));
  const FlLab after = get_colour (self, fl_map_advance (at, across, 1));

  return MAX (fl_lab_distance (before, after) / 2,
              2 * (MIN (before.l, after.l) - get_colour (self, at).l));
}

FlPoint
fl_edge_map_snap (const FlEdgeMap *self, FlPoint at)
{
  const FlRect near = fl_rect_intersect (
      (FlRect){ at.x - REACH / FL_PIXEL_ASPECT, at.y - REACH, REACH + 1, 2 * REACH + 1 },
      FL_ROOM_RECT);
  FlPoint best = at;
  float most = MIN_STRENGTH;

  g_return_val_if_fail (self != NULL, at);

  FL_FOR_EACH_PIXEL (other, near)
    {
      const float distance = hypotf ((other.x - at.x) * FL_PIXEL_ASPECT, other.y - at.y);
      const float strength = MAX (get_strength (self, other, (FlPoint){ 1, 0 }),
                                  get_strength (self, other, (FlPoint){ 0, 1 })) *
                             (1 - distance / (2 * REACH));

      if (strength > most)
        {
          most = strength;
          best = other;
        }
    }
  return best;
}
