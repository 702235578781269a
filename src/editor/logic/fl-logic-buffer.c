#include "fl-logic-buffer.h"

#include <adwaita.h>

#include "fl-lexer.h"
#include "fl-phrases.h"

typedef enum
{
  STYLE_JOINING_WORD,
  STYLE_ACTION,
  STYLE_BUILT_IN,
  STYLE_NUMBER,
  STYLE_TEXT,
  STYLE_COMMENT,
  N_STYLES,
  STYLE_PLAIN,
} Style;

enum
{
  LINES_AT_ONCE = 200,
};

static const char *const style_ids[N_STYLES] = {
  [STYLE_JOINING_WORD] = "def:statement",
  [STYLE_ACTION] = "def:function",
  [STYLE_BUILT_IN] = "def:constant",
  [STYLE_NUMBER] = "def:number",
  [STYLE_TEXT] = "def:string",
  [STYLE_COMMENT] = "def:comment",
};

struct _FlLogicBuffer
{
  GtkSourceBuffer parent_instance;
  GtkTextTag *styles[N_STYLES];
  GtkTextTag *error, *warning;
  GtkTextMark *stale_start, *stale_end; /* the lines that are still to be coloured */
  guint colouring;
};

G_DEFINE_FINAL_TYPE (FlLogicBuffer, fl_logic_buffer, GTK_SOURCE_TYPE_BUFFER)

static Style
choose_word_style (const char *line, FlSpan span)
{
  g_autofree char *word = fl_word_fold (line + span.start, span.end - span.start);
  const FlKeyword *keyword = fl_keyword_find (word);

  if (keyword == NULL)
    return STYLE_PLAIN;
  if (keyword->is_joining)
    return STYLE_JOINING_WORD;
  return keyword->part == FL_GRAMMAR_ACTION ? STYLE_ACTION : STYLE_BUILT_IN;
}

static Style
choose_style (const char *line, FlToken token)
{
  switch (token.kind)
    {
    case FL_TOKEN_WORD:
      return choose_word_style (line, token.span);
    case FL_TOKEN_NUMBER:
      return STYLE_NUMBER;
    case FL_TOKEN_TEXT:
    case FL_TOKEN_OPEN_TEXT:
      return STYLE_TEXT;
    case FL_TOKEN_COMMENT:
      return STYLE_COMMENT;
    default:
      return STYLE_PLAIN;
    }
}

/* No token goes on past the end of its line. Moves @start to the next. */
static void
colour_line (FlLogicBuffer *self, GtkTextIter *start)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter end = *start, from = *start, to = *start;
  g_autofree char *line = NULL;
  FlLexer lexer;
  FlToken token;
  guint done = 0;

  gtk_text_iter_forward_line (&end);
  line = gtk_text_iter_get_slice (start, &end);
  for (Style style = 0; style < N_STYLES; style++)
    gtk_text_buffer_remove_tag (buffer, self->styles[style], start, &end);
  for (lexer = (FlLexer){ line, { 0, strlen (line) } };
       (token = fl_lexer_next (&lexer)).kind != FL_TOKEN_END;)
    {
      const Style style = choose_style (line, token);

      if (style == STYLE_PLAIN)
        continue;
      from = to;
      gtk_text_iter_forward_chars (&from, g_utf8_strlen (line + done, token.span.start - done));
      to = from;
      done = token.span.end;
      gtk_text_iter_forward_chars (
          &to, g_utf8_strlen (line + token.span.start, done - token.span.start));
      gtk_text_buffer_apply_tag (buffer, self->styles[style], &from, &to);
    }
  *start = end;
}

static gboolean
colour_stale_lines (gpointer data)
{
  FlLogicBuffer *self = data;
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter at, end;

  gtk_text_buffer_get_iter_at_mark (buffer, &at, self->stale_start);
  gtk_text_buffer_get_iter_at_mark (buffer, &end, self->stale_end);
  gtk_text_iter_set_line_offset (&at, 0);
  for (int i = 0; i < LINES_AT_ONCE; i++)
    {
      colour_line (self, &at);
      if (gtk_text_iter_is_end (&at) || gtk_text_iter_compare (&at, &end) > 0)
        {
          self->colouring = 0;
          return G_SOURCE_REMOVE;
        }
    }
  gtk_text_buffer_move_mark (buffer, self->stale_start, &at);
  g_source_set_priority (g_main_current_source (), G_PRIORITY_DEFAULT_IDLE);
  return G_SOURCE_CONTINUE;
}

