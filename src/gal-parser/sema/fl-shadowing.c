#include "fl-shadowing.h"

#include <glib/gi18n-lib.h>

enum
{
  MAX_SENTENCES = 4000, /* more than fit in one logic, so that comparing each pair stays quick */
  MAX_GUARDS = 32,
};

/* A SAID, which uses up its sentences whenever the rest of its condition holds. */
typedef struct
{
  const FlAstNode *said;
  FlGroups words;
  const FlAstNode *guards; /* the parts of the AND that it is in, or NULL */
  const FlAstNode *own;    /* which of them it is, or is in */
} SaidTest;

typedef struct
{
  FlVocabulary *vocabulary;
  FlDiagnostics *diagnostics;
  GArray *earlier; /* of SaidTest: those that have certainly been tried by now */
  guint n_sentences;
} Search;

static gboolean
covers (const FlGroups *general, const FlGroups *particular)
{
  for (guint i = 0; i < general->n_groups; i++)
    {
      if (general->groups[i] == FL_GROUP_REST_OF_LINE)
        return TRUE;
      if (i == particular->n_groups || particular->groups[i] == FL_GROUP_REST_OF_LINE ||
          (general->groups[i] != FL_GROUP_ANY_WORD && general->groups[i] != particular->groups[i]))
        return FALSE;
    }
  return general->n_groups == particular->n_groups;
}

/* Whether both always have the same value, which chance never has. */
static gboolean
nodes_agree (const FlAstNode *a, const FlAstNode *b)
{
  if (a->op != b->op || a->number != b->number || a->n_arguments != b->n_arguments ||
      g_strcmp0 (a->text, b->text) != 0 || a->op == FL_OP_CHANCE || a->op == FL_OP_RANDOM)
    return FALSE;
  for (guint i = 0; i < a->n_arguments; i++)
    {
      const FlAstNode *ours = a->arguments[i], *theirs = b->arguments[i];

      for (; ours != NULL && theirs != NULL; ours = ours->next, theirs = theirs->next)
        if (!nodes_agree (ours, theirs))
          return FALSE;
      if (ours != theirs)
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_guard (const SaidTest *test, const FlAstNode *wanted)
{
  for (const FlAstNode *guard = test->guards; guard != NULL; guard = guard->next)
    if (nodes_agree (guard, wanted))
      return TRUE;
  return FALSE;
}

static gboolean
shadows (const SaidTest *earlier, const SaidTest *later)
{
  if (!covers (&earlier->words, &later->words))
    return FALSE;
  for (const FlAstNode *guard = earlier->guards; guard != NULL; guard = guard->next)
    if (guard != earlier->own && !has_guard (later, guard))
      return FALSE;
  return TRUE;
}

static void
warn (Search *self, const SaidTest *earlier, const SaidTest *later)
{
  g_autofree char *typed = fl_diagnostics_quote (self->diagnostics, earlier->said->span);

  if (covers (&later->words, &earlier->words))
    fl_diagnostics_warn (self->diagnostics, later->said->span,
                         _ ("This never matches, because an earlier %s has the same meaning. Join "
                            "the two, or give the first another condition."),
                         typed);
  else
    fl_diagnostics_warn (self->diagnostics, later->said->span,
                         _ ("This never matches, because an earlier %s uses the sentence up. Put "
                            "this statement before that one."),
                         typed);
}

/* Compares @later with the first @n_earlier SAIDs, and adds it to them. */
static void
add_said (Search *self, SaidTest later, guint n_earlier)
{
  if (self->n_sentences++ >= MAX_SENTENCES ||
      !fl_vocabulary_read (self->vocabulary, later.said->arguments[0]->text, &later.words, NULL,
                           NULL))
    return;
  for (guint i = 0; i < n_earlier; i++)
    if (shadows (&g_array_index (self->earlier, SaidTest, i), &later))
      {
        warn (self, &g_array_index (self->earlier, SaidTest, i), &later);
        return;
      }
  g_array_append_val (self->earlier, later);
}

static guint
count_nodes (const FlAstNode *list)
{
  guint n = 0;

  for (; list != NULL; list = list->next)
    n++;
  return n;
}

/* Follows ORs, and one AND. Nothing is concluded from conditions that are more involved. */
static void
search_condition (Search *self, const FlAstNode *node, SaidTest test, guint n_earlier)
{
  test.said = node;
  if (node->op == FL_OP_SAID)
    add_said (self, test, n_earlier);
  else if (node->op == FL_OP_OR)
    for (const FlAstNode *part = node->arguments[0]; part != NULL; part = part->next)
      search_condition (self, part, test, n_earlier);
  else if (node->op == FL_OP_AND && test.guards == NULL &&
           count_nodes (node->arguments[0]) <= MAX_GUARDS)
    for (const FlAstNode *part = node->arguments[0]; part != NULL; part = part->next)
      search_condition (self, part, (SaidTest){ .guards = node->arguments[0], .own = part },
                        n_earlier);
}

static void search_actions (Search *self, const FlAstNode *list);

/* A branch may not run, so its SAIDs count only within it. */
static void
search_branch (Search *self, const FlAstNode *list)
{
  const guint n_earlier = self->earlier->len;

  search_actions (self, list);
  g_array_set_size (self->earlier, n_earlier);
}

static void
search_actions (Search *self, const FlAstNode *list)
{
  for (const FlAstNode *node = list; node != NULL; node = node->next)
    if (node->op == FL_OP_GROUP)
      search_actions (self, node->arguments[0]);
    else if (node->op == FL_OP_IF || node->op == FL_OP_WHEN)
      {
        search_condition (self, node->arguments[0], (SaidTest){ 0 }, self->earlier->len);
        for (guint i = 1; i < node->n_arguments; i++)
          search_branch (self, node->arguments[i]);
      }
}

void
fl_syntax_check_shadowing (const FlSyntax *syntax,
                           FlVocabulary *vocabulary,
                           FlDiagnostics *diagnostics)
{
  g_autoptr (GArray) earlier = g_array_new (FALSE, FALSE, sizeof (SaidTest));
  Search self = { vocabulary, diagnostics, earlier, 0 };

  g_return_if_fail (syntax != NULL && vocabulary != NULL && diagnostics != NULL);

  for (const FlAstNode *statement = syntax->statements; statement != NULL;
       statement = statement->next)
    if (!statement->is_broken)
      search_actions (&self, statement->arguments[0]);
}
