#include "fl-vocabulary.h"

#include <glib/gi18n-lib.h>

#include "fl-character.h"
#include "fl-charset.h"
#include "fl-error.h"
#include "fl-items.h"
#include "fl-reserved.h"

enum
{
  NO_GROUP = -1,
};

struct _FlVocabulary
{
  GHashTable *listed; /* each maps words to groups */
  GHashTable *learnt; /* from logic */
  GHashTable *problems;
  int last_group;
  FlGroups verbs[FL_N_STANDARD_VERBS];
  FlGroups nouns[FL_MAX_ITEMS];
};

static const char *const standard_verbs[FL_N_STANDARD_VERBS] = {
  [FL_STANDARD_TAKE] = "take,get,grab,pick up",
  [FL_STANDARD_DROP] = "drop,put down",
  [FL_STANDARD_LOOK] = "look,examine,inspect",
  [FL_STANDARD_INVENTORY] = "inventory,inv",
  [FL_STANDARD_JUMP] = "jump",
  [FL_STANDARD_DUCK] = "duck",
  [FL_STANDARD_SAVE] = "save,save game",
  [FL_STANDARD_RESTORE] = "restore,restore game",
  [FL_STANDARD_RESTART] = "restart,restart game",
  [FL_STANDARD_SCORE] = "score",
  [FL_STANDARD_HELP] = "help",
  [FL_STANDARD_QUIT] = "quit,quit game",
};

static const char *const ignored_words[] = {
  "a", "an", "the", "at", "to", "with", "my", "some", "this", "that", "please",
};

static int
find_group (GHashTable *table, const char *word)
{
  gpointer group;

  return g_hash_table_lookup_extended (table, word, NULL, &group) ? GPOINTER_TO_INT (group)
                                                                  : NO_GROUP;
}

static void
add_word (GHashTable *table, const char *word, int group)
{
  if (!g_hash_table_contains (table, word))
    g_hash_table_insert (table, g_strdup (word), GINT_TO_POINTER (group));
}

static char *
normalize (const char *utf8)
{
  g_autofree char *encoded = fl_charset_encode_lossy (utf8);

  return fl_words_normalize (encoded);
}

static gboolean
can_be_typed (const char *word)
{
  return g_ascii_islower (*word) && g_str_is_ascii (word) && strlen (word) < FL_STRING_SIZE;
}

/* Returns NULL if the game can read @utf8. */
static char *
explain_bad_word (const char *utf8)
{
  const gunichar unreadable = fl_character_find_unreadable (utf8);
  g_autofree char *word = normalize (utf8);

  if (unreadable != 0)
    return fl_character_explain_unreadable (unreadable);
  if (can_be_typed (word))
    return NULL;
  if (*word == '\0')
    return g_strdup_printf (_ ("“%s” has no letters, so the game cannot read it."), utf8);
  if (!g_ascii_islower (*word))
    return g_strdup_printf (_ ("The game cannot read “%s”, because it begins with “%c” and not "
                               "with a letter. Put a word before it, as in “room 101”."),
                            utf8, *word);
  return g_strdup_printf (_ ("“%s” is too long to type. A word has at most %d characters."), utf8,
                          FL_STRING_SIZE - 1);
}

static void
add_synonyms (FlVocabulary *self, const FlSynonyms *synonyms, guint index)
{
  const int group = synonyms->ignored ? FL_GROUP_IGNORED : ++self->last_group;
  g_auto (GStrv) words = g_strsplit (synonyms->words, ",", -1);

  for (GStrv given = words; *given != NULL; given++)
    {
      g_autofree char *word = normalize (g_strstrip (*given));
      const int earlier = find_group (self->listed, word);
      char *problem;

      if (**given == '\0' || earlier == group)
        continue;
      problem = explain_bad_word (*given);
      if (problem != NULL)
        g_hash_table_insert (self->problems, GUINT_TO_POINTER (index), problem);
      else if (earlier != NO_GROUP)
        g_hash_table_insert (
            self->problems, GUINT_TO_POINTER (index),
            g_strdup_printf (_ ("“%s” is listed earlier, and counts only there."), *given));
      else
        add_word (self->listed, word, group);
    }
}

/* Words that have a group keep it, and the rest join the first of those. */
static FlGroups
join_words (FlVocabulary *self, const char *const *words)
{
  FlGroups found = { 0 };

  for (guint i = 0; words[i] != NULL; i++)
    {
      const int group = find_group (self->listed, words[i]);
      gboolean is_new = group > FL_GROUP_IGNORED;

      for (guint j = 0; j < found.n_groups; j++)
        is_new &= found.groups[j] != group;
      if (is_new)
        found.groups[found.n_groups++] = group;
    }
  if (found.n_groups == 0)
    found.groups[found.n_groups++] = ++self->last_group;
  for (guint i = 0; words[i] != NULL; i++)
    if (can_be_typed (words[i]))
      add_word (self->listed, words[i], found.groups[0]);
  return found;
}

const char *
fl_phrase_get_last_word (const char *phrase)
{
  const char *space = strrchr (phrase, ' ');

  return space != NULL ? space + 1 : phrase;
}

