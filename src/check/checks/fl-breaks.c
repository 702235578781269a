#include "fl-breaks.h"

enum
{
  MAX_BREAK = 4,       /* pixels; anything wider is a doorway */
  MAX_LEVEL_BREAK = 8, /* or wider, if ego fits with nothing to spare */
  MAX_SLACK = 2,       /* in a level break */
  MAX_THICKNESS = 5,   /* of a broken wall; anything longer is a passage */
  RADIUS = 3,          /* how far around a pixel its wall is followed */
  SIDE = 2 * RADIUS + 1,
  MAX_END_ARC = SIDE, /* as much of the ring as the corner of a solid block covers */
};

/* Ego crosses an upright wall along the rows, and a level wall along the columns. */
typedef struct
{
  FlPoint across; /* from one end of the break to the other */
  FlPoint through;
  int max_positions; /* across */
  int max_length;    /* through */
} Orientation;

static gboolean
is_wall (const FlTerrain *terrain, FlPoint pixel)
{
  return fl_terrain_get_control (terrain, pixel) == FL_CONTROL_WALL;
}

static gboolean
can_stand (const FlTerrain *terrain, FlPoint position)
{
  return fl_terrain_get (terrain, position) & FL_POSITION_STANDABLE;
}

static void
follow_wall (const FlTerrain *terrain, FlPoint centre, FlPoint offset, gboolean joined[SIDE][SIDE])
{
  if (ABS (offset.x) > RADIUS || ABS (offset.y) > RADIUS ||
      joined[offset.y + RADIUS][offset.x + RADIUS] ||
      !is_wall (terrain, fl_map_advance (centre, offset, 1)))
    return;
  joined[offset.y + RADIUS][offset.x + RADIUS] = TRUE;
  for (FlDirection direction = FL_DIRECTION_N; direction <= FL_DIRECTION_NW; direction++)
    follow_wall (terrain, centre, fl_map_advance (offset, fl_direction_get_offset (direction), 1),
                 joined);
}

