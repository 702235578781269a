#pragma once

#include "fl-drawing.h"
#include "fl-mask.h"

/* Finds ground in a room's art. All masks cover the whole room. */

/* The ground that @scribble lies on, as it goes on behind scenery and across cracks and ripples. */
FlMask *fl_floor_search (const FlDrawing *drawing, const FlRules *rules, const FlMask *scribble);
/* Returns @ground with the thin lines that cross it filled in. */
FlMask *fl_floor_close_cracks (const FlMask *ground);
