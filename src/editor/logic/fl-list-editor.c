#include "fl-list-editor.h"

#include <glib/gi18n.h>

#include "fl-places.h"
#include "fl-room-chooser.h"
#include "fl-tooltip.h"

#define ROW_KEY "fl-list-editor-row"

enum
{
  ROWS_PER_FRAME = 3,
};

struct _FlListEditor
{
  GtkBox parent_instance;
  GtkInscription *description;
  GtkButton *add_button;
  GtkWidget *list;
  GtkNoSelection *selection;
  FlPlaces *places;

  FlSession *session;
  const FlListEditorKind *kind;
  GPtrArray *rows;   /* of FlListEditorRow: those that show an entry */
  guint focus_index; /* of the entry that was added last */
};

G_DEFINE_FINAL_TYPE (FlListEditor, fl_list_editor, GTK_TYPE_BOX)

static GPtrArray *
get_list (const FlListEditorKind *kind, const FlProject *project)
{
  return G_STRUCT_MEMBER (GPtrArray *, project, kind->list_offset);
}

gpointer
fl_list_editor_row_get_widget (FlListEditorRow *self, const char *id)
{
  return gtk_builder_get_object (self->widgets, id);
}

gconstpointer
fl_list_editor_row_get_entry (FlListEditorRow *self)
{
  const GPtrArray *list = get_list (self->kind, fl_session_get_project (self->session));

  return !self->is_refreshing && self->index < list->len ? fl_list_get (list, self->index) : NULL;
}

void
fl_list_editor_row_commit (FlListEditorRow *self, const FlProject *draft)
{
  const FlListEditorKind *kind = self->kind;

  fl_session_commit_run (self->session, draft, _ (kind->change_edit), self);
}

static void
refresh_row (FlListEditorRow *self)
{
  const FlProgram *program = fl_session_get_current_program (self->session);
  GtkEditable *editable = fl_list_editor_row_get_widget (self, "text");
  gconstpointer entry = fl_list_editor_row_get_entry (self);
  const char *text;

  if (entry == NULL)
    return;
  self->is_refreshing = TRUE;
  text = G_STRUCT_MEMBER (const char *, entry, self->kind->text_offset);
  if (self->refusal == NULL && !g_str_equal (gtk_editable_get_text (editable), text))
    gtk_editable_set_text (editable, text);
  if (program != NULL || self->refusal != NULL)
    {
      g_autofree char *note = self->refusal != NULL ? g_strdup (self->refusal->message)
                                                    : self->kind->refresh (self, entry, program);

      gtk_label_set_text (fl_list_editor_row_get_widget (self, "note"), note);
      gtk_widget_set_visible (fl_list_editor_row_get_widget (self, "note"), note != NULL);
    }
  self->is_refreshing = FALSE;
}

void
fl_list_editor_row_drop_refused_text (FlListEditorRow *self)
{
  g_autoptr (GError) refusal = g_steal_pointer (&self->refusal);

  if (refusal == NULL)
    return;
  fl_session_notice (self->session, _ ("Not renamed. %s"), refusal->message);
  refresh_row (self);
}

static void
refresh (FlListEditor *self)
{
  const guint n_entries = get_list (self->kind, fl_session_get_project (self->session))->len;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  fl_places_set_length (self->places, n_entries);
  for (guint i = 0; i < self->rows->len; i++)
    refresh_row (self->rows->pdata[i]);
  gtk_widget_set_sensitive (GTK_WIDGET (self->add_button), n_entries < self->kind->limit);
}

static FlProject *
set_text (FlListEditorRow *row, const char *text, GError **error)
{
  FlProject *draft = fl_project_copy (fl_session_get_project (row->session));
  gpointer entry = fl_list_edit (get_list (row->kind, draft), row->index);

  fl_node_set_string (G_STRUCT_MEMBER_P (entry, row->kind->text_offset), text);
  return draft;
}

static void
on_text_changed (FlListEditorRow *row, GtkEditable *editable)
{
  g_autoptr (FlProject) draft = NULL;

  if (fl_list_editor_row_get_entry (row) == NULL)
    return;
  g_clear_error (&row->refusal);
  draft = (row->kind->retype != NULL ? row->kind->retype : set_text) (
      row, gtk_editable_get_text (editable), &row->refusal);
  if (draft != fl_session_get_project (row->session))
    fl_list_editor_row_commit (row, draft);
  refresh_row (row);
}

