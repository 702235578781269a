#include "fl-polylines.h"

#include "fl-mask.h"
#include "fl-pixel-map.h"

enum
{
  BLACK = 0,
  MIN_SOLID = 3, /* the side of the least square that is no line */
};

typedef enum
{
  NO_LINE,
  UNTRACED,
  TRACED,
} State;

static State
get_state (const guint8 *states, FlPoint at)
{
  return fl_rect_contains (FL_ROOM_RECT, at) ? states[fl_map_index (at)] : NO_LINE;
}

static gboolean
is_all_black (const guint8 *colours, FlRect area)
{
  FL_FOR_EACH_PIXEL (at, area)
    if (!fl_rect_contains (FL_ROOM_RECT, at) || colours[fl_map_index (at)] != BLACK)
      return FALSE;
  return TRUE;
}

static void
find_lines (const guint8 *colours, guint8 *states)
{
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    states[i] = colours[i] == BLACK ? UNTRACED : NO_LINE;
  FL_FOR_EACH_PIXEL (corner, FL_ROOM_RECT)
    {
      const FlRect square = { corner.x, corner.y, MIN_SOLID, MIN_SOLID };

      if (is_all_black (colours, square))
        FL_FOR_EACH_PIXEL (at, square)
          states[fl_map_index (at)] = NO_LINE;
    }
}

/* Extends @path for as long as it can, going straight on where there is a choice. */
static void
follow (guint8 *states, GArray *path)
{
  static const int turns[FL_N_NEIGHBOURS] = { 0, 1, 7, 2, 6, 3, 5, 4 };
  FlPoint at = g_array_index (path, FlPoint, path->len - 1);
  int heading = 0;

  for (;;)
    {
      int side = -1;

      /* A neighbour that shares an edge comes first, or cutting the corner would strand it. */
      for (int i = 0; i < 2 * FL_N_NEIGHBOURS && side < 0; i++)
        {
          const int way = (heading + turns[i % FL_N_NEIGHBOURS]) % FL_N_NEIGHBOURS;

          if (way % 2 == i / FL_N_NEIGHBOURS &&
              get_state (states, fl_map_neighbour (at, way)) == UNTRACED)
            side = way;
        }
      if (side < 0)
        return;
      heading = side;
      at = fl_map_neighbour (at, side);
      states[fl_map_index (at)] = TRACED;
      g_array_append_val (path, at);
    }
}

static gboolean
is_one_line (const FlPoint *path, int first, int last)
{
  FlLine line = fl_line_start (path[first], path[last]);

  if (line.length != last - first)
    return FALSE;
  while (fl_line_next (&line))
    if (!fl_point_equal (line.at, path[++first]))
      return FALSE;
  return TRUE;
}

/* From each corner, the next is the farthest that one line reaches with the same pixels. */
static GArray *
find_corners (const GArray *path)
{
  const FlPoint *points = (const FlPoint *) path->data;
  const int end = path->len - 1;
  GArray *corners = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  int first = 0;

  g_array_append_val (corners, points[0]);
  do
    {
      int last = MIN (end, first + FL_ROOM_HEIGHT);

      while (!is_one_line (points, first, last))
        last--;
      g_array_append_val (corners, points[last]);
      first = last;
    }
  while (first < end);
  return corners;
}

/* @start may lie anywhere along the line, so it is followed both ways. */
static GArray *
trace_line (guint8 *states, FlPoint start)
{
  g_autoptr (GArray) back = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (FlPoint));

  states[fl_map_index (start)] = TRACED;
  g_array_append_val (back, start);
  follow (states, back);
  for (guint i = back->len; i > 0; i--)
    g_array_append_val (path, g_array_index (back, FlPoint, i - 1));
  follow (states, path);
  return find_corners (path);
}

GPtrArray *
fl_polylines_extract (guint8 colours[FL_ROOM_PIXELS])
{
  guint8 states[FL_ROOM_PIXELS];
  GPtrArray *polylines;

  g_return_val_if_fail (colours != NULL, NULL);

  polylines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  find_lines (colours, states);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      if (states[i] == UNTRACED)
        g_ptr_array_add (polylines, trace_line (states, fl_map_point (i)));
      if (states[i] == TRACED)
        colours[i] = FL_CLEAR;
    }
  return polylines;
}
