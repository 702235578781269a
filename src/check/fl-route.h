#pragma once

#include "fl-terrain.h"

/*
 * A route is a GArray of FlPoint: ego's positions, each one legal step from the last.
 * Routes keep off the positions that have any of the FL_POSITION bits in @avoid, and out of doors.
 */
GArray *fl_route_new (FlPoint start);
/* The shortest route from @from into @goal, or NULL if there is none. */
GArray *fl_route_find (const FlTerrain *terrain, FlPoint from, FlRect goal, guint8 avoid);
/* Adds a straight run-up and follow-through, so that the eye has time to find ego. */
void fl_route_pad (GArray *route, const FlTerrain *terrain, guint8 avoid);
/* A run-up along @heading that ends at @end. */
GArray *fl_route_new_arriving (const FlTerrain *terrain, FlPoint end, FlPoint heading);
/* A padded route of one step. */
GArray *fl_route_new_step (const FlTerrain *terrain, FlPoint from, FlPoint to, guint8 avoid);

static inline FlPoint
fl_route_get (const GArray *route, guint index)
{
  return g_array_index (route, FlPoint, index);
}

/* The direction of the step from the position at @index to the next. */
FlDirection fl_route_get_direction (const GArray *route, guint index);
