#pragma once

#include "fl-canvas.h"
#include "fl-trace-editor.h"

/* With the scribble tool, a stroke's ink spreads to the edges in the underlay. */
#define FL_TYPE_SCRIBBLE_TOOL (fl_scribble_tool_get_type ())
G_DECLARE_FINAL_TYPE (FlScribbleTool, fl_scribble_tool, FL, SCRIBBLE_TOOL, GObject)

FlScribbleTool *fl_scribble_tool_new (FlTraceEditor *trace_editor, FlCanvas *canvas);
