#include "fl-notes.h"

GPtrArray *
fl_notes_new (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

void
fl_notes_add (GPtrArray *notes, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

static char *
join (const GPtrArray *texts, guint limit, const char *separator)
{
  GString *joined = g_string_new (NULL);

  for (guint i = 0; i < texts->len && i <= limit; i++)
    g_string_append_printf (joined, "%s%s", i > 0 ? separator : "",
                            i < limit ? (const char *) texts->pdata[i] : "…");
  return g_string_free (joined, FALSE);
}

char *
fl_notes_join (const GPtrArray *notes)
{
  g_return_val_if_fail (notes != NULL, NULL);
  return join (notes, notes->len, "\n\n");
}

char *
fl_notes_join_sentences (const GPtrArray *notes)
{
  g_return_val_if_fail (notes != NULL, NULL);

  return join (notes, notes->len, " ");
}

char *
fl_notes_list_names (const GPtrArray *names, guint max_named)
{
  return join (names, max_named, ", ");
}
