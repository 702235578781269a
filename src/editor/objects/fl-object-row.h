#pragma once

#include "fl-session.h"

/* Shows whichever object is at a position in the list, and can be dragged to another. */
#define FL_TYPE_OBJECT_ROW (fl_object_row_get_type ())
G_DECLARE_FINAL_TYPE (FlObjectRow, fl_object_row, FL, OBJECT_ROW, GtkBox)

GtkWidget *fl_object_row_new (FlSession *session, guint position);
