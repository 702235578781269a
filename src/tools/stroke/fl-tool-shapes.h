#pragma once

#include "fl-stroke.h"

/* Shapes turn a stroke's path into pixels, or into a figure that stays editable. */
extern const FlToolShape fl_tool_shape_brush, fl_tool_shape_spray, fl_tool_shape_flood,
    fl_tool_shape_gradient, fl_tool_shape_curve, fl_tool_shape_line, fl_tool_shape_rectangle,
    fl_tool_shape_ellipse, fl_tool_shape_polygon, fl_tool_shape_trace, fl_tool_shape_marquee,
    fl_tool_shape_lasso, fl_tool_shape_offset;
