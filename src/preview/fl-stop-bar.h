#pragma once

#include <gtk/gtk.h>

/*
 * Says why its "playback", which is set once, has stopped, and is hidden until then. Its button
 * activates "win.restart-game".
 */
#define FL_TYPE_STOP_BAR (fl_stop_bar_get_type ())
G_DECLARE_FINAL_TYPE (FlStopBar, fl_stop_bar, FL, STOP_BAR, GtkBox)
