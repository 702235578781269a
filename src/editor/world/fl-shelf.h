#pragma once

#include "fl-project.h"

#include <gtk/gtk.h>

/*
 * A row of the project's sprites. A click on one activates "plan.add-actor" with its number, and a
 * drag carries that number.
 */
#define FL_TYPE_SHELF (fl_shelf_get_type ())
G_DECLARE_FINAL_TYPE (FlShelf, fl_shelf, FL, SHELF, GtkBox)

void fl_shelf_show (FlShelf *self, const FlProject *project);
