#include "fl-name-search.h"

#include "fl-lexer.h"
#include "fl-syntax.h"

typedef struct
{
  const char *source;
  const char *const *words;
  GArray *found;
} Search;

/* How far into a phrase the tokens of a broken statement have come. */
typedef struct
{
  const FlPhrase *phrase; /* nullable */
  guint next;
  gboolean in_condition;
} Position;

static void
record_mention (const Search *self, const char *word, FlSpan span, FlRole role)
{
  if (g_strv_contains (self->words, word))
    g_array_append_vals (self->found, &(FlMention){ span, g_str_hash (word), role }, 1);
}

static FlRole
get_argument_role (const FlAstNode *node, guint index)
{
  for (guint i = 0; node->phrase != NULL && i < node->phrase->n_elements; i++)
    {
      const FlElement *element = &node->phrase->elements[i];

      if (element->role != FL_ROLE_KEYWORD && element->argument == index)
        return element->role == FL_ROLE_AREA && node->arguments[1] != NULL ? FL_ROLE_ROOM
                                                                           : element->role;
    }
  return FL_ROLE_VALUE;
}

static void
search_nodes (const Search *self, const FlAstNode *node, FlRole role)
{
  for (; node != NULL; node = node->next)
    {
      if (node->op == FL_OP_NAME)
        record_mention (self, node->text, node->span, role);
      for (guint i = 0; i < node->n_arguments; i++)
        search_nodes (self, node->arguments[i], get_argument_role (node, i));
    }
}

static char *
fold_token (const char *source, FlToken token)
{
  return fl_word_fold (source + token.span.start,
                       token.kind == FL_TOKEN_WORD ? token.span.end - token.span.start : 0);
}

/* The phrase that the next token makes the last one the subject of, if any. */
static const FlPhrase *
peek_predicate (FlLexer lexer)
{
  g_autofree char *word = fold_token (lexer.source, fl_lexer_next (&lexer));
  const FlKeyword *keyword = fl_keyword_find (word);

  return keyword != NULL ? keyword->follows : NULL;
}

/* Moves past @word if it is one of the keywords that are still to come in the phrase. */
static gboolean
skip_to_keyword (Position *at, const char *word)
{
  for (guint i = at->next; at->phrase != NULL && i < at->phrase->n_elements; i++)
    for (GStrv given = at->phrase->elements[i].words;
         at->phrase->elements[i].role <= FL_ROLE_CHOICE && *given != NULL; given++)
      if (g_ascii_strcasecmp (*given, word) == 0)
        {
          at->next = i + 1;
          return TRUE;
        }
  return FALSE;
}

/* The role of the phrase's next argument, past any keywords that were left out. */
static FlRole
take_role (Position *at)
{
  while (at->phrase != NULL && at->next < at->phrase->n_elements)
    if (at->phrase->elements[at->next++].role > FL_ROLE_CHOICE)
      return at->phrase->elements[at->next - 1].role;
  return at->in_condition ? FL_ROLE_VALUE : FL_ROLE_KEYWORD;
}

static gboolean
expects_name (const Position *at)
{
  return at->phrase != NULL && at->next < at->phrase->n_elements &&
         at->phrase->elements[at->next].role >= FL_ROLE_ACTOR;
}

static void
scan_word (const Search *self, const FlLexer *lexer, FlToken token, Position *at)
{
  g_autofree char *word = fold_token (self->source, token);
  const FlKeyword *keyword = fl_keyword_find (word);
  const FlPhrase *predicate = peek_predicate (*lexer);

  if (keyword != NULL && keyword->is_joining)
    *at = (Position){ .in_condition = !g_str_equal (word, "then") && !g_str_equal (word, "else") };
  else if (keyword != NULL && !expects_name (at) && skip_to_keyword (at, word))
    return;
  else if (keyword != NULL && !expects_name (at) && keyword->begins != NULL && predicate == NULL)
    *at = (Position){ keyword->begins, 1,
                      at->in_condition &&
                          fl_op_get_class (keyword->begins->op) != FL_GRAMMAR_ACTION };
  else
    {
      if (predicate != NULL && !expects_name (at))
        *at = (Position){ predicate, 0, TRUE };
      record_mention (self, word, token.span, take_role (at));
    }
}

static void scan_tokens (const Search *self, FlSpan span, gboolean in_braces);

static void
scan_braces (const Search *self, FlSpan text)
{
  for (guint at = text.start; at < text.end; at++)
    if (self->source[at] == '\\')
      at++;
    else if (self->source[at] == '{')
      {
        const guint start = at + 1;

        while (at < text.end && self->source[at] != '}')
          at++;
        scan_tokens (self, (FlSpan){ start, at }, TRUE);
      }
}

static void
scan_tokens (const Search *self, FlSpan span, gboolean in_braces)
{
  FlLexer lexer = { self->source, span };
  Position at = { .in_condition = in_braces };

  for (FlToken token; (token = fl_lexer_next (&lexer)).kind != FL_TOKEN_END;)
    if (token.kind == FL_TOKEN_WORD || token.kind == FL_TOKEN_NUMBER)
      scan_word (self, &lexer, token, &at);
    else if (token.kind == FL_TOKEN_FULL_STOP || token.kind == FL_TOKEN_COMMA)
      at = (Position){ .in_condition = in_braces };
    else if (!in_braces && (token.kind == FL_TOKEN_TEXT || token.kind == FL_TOKEN_OPEN_TEXT))
      {
        scan_braces (self, token.span);
        take_role (&at);
      }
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

static void
copy_statements (char *excerpt, const char *source, const char *lower, const char *word)
{
  const char *mention = *word != '\0' ? strstr (lower, word) : NULL;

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
}

/*
 * A copy of @source in which the statements that cannot have any of @words are comments, since a
 * large world would be too slow to parse whole.
 */
static char *
dup_excerpt (const char *source, const char *const *words)
{
  g_autofree char *lower = g_ascii_strdown (source, -1);
  g_autofree char *excerpt = g_strnfill (strlen (source), '#');

  for (; *words != NULL; words++)
    if (g_str_is_ascii (*words))
      copy_statements (excerpt, source, lower, *words);
    else
      return g_strdup (source);
  return g_steal_pointer (&excerpt);
}

static int
compare_mentions (gconstpointer a, gconstpointer b)
{
  return (int) ((const FlMention *) a)->span.start - (int) ((const FlMention *) b)->span.start;
}

GArray *
fl_search_names (const char *source, const char *const *words)
{
  g_autofree char *excerpt = dup_excerpt (source, words);
  g_autoptr (FlSyntax) syntax = fl_syntax_parse (excerpt);
  const Search self = { excerpt, words, g_array_new (FALSE, FALSE, sizeof (FlMention)) };
  guint parsed_to = 0;

  if (!g_utf8_validate (excerpt, -1, NULL))
    return self.found;
  for (const FlAstNode *statement = syntax->statements; statement != NULL;
       statement = statement->next)
    {
      scan_tokens (&self, (FlSpan){ parsed_to, statement->span.start }, FALSE);
      search_nodes (&self, statement->arguments[0], FL_ROLE_VALUE);
      parsed_to = statement->span.end;
    }
  scan_tokens (&self, (FlSpan){ parsed_to, strlen (excerpt) }, FALSE);
  g_array_sort (self.found, compare_mentions);
  return self.found;
}
