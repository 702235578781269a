/* Writes a path with the opcodes that its costs were computed with. */

#include "fl-picture-writer.h"
#include "fl-stages.h"

/* The bytes of the rest of a path from @node on, if its next segment is written in @encoding. */
static int
count_rest (const FlPathNode *node, FlSegmentEncoding encoding)
{
  /* The tail's cost was computed backwards, so a corner path's two encodings are swapped in it. */
  return fl_segment_encoding_count_bytes (encoding, node[1].at.x - node->at.x,
                                          node[1].at.y - node->at.y) +
         node[1].tail.bytes[encoding];
}

static gboolean
is_corner_turn (FlSegmentEncoding ready, FlSegmentEncoding encoding)
{
  return ready >= FL_SEGMENT_ENCODING_HORIZONTAL && ready < FL_N_SEGMENT_ENCODINGS &&
         encoding == fl_segment_encoding_get_next (ready);
}

/* @ready is the encoding in which the open command goes on, or FL_N_SEGMENT_ENCODINGS. */
static FlSegmentEncoding
choose_encoding (const FlPathNode *node, FlSegmentEncoding ready)
{
  FlSegmentEncoding best = FL_SEGMENT_ENCODING_LINE;
  int least = G_MAXINT;

  for (FlSegmentEncoding encoding = 0; encoding < FL_N_SEGMENT_ENCODINGS; encoding++)
    {
      int change = encoding == ready                  ? 0
                   : is_corner_turn (ready, encoding) ? 1
                                                      : FL_PATH_START_BYTES;

      if (change + count_rest (node, encoding) < least)
        {
          least = change + count_rest (node, encoding);
          best = encoding;
        }
    }
  return best;
}

static void
add_segment (GArray *points, FlSegmentEncoding encoding, FlPoint from, FlPoint to)
{
  int dx = to.x - from.x, dy = to.y - from.y;
  int n_parts = encoding == FL_SEGMENT_ENCODING_STEP ? fl_count_steps (dx, dy) : 1;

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
      FlSegmentEncoding first = choose_encoding (node, FL_N_SEGMENT_ENCODINGS), ready = first;

      g_array_append_val (points, node->at);
      for (; node < last; node++)
        {
          FlSegmentEncoding encoding = choose_encoding (node, ready);

          if (encoding != ready && !is_corner_turn (ready, encoding))
            break;
          if (encoding != ready)
            g_array_append_val (points, node->at);
          add_segment (points, encoding, node->at, node[1].at);
          ready = fl_segment_encoding_get_next (encoding);
        }
      fl_picture_write_path (picture, opcodes[first], (FlPoint *) points->data, points->len);
    }
}