static void
add_items (FlVocabulary *self, const GPtrArray *items)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < items->len; i++)
    g_ptr_array_add (names, normalize (fl_item_at (items, i)->name));
  for (guint i = 0; i < items->len; i++)
    {
      const char *words[] = { names->pdata[i], fl_phrase_get_last_word (names->pdata[i]), NULL };

      for (guint j = 0; j < items->len && words[1] != NULL; j++)
        if (j != i && g_str_equal (words[1], fl_phrase_get_last_word (names->pdata[j])))
          words[1] = NULL;
      self->nouns[i + 1] = join_words (self, words);
    }
}

FlVocabulary *
fl_vocabulary_new (const FlProject *project)
{
  FlVocabulary *self = g_new0 (FlVocabulary, 1);

  g_return_val_if_fail (project != NULL, NULL);

  self->listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->learnt = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->problems = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->last_group = FL_GROUP_ANY_WORD;

  for (guint i = 0; i < project->words->len; i++)
    add_synonyms (self, fl_synonyms_at (project->words, i), i);
  for (guint i = 0; i < G_N_ELEMENTS (ignored_words); i++)
    add_word (self->listed, ignored_words[i], FL_GROUP_IGNORED);
  add_word (self->listed, "i", FL_GROUP_IGNORED); /* as AGI would ignore it anyway */
  for (FlStandardVerb verb = 0; verb < FL_N_STANDARD_VERBS; verb++)
    {
      g_auto (GStrv) words = g_strsplit (standard_verbs[verb], ",", -1);

      self->verbs[verb] = join_words (self, (const char *const *) words);
    }
  add_items (self, project->items);
  return self;
}

void
fl_vocabulary_free (FlVocabulary *self)
{
  g_hash_table_unref (self->listed);
  g_hash_table_unref (self->learnt);
  g_hash_table_unref (self->problems);
  g_free (self);
}

const FlGroups *
fl_vocabulary_get_verb (const FlVocabulary *self, FlStandardVerb verb)
{
  g_return_val_if_fail (self != NULL, NULL);
  return &self->verbs[verb];
}

const FlGroups *
fl_vocabulary_get_noun (const FlVocabulary *self, guint8 item)
{
  g_return_val_if_fail (self != NULL, NULL);
  return &self->nouns[item];
}

char *
fl_vocabulary_explain_bad_noun (const char *name)
{
  g_autofree char *word = NULL;

  g_return_val_if_fail (name != NULL, NULL);

  word = normalize (name);
  return can_be_typed (fl_phrase_get_last_word (word)) ? NULL : explain_bad_word (name);
}

GHashTable *
fl_vocabulary_get_problems (const FlVocabulary *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->problems;
}

guint
fl_vocabulary_count_learnt (const FlVocabulary *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return g_hash_table_size (self->learnt);
}

/* Finds the longest listed phrase that @text begins with, or else measures its first word. */
static int
match_listed (const FlVocabulary *self, const char *text, gsize *length)
{
  char phrase[FL_STRING_SIZE];

  g_strlcpy (phrase, text, sizeof phrase);
  for (*length = strlen (phrase); *length > 0; phrase[--*length] = '\0')
    if ((text[*length] == ' ' || text[*length] == '\0') &&
        g_hash_table_contains (self->listed, phrase))
      return find_group (self->listed, phrase);
  *length = strcspn (text, " ");
  return NO_GROUP;
}

static void
keep_learnt (FlVocabulary *self, const char *word, int group, GHashTable *new_words)
{
  add_word (self->learnt, word, group);
  if (new_words != NULL)
    g_hash_table_add (new_words, g_strdup (word));
}

/* A new @word joins @group, or has one of its own for NO_GROUP. */
static int
learn (FlVocabulary *self, const char *word, int group, GHashTable *new_words, GError **error)
{
  if (g_str_equal (word, "*"))
    return FL_GROUP_ANY_WORD;
  if (strchr (word, '*') != NULL)
    {
      g_set_error_literal (error, FL_ERROR, FL_ERROR_INVALID,
                           _ ("* stands for one whole word. Put spaces round it."));
      return NO_GROUP;
    }
  if (!can_be_typed (word))
    {
      g_autofree char *message = explain_bad_word (word);

      g_set_error_literal (error, FL_ERROR, FL_ERROR_INVALID, message);
      return NO_GROUP;
    }
  if (group == NO_GROUP && !g_hash_table_contains (self->learnt, word))
    {
      if (self->last_group + 1 >= FL_GROUP_REST_OF_LINE)
        {
          g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
                       _ ("The game knows too many words. Make some of them synonyms."));
          return NO_GROUP;
        }
      group = ++self->last_group;
    }
  keep_learnt (self, word, group, new_words);
  return find_group (self->learnt, word);
}

