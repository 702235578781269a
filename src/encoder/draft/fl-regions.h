#pragma once

#include "fl-coverage.h"

/*
 * A region is a connected set of cells that one fill paints, and costs one seed. The coverage' map
 * of regions lags behind their cells, because counting is dear and most changes are dropped.
 */

/* Brings the map, and the fills' counts of uses, up to date with the changed cells. */
void fl_regions_follow (FlCoverage *coverage);
/* The same, returning how many more regions there now are. */
int fl_regions_follow_and_count (FlCoverage *coverage);
/* Lists the region round @index in @cells. Returns how many it has, or 0 if over @limit. */
int fl_regions_list (FlCoverage *coverage, FlLayer layer, int index, guint16 *cells, int limit);
/* Returns a cell, as an int, of each region that is not wholly hidden. */
GArray *fl_regions_find_seeds (FlCoverage *coverage, FlLayer layer);
