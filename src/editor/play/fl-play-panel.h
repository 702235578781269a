#pragma once

#include "fl-window.h"

/* The preview, with its controls. */
#define FL_TYPE_PLAY_PANEL (fl_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (FlPlayPanel, fl_play_panel, FL, PLAY_PANEL, GtkBox)

/* Adds its actions to @window. */
GtkWidget *fl_play_panel_new (FlWindow *window);
