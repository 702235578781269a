#pragma once

#include "fl-superpixels.h"

/* A random walker on superpixels (Grady, 2006), which crosses each border by its weight. */
typedef struct _FlRandomWalk FlRandomWalk;

/* @stops has, for each superpixel, the weight with which a walk ends there. One must be positive.
 */
FlRandomWalk *
fl_random_walk_new (const GArray *borders, const double *weights, const double *stops);
void fl_random_walk_free (FlRandomWalk *self);

/* Turns one label's part of the stops into the chance that a walk from each ends in that label. */
void fl_random_walk_solve (const FlRandomWalk *self, double values[FL_N_SUPERPIXELS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlRandomWalk, fl_random_walk_free)
