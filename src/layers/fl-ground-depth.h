#pragma once

#include "fl-depth.h"

/* The part of fl_depth_measure() for FL_DEPTH_BASE: fills in @depth, which must be zeroed. */
void fl_ground_measure_depth (const FlObject *object,
                              const FlSurface *shapes,
                              const FlRules *rules,
                              FlObjectDepth *depth);