static void
on_remove (FlListEditorRow *row)
{
  const FlListEditorKind *kind = row->kind;
  g_autoptr (FlProject) draft = NULL;

  if (fl_list_editor_row_get_entry (row) == NULL)
    return;
  draft = fl_project_copy (fl_session_get_project (row->session));
  g_ptr_array_remove_index (get_list (kind, draft), row->index);
  fl_session_commit (row->session, draft, _ (kind->remove_edit));
}

static gboolean
focus_new_row (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  FlListEditor *self = FL_LIST_EDITOR (widget);
  const guint n_entries = get_list (self->kind, fl_session_get_project (self->session))->len;

  if (g_list_model_get_n_items (G_LIST_MODEL (self->places)) < n_entries)
    return G_SOURCE_CONTINUE;
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", self->focus_index);
  for (guint i = 0; i < self->rows->len; i++)
    {
      FlListEditorRow *row = self->rows->pdata[i];

      if (row->index == self->focus_index)
        gtk_widget_grab_focus (fl_list_editor_row_get_widget (row, "text"));
    }
  return G_SOURCE_REMOVE;
}

static void
on_add (FlListEditor *self)
{
  g_autoptr (FlProject) draft = fl_project_copy (fl_session_get_project (self->session));
  GPtrArray *list = get_list (self->kind, draft);

  self->focus_index = list->len;
  g_ptr_array_add (list, fl_node_new (self->kind->type));
  fl_session_commit (self->session, draft, _ (self->kind->add_edit));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), focus_new_row, NULL, NULL);
}

static void
free_row (gpointer data)
{
  FlListEditorRow *row = data;

  g_clear_error (&row->refusal);
  g_object_unref (row->widgets);
  g_object_unref (row->session);
  g_free (row);
}

static void
on_setup (FlListEditor *self, GtkListItem *item)
{
  FlListEditorRow *row = g_new0 (FlListEditorRow, 1);

  row->session = g_object_ref (self->session);
  row->widgets = gtk_builder_new_from_resource (self->kind->row_resource);
  row->index = G_MAXUINT;
  row->kind = self->kind;
  g_signal_connect_swapped (fl_list_editor_row_get_widget (row, "text"), "changed",
                            G_CALLBACK (on_text_changed), row);
  g_signal_connect_swapped (fl_list_editor_row_get_widget (row, "remove"), "clicked",
                            G_CALLBACK (on_remove), row);
  fl_set_tooltip (fl_list_editor_row_get_widget (row, "remove"), _ (self->kind->remove_edit));
  self->kind->connect (row);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, fl_list_editor_row_get_widget (row, "row"));
  g_object_set_data_full (G_OBJECT (item), ROW_KEY, row, free_row);
}

static void
on_bind (FlListEditor *self, GtkListItem *item)
{
  FlListEditorRow *row = g_object_get_data (G_OBJECT (item), ROW_KEY);

  row->index = gtk_list_item_get_position (item);
  g_ptr_array_add (self->rows, row);
  refresh_row (row);
}

static void
on_unbind (FlListEditor *self, GtkListItem *item)
{
  FlListEditorRow *row = g_object_get_data (G_OBJECT (item), ROW_KEY);

  row->index = G_MAXUINT;
  g_clear_error (&row->refusal);
  g_ptr_array_remove_fast (self->rows, row);
}

static void
fl_list_editor_dispose (GObject *object)
{
  FlListEditor *self = FL_LIST_EDITOR (object);

  if (self->list != NULL)
    gtk_grid_view_set_model (GTK_GRID_VIEW (self->list), NULL);
  G_OBJECT_CLASS (fl_list_editor_parent_class)->dispose (object);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_object (&self->places);
  g_clear_object (&self->session);
}

static void
fl_list_editor_class_init (FlListEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_list_editor_dispose;
  g_type_ensure (FL_TYPE_ROOM_CHOOSER);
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
  self->places = fl_places_new (self->list, ROWS_PER_FRAME);
  gtk_no_selection_set_model (self->selection, G_LIST_MODEL (self->places));
}

GtkWidget *
fl_list_editor_new (FlSession *session, const FlListEditorKind *kind)
{
  FlListEditor *self = g_object_new (FL_TYPE_LIST_EDITOR, NULL);

  self->session = g_object_ref (session);
  self->kind = kind;
  gtk_inscription_set_text (self->description, _ (kind->description));
  gtk_button_set_label (self->add_button, _ (kind->add_label));
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "compiled", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
