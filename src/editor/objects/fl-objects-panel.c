#include "fl-objects-panel.h"

#include "fl-depth-bar.h"
#include "fl-list-selection.h"
#include "fl-name-popover.h"
#include "fl-object-edits.h"
#include "fl-object-row.h"

#include <glib/gi18n.h>

struct _FlObjectsPanel
{
  GtkBox parent_instance;

  FlSession *session;

  /* Owned by the template. */
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkMenuButton *rename_button;
};

G_DEFINE_FINAL_TYPE (FlObjectsPanel, fl_objects_panel, GTK_TYPE_BOX)

static void
follow_drawing_editor (FlObjectsPanel *self)
{
  fl_list_view_select_node (self->list, fl_object_get_selected (self->session));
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
  const FlObject *object = fl_list_view_get_selected_node (self->list);

  if (object != NULL &&
      object->id != fl_drawing_editor_get_object (fl_session_get_drawing_editor (self->session)))
    fl_drawing_editor_set_object (fl_session_get_drawing_editor (self->session), object->id);
}

static void
on_setup_row (FlObjectsPanel *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, fl_object_row_new (self->session, item));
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
  fl_list_view_follow_selection (self->list);
}

void
fl_objects_panel_setup (FlObjectsPanel *self, FlSession *session)
{
  g_return_if_fail (FL_IS_OBJECTS_PANEL (self));

  self->session = g_object_ref (session);
  gtk_box_append (GTK_BOX (self), fl_depth_bar_new (session));
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (fl_session_get_drawing_editor (session), "notify::object",
                           G_CALLBACK (follow_drawing_editor), self, G_CONNECT_SWAPPED);
  gtk_single_selection_set_model (self->selection, fl_session_get_objects (session));
  follow_drawing_editor (self);
}
