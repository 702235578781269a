#include "fl-list-selection.h"

#include "fl-gtk-workarounds.h"

static void
scroll_to_selected (GtkWidget *list, GParamSpec *pspec, GtkSingleSelection *selection)
{
  if (gtk_single_selection_get_selected (selection) != GTK_INVALID_LIST_POSITION)
    fl_list_scroll_to (list, gtk_single_selection_get_selected (selection));
}

void
fl_list_view_follow_selection (GtkListView *list)
{
  GtkSelectionModel *selection = gtk_list_view_get_model (list);

  /* Only one row can be selected, so Ctrl+A is left to select the pixels. */
  gtk_widget_action_set_enabled (GTK_WIDGET (list), "list.select-all", FALSE);
  fl_list_hold_still_on_change (GTK_SCROLLABLE (list), G_LIST_MODEL (selection));
  g_signal_connect_object (selection, "notify::selected", G_CALLBACK (scroll_to_selected), list,
                           G_CONNECT_SWAPPED);
}

void
fl_list_view_select_node (GtkListView *list, gconstpointer node)
{
  GtkSingleSelection *selection = GTK_SINGLE_SELECTION (gtk_list_view_get_model (list));
  FlNodeList *nodes = FL_NODE_LIST (gtk_single_selection_get_model (selection));
  const guint position =
      nodes != NULL && node != NULL ? fl_node_list_find (nodes, fl_node_get_id (node)) : G_MAXUINT;

  if (position != G_MAXUINT)
    gtk_single_selection_set_selected (selection, position);
}

gconstpointer
fl_list_view_get_selected_node (GtkListView *list)
{
  FlNodeItem *item = gtk_single_selection_get_selected_item (
      GTK_SINGLE_SELECTION (gtk_list_view_get_model (list)));

  return item != NULL ? fl_node_item_get_node (item) : NULL;
}
