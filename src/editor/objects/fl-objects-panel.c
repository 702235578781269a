#include "fl-objects-panel.h"

#include "fl-depth-bar.h"
#include "fl-gtk-workarounds.h"
#include "fl-name-popover.h"
#include "fl-object-edits.h"
#include "fl-object-menu.h"
#include "fl-object-row.h"
#include "fl-object-selection.h"

#include <glib/gi18n.h>

struct _FlObjectsPanel
{
  GtkBox parent_instance;

  FlSession *session;
  gboolean is_following; /* the list is being told what is selected */

  /* Owned by the template. */
  GtkListView *list;
  GtkSelectionModel *selection;
  GMenuModel *object_menu;
  GtkMenuButton *rename_button;
};

G_DEFINE_FINAL_TYPE (FlObjectsPanel, fl_objects_panel, GTK_TYPE_BOX)

static int
get_id_at (FlObjectsPanel *self, guint position)
{
  g_autoptr (FlNodeItem) item = g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  return fl_node_get_id (fl_node_item_get_node (item));
}

static guint
find_row (FlObjectsPanel *self, int id)
{
  return fl_node_list_find (FL_NODE_LIST (fl_session_get_objects (self->session)), id);
}

static void
follow_drawing_editor (FlObjectsPanel *self)
{
  g_autoptr (GPtrArray) objects =
      fl_drawing_editor_dup_objects (fl_session_get_drawing_editor (self->session));
  g_autoptr (GtkBitset) selected = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) all =
      gtk_bitset_new_range (0, g_list_model_get_n_items (G_LIST_MODEL (self->selection)));
  const guint current = find_row (self, fl_object_get_selected (self->session)->id);

  for (guint i = 0; i < objects->len; i++)
    gtk_bitset_add (selected, find_row (self, fl_object_at (objects, i)->id));
  if (current != G_MAXUINT && !gtk_selection_model_is_selected (self->selection, current))
    fl_list_scroll_to (GTK_WIDGET (self->list), current);
  self->is_following = TRUE;
  gtk_selection_model_set_selection (self->selection, selected, all);
  self->is_following = FALSE;
}

static void
on_changed (FlObjectsPanel *self, FlChange change)
{
  /* Ego may walk out while a name is being typed, which is not meant for the next room. */
  if (change & FL_CHANGE_ROOM)
    gtk_menu_button_popdown (self->rename_button);
  if (change & FL_CHANGE_SETTLED)
    follow_drawing_editor (self);
}

static void
on_selection_changed (FlObjectsPanel *self)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (int));
  FlDrawingEditor *editor;

  if (self->is_following)
    return;
  editor = fl_session_get_drawing_editor (self->session);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->selection)); i++)
    {
      const int id = get_id_at (self, i);

      if (gtk_selection_model_is_selected (self->selection, i) &&
          fl_drawing_get_object (fl_drawing_editor_get_drawing (editor), id) != NULL)
        g_array_append_val (ids, id);
    }
  if (ids->len > 0)
    fl_drawing_editor_select_objects (editor, ids);
  else
    follow_drawing_editor (self);
}

static void
on_row_right_clicked (
    GtkEventController *click, int n_presses, double x, double y, GtkListItem *item)
{
  GtkWidget *row = gtk_event_controller_get_widget (click);
  FlObjectsPanel *self = FL_OBJECTS_PANEL (gtk_widget_get_ancestor (row, FL_TYPE_OBJECTS_PANEL));
  FlDrawingEditor *editor = fl_session_get_drawing_editor (self->session);
  const int id = get_id_at (self, gtk_list_item_get_position (item));

  if (fl_drawing_get_object (fl_drawing_editor_get_drawing (editor), id) == NULL)
    return;
  fl_drawing_editor_point_at_object (editor, id);
  gtk_widget_translate_coordinates (row, GTK_WIDGET (self), x, y, &x, &y);
  fl_object_menu_popup (GTK_WIDGET (self), self->object_menu, x, y);
}

static void
on_setup_row (FlObjectsPanel *self, GtkListItem *item)
{
  GtkWidget *row = fl_object_row_new (self->session, item);
  GtkEventController *click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  g_signal_connect_object (click, "pressed", G_CALLBACK (on_row_right_clicked), item, 0);
  gtk_widget_add_controller (row, click);
  gtk_list_item_set_child (item, row);
}

GMenuModel *
fl_objects_panel_get_menu (FlObjectsPanel *self)
{
  g_return_val_if_fail (FL_IS_OBJECTS_PANEL (self), NULL);
  return self->object_menu;
}

static void
on_rename_shown (FlObjectsPanel *self, FlNamePopover *popover)
{
  fl_name_popover_offer (popover, fl_object_get_selected (self->session)->name);
}

static void
on_name_entered (FlObjectsPanel *self, const char *name)
{
  g_autoptr (FlObject) draft = fl_object_copy (fl_object_get_selected (self->session));

  fl_node_set_string (&draft->name, name);
  fl_object_commit (self->session, draft, _ ("Rename Object"), NULL);
}

void
fl_objects_panel_rename (FlObjectsPanel *self)
{
  g_return_if_fail (FL_IS_OBJECTS_PANEL (self));

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_menu_button_popup (self->rename_button);
}

static void
fl_objects_panel_dispose (GObject *object)
{
  FlObjectsPanel *self = FL_OBJECTS_PANEL (object);

  g_clear_object (&self->session);
  gtk_widget_dispose_template (GTK_WIDGET (self), FL_TYPE_OBJECTS_PANEL);
  G_OBJECT_CLASS (fl_objects_panel_parent_class)->dispose (object);
}

static void
fl_objects_panel_class_init (FlObjectsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_objects_panel_dispose;
  g_type_ensure (FL_TYPE_NAME_POPOVER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/objects/objects-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, FlObjectsPanel, list);
  gtk_widget_class_bind_template_child (widget_class, FlObjectsPanel, selection);
  gtk_widget_class_bind_template_child (widget_class, FlObjectsPanel, object_menu);
  gtk_widget_class_bind_template_child (widget_class, FlObjectsPanel, rename_button);
  gtk_widget_class_bind_template_callback (widget_class, on_setup_row);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_rename_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_name_entered);
  gtk_widget_class_bind_template_callback (widget_class, fl_objects_panel_rename);
}

static void
fl_objects_panel_init (FlObjectsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Ctrl+A is left to select the pixels. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self->list), "list.select-all", FALSE);
  fl_list_hold_still_on_change (GTK_SCROLLABLE (self->list), G_LIST_MODEL (self->selection));
}

void
fl_objects_panel_setup (FlObjectsPanel *self, FlSession *session)
{
  g_return_if_fail (FL_IS_OBJECTS_PANEL (self));

  self->session = g_object_ref (session);
  gtk_box_append (GTK_BOX (self), fl_depth_bar_new (session));
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (fl_session_get_drawing_editor (session), "marks-changed",
                           G_CALLBACK (follow_drawing_editor), self, G_CONNECT_SWAPPED);
  gtk_multi_selection_set_model (GTK_MULTI_SELECTION (self->selection),
                                 fl_session_get_objects (session));
  follow_drawing_editor (self);
}
