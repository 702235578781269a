#include "fl-renaming.h"

#include "fl-lexer.h"
#include "fl-resolver.h"

typedef struct
{
  const FlProgram *program; /* nullable */
  FlNames *before, *after;
  FlVocabulary *vocabulary;
  const char *old_word, *new_word;

  /* Of the logic being rewritten */
  const FlRoom *room;
  const char *source;
  GString *rewritten;
  guint n_copied;
} Renaming;

static gboolean
is_gone (const Renaming *self, FlMeaning meaning)
{
  return fl_names_find (self->after, meaning, self->old_word) == FL_NAME_UNKNOWN;
}

static gboolean
has_lost_meaning (const Renaming *self, const FlTerm *term)
{
  if (term->meaning == FL_MEANING_PLACE)
    return !fl_names_sees_place (self->after, self->room, self->old_word);
  if (term->meaning == FL_MEANING_CONSTANT)
    return is_gone (self, FL_MEANING_ROOM) && is_gone (self, FL_MEANING_ACTOR);
  return is_gone (self, term->meaning);
}

/* A name that would be read as something else gives way to the number, where there is one. */
static void
replace (Renaming *self, const FlTerm *term)
{
  FlLexer lexer = { self->new_word, { 0, strlen (self->new_word) } };
  const FlToken token = fl_lexer_next (&lexer);
  const gboolean is_word = token.kind == FL_TOKEN_WORD && token.span.end == lexer.left.end;
  const gboolean has_number = term->meaning != FL_MEANING_PLACE && term->meaning != FL_MEANING_ITEM;

  if (!is_word && !has_number)
    return;
  g_string_append_len (self->rewritten, self->source + self->n_copied,
                       term->span.start - self->n_copied);
  if (has_number && (!is_word || fl_keyword_find (self->new_word) != NULL))
    g_string_append_printf (self->rewritten, "%d", term->number);
  else
    g_string_append (self->rewritten, self->new_word);
  self->n_copied = term->span.end;
}

/* Whether a line ends at @at, and surely a statement with it. */
static gboolean
ends_statement (const char *source, gsize at)
{
  if (at == 0 || source[at] != '\n' || source[at - 1] != '.')
    return FALSE;
  while (at > 0 && source[at - 1] != '\n' && source[at - 1] != '#')
    at--;
  return at == 0 || source[at - 1] == '\n';
}

/*
 * A copy of @source in which the statements that cannot have @word are comments, since a large
 * world would be too slow to parse whole. NULL if that is all of them.
 */
static char *
dup_excerpt (const char *source, const char *word)
{
  g_autofree char *lower = g_ascii_strdown (source, -1);
  const char *mention = *word != '\0' ? strstr (lower, word) : NULL;
  char *excerpt;

  if (!g_str_is_ascii (word))
    return g_strdup (source);
  if (mention == NULL)
    return NULL;
  excerpt = g_strnfill (strlen (source), '#');
  while (mention != NULL)
    {
      gsize start = mention - lower, end = start;

      while (start > 0 && !ends_statement (source, start))
        start--;
      while (source[end] != '\0' && !ends_statement (source, end))
        end++;
      memcpy (excerpt + start, source + start, end - start);
      mention = strstr (lower + end, word);
    }
  return excerpt;
}

static GArray *
ref_mentions (Renaming *self)
{
  GArray *known = self->program != NULL
                      ? fl_program_get_mentions (self->program, self->room, self->source)
                      : NULL;
  g_autofree char *excerpt = NULL;
  g_autoptr (FlSyntax) syntax = NULL;
  g_autoptr (FlDiagnostics) diagnostics = NULL;
  g_autoptr (FlFacts) facts = NULL;

  if (known != NULL)
    return g_array_ref (known);
  excerpt = dup_excerpt (self->source, self->old_word);
  syntax = fl_syntax_parse (excerpt != NULL ? excerpt : "");
  diagnostics = fl_diagnostics_new (self->source);
  facts = fl_syntax_resolve (syntax, self->room, self->before, self->vocabulary, diagnostics);
  return g_array_ref (facts->mentions);
}

static void
consider (Renaming *self, const FlMention *mention)
{
  const FlSpan span = mention->span;
  g_autofree char *word = fl_word_fold (self->source + span.start, span.end - span.start);
  FlTerm term = { FL_OP_NAME, span, .text = word };

  if (g_str_equal (word, self->old_word) &&
      fl_term_look_up (&term, mention->role, self->room, self->before) >= 0 &&
      has_lost_meaning (self, &term))
    replace (self, &term);
}

/* Returns NULL if there is nothing to change. */
static char *
rewrite (Renaming *self, const FlRoom *room, const char *source)
{
  const guint hash = g_str_hash (self->old_word);
  g_autoptr (GArray) mentions = NULL;

  self->room = room;
  self->source = source;
  self->rewritten = g_string_new (NULL);
  self->n_copied = 0;
  mentions = ref_mentions (self);
  for (guint i = 0; i < mentions->len; i++)
    if (g_array_index (mentions, FlMention, i).hash == hash)
      consider (self, &g_array_index (mentions, FlMention, i));
  g_string_append (self->rewritten, source + self->n_copied);
  return g_string_free (self->rewritten, self->n_copied == 0);
}

void
fl_rename_in_logic (FlProject *draft,
                    const FlProject *before,
                    const FlProgram *program,
                    const char *old_name,
                    const char *new_name)
{
  g_autofree char *old_word = fl_word_from_name (old_name);
  g_autofree char *new_word = fl_word_from_name (new_name);
  g_autoptr (FlProject) renamed = fl_project_copy (draft);
  g_autoptr (FlNames) old_names = fl_names_new (before);
  g_autoptr (FlNames) new_names = fl_names_new (renamed);
  g_autoptr (FlVocabulary) vocabulary = fl_vocabulary_new (before);
  Renaming self = { program, old_names, new_names, vocabulary, old_word, new_word, .room = NULL };
  g_autofree char *game_logic = rewrite (&self, NULL, draft->logic);

  if (game_logic != NULL)
    fl_node_set_string (&draft->logic, game_logic);
  for (guint i = 0; i < renamed->rooms->len; i++)
    {
      const FlRoom *room = fl_list_get (renamed->rooms, i);
      g_autofree char *logic = rewrite (&self, room, room->logic);

      if (logic != NULL)
        fl_node_set_string (&fl_project_edit_room (draft, room->number)->logic, logic);
    }
}
