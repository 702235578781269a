#include "fl-vm-text.h"

/* The longest entry that @text starts with, up to a space or its end; NULL if there is none. */
static const FlWord *
find_word (const GArray *words, const char *text, gsize *length)
{
  const FlWord *best = NULL;

  *length = strcspn (text, " ");
  for (guint i = 0; i < words->len; i++)
    {
      const FlWord *word = &g_array_index (words, FlWord, i);
      gsize size;

      if (word->text[0] != text[0])
        continue;
      size = strlen (word->text);
      if (size >= *length && strncmp (word->text, text, size) == 0 &&
          (text[size] == ' ' || text[size] == '\0'))
        {
          best = word;
          *length = size;
        }
    }
  return best;
}

static void
keep_word (FlVmState *state, const char *text, gsize length, guint16 group)
{
  g_strlcpy (state->words[state->n_words], text, MIN (length + 1, FL_STRING_SIZE));
  state->wide.word_groups[state->n_words++] = group;
}

void
fl_vm_parse (FlEngine *self, const char *sentence)
{
  g_autofree char *typed = fl_words_tidy (sentence);
  g_autofree char *normal = fl_words_normalize (sentence);
  FlVmState *state = &self->state;
  gsize length;

  state->n_words = 0;
  for (const char *at = normal; *at != '\0' && state->n_words < FL_MAX_SENTENCE_WORDS;
       at += length + (at[length] == ' '))
    {
      const FlWord *word = find_word (self->words, at, &length);

      self->work += self->words->len;
      if (word != NULL && word->group != FL_GROUP_IGNORED)
        keep_word (state, &typed[at - normal], length, word->group);
      else if (word == NULL && !(length == 1 && (*at == 'a' || *at == 'i')))
        {
          keep_word (state, &typed[at - normal], length, FL_GROUP_IGNORED);
          state->variables[FL_VAR_UNKNOWN_WORD] = state->n_words;
          break;
        }
    }
  state->flags[FL_FLAG_SENTENCE_ENTERED] = state->n_words > 0;
  state->flags[FL_FLAG_SENTENCE_MATCHED] = FALSE;
}
