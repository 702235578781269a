#pragma once

#include <gtk/gtk.h>

/*
 * Gives @shell the size that it had last time, and puts back the dividers that the artist dragged
 * on any page. Both are noted again as it closes.
 */
void fl_window_state_restore (GtkWindow *window);
/* For a page that is made later. */
void fl_window_state_restore_dividers (GtkWidget *top);
