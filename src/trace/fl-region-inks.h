#pragma once

#include "fl-ink-choice.h"

/* An image cut into regions. Each has the number of one of its superpixels. */
typedef struct
{
  int region_of[FL_N_SUPERPIXELS];
  FlSuperpixel regions[FL_N_SUPERPIXELS]; /* of size 0 where a number is not used */
  GArray *borders;                        /* of FlBorder, between regions */
  guint8 inks[FL_N_SUPERPIXELS];
} FlRegions;

/* @ranks are from fl_region_tree_rank_borders(). */
FlRegions *fl_regions_new (const FlSuperpixels *image, const int *ranks, int n_regions);
void fl_regions_free (FlRegions *self);

/* Gives each region an ink that suits it, and that shows its edges as the photograph does. */
void fl_regions_choose_inks (FlRegions *self, const FlInkChoice *choice);
/* Gives each of these finer regions the ink of the @coarse one round it, unless it stands out. */
void fl_regions_choose_accents (FlRegions *self,
                                const FlRegions *coarse,
                                const FlInkChoice *choice,
                                float min_weight);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlRegions, fl_regions_free)
