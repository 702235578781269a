#pragma once

#include "fl-canvas.h"
#include "fl-shell.h"

/*
 * Takes the gestures of FL_TOOL_FLOOR, and marks the ground under each click or scribble. It adds
 * the action "floor-kind", whose state is "floor" or "water".
 */
#define FL_TYPE_FLOOR_TOOL (fl_floor_tool_get_type ())
G_DECLARE_FINAL_TYPE (FlFloorTool, fl_floor_tool, FL, FLOOR_TOOL, GObject)

FlFloorTool *fl_floor_tool_new (FlShell *shell, FlCanvas *canvas);
