#include "fl-logic-editor.h"

#include <glib/gi18n.h>

#include "fl-diagnostic-list.h"
#include "fl-linter.h"
#include "fl-logic-buffer.h"
#include "fl-logic-completion.h"
#include "fl-logic-search.h"

enum
{
  MARKING_DELAY = 350, /* milliseconds, so that a word half typed is not yet a diagnostic */
};

struct _FlLogicEditor
{
  GtkBox parent_instance;
  GtkTextView *view;
  FlLogicBuffer *buffer;
  GtkWidget *example;
  FlLogicSearch *search;
  FlDiagnosticList *diagnostics;

  FlSession *session;
  gboolean for_game;
  int room_number; /* whose logic the buffer holds */
  gboolean is_loading, in_user_action;
  FlLinter *linter;
  FlDiagnostics *shown; /* their places and messages, but not their source, are still good */
  guint marking;
};

G_DEFINE_FINAL_TYPE (FlLogicEditor, fl_logic_editor, GTK_TYPE_BOX)

static const FlRoom *
get_room (FlLogicEditor *self)
{
  return self->for_game ? NULL : fl_session_get_room (self->session);
}

static const char *
get_source (FlLogicEditor *self)
{
  return self->for_game ? fl_session_get_project (self->session)->logic : get_room (self)->logic;
}

static void
mark_diagnostics (FlLogicEditor *self)
{
  const FlProgram *program = fl_session_get_current_program (self->session);

  g_clear_handle_id (&self->marking, g_source_remove);
  if (program == NULL)
    return;
  fl_diagnostics_free (self->shown);
  self->shown = fl_linter_diagnose (self->linter, program, fl_session_get_project (self->session),
                                    get_room (self));
  fl_logic_buffer_mark (self->buffer, self->shown);
  fl_diagnostic_list_show (self->diagnostics, self->shown, program, get_room (self));
}

static void
on_compiled (FlLogicEditor *self)
{
  if (self->marking == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    mark_diagnostics (self);
}

static void
on_pause_in_typing (gpointer data)
{
  FlLogicEditor *self = data;

  self->marking = 0;
  mark_diagnostics (self);
}

/* Undo may have changed the text, or the session may have gone to another room. */
static void
load (FlLogicEditor *self, gboolean is_other_text)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->buffer);
  GtkTextIter start;
  gboolean changed;

  self->is_loading = TRUE;
  changed = fl_logic_buffer_apply (self->buffer, get_source (self));
  self->is_loading = FALSE;
  if (is_other_text)
    {
      gtk_text_buffer_get_start_iter (buffer, &start);
      gtk_text_buffer_place_cursor (buffer, &start);
      gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), 0);
    }
  else if (changed)
    gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (buffer), 0, FALSE, 0, 0);
}

static void
refresh (FlLogicEditor *self, gboolean opened)
{
  const int room_number = self->for_game ? FL_NO_ROOM : get_room (self)->number;
  const gboolean is_other_text = opened || room_number != self->room_number;

  self->room_number = room_number;
  load (self, is_other_text);
  g_clear_handle_id (&self->marking, g_source_remove);
  if (is_other_text)
    mark_diagnostics (self);
  else
    self->marking = g_timeout_add_once (MARKING_DELAY, on_pause_in_typing, self);
}

static void
on_session_changed (FlLogicEditor *self, FlChange change)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self, change & FL_CHANGE_OPENED);
}

static gboolean
take_focus (gpointer view)
{
  if (gtk_widget_get_mapped (view))
    gtk_widget_grab_focus (view);
  return G_SOURCE_REMOVE;
}

/* A stack moves the focus after mapping its page, so the text takes it later, but before any key.
 */
static void
on_map (FlLogicEditor *self)
{
  refresh (self, FALSE);
  mark_diagnostics (self);
  g_idle_add_full (G_PRIORITY_HIGH, take_focus, g_object_ref (self->view), g_object_unref);
}

static void
commit (FlLogicEditor *self)
{
  g_autofree char *text = fl_logic_buffer_dup_text (self->buffer);
  g_autoptr (FlProject) draft = NULL;

  gtk_widget_set_visible (self->example, *text == '\0');
  if (self->is_loading || self->in_user_action || !gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      g_str_equal (text, get_source (self)))
    return;
  draft = fl_project_copy (fl_session_get_project (self->session));
  fl_node_set_string (self->for_game ? &draft->logic
                                     : &fl_project_edit_room (draft, self->room_number)->logic,
                      text);
  fl_session_commit_coalesced (self->session, draft, _ ("Edit Logic"), self);
}

/* Typing over a selection deletes it first, and the game must not run what is left meanwhile. */
static void
on_begin_user_action (FlLogicEditor *self)
{
  self->in_user_action = TRUE;
}

static void
on_end_user_action (FlLogicEditor *self)
{
  self->in_user_action = FALSE;
  commit (self);
}

static void
go_to (FlLogicEditor *self, guint index)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->buffer);
  GtkTextIter at;

  fl_logic_buffer_get_place (self->buffer, fl_diagnostics_get (self->shown, index), &at);
  gtk_text_buffer_place_cursor (buffer, &at);
  gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (buffer), 0.1, FALSE, 0, 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

