#pragma once

#include <adwaita.h>

/* Lists the keys in shortcuts.ui. GTK's own window for that is deprecated in later releases. */
#define FL_TYPE_SHORTCUTS_WINDOW (fl_shortcuts_window_get_type ())
G_DECLARE_FINAL_TYPE (FlShortcutsWindow, fl_shortcuts_window, FL, SHORTCUTS_WINDOW, AdwWindow)

GtkWindow *fl_shortcuts_window_new (GtkWindow *parent);
