#include "fl-route.h"

enum
{
  PADDING = 16, /* pixels */
  UNSEEN = 0,
};

static gboolean
may_enter (const FlTerrain *terrain, FlPoint position, guint8 avoid)
{
  return (fl_terrain_get (terrain, position) &
          (FL_POSITION_STANDABLE | FL_POSITION_DOOR | avoid)) == FL_POSITION_STANDABLE;
}

/* @parents holds one more than the index from which each was reached; the start is its own. */
static GArray *
trace_back (const guint16 *parents, int end)
{
  GArray *route = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  guint length = 1;

  for (int at = end; parents[at] - 1 != at; at = parents[at] - 1)
    length++;
  g_array_set_size (route, length);
  for (int at = end; length > 0; at = parents[at] - 1)
    g_array_index (route, FlPoint, --length) = fl_map_point (at);
  return route;
}

GArray *
fl_route_new (FlPoint start)
{
  return g_array_append_val (g_array_new (FALSE, FALSE, sizeof (FlPoint)), start);
}

GArray *
fl_route_find (const FlTerrain *terrain, FlPoint from, FlRect goal, guint8 avoid)
{
  /* Straight steps come first, so that routes do not zigzag. */
  static const FlDirection directions[] = {
    FL_DIRECTION_N,  FL_DIRECTION_E,  FL_DIRECTION_S,  FL_DIRECTION_W,
    FL_DIRECTION_NE, FL_DIRECTION_SE, FL_DIRECTION_SW, FL_DIRECTION_NW,
  };
  guint16 parents[FL_ROOM_PIXELS] = { UNSEEN };
  guint16 queue[FL_ROOM_PIXELS];
  int length = 1;

  queue[0] = fl_map_index (from);
  parents[queue[0]] = queue[0] + 1;
  for (int i = 0; i < length; i++)
    {
      const FlPoint at = fl_map_point (queue[i]);

      if (fl_rect_contains (goal, at))
        return trace_back (parents, queue[i]);
      for (guint j = 0; j < G_N_ELEMENTS (directions); j++)
        {
          const FlPoint to = fl_terrain_step (terrain, at, directions[j]);

          if (parents[fl_map_index (to)] == UNSEEN && may_enter (terrain, to, avoid))
            {
              parents[fl_map_index (to)] = queue[i] + 1;
              queue[length++] = fl_map_index (to);
            }
        }
    }
  return NULL;
}

/* Goes on from the first position or the last, as far as is legal and needs no other gate. */
static void
extend (GArray *route,
        const FlTerrain *terrain,
        FlDirection direction,
        gboolean backwards,
        guint8 avoid)
{
  const int stride = backwards ? -terrain->step : terrain->step;
  FlPoint at = fl_route_get (route, backwards ? 0 : route->len - 1);

  avoid |= FL_POSITION_GATE & ~fl_terrain_get (terrain, at);
  for (int padded = 0; direction != FL_DIRECTION_NONE && padded < PADDING; padded += terrain->step)
    {
      at = fl_map_advance (at, fl_direction_get_offset (direction), stride);
      if (!may_enter (terrain, at, avoid))
        return;
      g_array_insert_val (route, backwards ? 0 : route->len, at);
    }
}

void
fl_route_pad (GArray *route, const FlTerrain *terrain, guint8 avoid)
{
  if (route->len < 2)
    return;
  extend (route, terrain, fl_route_get_direction (route, 0), TRUE, avoid);
  extend (route, terrain, fl_route_get_direction (route, route->len - 2), FALSE, avoid);
}

GArray *
fl_route_new_arriving (const FlTerrain *terrain, FlPoint end, FlPoint heading)
{
  GArray *route = fl_route_new (end);

  extend (route, terrain, fl_direction_from_offset (heading), TRUE, 0);
  return route;
}

GArray *
fl_route_new_step (const FlTerrain *terrain, FlPoint from, FlPoint to, guint8 avoid)
{
  GArray *route = g_array_append_val (fl_route_new (from), to);

  fl_route_pad (route, terrain, avoid);
  return route;
}

FlDirection
fl_route_get_direction (const GArray *route, guint index)
{
  return fl_direction_from_offset (
      fl_map_advance (fl_route_get (route, index + 1), fl_route_get (route, index), -1));
}
