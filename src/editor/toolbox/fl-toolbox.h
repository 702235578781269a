#pragma once

#include "fl-canvas.h"

/*
 * The row of tools, options and inks for the drawing editor of a canvas, be it a room's or a cel's.
 * It remembers its settings, draws the selection, handles and brush outline on the canvas, and has
 * the tools' keys for as long as it is on screen.
 */
#define FL_TYPE_TOOLBOX (fl_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (FlToolbox, fl_toolbox, FL, TOOLBOX, GtkBox)

void fl_toolbox_setup (FlToolbox *self, FlCanvas *canvas);
/* Within the toolbox, these have the prefix "tools". */
GActionMap *fl_toolbox_get_actions (FlToolbox *self);
