#pragma once

#include "fl-drawing-editor.h"

#include <gtk/gtk.h>

/* What buttons, menus and keys can ask of a drawing editor. Each of its options is an action too.
 */
#define FL_TYPE_TOOL_ACTIONS (fl_tool_actions_get_type ())
G_DECLARE_FINAL_TYPE (FlToolActions, fl_tool_actions, FL, TOOL_ACTIONS, GSimpleActionGroup)

/* Cut, copy and paste use the clipboard of @widget. */
FlToolActions *fl_tool_actions_new (FlDrawingEditor *drawing_editor, GtkWidget *widget);
