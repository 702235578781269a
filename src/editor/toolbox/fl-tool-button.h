#pragma once

#include <gtk/gtk.h>

/* A toggle button whose "tip" goes through fl_set_tooltip(), as a toolbox has dozens. */
#define FL_TYPE_TOOL_BUTTON (fl_tool_button_get_type ())
G_DECLARE_FINAL_TYPE (FlToolButton, fl_tool_button, FL, TOOL_BUTTON, GtkToggleButton)
