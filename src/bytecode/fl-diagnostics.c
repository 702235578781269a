#include "fl-diagnostics.h"

enum
{
  MAX_QUOTE_LENGTH = 40,
};

static void
clear_diagnostic (gpointer diagnostic)
{
  g_free (((FlDiagnostic *) diagnostic)->message);
}

FlDiagnostics *
fl_diagnostics_new (const char *source)
{
  FlDiagnostics *self = g_new0 (FlDiagnostics, 1);

  self->source = source;
  self->entries = g_array_new (FALSE, FALSE, sizeof (FlDiagnostic));
  g_array_set_clear_func (self->entries, clear_diagnostic);
  return self;
}

void
fl_diagnostics_free (FlDiagnostics *self)
{
  g_array_unref (self->entries);
  g_free (self);
}

static void
locate (const char *source, FlDiagnostic *diagnostic)
{
  const char *start = source + diagnostic->span.start;
  const char *line = g_str_has_prefix (source, FL_BYTE_ORDER_MARK) && start > source
                         ? source + strlen (FL_BYTE_ORDER_MARK)
                         : source;

  diagnostic->line = 1;
  for (const char *at = line; at < start; at++)
    if (*at == '\n' || (*at == '\r' && at[1] != '\n'))
      {
        diagnostic->line++;
        line = at + 1;
      }
  diagnostic->column = 1 + g_utf8_strlen (line, start - line);
}

void
fl_diagnostics_add_valist (
    FlDiagnostics *self, gboolean is_error, FlSpan span, const char *format, va_list arguments)
{
  g_return_if_fail (self != NULL);

  FlDiagnostic diagnostic = { .is_error = is_error, .span = span };
  const gboolean is_first_error = is_error && self->n_errors == 0;

  self->n_errors += is_error;
  if (self->entries->len >= FL_MAX_DIAGNOSTICS && !is_first_error)
    return;
  locate (self->source, &diagnostic);
  diagnostic.message = g_strdup_vprintf (format, arguments);
  g_array_append_val (self->entries, diagnostic);
}

void
fl_diagnostics_error (FlDiagnostics *self, FlSpan span, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  fl_diagnostics_add_valist (self, TRUE, span, format, arguments);
  va_end (arguments);
}

void
fl_diagnostics_warn (FlDiagnostics *self, FlSpan span, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  fl_diagnostics_add_valist (self, FALSE, span, format, arguments);
  va_end (arguments);
}

static int
compare_positions (gconstpointer a, gconstpointer b)
{
  return (int) ((const FlDiagnostic *) a)->span.start -
         (int) ((const FlDiagnostic *) b)->span.start;
}

void
fl_diagnostics_merge (FlDiagnostics *self, const FlDiagnostics *other)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; other != NULL && i < other->entries->len; i++)
    {
      FlDiagnostic copy = *fl_diagnostics_get (other, i);

      copy.message = g_strdup (copy.message);
      g_array_append_val (self->entries, copy);
      self->n_errors += copy.is_error;
    }
  g_array_sort (self->entries, compare_positions);
}

char *
fl_diagnostics_quote (const FlDiagnostics *self, FlSpan span)
{
  g_return_val_if_fail (self != NULL, NULL);

  const char *start = self->source + span.start, *end = self->source + span.end, *at = start;

  for (int i = 0; i < MAX_QUOTE_LENGTH && at < end && *at != '\n' && *at != '\r'; i++)
    at = g_utf8_next_char (at);
  return g_strdup_printf ("%.*s%s", (int) (at - start), start, at < end ? "…" : "");
}