void
fl_logic_editor_go_to_diagnostic (FlLogicEditor *self)
{
  g_return_if_fail (FL_IS_LOGIC_EDITOR (self));

  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->buffer);
  GtkTextIter cursor, at;
  guint next = 0;

  mark_diagnostics (self);
  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  for (; next < self->shown->entries->len; next++)
    {
      fl_logic_buffer_get_place (self->buffer, fl_diagnostics_get (self->shown, next), &at);
      if (gtk_text_iter_compare (&at, &cursor) > 0)
        break;
    }
  if (self->shown->entries->len > 0)
    go_to (self, next % self->shown->entries->len);
}

static gboolean
on_query_tooltip (FlLogicEditor *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GtkTextIter at;

  gtk_text_view_window_to_buffer_coords (self->view, GTK_TEXT_WINDOW_WIDGET, x, y, &x, &y);
  if (by_keyboard || !gtk_text_view_get_iter_at_location (self->view, &at, MAX (x, 0), y))
    return FALSE;
  for (guint i = 0; i < self->shown->entries->len; i++)
    if (fl_diagnostics_get (self->shown, i)->line == gtk_text_iter_get_line (&at) + 1)
      g_string_append_printf (text, "\n%s", fl_diagnostics_get (self->shown, i)->message);
  if (text->len > 0)
    gtk_tooltip_set_text (tooltip, text->str + 1);
  return text->len > 0;
}

static void
on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  FlLogicEditor *self = FL_LOGIC_EDITOR (widget);

  if (g_str_equal (name, "logic.find"))
    fl_logic_search_begin (self->search);
  else if (g_str_equal (name, "logic.comment"))
    fl_logic_buffer_toggle_comments (self->buffer);
  else
    fl_logic_editor_go_to_diagnostic (self);
}

static void
fl_logic_editor_dispose (GObject *object)
{
  FlLogicEditor *self = FL_LOGIC_EDITOR (object);

  g_clear_handle_id (&self->marking, g_source_remove);
  G_OBJECT_CLASS (fl_logic_editor_parent_class)->dispose (object);
  g_clear_pointer (&self->linter, fl_linter_free);
  g_clear_pointer (&self->shown, fl_diagnostics_free);
  g_clear_object (&self->session);
}

static void
fl_logic_editor_class_init (FlLogicEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_logic_editor_dispose;
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  g_type_ensure (FL_TYPE_LOGIC_BUFFER);
  g_type_ensure (FL_TYPE_LOGIC_SEARCH);
  g_type_ensure (FL_TYPE_DIAGNOSTIC_LIST);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/logic/logic-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, FlLogicEditor, view);
  gtk_widget_class_bind_template_child (widget_class, FlLogicEditor, buffer);
  gtk_widget_class_bind_template_child (widget_class, FlLogicEditor, example);
  gtk_widget_class_bind_template_child (widget_class, FlLogicEditor, search);
  gtk_widget_class_bind_template_child (widget_class, FlLogicEditor, diagnostics);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, commit);
  gtk_widget_class_bind_template_callback (widget_class, on_begin_user_action);
  gtk_widget_class_bind_template_callback (widget_class, on_end_user_action);
  gtk_widget_class_bind_template_callback (widget_class, on_query_tooltip);
  gtk_widget_class_bind_template_callback (widget_class, go_to);

  gtk_widget_class_install_action (widget_class, "logic.find", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "logic.comment", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "logic.next-mistake", NULL, on_action);
}

static void
tint_marked_lines (FlLogicEditor *self, const char *category, GdkRGBA tint, int priority)
{
  g_autoptr (GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new ();

  gtk_source_mark_attributes_set_background (attributes, &tint);
  gtk_source_view_set_mark_attributes (GTK_SOURCE_VIEW (self->view), category, attributes,
                                       priority);
}

/*
 * A text view measures changed lines when it is idle, but GTK 4.8 draws first if the pointer is
 * moving. The view then changes size in mid-frame, and its scrollbar or its page is not drawn.
 */
static void
measure_before_drawing (FlLogicEditor *self)
{
  static const char *const signals[] = { "changed", "apply-tag", "notify::cursor-position" };

  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (self->buffer, signals[i], G_CALLBACK (gtk_widget_queue_resize),
                             self->view, G_CONNECT_SWAPPED);
}

static void
fl_logic_editor_init (FlLogicEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->linter = fl_linter_new ();
  self->shown = fl_diagnostics_new ("");
  self->room_number = G_MININT;
  fl_logic_search_set_view (self->search, self->view);
  measure_before_drawing (self);
  tint_marked_lines (self, FL_MARK_WARNING, (GdkRGBA){ 0.9F, 0.65F, 0.04F, 0.12F }, 0);
  tint_marked_lines (self, FL_MARK_ERROR, (GdkRGBA){ 0.93F, 0.2F, 0.23F, 0.14F }, 1);
}

GtkWidget *
fl_logic_editor_new (FlSession *session, gboolean for_game)
{
  FlLogicEditor *self = g_object_new (FL_TYPE_LOGIC_EDITOR, NULL);

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self->session = g_object_ref (session);
  self->for_game = for_game;
  fl_logic_completion_add (GTK_SOURCE_VIEW (self->view), session, for_game);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  for_game ? _ ("Game’s logic") : _ ("Room’s logic"), -1);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "compiled", G_CALLBACK (on_compiled), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
