#pragma once

#include "fl-stroke.h"

/* Inks do something with what a stroke covers. */
extern const FlToolInk fl_tool_ink_paint, fl_tool_ink_band, fl_tool_ink_erase, fl_tool_ink_recolour,
    fl_tool_ink_gradient, fl_tool_ink_custom, fl_tool_ink_scatter, fl_tool_ink_text,
    fl_tool_ink_guides, fl_tool_ink_figure, fl_tool_ink_pick, fl_tool_ink_zoom, fl_tool_ink_select,
    fl_tool_ink_move_pixels, fl_tool_ink_move_object, fl_tool_ink_move_points;
