/* Texts become AGI messages, in which a value is a code that names a variable. */

#include "fl-statement-writer.h"

#include <glib/gi18n-lib.h>

#include "fl-charset.h"

/* Stands for a value while the text is wrapped, and is as wide as the widest. */
#define VALUE_MARK "\1\2\2"

enum
{
  WINDOW_WIDTH = 30,
  WINDOW_HEIGHT = 19,
  SCREEN_WIDTH = 40,
};

typedef struct
{
  GString *plain;
  GByteArray *variables; /* one for each mark */
  guint n_used;
} Text;

static void
clear_text (Text *self)
{
  g_string_free (self->plain, TRUE);
  g_byte_array_unref (self->variables);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Text, clear_text)

static Text
evaluate (FlStatementWriter *self, const FlAstNode *node)
{
  const Text text = { g_string_new (NULL), g_byte_array_new (), 0 };

  for (const FlAstNode *piece = node->arguments[0]; piece != NULL; piece = piece->next)
    if (piece->op == FL_OP_LITERAL)
      g_string_append (text.plain, piece->text);
    else
      {
        g_byte_array_append (text.variables, &(guint8){ fl_emit_value_in_variable (self, piece) },
                             1);
        g_string_append (text.plain, VALUE_MARK);
      }
  fl_charset_break_printf_codes (text.plain);
  return text;
}

/* A digit or a bar after a code would be read as part of it, unless it is escaped. */
static char *
to_message (Text *self, const char *plain)
{
  GString *message = g_string_new (NULL);

  for (const char *at = plain; *at != '\0'; at++)
    if (*at == VALUE_MARK[0])
      {
        const char next = at[1 + strspn (at + 1, &VALUE_MARK[1])];

        g_string_append_printf (message, "%%v%d", self->variables->data[self->n_used++]);
        if (g_ascii_isdigit (next) || next == '|')
          g_string_append_c (message, '\\');
      }
    else if (*at == '%' || *at == '\\')
      g_string_append_printf (message, "\\%c", *at);
    else if (*at != VALUE_MARK[1])
      g_string_append_c (message, *at);
  return g_string_free (message, FALSE);
}

/* Warns once for each logic, since in most languages nearly every text would be reported. */
static void
warn_of_dos_blanks (FlStatementWriter *self, const FlAstNode *node, const char *plain)
{
  g_autofree char *character = NULL;

  while (*plain != '\0' && (guchar) *plain <= G_MAXINT8)
    plain++;
  if (*plain == '\0' || self->has_warned_of_blanks)
    return;
  self->has_warned_of_blanks = TRUE;
  character = fl_charset_decode ((const char[]){ *plain, '\0' });
  fl_diagnostics_warn (
      self->diagnostics, node->span,
      _ ("Sierra’s DOS interpreter cannot show “%s”, or any other character outside "
         "ASCII, in a window. Footline and ScummVM can."),
      character);
}

void
fl_emit_window (FlStatementWriter *self, const FlAstNode *node)
{
  g_auto (Text) text = evaluate (self, node);
  g_auto (GStrv) lines = fl_charset_wrap (text.plain->str, WINDOW_WIDTH);
  g_autofree char *message = to_message (&text, text.plain->str);

  if (g_strv_length (lines) > WINDOW_HEIGHT)
    fl_diagnostics_error (self->diagnostics, node->span,
                          _ ("A window holds %d lines of %d characters. Use two PRINTs."),
                          WINDOW_HEIGHT, WINDOW_WIDTH);
  warn_of_dos_blanks (self, node, text.plain->str);
  /* Interpreters disagree on what an empty window looks like. */
  fl_emit_print (self->generator, *message != '\0' ? message : " ");
}

void
fl_emit_display (FlStatementWriter *self, const FlAstNode *node)
{
  g_auto (Text) text = evaluate (self, node);
  g_auto (GStrv) lines = fl_charset_wrap (text.plain->str, SCREEN_WIDTH);
  const int first_row = fl_generator_get_first_text_row (self->generator);
  const int n_rows = FL_LAST_TEXT_ROW - first_row + 1;

  if ((int) g_strv_length (lines) > n_rows)
    {
      fl_diagnostics_error (self->diagnostics, node->span,
                            _ ("DISPLAY has %d lines of %d characters. Shorten this, or PRINT it."),
                            n_rows, SCREEN_WIDTH);
      return;
    }
  fl_emit_clear_text (self->generator);
  for (int i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *message = to_message (&text, lines[i]);

      if (*message != '\0')
        FL_EMIT (self->code, DISPLAY, first_row + i, 0,
                 fl_assembler_add_message (self->code, message));
    }
}
