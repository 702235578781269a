#pragma once

#include "fl-session.h"

#include <gtk/gtk.h>

/*
 * The world as thumbnails. A click or an arrow key goes to a room, and a drag or Shift with an
 * arrow moves it. A click or Enter on a free slot adds a room. It belongs in a GtkScrolledWindow.
 */
#define FL_TYPE_MAP (fl_map_get_type ())
G_DECLARE_FINAL_TYPE (FlMap, fl_map, FL, MAP, GtkWidget)

void fl_map_setup (FlMap *self, FlSession *session);
