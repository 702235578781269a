#include "fl-diff.h"
#include "fl-merger.h"

#include <glib/gi18n.h>

typedef struct
{
  const FlMerger *merger;
  const GPtrArray *ours, *theirs;
} Texts;

static GPtrArray *
split_lines (const char *text)
{
  g_autofree char **lines = g_strsplit (text, "\n", -1);
  GPtrArray *array = g_ptr_array_new_with_free_func (g_free);

  for (char **line = lines; *line != NULL; line++)
    g_ptr_array_add (array, *line);
  return array;
}

static void
resolve_lines (const FlOverlap *overlap, GPtrArray *result, gpointer data)
{
  const Texts *texts = data;
  g_autofree char *place = fl_merger_dup_location (texts->merger);

  if (texts->merger->node == NULL)
    fl_merger_report (texts->merger, _ ("line %u"), result->len + 1);
  else
    fl_merger_report (texts->merger, _ ("line %u of the logic of %s"), result->len + 1, place);
  if (texts->merger->prefer == FL_PREFER_OURS)
    fl_diff_append (result, texts->ours, overlap->ours);
  else
    fl_diff_append (result, texts->theirs, overlap->theirs);
}

char *
fl_merge_logic (const FlMerger *self, const char *base, const char *ours, const char *theirs)
{
  g_autoptr (GPtrArray) base_lines = split_lines (base);
  g_autoptr (GPtrArray) our_lines = split_lines (ours);
  g_autoptr (GPtrArray) their_lines = split_lines (theirs);
  g_autoptr (GPtrArray) lines =
      fl_diff_merge (base_lines, our_lines, their_lines, g_str_equal, resolve_lines,
                     &(Texts){ self, our_lines, their_lines });

  g_ptr_array_add (lines, NULL);
  return g_strjoinv ("\n", (char **) lines->pdata);
}

char *
fl_logic_merge (
    const char *base, const char *ours, const char *theirs, FlPrefer prefer, GPtrArray *conflicts)
{
  g_return_val_if_fail (base != NULL && ours != NULL && theirs != NULL && conflicts != NULL, NULL);

  return fl_merge_logic (&(FlMerger){ .prefer = prefer, .conflicts = conflicts }, base, ours,
                         theirs);
}