/* Each word of @group, followed by @suffix. */
static GPtrArray *
list_with_suffix (const FlVocabulary *self, int group, const char *suffix)
{
  GHashTable *const tables[] = { self->listed, self->learnt };
  GPtrArray *phrases = g_ptr_array_new_with_free_func (g_free);
  GHashTableIter iter;
  gpointer word, value;

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (g_hash_table_iter_init (&iter, tables[i]); g_hash_table_iter_next (&iter, &word, &value);)
      if (GPOINTER_TO_INT (value) == group)
        g_ptr_array_add (phrases, g_strconcat (word, " ", suffix, NULL));
  return phrases;
}

/*
 * AGI looks words up by their first letter, but a word may hold spaces. So a @number is read as one
 * @phrase with the word before it, which is in the group @before, or with a synonym of that.
 */
static int
learn_number (FlVocabulary *self,
              const char *phrase,
              int before,
              const char *number,
              GHashTable *new_words,
              GError **error)
{
  g_autoptr (GPtrArray) synonyms = list_with_suffix (self, before, number);
  int group = NO_GROUP;

  for (guint i = 0; i < synonyms->len; i++)
    {
      const int listed = find_group (self->listed, synonyms->pdata[i]);
      const int learnt = find_group (self->learnt, synonyms->pdata[i]);

      group = MAX (group, MAX (listed, learnt));
    }
  group = learn (self, phrase, group, new_words, error);
  for (guint i = 0; i < synonyms->len && group != NO_GROUP; i++)
    if (can_be_typed (synonyms->pdata[i]) &&
        !g_hash_table_contains (self->listed, synonyms->pdata[i]))
      keep_learnt (self, synonyms->pdata[i], group, new_words);
  return group;
}

/* @previous is where the last of @groups begins in the same text; that group may be taken back. */
static int
read_new_word (FlVocabulary *self,
               const char *at,
               const char *previous,
               FlGroups *groups,
               GHashTable *new_words,
               GError **error)
{
  g_autofree char *word = g_strndup (at, strcspn (at, " "));
  g_autofree char *phrase = NULL;

  if (g_ascii_islower (*at) || *at == '*' || groups->n_groups == 0 || *previous == '*')
    return learn (self, word, NO_GROUP, new_words, error);
  phrase = g_strndup (previous, at - previous + strlen (word));
  return learn_number (self, phrase, groups->groups[--groups->n_groups], word, new_words, error);
}

static gboolean
append_group (FlGroups *groups, int group, GError **error)
{
  if (groups->n_groups == FL_MAX_SENTENCE_WORDS)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
                   _ ("A sentence has at most %d words. End it sooner, with “...”."),
                   FL_MAX_SENTENCE_WORDS);
      return FALSE;
    }
  groups->groups[groups->n_groups++] = group;
  return TRUE;
}

gboolean
fl_vocabulary_read (FlVocabulary *self,
                    const char *sentence,
                    FlGroups *groups,
                    GHashTable *new_words,
                    GError **error)
{
  g_autofree char *normal = fl_words_normalize (sentence);
  const char *dots = strstr (sentence, "...");
  const char *previous = normal;
  gsize length;

  groups->n_groups = 0;
  if (dots != NULL && dots[strspn (dots, ". ")] != '\0')
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("“...” can only end a sentence. Use * for any one word."));
      return FALSE;
    }
  for (const char *at = normal; *at != '\0'; at += length + (at[length] == ' '))
    {
      int group = match_listed (self, at, &length);
      const guint n_before = groups->n_groups;

      if (group == NO_GROUP)
        group = read_new_word (self, at, previous, groups, new_words, error);
      if (group == NO_GROUP || (group != FL_GROUP_IGNORED && !append_group (groups, group, error)))
        return FALSE;
      if (groups->n_groups > n_before)
        previous = at;
    }
  if (dots != NULL)
    return append_group (groups, FL_GROUP_REST_OF_LINE, error);
  if (groups->n_groups == 0)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("This sentence can never match. Give it a word that is not ignored."));
  return groups->n_groups > 0;
}

/* Other AGI tools expect to find the two wildcards by these names. */
static void
add_wildcard (const FlVocabulary *self, GArray *words, const char *name, guint16 group)
{
  if (!g_hash_table_contains (self->listed, name) && !g_hash_table_contains (self->learnt, name))
    fl_words_add (words, name, group);
}

GBytes *
fl_vocabulary_encode (const FlVocabulary *self, GHashTable *new_words, GError **error)
{
  g_autoptr (GArray) words = fl_words_new ();
  GHashTableIter iter;
  gpointer word, group;

  g_return_val_if_fail (self != NULL, NULL);

  for (g_hash_table_iter_init (&iter, self->listed); g_hash_table_iter_next (&iter, &word, &group);)
    fl_words_add (words, word, GPOINTER_TO_INT (group));
  for (g_hash_table_iter_init (&iter, new_words); g_hash_table_iter_next (&iter, &word, NULL);)
    fl_words_add (words, word, find_group (self->learnt, word));
  add_wildcard (self, words, "anyword", FL_GROUP_ANY_WORD);
  add_wildcard (self, words, "rol", FL_GROUP_REST_OF_LINE);
  return fl_words_encode (words, error);
}
