#pragma once

#include "fl-canvas.h"
#include "fl-shell.h"

/* The preview, with its controls. */
#define FL_TYPE_PLAY_PANEL (fl_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (FlPlayPanel, fl_play_panel, FL, PLAY_PANEL, GtkBox)

/* Adds its actions to @shell. */
void fl_play_panel_setup (FlPlayPanel *self, FlShell *shell, FlCanvas *canvas);
