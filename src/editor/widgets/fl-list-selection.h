#pragma once

#include "fl-node-list.h"

#include <gtk/gtk.h>

/* These are for a list view whose model is a GtkSingleSelection of an FlNodeList. */

/* Call it once. The list then scrolls to its selected row, whenever that changes or moves. */
void fl_list_view_follow_selection (GtkListView *list);
/* Does nothing if @node is NULL or has no row. */
void fl_list_view_select_node (GtkListView *list, gconstpointer node);
/* Returns NULL if no row is selected. */
gconstpointer fl_list_view_get_selected_node (GtkListView *list);
