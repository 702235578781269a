#pragma once

#include <adwaita.h>

/*
 * Keeps a row's place in a list, and holds the row only while that is in sight or nearly so. A list
 * that moves between layouts has all its widgets styled and measured again, seen or not.
 */
#define FL_TYPE_ROW_SLOT (fl_row_slot_get_type ())
G_DECLARE_FINAL_TYPE (FlRowSlot, fl_row_slot, FL, ROW_SLOT, AdwBin)

typedef GtkWidget *(*FlRowFunc) (gpointer owner, guint index);

/* @down scrolls the list, whose rows are about @height apart. @owner is the widget round it. */
GtkWidget *
fl_row_slot_new (GtkAdjustment *down, guint index, int height, FlRowFunc new_row, gpointer owner);
/* Makes it the child of @item, and of no other. */
void fl_row_slot_put_in (FlRowSlot *self, GtkListItem *item);
