/* Merges a voice of a sound note by note. */

#include "fl-merger.h"
#include "fl-voice-text.h"

static int
compare_notes (gconstpointer a, gconstpointer b)
{
  const int difference = ((const FlSoundNote *) a)->start - ((const FlSoundNote *) b)->start;

  return difference != 0 ? difference : memcmp (a, b, sizeof (FlSoundNote));
}

static gboolean
has_note (GArray *notes, const FlSoundNote *note)
{
  return g_array_binary_search (notes, note, compare_notes, NULL);
}

char *
fl_merge_voice (int voice, const char *base, const char *ours, const char *theirs)
{
  g_autoptr (GArray) base_notes = fl_voice_parse (base, voice, NULL);
  g_autoptr (GArray) our_notes = fl_voice_parse (ours, voice, NULL);
  g_autoptr (GArray) their_notes = fl_voice_parse (theirs, voice, NULL);
  g_autoptr (GArray) merged = g_array_new (FALSE, FALSE, sizeof (FlSoundNote));

  for (guint i = 0; i < our_notes->len; i++)
    {
      const FlSoundNote *note = &g_array_index (our_notes, FlSoundNote, i);

      if (has_note (their_notes, note) || !has_note (base_notes, note))
        g_array_append_vals (merged, note, 1);
    }
  for (guint i = 0; i < their_notes->len; i++)
    {
      const FlSoundNote *note = &g_array_index (their_notes, FlSoundNote, i);

      if (!has_note (our_notes, note) && !has_note (base_notes, note))
        g_array_append_vals (merged, note, 1);
    }
  g_array_sort (merged, compare_notes);
  for (guint i = 1; i < merged->len; i++)
    {
      const FlSoundNote *before = &g_array_index (merged, FlSoundNote, i - 1);

      if (before->start + before->length > before[1].start)
        return NULL;
    }
  return fl_voice_print (merged, voice);
}
