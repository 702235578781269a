#include "fl-item-words.h"

#include <glib/gi18n-lib.h>

#include "fl-charset.h"
#include "fl-error.h"
#include "fl-lexer.h"
#include "fl-vocabulary.h"
#include "fl-world.h"

enum
{
  NO_GROUP = -1,
};

typedef struct
{
  const FlProject *project;
  FlVocabulary *vocabulary;
} Version;

static void
version_clear (Version *self)
{
  fl_vocabulary_free (self->vocabulary);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Version, version_clear)

static Version
version_new (const FlProject *project)
{
  return (Version){ project, fl_vocabulary_new (project) };
}

/* As it would stand in the Words list. */
static char *
dup_phrase (const FlProject *project, guint index)
{
  char *lower = g_utf8_strdown (fl_node_get_name (fl_item_at (project->items, index)), -1);

  return g_strstrip (g_strdelimit (lower, ",", ' '));
}

/* Has no groups if @sentence cannot be read. */
static FlGroups
read_sentence (const Version *self, const char *sentence, GHashTable *new_words)
{
  g_autofree char *encoded = fl_charset_encode_lossy (sentence);
  FlGroups groups;

  return fl_vocabulary_read (self->vocabulary, encoded, &groups, new_words, NULL) ? groups
                                                                                  : (FlGroups){ 0 };
}

/* The group of a phrase that the game knows without any SAID, or NO_GROUP. */
static int
find_group (const Version *self, const char *phrase)
{
  g_autoptr (GHashTable) new_words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const FlGroups groups = read_sentence (self, phrase, new_words);

  return groups.n_groups == 1 && g_hash_table_size (new_words) == 0 ? groups.groups[0] : NO_GROUP;
}

/* The index of the item that the standard answers take @group for, or -1. */
static int
find_item (const Version *self, int group)
{
  for (guint index = 0; index < self->project->items->len; index++)
    {
      const FlGroups *nouns = fl_vocabulary_get_noun (self->vocabulary, index + 1);

      for (guint i = 0; i < nouns->n_groups; i++)
        if (nouns->groups[i] == group)
          return index;
    }
  return -1;
}

/* The index of the entry in the Words list that has @group, or -1. */
static int
find_entry (const Version *self, int group)
{
  for (guint index = 0; group != NO_GROUP && index < self->project->words->len; index++)
    {
      const FlSynonyms *entry = fl_synonyms_at (self->project->words, index);
      g_auto (GStrv) words = g_strsplit (entry->words, ",", -1);

      for (GStrv word = words; *word != NULL; word++)
        if (find_group (self, *word) == group)
          return index;
    }
  return -1;
}

static void
collect_sentences (GPtrArray *sentences, const char *source, const char *word)
{
  g_autofree char *lower = g_ascii_strdown (source, -1);
  FlLexer lexer = { lower, { 0, strlen (lower) } };
  gboolean follows_said = FALSE;

  if (strstr (lower, word) == NULL || !g_utf8_validate (lower, -1, NULL))
    return;
  for (FlToken token; (token = fl_lexer_next (&lexer)).kind != FL_TOKEN_END;)
    {
      const char *text = lower + token.span.start;
      const gsize length = token.span.end - token.span.start;

      if (follows_said && token.kind == FL_TOKEN_TEXT && g_strstr_len (text, length, word) != NULL)
        g_ptr_array_add (sentences, g_strndup (text + 1, length - 2));
      follows_said = length == strlen ("said") && g_str_has_prefix (text, "said");
    }
}

/* Those of every SAID that has the letters of @word. */
static GPtrArray *
list_sentences (const FlProject *project, const char *word)
{
  GPtrArray *sentences = g_ptr_array_new_with_free_func (g_free);

  if (*word == '\0')
    return sentences;
  collect_sentences (sentences, project->logic, word);
  for (guint i = 0; i < project->rooms->len; i++)
    collect_sentences (sentences, fl_room_at (project->rooms, i)->logic, word);
  return sentences;
}

static gboolean
is_said (const Version *self, const char *phrase, int group)
{
  g_autoptr (GPtrArray) sentences =
      list_sentences (self->project, fl_phrase_get_last_word (phrase));

  for (guint i = 0; i < sentences->len; i++)
    {
      const FlGroups groups = read_sentence (self, sentences->pdata[i], NULL);

      for (guint j = 0; j < groups.n_groups; j++)
        if (groups.groups[j] == group)
          return TRUE;
    }
  return FALSE;
}

/* Whether @phrase is in a SAID or the Words list, and no longer means the item that it did. */
static gboolean
is_lost (const Version *before, const Version *after, const char *phrase, guint index)
{
  const int group = find_group (before, phrase);

  return find_item (before, group) == (int) index &&
         find_item (after, find_group (after, phrase)) != (int) index &&
         (find_entry (before, group) >= 0 || is_said (before, phrase, group));
}

