#pragma once

#include "fl-mask.h"

/*
 * The part of @open that is joined to @seed by edges. Openings of up to @gap pixels count as
 * closed, yet the result still reaches into every corner. It is empty if @open lacks @seed.
 */
FlMask *fl_flood (const FlMask *open, FlPoint seed, int gap);
