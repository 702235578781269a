#pragma once

#include "fl-node-list.h"

#include <gtk/gtk.h>

/* Both are for a list view whose model is a GtkSingleSelection of an FlNodeList. */

/* Selects the row of @node, if there is one, and scrolls to it unless it was selected already. */
void fl_list_view_select_node (GtkListView *list, gconstpointer node);
/* Returns NULL if no row is selected. */
gconstpointer fl_list_view_get_selected_node (GtkListView *list);
