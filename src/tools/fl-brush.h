#pragma once

#include "fl-mask.h"
#include "fl-tool.h"

/* Whether paint lands on @point. Patterns are fixed to the drawing, so that strokes join up. */
gboolean fl_pattern_covers (FlPattern pattern, FlPoint point);
/* Whether a dithered gradient that runs from @from to @to has its second ink at @point. */
gboolean fl_gradient_covers (FlPoint from, FlPoint to, gboolean is_radial, FlPoint point);
/* The pixels of a brush that is @size rows high and looks as wide, around @centre. */
FlMask *fl_brush_new_tip (FlPoint centre, int size, gboolean square);
