#pragma once

#include <gtk/gtk.h>

/*
 * A GListModel of blanks, for a list view whose rows read the project by their position. GTK makes
 * some 200 rows at once, in sight or not, so a long list gets to its length over several frames.
 * While it shrinks, rows past the end have nothing to show.
 */
#define FL_TYPE_PLACES (fl_places_get_type ())
G_DECLARE_FINAL_TYPE (FlPlaces, fl_places, FL, PLACES, GObject)

/* @list, a GtkListView or GtkGridView, must outlive the last call. */
FlPlaces *fl_places_new (GtkWidget *list, guint rows_per_frame);
void fl_places_set_length (FlPlaces *self, guint length);

/*
 * Makes the places the model of @selection, which is the list's. "chosen" (position) is then
 * emitted when the artist selects a row.
 */
void fl_places_set_selection (FlPlaces *self, GtkSingleSelection *selection);
/* Selects that row and scrolls to it, as soon as the list has its length. */
void fl_places_select (FlPlaces *self, guint position);
