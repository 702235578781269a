#include "fl-list-row.h"

#include <glib/gi18n.h>

G_DEFINE_ABSTRACT_TYPE (FlListRow, fl_list_row, GTK_TYPE_BOX)

static FlListRowClass *
get_class (FlListRow *self)
{
  return G_TYPE_INSTANCE_GET_CLASS (self, FL_TYPE_LIST_ROW, FlListRowClass);
}

GPtrArray *
fl_list_kind_get_list (const FlListKind *kind, const FlProject *project)
{
  return G_STRUCT_MEMBER (GPtrArray *, project, kind->list_offset);
}

gconstpointer
fl_list_row_get_entry (FlListRow *self)
{
  const GPtrArray *list;

  if (self->is_refreshing || self->index == GTK_INVALID_LIST_POSITION)
    return NULL;
  list = fl_list_kind_get_list (self->kind, fl_session_get_project (self->session));
  return self->index < list->len ? fl_list_get (list, self->index) : NULL;
}

void
fl_list_row_commit (FlListRow *self, const FlProject *draft)
{
  const FlListKind *kind = self->kind;

  fl_session_commit_coalesced (self->session, draft, _ (kind->change_edit), self);
}

void
fl_list_row_refresh (FlListRow *self)
{
  const FlProgram *program = fl_session_get_current_program (self->session);
  gconstpointer entry = fl_list_row_get_entry (self);
  const char *text;

  if (entry == NULL)
    return;
  self->is_refreshing = TRUE;
  text = G_STRUCT_MEMBER (const char *, entry, self->kind->text_offset);
  if (self->refusal == NULL && !g_str_equal (gtk_editable_get_text (self->text), text))
    gtk_editable_set_text (self->text, text);
  if (program != NULL || self->refusal != NULL)
    {
      g_autofree char *note = self->refusal != NULL
                                  ? g_strdup (self->refusal->message)
                                  : get_class (self)->refresh (self, entry, program);

      gtk_label_set_text (self->note, note);
      gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL);
    }
  self->is_refreshing = FALSE;
}

void
fl_list_row_drop_refused_text (FlListRow *self)
{
  g_autoptr (GError) refusal = g_steal_pointer (&self->refusal);

  if (refusal == NULL)
    return;
  fl_session_notice (self->session, _ ("Not renamed. %s"), refusal->message);
  fl_list_row_refresh (self);
}

static FlProject *
set_text (FlListRow *row, const char *text, GError **error)
{
  FlProject *draft = fl_project_copy (fl_session_get_project (row->session));
  gpointer entry = fl_list_edit (fl_list_kind_get_list (row->kind, draft), row->index);

  fl_node_set_string (G_STRUCT_MEMBER_P (entry, row->kind->text_offset), text);
  return draft;
}

static void
on_text_changed (FlListRow *row, GtkEditable *editable)
{
  g_autoptr (FlProject) draft = NULL;

  if (fl_list_row_get_entry (row) == NULL)
    return;
  g_clear_error (&row->refusal);
  draft = get_class (row)->retype (row, gtk_editable_get_text (editable), &row->refusal);
  if (draft != fl_session_get_project (row->session))
    fl_list_row_commit (row, draft);
  fl_list_row_refresh (row);
}

static void
on_remove (FlListRow *row)
{
  const FlListKind *kind = row->kind;
  g_autoptr (FlProject) draft = NULL;

  if (fl_list_row_get_entry (row) == NULL)
    return;
  draft = fl_project_copy (fl_session_get_project (row->session));
  g_ptr_array_remove_index (fl_list_kind_get_list (kind, draft), row->index);
  fl_session_commit (row->session, draft, _ (kind->remove_edit));
}

static void
on_item_changed (FlListRow *self, GParamSpec *pspec, GtkListItem *item)
{
  self->index = gtk_list_item_get_position (item);
  g_clear_error (&self->refusal);
  fl_list_row_refresh (self);
}

static void
fl_list_row_finalize (GObject *object)
{
  FlListRow *self = (FlListRow *) object;

  g_clear_error (&self->refusal);
  g_object_unref (self->session);
  G_OBJECT_CLASS (fl_list_row_parent_class)->finalize (object);
}

static void
fl_list_row_class_init (FlListRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_list_row_finalize;
  klass->retype = set_text;
}

static void
fl_list_row_init (FlListRow *self)
{
  self->index = GTK_INVALID_LIST_POSITION;
}

void
fl_list_row_class_set_template (FlListRowClass *klass, const char *resource)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, resource);
  gtk_widget_class_bind_template_child (widget_class, FlListRow, text);
  gtk_widget_class_bind_template_child (widget_class, FlListRow, note);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

GtkWidget *
fl_list_row_new (FlSession *session, const FlListKind *kind, GtkListItem *item)
{
  FlListRow *self = g_object_new (kind->get_row_type (), NULL);

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self->session = g_object_ref (session);
  self->kind = kind;
  if (get_class (self)->set_up != NULL)
    get_class (self)->set_up (self);
  g_signal_connect_object (item, "notify::item", G_CALLBACK (on_item_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (item, "notify::position", G_CALLBACK (on_item_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
