#pragma once

#include "fl-stroke.h"

/*
 * Open floor or a gate would not show beneath the footprint of an object higher up. This copies
 * what @stroke has painted of those into each such object, where it is an opening that moves with
 * it.
 */
void fl_stroke_open_footprints (const FlStroke *stroke);
