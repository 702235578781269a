#pragma once

#include <adwaita.h>

/* Works round faults of old GTK in every window made from now on. Call it once, at startup. */
void fl_gtk_workarounds_install (void);

/* Takes @target. GTK would leave it holding a drag that is over @widget as that is hidden. */
void fl_widget_add_drop_target (GtkWidget *widget, GtkDropTarget *target);
/*
 * For a list or grid view and its model. Between a change and the next layout, the view's rows do
 * not reach as far as its scrollbar does, and GTK warns if it is scrolled then.
 */
void fl_list_hold_still_on_change (GtkScrollable *list, GListModel *model);
/* For a list or grid view. Scrolls after the next layout, before which its rows have no sizes. */
void fl_list_scroll_to (GtkWidget *list, guint position);
