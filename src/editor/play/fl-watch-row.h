#pragma once

#include "fl-playback.h"
#include "fl-watch.h"

#include <gtk/gtk.h>

/* A variable with a spin button, or a flag or item with a check box. */
#define FL_TYPE_WATCH_ROW (fl_watch_row_get_type ())
G_DECLARE_FINAL_TYPE (FlWatchRow, fl_watch_row, FL, WATCH_ROW, GtkBox)

GtkWidget *fl_watch_row_new (FlPlayback *playback, const FlWatch *watch);
