#pragma once

#include "fl-canvas.h"

/* Selects what is scribbled over. The other button, or Alt, marks what lies beside it. */
#define FL_TYPE_SCRIBBLE_SELECT_TOOL (fl_scribble_select_tool_get_type ())
G_DECLARE_FINAL_TYPE (
    FlScribbleSelectTool, fl_scribble_select_tool, FL, SCRIBBLE_SELECT_TOOL, GObject)

FlScribbleSelectTool *fl_scribble_select_tool_new (FlCanvas *canvas);
