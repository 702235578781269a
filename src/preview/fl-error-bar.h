#pragma once

#include <gtk/gtk.h>

/*
 * Says why its "playback", which is set once, has stopped, and is hidden until then. Its button
 * activates "win.restart-game".
 */
#define FL_TYPE_ERROR_BAR (fl_error_bar_get_type ())
G_DECLARE_FINAL_TYPE (FlErrorBar, fl_error_bar, FL, ERROR_BAR, GtkBox)
