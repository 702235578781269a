#pragma once

#include "fl-ground.h"

/* One point of a ground. */
typedef struct
{
  int piece, point;
} FlGroundHandle;

/* The handle that pulls the whole ground back into the distance. */
#define FL_GROUND_DEPTH_HANDLE ((FlGroundHandle){ -1, 0 })

static inline gboolean
fl_ground_handle_is_depth (FlGroundHandle handle)
{
  return handle.piece < 0;
}

/* A ground that these are given has at least one piece. */
gboolean fl_ground_has_handle (const GPtrArray *ground, FlGroundHandle handle);
FlPoint fl_ground_locate (const GPtrArray *ground, FlGroundHandle handle);
/* Goes round all the points and the depth handle; @direction is 1 or -1. */
FlGroundHandle fl_ground_get_next (const GPtrArray *ground, FlGroundHandle handle, int direction);

/* The functions below change a draft's ground. The depth handle turns lines into outlines. */
void fl_ground_move_handle (GPtrArray *ground, FlGroundHandle handle, FlPoint offset);
/* Adds a point, which then has @handle. */
void fl_ground_insert (GPtrArray *ground, FlGroundHandle handle, FlPoint point);
/* A piece goes with its last point. */
void fl_ground_remove (GPtrArray *ground, FlGroundHandle handle);
/* Makes an outline of each line whose ends meet. */
void fl_ground_close_loops (GPtrArray *ground);
