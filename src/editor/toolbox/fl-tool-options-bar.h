#pragma once

#include "fl-drawing-editor.h"

#include <gtk/gtk.h>

/* The options that the tool in hand heeds. Its buttons need the toolbox's actions. */
#define FL_TYPE_TOOL_OPTIONS_BAR (fl_tool_options_bar_get_type ())
G_DECLARE_FINAL_TYPE (FlToolOptionsBar, fl_tool_options_bar, FL, TOOL_OPTIONS_BAR, GtkWidget)

GtkWidget *fl_tool_options_bar_new (FlDrawingEditor *drawing_editor, GActionGroup *actions);
