#include "fl-logic-completion.h"

#include "fl-completion.h"

#define FL_TYPE_LOGIC_PROPOSAL (fl_logic_proposal_get_type ())
G_DECLARE_FINAL_TYPE (FlLogicProposal, fl_logic_proposal, FL, LOGIC_PROPOSAL, GObject)

struct _FlLogicProposal
{
  GObject parent_instance;
  FlCompletion content;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (FlLogicProposal,
                               fl_logic_proposal,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void
fl_logic_proposal_finalize (GObject *object)
{
  g_free (FL_LOGIC_PROPOSAL (object)->content.text);
  G_OBJECT_CLASS (fl_logic_proposal_parent_class)->finalize (object);
}

static void
fl_logic_proposal_class_init (FlLogicProposalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_logic_proposal_finalize;
}

static void
fl_logic_proposal_init (FlLogicProposal *self)
{
}

struct _FlLogicCompletion
{
  GObject parent_instance;
  FlSession *session; /* weak: GtkSourceView may keep a provider after its view has gone */
  gboolean for_game;
};

static void provider_init (GtkSourceCompletionProviderInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (FlLogicCompletion,
                               fl_logic_completion,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                      provider_init))

static gboolean
ends_word (gunichar character, gpointer user_data)
{
  return !g_unichar_isalnum (character) && character != '-' && character != '_';
}

/* GtkSourceView's own idea of a word stops at a hyphen. */
static void
get_typed_bounds (GtkSourceCompletionContext *context, GtkTextIter *start, GtkTextIter *cursor)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (gtk_source_completion_context_get_buffer (context));

  gtk_text_buffer_get_iter_at_mark (buffer, cursor, gtk_text_buffer_get_insert (buffer));
  *start = *cursor;
  if (gtk_text_iter_backward_find_char (start, ends_word, NULL, NULL))
    gtk_text_iter_forward_char (start);
}

/* Takes the texts of @proposals. */
static void
fill_store (GListStore *store, GArray *proposals)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < proposals->len; i++)
    {
      FlCompletion *proposal = &g_array_index (proposals, FlCompletion, i);
      FlLogicProposal *item = g_object_new (FL_TYPE_LOGIC_PROPOSAL, NULL);

      item->content = (FlCompletion){ g_steal_pointer (&proposal->text), proposal->detail };
      g_ptr_array_add (items, item);
    }
  g_list_store_splice (store, 0, g_list_model_get_n_items (G_LIST_MODEL (store)), items->pdata,
                       items->len);
}

/* The list points at the cursor, and GDK cannot place one that points off the screen. */
static gboolean
is_cursor_in_sight (GtkTextView *view)
{
  GdkRectangle sight, cursor;

  gtk_text_view_get_visible_rect (view, &sight);
  gtk_text_view_get_cursor_locations (view, NULL, &cursor, NULL);
  return cursor.y + cursor.height > sight.y && cursor.y < sight.y + sight.height;
}

static void
on_scrolled (GtkSourceView *view)
{
  if (!is_cursor_in_sight (GTK_TEXT_VIEW (view)))
    gtk_source_completion_hide (gtk_source_view_get_completion (view));
}

/* Once a word is complete nothing is offered, so that Enter begins a new line. */
static void
refilter (GtkSourceCompletionProvider *provider,
          GtkSourceCompletionContext *context,
          GListModel *model)
{
  FlLogicCompletion *self = FL_LOGIC_COMPLETION (provider);
  const FlProgram *program = fl_session_get_program (self->session);
  g_autofree char *before = NULL, *typed = NULL;
  g_autoptr (GArray) proposals = NULL;
  GtkTextIter top, start, cursor;

  if (program == NULL ||
      !is_cursor_in_sight (GTK_TEXT_VIEW (gtk_source_completion_context_get_view (context))))
    {
      g_list_store_remove_all (G_LIST_STORE (model));
      return;
    }
  get_typed_bounds (context, &start, &cursor);
  gtk_text_buffer_get_start_iter (gtk_text_iter_get_buffer (&start), &top);
  before = gtk_text_iter_get_slice (&top, &start);
  typed = gtk_text_iter_get_slice (&start, &cursor);
  proposals =
      fl_complete (before, typed, self->for_game ? NULL : fl_session_get_room (self->session),
                   program->names, program->summary);
  fill_store (G_LIST_STORE (model), proposals);
}

/* GtkSourceView would end the word at a hyphen, and close the list. */
static gboolean
is_trigger (GtkSourceCompletionProvider *provider, const GtkTextIter *after, gunichar typed)
{
  GtkTextIter before = *after;

  return typed == '-' && gtk_text_iter_backward_chars (&before, 2) &&
         !ends_word (gtk_text_iter_get_char (&before), NULL);
}

static GListModel *
populate (GtkSourceCompletionProvider *provider,
          GtkSourceCompletionContext *context,
          GError **error)
{
  GListModel *model = G_LIST_MODEL (g_list_store_new (FL_TYPE_LOGIC_PROPOSAL));

  refilter (provider, context, model);
  return model;
}

static void
display (GtkSourceCompletionProvider *provider,
         GtkSourceCompletionContext *context,
         GtkSourceCompletionProposal *proposal,
         GtkSourceCompletionCell *cell)
{
  const FlCompletion *content = &FL_LOGIC_PROPOSAL (proposal)->content;
  const GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column (cell);
  const char *text = NULL;

  if (column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT)
    text = content->text;
  else if (column == GTK_SOURCE_COMPLETION_COLUMN_AFTER)
    text = content->detail;
  gtk_source_completion_cell_set_text (cell, text);
}

static void
activate (GtkSourceCompletionProvider *provider,
          GtkSourceCompletionContext *context,
          GtkSourceCompletionProposal *proposal)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (gtk_source_completion_context_get_buffer (context));
  GtkTextIter start, cursor;

  get_typed_bounds (context, &start, &cursor);
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &cursor);
  gtk_text_buffer_insert (buffer, &start, FL_LOGIC_PROPOSAL (proposal)->content.text, -1);
  gtk_text_buffer_end_user_action (buffer);
}

static void
provider_init (GtkSourceCompletionProviderInterface *iface)
{
  iface->is_trigger = is_trigger;
  iface->populate = populate;
  iface->refilter = refilter;
  iface->display = display;
  iface->activate = activate;
}

static void
fl_logic_completion_finalize (GObject *object)
{
  g_clear_weak_pointer (&FL_LOGIC_COMPLETION (object)->session);
  G_OBJECT_CLASS (fl_logic_completion_parent_class)->finalize (object);
}

static void
fl_logic_completion_class_init (FlLogicCompletionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_logic_completion_finalize;
}

static void
fl_logic_completion_init (FlLogicCompletion *self)
{
}

void
fl_logic_completion_add (GtkSourceView *view, FlSession *session, gboolean for_game)
{
  g_autoptr (FlLogicCompletion) self = g_object_new (FL_TYPE_LOGIC_COMPLETION, NULL);
  GtkSourceCompletion *completion = gtk_source_view_get_completion (view);

  g_set_weak_pointer (&self->session, session);
  self->for_game = for_game;
  g_object_set (completion, "select-on-show", TRUE, "show-icons", FALSE, "page-size", 8, NULL);
  gtk_source_completion_add_provider (completion, GTK_SOURCE_COMPLETION_PROVIDER (self));
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)), "value-changed",
                           G_CALLBACK (on_scrolled), view, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
