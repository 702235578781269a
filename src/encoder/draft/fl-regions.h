#pragma once

#include "fl-coverage.h"

/*
 * A region is a connected set of cells that one fill paints, and costs one seed. The coverage's map
 * of regions lags behind its cells, because counting is slow and most changes are dropped.
 */

/* Brings the map, and the fills' counts of uses, up to date with the changed cells. */
void fl_regions_update (FlCoverage *coverage);
/* Like fl_regions_update(), and returns by how many the regions have grown in number. */
int fl_regions_update_and_count (FlCoverage *coverage);
/* Lists the region round @index in @cells. Returns how many it has, or 0 if over @limit. */
int fl_regions_list (FlCoverage *coverage, FlLayer layer, int index, guint16 *cells, int limit);
/* Returns a cell, as an int, of each region that is not wholly hidden. */
GArray *fl_regions_find_seeds (FlCoverage *coverage, FlLayer layer);
