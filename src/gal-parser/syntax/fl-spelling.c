#include "fl-spelling.h"

enum
{
  MAX_WORD_LENGTH = 64,
  MAX_EDITS = 2,
  LETTERS_PER_EDIT = 3,
};

/* Counts the letters added, left out, changed or swapped with their neighbours. */
static guint
get_edit_distance (const char *a, guint a_length, const char *b, guint b_length)
{
  guint8 cost[MAX_WORD_LENGTH + 1][MAX_WORD_LENGTH + 1];

  for (guint i = 0; i <= a_length; i++)
    for (guint j = 0; j <= b_length; j++)
      {
        guint least = MAX (i, j);

        if (i > 0 && j > 0)
          least = MIN (MIN (cost[i - 1][j], cost[i][j - 1]) + 1,
                       cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          least = MIN (least, cost[i - 2][j - 2] + 1U);
        cost[i][j] = least;
      }
  return cost[a_length][b_length];
}

/* As “key” is of “brass-key”. */
static gboolean
is_last_part (const char *word, int length, const char *name, int name_length)
{
  return length > 0 && name_length > length && name[name_length - length - 1] == '-' &&
         g_str_has_suffix (name, word);
}

/* Returns 0 unless @word may have been meant for @candidate. */
static guint
measure_distance (const char *word, const char *candidate)
{
  const int length = strnlen (word, MAX_WORD_LENGTH + 1);
  const int other_length = strnlen (candidate, MAX_WORD_LENGTH + 1);
  const guint allowed = MIN (MAX (length, other_length) / LETTERS_PER_EDIT, MAX_EDITS);
  guint distance;

  if (MAX (length, other_length) > MAX_WORD_LENGTH)
    return 0;
  if (is_last_part (word, length, candidate, other_length))
    return MAX_EDITS + 1;
  if (ABS (length - other_length) > (int) allowed)
    return 0;
  distance = get_edit_distance (word, length, candidate, other_length);
  return distance <= allowed ? distance : 0;
}

void
fl_spelling_consider (FlSpelling *self, const char *candidate)
{
  const guint distance = measure_distance (self->word, candidate);

  if (distance == 0)
    return;
  if (self->best == NULL || distance < self->distance ||
      (distance == self->distance && strcmp (candidate, self->best) < 0))
    {
      self->best = candidate;
      self->distance = distance;
    }
}

void
fl_spelling_consider_keys (FlSpelling *self, GHashTable *table)
{
  GHashTableIter iter;
  gpointer key;

  for (g_hash_table_iter_init (&iter, table); g_hash_table_iter_next (&iter, &key, NULL);)
    fl_spelling_consider (self, key);
}
