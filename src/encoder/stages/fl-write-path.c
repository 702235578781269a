/* Writes a path with the opcodes that its fares were reckoned with. */

#include "fl-picture-writer.h"
#include "fl-stages.h"

/* The bytes of the rest of a path from @node on, if its next leg is written in @way. */
static int
count_rest (const FlPathNode *node, FlWay way)
{
  /* The tail's fare was reckoned backwards, so a corner path's two ways are swapped in it. */
  return fl_way_count_bytes (way, node[1].at.x - node->at.x, node[1].at.y - node->at.y) +
         node[1].tail.bytes[way];
}

static gboolean
is_corner_turn (FlWay ready, FlWay way)
{
  return ready >= FL_WAY_HORIZONTAL && ready < FL_N_WAYS && way == fl_way_get_next (ready);
}

/* @ready is the way in which the open command goes on, or FL_N_WAYS. */
static FlWay
choose_way (const FlPathNode *node, FlWay ready)
{
  FlWay best = FL_WAY_LINE;
  int least = G_MAXINT;

  for (FlWay way = 0; way < FL_N_WAYS; way++)
    {
      int change = way == ready ? 0 : is_corner_turn (ready, way) ? 1 : FL_PATH_START_BYTES;

      if (change + count_rest (node, way) < least)
        {
          least = change + count_rest (node, way);
          best = way;
        }
    }
  return best;
}

static void
add_leg (GArray *points, FlWay way, FlPoint from, FlPoint to)
{
  int dx = to.x - from.x, dy = to.y - from.y;
  int n_parts = way == FL_WAY_STEP ? fl_count_steps (dx, dy) : 1;

  for (int part = 1; part <= n_parts; part++)
    {
      FlPoint end = { from.x + dx * part / n_parts, from.y + dy * part / n_parts };

      g_array_append_val (points, end);
    }
}

void
fl_write_path (const FlFigure *path, GByteArray *picture)
{
  static const FlOpcode opcodes[] = { FL_OP_LINES, FL_OP_STEPS, FL_OP_CORNERS_X, FL_OP_CORNERS_Y };
  const FlPathNode *node = path->nodes, *last = node + path->n_nodes - 1;

  while (node < last)
    {
      g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (FlPoint));
      FlWay first = choose_way (node, FL_N_WAYS), ready = first;

      g_array_append_val (points, node->at);
      for (; node < last; node++)
        {
          FlWay way = choose_way (node, ready);

          if (way != ready && !is_corner_turn (ready, way))
            break;
          if (way != ready)
            g_array_append_val (points, node->at);
          add_leg (points, way, node->at, node[1].at);
          ready = fl_way_get_next (way);
        }
      fl_picture_write_path (picture, opcodes[first], (FlPoint *) points->data, points->len);
    }
}
