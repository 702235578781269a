#pragma once

#include "fl-surface.h"

/*
 * A floor object's shapes mark where ego can go, on the control layer: FL_CONTROL_NONE is floor,
 * and water, gates and triggers count as well. Its wall is worked out from those marks.
 */

static inline gboolean
fl_floor_mark_is_open (guint8 mark)
{
  return mark != FL_CLEAR && mark != FL_CONTROL_WALL;
}

/*
 * Returns @marks over @area, with the floor transparent and a wall round it that a @step cannot
 * cross. There is none beyond @area, so its edges stay open, and none until some floor is marked.
 */
FlSurface *fl_floor_enclose (const FlSurface *marks, FlRect area, int step);
