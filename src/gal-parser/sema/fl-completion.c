#include "fl-completion.h"

#include <glib/gi18n-lib.h>

#include "fl-lexer.h"

typedef struct
{
  GArray *proposals;
  GHashTable *seen;
  const char *typed; /* folded */
  gboolean is_complete;
} Proposer;

static void
clear_proposal (gpointer proposal)
{
  g_free (((FlCompletion *) proposal)->text);
}

/* Names are folded already, and keywords are in ASCII. */
static gboolean
matches (const Proposer *self, const char *text)
{
  return *text != '\0' && g_ascii_strncasecmp (text, self->typed, strlen (self->typed)) == 0;
}

static void
propose (Proposer *self, const char *text, const char *detail)
{
  FlCompletion proposal = { NULL, detail };

  if (!matches (self, text) || g_hash_table_contains (self->seen, text))
    return;
  self->is_complete |= strlen (text) == strlen (self->typed);
  proposal.text = g_strdup (text);
  g_hash_table_add (self->seen, proposal.text);
  g_array_append_val (self->proposals, proposal);
}

static void
propose_phrases (Proposer *self, const FlExpectation *expected)
{
  guint n_phrases;
  const FlPhrase *phrases = fl_phrases_get (&n_phrases);

  for (const FlPhrase *phrase = phrases; phrase < phrases + n_phrases; phrase++)
    {
      const gboolean has_subject = phrase->elements[0].role != FL_ROLE_KEYWORD;
      const char *word = phrase->elements[has_subject].words[0];

      if (has_subject ? expected->predicate
                      : (expected->parts & 1 << fl_op_get_class (phrase->op)) != 0)
        propose (self, word, strstr (phrase->pattern, word) + strlen (word));
    }
}

static void
propose_editor_names (Proposer *self, const FlNames *names, const FlRoom *room, FlMeaning meaning)
{
  static const char *const details[] = {
    [FL_MEANING_ACTOR] = N_ ("actor"),   [FL_MEANING_ITEM] = N_ ("item"),
    [FL_MEANING_SPRITE] = N_ ("sprite"), [FL_MEANING_ROOM] = N_ ("room"),
    [FL_MEANING_SOUND] = N_ ("sound"),   [FL_MEANING_AREA] = N_ ("region"),
  };
  g_autoptr (GList) words = NULL;
  GHashTableIter iter;
  gpointer key;

  g_hash_table_iter_init (&iter, names->tables[meaning]);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    if (matches (self, key) && (meaning != FL_MEANING_AREA || fl_names_has_area (names, room, key)))
      words = g_list_prepend (words, key);
  words = g_list_sort (words, (GCompareFunc) strcmp);
  for (const GList *word = words; word != NULL; word = word->next)
    propose (self, g_str_equal (word->data, "ego") ? "EGO" : word->data, _ (details[meaning]));
}

static void
propose_own_names (Proposer *self, const FlSummary *summary, FlUse uses, const char *detail)
{
  g_autoptr (GPtrArray) names = fl_summary_list (summary, uses);

  for (guint i = 0; i < names->len; i++)
    propose (self, names->pdata[i], detail);
}

/* A condition may begin with its subject, and a value may be a name. */
static guint
get_roles (const FlExpectation *expected)
{
  guint roles = expected->roles;

  if (expected->parts & 1 << FL_GRAMMAR_VALUE)
    roles |= 1 << FL_ROLE_FLAG | 1 << FL_ROLE_ACTOR | 1 << FL_ROLE_ROOM;
  if (expected->parts & 1 << FL_GRAMMAR_CONDITION)
    roles |= 1 << FL_ROLE_ACTOR_OR_ITEM | 1 << FL_ROLE_TIMER;
  return roles;
}

GArray *
fl_complete (const char *before,
             const char *typed,
             const FlRoom *room,
             const FlNames *names,
             const FlSummary *summary)
{
  static const guint roles_of[] = {
    [FL_MEANING_ACTOR] = 1 << FL_ROLE_ACTOR | 1 << FL_ROLE_ACTOR_OR_ITEM,
    [FL_MEANING_ITEM] = 1 << FL_ROLE_ITEM | 1 << FL_ROLE_ACTOR_OR_ITEM,
    [FL_MEANING_SPRITE] = 1 << FL_ROLE_SPRITE,
    [FL_MEANING_SOUND] = 1 << FL_ROLE_SOUND,
    [FL_MEANING_ROOM] = 1 << FL_ROLE_ROOM | 1 << FL_ROLE_AREA,
    [FL_MEANING_AREA] = 1 << FL_ROLE_AREA,
  };
  const FlExpectation expected = fl_syntax_expect (before);
  const guint roles = get_roles (&expected);
  g_autoptr (GPtrArray) keywords = expected.keywords;
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *folded = fl_word_fold (typed, -1);
  Proposer self = { g_array_new (FALSE, FALSE, sizeof (FlCompletion)), seen, folded, FALSE };

  g_array_set_clear_func (self.proposals, clear_proposal);
  for (guint i = 0; i < keywords->len; i++)
    propose (&self, keywords->pdata[i], "");
  propose_phrases (&self, &expected);
  for (FlMeaning meaning = FL_MEANING_ACTOR; meaning <= FL_MEANING_AREA; meaning++)
    if (roles & roles_of[meaning])
      propose_editor_names (&self, names, room, meaning);
  if (roles & (1 << FL_ROLE_FLAG | 1 << FL_ROLE_VARIABLE))
    {
      propose_own_names (&self, summary, FL_USE_COUNTED, _ ("variable"));
      propose_own_names (&self, summary, FL_USE_SET, _ ("flag"));
    }
  if (roles & 1 << FL_ROLE_TIMER)
    propose_own_names (&self, summary, FL_USE_STARTED, _ ("timer"));
  return self.is_complete ? g_array_set_size (self.proposals, 0) : self.proposals;
}
