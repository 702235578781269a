#pragma once

#include "fl-rules.h"

/* A map is a byte for each pixel of a room, row by row. These convert to and from its indices. */
static inline int
fl_map_index (FlPoint point)
{
  return point.y * FL_ROOM_WIDTH + point.x;
}

static inline FlPoint
fl_map_point (guint index)
{
  return (FlPoint){ index % FL_ROOM_WIDTH, index / FL_ROOM_WIDTH };
}

/* The pixel at @index, as a rectangle. */
static inline FlRect
fl_map_pixel (guint index)
{
  return (FlRect){ index % FL_ROOM_WIDTH, index / FL_ROOM_WIDTH, 1, 1 };
}

/* In steps along the axes. */
static inline int
fl_map_distance (FlPoint a, FlPoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

static inline FlPoint
fl_map_advance (FlPoint from, FlPoint offset, int times)
{
  return (FlPoint){ from.x + times * offset.x, from.y + times * offset.y };
}

enum
{
  FL_N_NEIGHBOURS = 8,
};

/* Sides go round from the right. Even ones share an edge with @at, and odd ones a corner. */
static inline FlPoint
fl_map_neighbour (FlPoint at, int side)
{
  static const FlPoint steps[FL_N_NEIGHBOURS] = { { 1, 0 },  { 1, 1 },   { 0, 1 },  { -1, 1 },
                                                  { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 } };

  return (FlPoint){ at.x + steps[side % FL_N_NEIGHBOURS].x,
                    at.y + steps[side % FL_N_NEIGHBOURS].y };
}
