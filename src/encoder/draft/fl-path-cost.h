#pragma once

#include "fl-long-lines.h"
#include "fl-opcodes.h"

/* The ways in which the next segment of a path can be written. */
typedef enum
{
  FL_SEGMENT_ENCODING_LINE,
  FL_SEGMENT_ENCODING_STEP,
  FL_SEGMENT_ENCODING_HORIZONTAL,
  FL_SEGMENT_ENCODING_VERTICAL,
  FL_N_SEGMENT_ENCODINGS,
} FlSegmentEncoding;

enum
{
  FL_PATH_START_BYTES = 3, /* an opcode and a point: also the price of changing opcode */
  FL_POINT_BYTES = 2,
  FL_UNENCODABLE = 100,
};

/* The fewest bytes for a path so far, by the encoding in which its next segment could follow. */
typedef struct
{
  gint16 bytes[FL_N_SEGMENT_ENCODINGS];
} FlPathCost;

#define FL_PATH_COST_START                                                                         \
  ((FlPathCost){                                                                                   \
      { FL_PATH_START_BYTES, FL_PATH_START_BYTES, FL_PATH_START_BYTES, FL_PATH_START_BYTES } })

/* How many relative steps draw a segment. Only a straight or diagonal one may be split. */
static inline int
fl_count_steps (int dx, int dy)
{
  int length = MAX (ABS (dx), ABS (dy));

  if (fl_step_fits (dx, dy))
    return 1;
  if (dx != 0 && dy != 0 && ABS (dx) != ABS (dy))
    return FL_UNENCODABLE;
  return dx < 0 ? (length + FL_MAX_STEP_LEFT - 1) / FL_MAX_STEP_LEFT
                : (length + FL_MAX_STEP - 1) / FL_MAX_STEP;
}

/* The bytes of one segment in @encoding. An overlong line is split after the search. */
static inline int
fl_segment_encoding_count_bytes (FlSegmentEncoding encoding, int dx, int dy)
{
  if (encoding == FL_SEGMENT_ENCODING_LINE)
    return fl_line_is_too_long (dx, dy) ? 2 * FL_POINT_BYTES : FL_POINT_BYTES;
  if (encoding == FL_SEGMENT_ENCODING_STEP)
    return fl_count_steps (dx, dy);
  return (encoding == FL_SEGMENT_ENCODING_HORIZONTAL ? dy : dx) == 0 ? 1 : FL_UNENCODABLE;
}

/* How the segment after one written in @encoding goes on, with no change of opcode. */
static inline FlSegmentEncoding
fl_segment_encoding_get_next (FlSegmentEncoding encoding)
{
  return encoding < FL_SEGMENT_ENCODING_HORIZONTAL
             ? encoding
             : FL_SEGMENT_ENCODING_HORIZONTAL + FL_SEGMENT_ENCODING_VERTICAL - encoding;
}

static inline int
fl_path_cost_get_total (FlPathCost self)
{
  return MIN (
      MIN (self.bytes[FL_SEGMENT_ENCODING_LINE], self.bytes[FL_SEGMENT_ENCODING_STEP]),
      MIN (self.bytes[FL_SEGMENT_ENCODING_HORIZONTAL], self.bytes[FL_SEGMENT_ENCODING_VERTICAL]));
}

/* Adds a segment. It serves as well for going through a path backwards. */
static inline FlPathCost
fl_path_cost_add_segment (FlPathCost self, FlPoint from, FlPoint to)
{
  int dx = to.x - from.x, dy = to.y - from.y;
  int line = self.bytes[FL_SEGMENT_ENCODING_LINE] +
             fl_segment_encoding_count_bytes (FL_SEGMENT_ENCODING_LINE, dx, dy);
  int step = self.bytes[FL_SEGMENT_ENCODING_STEP] +
             fl_segment_encoding_count_bytes (FL_SEGMENT_ENCODING_STEP, dx, dy);
  int across = self.bytes[FL_SEGMENT_ENCODING_HORIZONTAL] +
               fl_segment_encoding_count_bytes (FL_SEGMENT_ENCODING_HORIZONTAL, dx, dy);
  int down = self.bytes[FL_SEGMENT_ENCODING_VERTICAL] +
             fl_segment_encoding_count_bytes (FL_SEGMENT_ENCODING_VERTICAL, dx, dy);
  int restart = MIN (MIN (line, step), MIN (across, down)) + FL_PATH_START_BYTES;

  /* A corner path can go on along the same axis after an empty segment. */
  return (FlPathCost){ { MIN (line, restart), MIN (step, restart),
                         MIN (MIN (down, across + 1), restart),
                         MIN (MIN (across, down + 1), restart) } };
}

/* The bytes of a whole path, from the costs of reaching one of its points from either end. */
static inline int
fl_path_cost_meet (FlPathCost head, FlPathCost tail)
{
  int least = G_MAXINT;

  for (int encoding = 0; encoding < FL_N_SEGMENT_ENCODINGS; encoding++)
    least = MIN (least, head.bytes[encoding] + tail.bytes[fl_segment_encoding_get_next (encoding)]);
  return least - FL_PATH_START_BYTES;
}
