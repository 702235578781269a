#pragma once

#include "fl-project.h"
#include "fl-words.h"

/* The verbs that get a standard answer. */
typedef enum
{
  FL_STANDARD_TAKE,
  FL_STANDARD_DROP,
  FL_STANDARD_LOOK,
  FL_STANDARD_INVENTORY,
  FL_STANDARD_JUMP,
  FL_STANDARD_DUCK,
  FL_STANDARD_SAVE,
  FL_STANDARD_RESTORE,
  FL_STANDARD_RESTART,
  FL_STANDARD_SCORE,
  FL_STANDARD_HELP,
  FL_STANDARD_QUIT,
  FL_N_STANDARD_VERBS,
} FlStandardVerb;

/* Groups of synonyms: those of a sentence in order, or those that may stand for one thing. */
typedef struct
{
  guint n_groups;
  guint16 groups[FL_MAX_SENTENCE_WORDS];
} FlGroups;

/* The words that a game knows: the project's list, the standard ones, its items and its logic's. */
typedef struct _FlVocabulary FlVocabulary;

FlVocabulary *fl_vocabulary_new (const FlProject *project);
void fl_vocabulary_free (FlVocabulary *self);

const FlGroups *fl_vocabulary_get_verb (const FlVocabulary *self, FlStandardVerb verb);
const FlGroups *fl_vocabulary_get_noun (const FlVocabulary *self, guint8 item);
/* Says why the player cannot type the item called @name; NULL if that can be done. */
char *fl_vocabulary_explain_bad_noun (const char *name);
/* Says why words were left out, by the index of their entry in the project's list. Never changes.
 */
GHashTable *fl_vocabulary_get_problems (const FlVocabulary *self);
/* How many words only logic has brought, those that it no longer has included. */
guint fl_vocabulary_count_learnt (const FlVocabulary *self);

/*
 * Reads a SAID's @sentence, which is in the game's character set, as the parser would. Words that
 * only logic knows keep their groups from call to call, and go into the set @new_words (nullable).
 */
gboolean fl_vocabulary_read (FlVocabulary *self,
                             const char *sentence,
                             FlGroups *groups,
                             GHashTable *new_words,
                             GError **error);
/* Makes WORDS.TOK, with such a set of words. */
GBytes *fl_vocabulary_encode (const FlVocabulary *self, GHashTable *new_words, GError **error);

/* Points into @phrase. */
const char *fl_phrase_get_last_word (const char *phrase);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlVocabulary, fl_vocabulary_free)