/* The marks' gravity makes them spread round what is then inserted at @at. */
static void
note_edit (FlLogicBuffer *self, const GtkTextIter *at)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_mark (buffer, &start, self->stale_start);
  gtk_text_buffer_get_iter_at_mark (buffer, &end, self->stale_end);
  if (self->colouring == 0 || gtk_text_iter_compare (at, &start) < 0)
    gtk_text_buffer_move_mark (buffer, self->stale_start, at);
  if (self->colouring == 0 || gtk_text_iter_compare (at, &end) > 0)
    gtk_text_buffer_move_mark (buffer, self->stale_end, at);
  if (self->colouring == 0)
    self->colouring = g_idle_add_full (G_PRIORITY_HIGH_IDLE, colour_stale_lines, self, NULL);
}

static void
follow_theme (FlLogicBuffer *self)
{
  const gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  GtkSourceStyleScheme *scheme = gtk_source_style_scheme_manager_get_scheme (
      gtk_source_style_scheme_manager_get_default (), dark ? "Adwaita-dark" : "Adwaita");

  gtk_source_buffer_set_style_scheme (GTK_SOURCE_BUFFER (self), scheme);
  for (Style style = 0; style < N_STYLES && scheme != NULL; style++)
    gtk_source_style_apply (gtk_source_style_scheme_get_style (scheme, style_ids[style]),
                            self->styles[style]);
}

static GtkTextTag *
create_underline (FlLogicBuffer *self, const char *colour)
{
  GdkRGBA rgba;

  gdk_rgba_parse (&rgba, colour);
  return gtk_text_buffer_create_tag (GTK_TEXT_BUFFER (self), NULL, "underline",
                                     PANGO_UNDERLINE_ERROR, "underline-rgba", &rgba, NULL);
}

/* The session has the one history. */
static void
fl_logic_buffer_constructed (GObject *object)
{
  FlLogicBuffer *self = FL_LOGIC_BUFFER (object);
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (object);
  GtkTextIter start;

  G_OBJECT_CLASS (fl_logic_buffer_parent_class)->constructed (object);
  gtk_text_buffer_set_enable_undo (buffer, FALSE);
  for (Style style = 0; style < N_STYLES; style++)
    self->styles[style] = gtk_text_buffer_create_tag (buffer, NULL, NULL);
  self->warning = create_underline (self, "#e5a50a");
  self->error = create_underline (self, "#ed333b");
  gtk_text_buffer_get_start_iter (buffer, &start);
  self->stale_start = gtk_text_buffer_create_mark (buffer, NULL, &start, TRUE);
  self->stale_end = gtk_text_buffer_create_mark (buffer, NULL, &start, FALSE);

  g_signal_connect (self, "insert-text", G_CALLBACK (note_edit), NULL);
  g_signal_connect (self, "delete-range", G_CALLBACK (note_edit), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_theme), self, G_CONNECT_SWAPPED);
  follow_theme (self);
}

static void
fl_logic_buffer_dispose (GObject *object)
{
  g_clear_handle_id (&FL_LOGIC_BUFFER (object)->colouring, g_source_remove);
  G_OBJECT_CLASS (fl_logic_buffer_parent_class)->dispose (object);
}

static void
fl_logic_buffer_class_init (FlLogicBufferClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = fl_logic_buffer_constructed;
  G_OBJECT_CLASS (klass)->dispose = fl_logic_buffer_dispose;
}

static void
fl_logic_buffer_init (FlLogicBuffer *self)
{
}

char *
fl_logic_buffer_dup_text (FlLogicBuffer *self)
{
  GtkTextIter start, end;

  g_return_val_if_fail (FL_IS_LOGIC_BUFFER (self), NULL);

  gtk_text_buffer_get_bounds (GTK_TEXT_BUFFER (self), &start, &end);
  return gtk_text_iter_get_slice (&start, &end);
}

static gboolean
is_inside_character (char byte)
{
  return (byte & 0xC0) == 0x80;
}

static void
get_iter_at_byte (FlLogicBuffer *self, const char *text, gsize byte, GtkTextIter *at)
{
  gtk_text_buffer_get_iter_at_offset (GTK_TEXT_BUFFER (self), at, g_utf8_strlen (text, byte));
}