/* A wall ends at @pixel if it leaves a ring around it in one narrow place, or not at all. */
static gboolean
is_wall_end (const FlTerrain *terrain, FlPoint pixel)
{
  static const FlPoint legs[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  gboolean joined[SIDE][SIDE] = { 0 };
  FlPoint at = { 0, 0 };
  int n_arcs = 0, n_pixels = 0;

  if (!is_wall (terrain, pixel))
    return FALSE;
  follow_wall (terrain, pixel, at, joined);
  for (guint i = 0; i < G_N_ELEMENTS (legs) * (SIDE - 1); i++)
    {
      const FlPoint next = fl_map_advance (at, legs[i / (SIDE - 1)], 1);

      n_arcs += joined[next.y][next.x] && !joined[at.y][at.x];
      n_pixels += joined[next.y][next.x];
      at = next;
    }
  return n_arcs <= 1 && n_pixels <= MAX_END_ARC;
}

/* How many positions in a row ego can stand on, from the one after @from; at most @limit + 1. */
static int
measure_run (const FlTerrain *terrain, FlPoint from, FlPoint offset, int limit)
{
  int length = 0;

  while (length <= limit && can_stand (terrain, fl_map_advance (from, offset, length + 1)))
    length++;
  return length;
}

/* How far the way goes on from @from, in the direction @sign, before it is wider than @width. */
static int
measure_neck (
    const FlTerrain *terrain, const Orientation *orientation, FlPoint from, int sign, int width)
{
  const FlPoint back = { -orientation->across.x, -orientation->across.y };
  int length = 0;

  for (; length <= orientation->max_length; length++)
    {
      const FlPoint at = fl_map_advance (from, orientation->through, sign * (length + 1));

      if (!can_stand (terrain, at) || 1 + measure_run (terrain, at, orientation->across, width) +
                                              measure_run (terrain, at, back, width) >
                                          width)
        break;
    }
  return length;
}

/* Whether @pixel, under a foot-line at @position, is what keeps ego from standing there. */
static gboolean
is_obstacle (const FlTerrain *terrain, FlPoint position, FlPoint pixel)
{
  return !fl_rect_contains (terrain->bounds, position) || is_wall (terrain, pixel);
}

/* The closest pair of obstacles under the foot-lines just above and below @positions. */
static void
find_upright_ends (const FlTerrain *terrain, FlRect positions, FlPoint ends[2])
{
  const FlPoint above = { positions.x, positions.y - 1 },
                below = { positions.x, positions.y + positions.height };
  int best = G_MAXINT;

  for (int i = 0; i < terrain->walker.width; i++)
    for (int j = 0; j < terrain->walker.width; j++)
      {
        const FlPoint upper = { above.x + i, above.y }, lower = { below.x + j, below.y };

        if (ABS (i - j) < best && is_obstacle (terrain, above, upper) &&
            is_obstacle (terrain, below, lower))
          {
            best = ABS (i - j);
            ends[0] = upper;
            ends[1] = lower;
          }
      }
}

/* A gate or trigger across an opening shows that the opening is meant. */
static gboolean
is_marked (const FlTerrain *terrain, const FlBreak *gap)
{
  FlLine line = fl_line_start (gap->ends[0], gap->ends[1]);

  while (fl_line_next (&line))
    {
      const FlControl control = fl_terrain_get_control (terrain, line.at);

      if (control == FL_CONTROL_GATE || control == FL_CONTROL_TRIGGER)
        return TRUE;
    }
  return fl_terrain_find (terrain, gap->positions, FL_POSITION_TRIGGER, NULL);
}

static void
consider (const FlTerrain *terrain,
          const Orientation *orientation,
          FlPoint first,
          int width,
          GArray *breaks)
{
  const FlPoint middle = fl_map_advance (first, orientation->across, width / 2);
  FlBreak gap = {
    .positions =
        fl_rect_from_corners (first, fl_map_advance (first, orientation->across, width - 1)),
    .ends = { { first.x - 1, first.y }, { first.x + width - 1 + terrain->walker.width, first.y } },
  };

  if (1 + measure_neck (terrain, orientation, middle, 1, width) +
          measure_neck (terrain, orientation, middle, -1, width) >
      orientation->max_length)
    return;
  if (orientation->across.y != 0)
    find_upright_ends (terrain, gap.positions, gap.ends);
  if (orientation->across.y != 0 && ABS (gap.ends[0].x - gap.ends[1].x) > MAX_BREAK + 1)
    return;
  if (!is_wall_end (terrain, gap.ends[0]))
    gap = (FlBreak){ gap.positions, { gap.ends[1], gap.ends[0] } };
  if (is_wall_end (terrain, gap.ends[0]) && !is_marked (terrain, &gap))
    g_array_append_val (breaks, gap);
}

GArray *
fl_terrain_find_breaks (const FlTerrain *terrain)
{
  const int ego_width = terrain->walker.width;
  const Orientation orientations[] = {
    { { 0, 1 }, { 1, 0 }, MAX_BREAK, ego_width - 1 + MAX_THICKNESS },
    { { 1, 0 }, { 0, 1 }, CLAMP (MAX_LEVEL_BREAK - ego_width, 0, MAX_SLACK) + 1, MAX_THICKNESS },
  };
  GArray *breaks = g_array_new (FALSE, FALSE, sizeof (FlBreak));

  for (guint i = 0; i < G_N_ELEMENTS (orientations); i++)
    for (int index = 0; index < FL_ROOM_PIXELS; index++)
      {
        const FlPoint first = fl_map_point (index),
                      before = fl_map_advance (first, orientations[i].across, -1);
        int width;

        if (!(terrain->positions[index] & FL_POSITION_STANDABLE) || can_stand (terrain, before))
          continue;
        width =
            measure_run (terrain, before, orientations[i].across, orientations[i].max_positions);
        if (width <= orientations[i].max_positions)
          consider (terrain, &orientations[i], first, width, breaks);
      }
  return breaks;
}