static gboolean
has_lost_words (const Version *before, const Version *after, guint index)
{
  g_autofree char *phrase = dup_phrase (before->project, index);

  return is_lost (before, after, phrase, index) ||
         is_lost (before, after, fl_phrase_get_last_word (phrase), index);
}

static FlSynonyms *
add_entry (FlProject *draft)
{
  g_ptr_array_add (draft->words, fl_node_new (&fl_synonyms_type));
  return fl_synonyms_edit_at (draft->words, draft->words->len - 1);
}

static void
add_synonym (FlSynonyms *entry, const char *phrase)
{
  g_auto (GStrv) words = g_strsplit (entry->words, ",", -1);
  g_autofree char *longer = g_strconcat (entry->words, *words != NULL ? ", " : "", phrase, NULL);

  for (GStrv word = words; *word != NULL; word++)
    if (g_ascii_strcasecmp (g_strstrip (*word), phrase) == 0)
      return;
  fl_node_set_string (&entry->words, longer);
}

/* Lists the item's old words as synonyms, with its new name unless that means something else. */
static void
list_words (FlProject *draft, const Version *before, guint index)
{
  g_autofree char *old_phrase = dup_phrase (before->project, index);
  g_autofree char *new_phrase = dup_phrase (draft, index);
  const int group = find_group (before, old_phrase), listed = find_entry (before, group);
  FlSynonyms *entry = listed >= 0 ? fl_synonyms_edit_at (draft->words, listed) : add_entry (draft);

  add_synonym (entry, old_phrase);
  if (find_group (before, fl_phrase_get_last_word (old_phrase)) == group)
    add_synonym (entry, fl_phrase_get_last_word (old_phrase));
  if (*new_phrase != '\0' && find_group (before, new_phrase) == NO_GROUP)
    add_synonym (entry, new_phrase);
}

/* Whether each word of each sentence stands for the item just where it did. */
static gboolean
reads_alike (const Version *before, const FlProject *draft, const GPtrArray *sentences, guint index)
{
  g_auto (Version) after = version_new (draft);
  const int old_noun = fl_vocabulary_get_noun (before->vocabulary, index + 1)->groups[0];
  const int new_noun = fl_vocabulary_get_noun (after.vocabulary, index + 1)->groups[0];

  for (guint i = 0; i < sentences->len; i++)
    {
      const FlGroups then = read_sentence (before, sentences->pdata[i], NULL);
      const FlGroups now = read_sentence (&after, sentences->pdata[i], NULL);

      if (then.n_groups != now.n_groups)
        return FALSE;
      for (guint j = 0; j < now.n_groups; j++)
        if ((then.groups[j] == old_noun) != (now.groups[j] == new_noun))
          return FALSE;
    }
  return TRUE;
}

/* The last word of a name would become a synonym for it, unless it has an entry of its own. */
static gboolean
keep_sentences (FlProject *draft, const Version *before, guint index)
{
  g_autofree char *phrase = dup_phrase (draft, index);
  const char *word = fl_phrase_get_last_word (phrase);
  g_autoptr (GPtrArray) sentences = list_sentences (draft, word);

  if (reads_alike (before, draft, sentences, index))
    return TRUE;
  add_synonym (add_entry (draft), word);
  return reads_alike (before, draft, sentences, index);
}

/* Returns whether any item has lost words, and lists them in @draft unless that is NULL. */
static gboolean
find_lost_words (const Version *before, const FlProject *renamed, FlProject *draft)
{
  g_auto (Version) after = version_new (renamed);
  gboolean found = FALSE;

  for (guint index = 0; index < renamed->items->len; index++)
    if (has_lost_words (before, &after, index))
      {
        found = TRUE;
        if (draft != NULL)
          list_words (draft, before, index);
      }
  return found;
}

/* An item that no sentence names yet takes on the words of its new name. */
static gboolean
is_named_in_sentences (const Version *before, guint index)
{
  g_autofree char *phrase = dup_phrase (before->project, index);
  const int group = find_group (before, phrase);

  return group != NO_GROUP && (find_entry (before, group) >= 0 || is_said (before, phrase, group));
}

gboolean
fl_item_words_keep (FlProject *draft, const FlProject *before, guint index, GError **error)
{
  g_auto (Version) old = version_new (before);

  g_return_val_if_fail (draft != NULL, FALSE);

  find_lost_words (&old, draft, draft);
  if ((!is_named_in_sentences (&old, index) || keep_sentences (draft, &old, index)) &&
      !find_lost_words (&old, draft, NULL))
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
               _ ("The player could not call the item “%s”: those words mean something else in "
                  "the game, or cannot be typed"),
               fl_node_get_name (fl_item_at (draft->items, index)));
  return FALSE;
}
