#include "fl-list-editor.h"

#include "fl-gtk-workarounds.h"

#include <glib/gi18n.h>

struct _FlListEditor
{
  GtkBox parent_instance;
  GtkInscription *description;
  GtkButton *add_button;
  GtkWidget *list;
  GtkNoSelection *selection;

  FlSession *session;
  const FlListKind *kind;
  GPtrArray *rows; /* of FlListRow: those that show an entry */
};

G_DEFINE_FINAL_TYPE (FlListEditor, fl_list_editor, GTK_TYPE_BOX)

static void
refresh (FlListEditor *self)
{
  GListModel *model = self->kind->get_model (self->session);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  gtk_no_selection_set_model (self->selection, model);
  for (guint i = 0; i < self->rows->len; i++)
    fl_list_row_refresh (self->rows->pdata[i]);
  gtk_widget_set_sensitive (GTK_WIDGET (self->add_button),
                            g_list_model_get_n_items (model) < self->kind->limit);
}

static void
on_add (FlListEditor *self)
{
  g_autoptr (FlProject) draft = fl_project_copy (fl_session_get_project (self->session));
  GPtrArray *list = fl_list_kind_get_list (self->kind, draft);
  const guint index = list->len;

  g_ptr_array_add (list, fl_node_new (self->kind->type));
  fl_session_commit (self->session, draft, _ (self->kind->add_edit));
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", index);
  for (guint i = 0; i < self->rows->len; i++)
    {
      const FlListRow *row = self->rows->pdata[i];

      if (row->index == index)
        gtk_widget_grab_focus (GTK_WIDGET (row->text));
    }
}

static void
on_setup (FlListEditor *self, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, fl_list_row_new (self->session, self->kind, item));
}

static void
on_bind (FlListEditor *self, GtkListItem *item)
{
  g_ptr_array_add (self->rows, gtk_list_item_get_child (item));
}

static void
on_unbind (FlListEditor *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->rows, gtk_list_item_get_child (item));
}

static void
fl_list_editor_dispose (GObject *object)
{
  FlListEditor *self = FL_LIST_EDITOR (object);

  if (self->list != NULL)
    gtk_grid_view_set_model (GTK_GRID_VIEW (self->list), NULL);
  G_OBJECT_CLASS (fl_list_editor_parent_class)->dispose (object);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_object (&self->session);
}

static void
fl_list_editor_class_init (FlListEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_list_editor_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/logic/list-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, FlListEditor, description);
  gtk_widget_class_bind_template_child (widget_class, FlListEditor, add_button);
  gtk_widget_class_bind_template_child (widget_class, FlListEditor, list);
  gtk_widget_class_bind_template_child (widget_class, FlListEditor, selection);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
fl_list_editor_init (FlListEditor *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_list_hold_still_on_change (GTK_SCROLLABLE (self->list), G_LIST_MODEL (self->selection));
}

GtkWidget *
fl_list_editor_new (FlSession *session, const FlListKind *kind)
{
  FlListEditor *self = g_object_new (FL_TYPE_LIST_EDITOR, NULL);

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self->session = g_object_ref (session);
  self->kind = kind;
  gtk_inscription_set_text (self->description, _ (kind->description));
  gtk_button_set_label (self->add_button, _ (kind->add_label));
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "compiled", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
