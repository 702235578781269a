#pragma once

#include "fl-stroke.h"

/* Returns NULL for a tool that does nothing to the drawing. */
const FlToolDef *fl_tool_def_find (FlToolId tool);
/* Stands in for a tool with FL_OPTION_SELECTION that is pressed inside the selection. */
extern const FlToolDef fl_tool_def_move_pixels;
