#pragma once

#include <gtk/gtk.h>

/*
 * Gives a window's focus back to the work after a button was clicked or a menu has closed. GTK
 * leaves it on the button, where the arrows would move it on instead of walking ego. A button that
 * was reached with the keys keeps it.
 */
#define FL_TYPE_FOCUS_KEEPER (fl_focus_keeper_get_type ())
G_DECLARE_FINAL_TYPE (FlFocusKeeper, fl_focus_keeper, FL, FOCUS_KEEPER, GObject)

/* Must not outlive @window. */
FlFocusKeeper *fl_focus_keeper_new (GtkWindow *window);
