#pragma once

#include "fl-session.h"

#include <gtk/gtk.h>

/* Shows the object of a list item, and can be dragged to another place in the list. */
#define FL_TYPE_OBJECT_ROW (fl_object_row_get_type ())
G_DECLARE_FINAL_TYPE (FlObjectRow, fl_object_row, FL, OBJECT_ROW, GtkBox)

GtkWidget *fl_object_row_new (FlSession *session, GtkListItem *item);
