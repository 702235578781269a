#pragma once

#include "fl-rules.h"
#include "fl-slope.h"

/* The room with a frame of one cell round it, so that every pixel has four neighbours. */
enum
{
  FL_GRID_STRIDE = FL_ROOM_WIDTH + 2,
  FL_GRID_CELLS = FL_GRID_STRIDE * (FL_ROOM_HEIGHT + 2),
  FL_GRID_START = FL_GRID_STRIDE + 1,
  FL_GRID_END = FL_GRID_CELLS - FL_GRID_STRIDE - 1,
  FL_N_NEIGHBOURS = 4,
};

/* Costs are in sixteenths of a byte. */
enum
{
  FL_BYTE_COST = 16,
};

/* From a cell to its neighbours, clockwise from the right. */
static const int fl_grid_neighbours[FL_N_NEIGHBOURS] = { 1, FL_GRID_STRIDE, -1, -FL_GRID_STRIDE };

static inline int
fl_grid_cell (FlPoint point)
{
  return FL_GRID_START + point.y * FL_GRID_STRIDE + point.x;
}

static inline FlPoint
fl_grid_point (int cell)
{
  return (FlPoint){ cell % FL_GRID_STRIDE - 1, cell / FL_GRID_STRIDE - 1 };
}

static inline gboolean
fl_grid_contains (FlPoint point)
{
  return (guint) point.x < FL_ROOM_WIDTH && (guint) point.y < FL_ROOM_HEIGHT;
}

/* A row of cells along one of AGI's lines. */
typedef struct
{
  int origin;
  FlSlope slope;
  int length;
} FlPixelRun;

static inline FlPixelRun
fl_pixel_run_at (FlPoint point)
{
  return (FlPixelRun){ .origin = fl_grid_cell (point), .length = 1 };
}

/* The pixels of a line, without its two ends, which must differ. */
static inline FlPixelRun
fl_pixel_run_between (FlPoint from, FlPoint to)
{
  FlSlope slope = fl_slope_of ((FlPoint){ to.x - from.x, to.y - from.y }, FL_GRID_STRIDE);

  return (FlPixelRun){ fl_grid_cell (from), slope, slope.length - 1 };
}

/* @index runs from 1 to the track's length. */
static inline int
fl_pixel_run_cell (const FlPixelRun *self, int index)
{
  return self->origin + fl_slope_get_offset (&self->slope, index);
}
