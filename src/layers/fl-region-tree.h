#pragma once

#include "fl-superpixels.h"

/* How unlike two neighbouring regions look, given the @step of colour across their border. */
float fl_region_get_difference (const FlSuperpixel *p, const FlSuperpixel *q, float step);

/*
 * Merges superpixels, the most alike first, until one region is left. Gives each border's rank:
 * how many regions there were when it went. The borders of rank N or less outline N regions.
 */
int *fl_region_tree_rank_borders (const FlSuperpixels *superpixels);

/* Numbers the region of each superpixel, below FL_N_SUPERPIXELS, when there are @n_regions. */
void fl_region_tree_cut (const FlSuperpixels *superpixels,
                         const int *ranks,
                         int n_regions,
                         int regions[FL_N_SUPERPIXELS]);
