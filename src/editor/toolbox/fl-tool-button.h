#pragma once

#include "fl-drawing-editor.h"

#include <gtk/gtk.h>

/*
 * The button of a group of related tools. It shows the one that was last in hand; a second click,
 * or one with the right button, lists them all.
 */
#define FL_TYPE_TOOL_BUTTON (fl_tool_button_get_type ())
G_DECLARE_FINAL_TYPE (FlToolButton, fl_tool_button, FL, TOOL_BUTTON, GtkToggleButton)

/* @group is a section of the menu in toolbox.ui. The button is hidden if no tool of it applies. */
GtkWidget *fl_tool_button_new (FlDrawingEditor *drawing_editor, GMenuModel *group);
