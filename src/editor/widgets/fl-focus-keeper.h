#pragma once

#include <gtk/gtk.h>

/*
 * Gives a window's focus back to the work after a menu has closed, or after a click on a button or
 * a slider. GTK leaves it there, where the arrows would not walk ego. A control that was reached
 * with the keys keeps it.
 */
#define FL_TYPE_FOCUS_KEEPER (fl_focus_keeper_get_type ())
G_DECLARE_FINAL_TYPE (FlFocusKeeper, fl_focus_keeper, FL, FOCUS_KEEPER, GObject)

/* Must not outlive @window. */
FlFocusKeeper *fl_focus_keeper_new (GtkWindow *window);
