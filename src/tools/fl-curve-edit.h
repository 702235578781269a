#pragma once

#include "fl-curve.h"
#include "fl-sample.h"

/* Edits of a curve's points, which keep each anchor together with its handles. */

void fl_curve_move_point (GArray *points, guint index, FlPoint offset);
/* The segment within @distance rows of @pixel that is nearest to it, or -1. */
int fl_curve_find_segment (const GArray *points, FlPoint pixel, double distance);
/*
 * Splits @segment where it is nearest to @at, which keeps its course; past the last segment, goes
 * on to @at. Returns the index of the new anchor.
 */
guint fl_curve_insert_anchor (GArray *points, guint segment, FlPoint at);
/* Removes an anchor, or draws a handle back into its anchor. The last anchor leaves no points. */
void fl_curve_remove_point (GArray *points, guint index);
/* The anchor that the point at @index is, or belongs to. */
guint fl_curve_get_anchor (const GArray *points, guint index);
