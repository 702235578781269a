#pragma once

#include "fl-long-lines.h"
#include "fl-opcodes.h"

/* The ways in which the next leg of a path can be written. */
typedef enum
{
  FL_WAY_LINE,
  FL_WAY_STEP,
  FL_WAY_HORIZONTAL,
  FL_WAY_VERTICAL,
  FL_N_WAYS,
} FlWay;

enum
{
  FL_PATH_START_BYTES = 3, /* an opcode and a point: also the price of changing opcode */
  FL_POINT_BYTES = 2,
  FL_NO_WAY = 100,
};

/* The fewest bytes that write a path so far, and leave it ready to go on in each way. */
typedef struct
{
  gint16 bytes[FL_N_WAYS];
} FlFare;

#define FL_FARE_START                                                                              \
  ((FlFare){                                                                                       \
      { FL_PATH_START_BYTES, FL_PATH_START_BYTES, FL_PATH_START_BYTES, FL_PATH_START_BYTES } })

/* The relative steps that draw a leg. Only a straight or diagonal one keeps its pixels if cut. */
static inline int
fl_count_steps (int dx, int dy)
{
  int length = MAX (ABS (dx), ABS (dy));

  if (fl_step_fits (dx, dy))
    return 1;
  if (dx != 0 && dy != 0 && ABS (dx) != ABS (dy))
    return FL_NO_WAY;
  return dx < 0 ? (length + FL_MAX_STEP_LEFT - 1) / FL_MAX_STEP_LEFT
                : (length + FL_MAX_STEP - 1) / FL_MAX_STEP;
}

/* The bytes of one leg, written in @way. A line that is too long is cut once the search is over. */
static inline int
fl_way_count_bytes (FlWay way, int dx, int dy)
{
  if (way == FL_WAY_LINE)
    return fl_line_is_too_long (dx, dy) ? 2 * FL_POINT_BYTES : FL_POINT_BYTES;
  if (way == FL_WAY_STEP)
    return fl_count_steps (dx, dy);
  return (way == FL_WAY_HORIZONTAL ? dy : dx) == 0 ? 1 : FL_NO_WAY;
}

/* How the leg after one written in @way goes on, with no change of opcode. */
static inline FlWay
fl_way_get_next (FlWay way)
{
  return way < FL_WAY_HORIZONTAL ? way : FL_WAY_HORIZONTAL + FL_WAY_VERTICAL - way;
}

static inline int
fl_fare_get_total (FlFare self)
{
  return MIN (MIN (self.bytes[FL_WAY_LINE], self.bytes[FL_WAY_STEP]),
              MIN (self.bytes[FL_WAY_HORIZONTAL], self.bytes[FL_WAY_VERTICAL]));
}

/* Adds a leg. It serves as well for going through a path backwards. */
static inline FlFare
fl_fare_add_leg (FlFare self, FlPoint from, FlPoint to)
{
  int dx = to.x - from.x, dy = to.y - from.y;
  int line = self.bytes[FL_WAY_LINE] + fl_way_count_bytes (FL_WAY_LINE, dx, dy);
  int step = self.bytes[FL_WAY_STEP] + fl_way_count_bytes (FL_WAY_STEP, dx, dy);
  int across = self.bytes[FL_WAY_HORIZONTAL] + fl_way_count_bytes (FL_WAY_HORIZONTAL, dx, dy);
  int down = self.bytes[FL_WAY_VERTICAL] + fl_way_count_bytes (FL_WAY_VERTICAL, dx, dy);
  int restart = MIN (MIN (line, step), MIN (across, down)) + FL_PATH_START_BYTES;

  /* A corner path can go on along the same axis after an empty leg. */
  return (FlFare){ { MIN (line, restart), MIN (step, restart),
                     MIN (MIN (down, across + 1), restart),
                     MIN (MIN (across, down + 1), restart) } };
}

/* The bytes of a whole path, from the fares of reaching one of its points from either end. */
static inline int
fl_fare_meet (FlFare head, FlFare tail)
{
  int least = G_MAXINT;

  for (int way = 0; way < FL_N_WAYS; way++)
    least = MIN (least, head.bytes[way] + tail.bytes[fl_way_get_next (way)]);
  return least - FL_PATH_START_BYTES;
}