gboolean
fl_logic_buffer_apply (FlLogicBuffer *self, const char *text)
{
  g_return_val_if_fail (FL_IS_LOGIC_BUFFER (self), FALSE);

  g_autofree char *old = fl_logic_buffer_dup_text (self);
  gsize same = 0, old_end = strlen (old), end = strlen (text);
  GtkTextIter from, to;

  if (g_str_equal (old, text))
    return FALSE;
  while (old[same] == text[same])
    same++;
  while (is_inside_character (old[same]))
    same--;
  for (; old_end > same && end > same && old[old_end - 1] == text[end - 1]; old_end--)
    end--;
  for (; is_inside_character (old[old_end]); old_end++)
    end++;

  get_iter_at_byte (self, old, same, &from);
  get_iter_at_byte (self, old, old_end, &to);
  gtk_text_buffer_delete (GTK_TEXT_BUFFER (self), &from, &to);
  gtk_text_buffer_insert (GTK_TEXT_BUFFER (self), &from, text + same, end - same);
  gtk_text_buffer_place_cursor (GTK_TEXT_BUFFER (self), &from);
  return TRUE;
}

void
fl_logic_buffer_get_place (FlLogicBuffer *self, const FlDiagnostic *diagnostic, GtkTextIter *at)
{
  g_return_if_fail (FL_IS_LOGIC_BUFFER (self));

  gtk_text_buffer_get_iter_at_line_offset (GTK_TEXT_BUFFER (self), at, diagnostic->line - 1,
                                           diagnostic->column - 1);
}

void
fl_logic_buffer_mark (FlLogicBuffer *self, const FlDiagnostics *diagnostics)
{
  g_return_if_fail (FL_IS_LOGIC_BUFFER (self));

  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_remove_tag (buffer, self->error, &start, &end);
  gtk_text_buffer_remove_tag (buffer, self->warning, &start, &end);
  gtk_source_buffer_remove_source_marks (GTK_SOURCE_BUFFER (self), &start, &end, NULL);
  for (guint i = 0; i < diagnostics->entries->len; i++)
    {
      const FlDiagnostic *diagnostic = fl_diagnostics_get (diagnostics, i);
      const FlSpan span = diagnostic->span;

      fl_logic_buffer_get_place (self, diagnostic, &start);
      end = start;
      gtk_text_iter_forward_chars (
          &end, g_utf8_strlen (diagnostics->source + span.start, span.end - span.start));
      gtk_text_buffer_apply_tag (buffer, diagnostic->is_error ? self->error : self->warning, &start,
                                 &end);
      gtk_source_buffer_create_source_mark (GTK_SOURCE_BUFFER (self), NULL,
                                            diagnostic->is_error ? FL_MARK_ERROR : FL_MARK_WARNING,
                                            &start);
    }
}

/* One replacement of all the lines, so that the game never runs with only some of them. */
void
fl_logic_buffer_toggle_comments (FlLogicBuffer *self)
{
  g_return_if_fail (FL_IS_LOGIC_BUFFER (self));

  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  g_autofree char *lines = NULL, *toggled = NULL;
  g_autoptr (GRegex) pattern = NULL;
  GtkTextIter start, end;
  gboolean has_code;
  int offset;

  if (gtk_text_buffer_get_selection_bounds (buffer, &start, &end) &&
      gtk_text_iter_starts_line (&end))
    gtk_text_iter_backward_char (&end);
  gtk_text_iter_set_line_offset (&start, 0);
  if (!gtk_text_iter_ends_line (&end))
    gtk_text_iter_forward_to_line_end (&end);
  lines = gtk_text_iter_get_slice (&start, &end);
  has_code = g_regex_match_simple ("^\\h*[^#\\s]", lines, G_REGEX_MULTILINE, 0);
  pattern = g_regex_new (has_code ? "^(.)" : "^(\\h*)# ?", G_REGEX_MULTILINE, 0, NULL);
  toggled = g_regex_replace (pattern, lines, -1, 0, has_code ? "# \\1" : "\\1", 0, NULL);

  offset = gtk_text_iter_get_offset (&start);
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &end, toggled, -1);
  gtk_text_buffer_end_user_action (buffer);
  gtk_text_buffer_get_iter_at_offset (buffer, &start, offset);
  gtk_text_buffer_select_range (buffer, &start, &end);
}
