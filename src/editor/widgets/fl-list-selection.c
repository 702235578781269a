#include "fl-list-selection.h"

void
fl_list_view_select_node (GtkListView *list, gconstpointer node)
{
  GtkSingleSelection *selection = GTK_SINGLE_SELECTION (gtk_list_view_get_model (list));
  FlNodeList *nodes = FL_NODE_LIST (gtk_single_selection_get_model (selection));
  const guint position =
      nodes != NULL && node != NULL ? fl_node_list_find (nodes, fl_node_get_id (node)) : G_MAXUINT;

  if (position == G_MAXUINT || position == gtk_single_selection_get_selected (selection))
    return;
  gtk_single_selection_set_selected (selection, position);
  gtk_widget_activate_action (GTK_WIDGET (list), "list.scroll-to-item", "u", position);
}

gconstpointer
fl_list_view_get_selected_node (GtkListView *list)
{
  FlNodeItem *item = gtk_single_selection_get_selected_item (
      GTK_SINGLE_SELECTION (gtk_list_view_get_model (list)));

  return item != NULL ? fl_node_item_get_node (item) : NULL;
}
