#pragma once

#include "fl-geometry.h"

/* Paths are arrays of at least one FlPoint. Distances are as seen on screen, in rows. */

/* Whether @path goes somewhere, and then ends within @distance of its start. */
gboolean fl_path_is_loop (const GArray *path, double distance);
/* Few of the points of @path, such that the line through them stays within @tolerance of it. */
GArray *fl_path_simplify (const GArray *path, double tolerance, gboolean is_closed);
double fl_segment_get_distance (FlPoint from, FlPoint to, FlPoint point);
