/* Tokens, errors and statements. */

#include "fl-parser.h"

#include <glib/gi18n-lib.h>

#include "fl-spelling.h"

enum
{
  BLOCK_SIZE = 4096,
};

void
fl_parser_advance (FlParser *self)
{
  g_autofree char *word = NULL;

  self->previous_end = self->token.span.end;
  do
    self->token = fl_lexer_next (&self->lexer);
  while (self->token.kind == FL_TOKEN_COMMENT);

  self->word = "";
  self->keyword = NULL;
  if (self->token.kind != FL_TOKEN_WORD)
    return;
  word = fl_word_fold (self->lexer.source + self->token.span.start,
                       self->token.span.end - self->token.span.start);
  self->word = g_string_chunk_insert_const (self->syntax->strings, word);
  self->keyword = fl_keyword_find (word);
}

gboolean
fl_parser_accept (FlParser *self, FlTokenKind kind)
{
  if (self->token.kind != kind)
    return FALSE;
  fl_parser_advance (self);
  return TRUE;
}

FlExpectation *
fl_parser_get_expectation (FlParser *self)
{
  return self->token.kind == FL_TOKEN_END ? self->expectation : NULL;
}

gboolean
fl_parser_accept_word (FlParser *self, const char *keyword)
{
  FlExpectation *expectation = fl_parser_get_expectation (self);

  if (expectation != NULL)
    g_ptr_array_add (expectation->keywords, (gpointer) keyword);
  return g_ascii_strcasecmp (self->word, keyword) == 0 && fl_parser_accept (self, FL_TOKEN_WORD);
}

gboolean
fl_parser_descend (FlParser *self)
{
  if (++self->depth <= FL_MAX_NESTING)
    return TRUE;
  fl_parser_fail (self, self->token.span,
                  _ ("Brackets, NOT and IF go more than %d deep here. Split the statement."),
                  FL_MAX_NESTING);
  return FALSE;
}

gboolean
fl_parser_close_bracket (FlParser *self, FlSpan opening)
{
  if (fl_parser_accept (self, FL_TOKEN_CLOSE))
    return TRUE;
  fl_parser_fail (self, opening, _ ("This bracket is never closed. Add “)”."));
  return FALSE;
}

/* A large world has a million nodes, which would be slow to free one by one. */
static gpointer
allocate (FlSyntax *syntax, gsize size)
{
  if (syntax->n_spare < size)
    {
      g_ptr_array_add (syntax->blocks, g_malloc0 (BLOCK_SIZE));
      syntax->n_spare = BLOCK_SIZE;
    }
  syntax->n_spare -= size;
  return (char *) syntax->blocks->pdata[syntax->blocks->len - 1] + syntax->n_spare;
}

FlAstNode *
fl_parser_new_node (FlParser *self, FlOp op, guint start, guint n_arguments)
{
  FlAstNode *node =
      allocate (self->syntax, sizeof (FlAstNode) + n_arguments * sizeof (FlAstNode *));

  node->op = op;
  node->span = (FlSpan){ start, self->previous_end };
  node->n_arguments = n_arguments;
  return node;
}

FlAstNode *
fl_parser_fail (FlParser *self, FlSpan span, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  fl_diagnostics_add_valist (self->syntax->diagnostics, TRUE, span, format, arguments);
  va_end (arguments);
  return NULL;
}

/* The last character of the token before, for a complaint about something that is missing. */
static FlSpan
get_gap (const FlParser *self)
{
  const char *source = self->lexer.source;
  const char *last = g_utf8_find_prev_char (source, source + self->previous_end);

  return (FlSpan){ last != NULL ? last - source : 0, self->previous_end };
}

static FlAstNode *
fail_on_stray (FlParser *self, const char *found)
{
  static const struct
  {
    const char *characters, *fix;
  } fixes[] = {
    { "“”„‘’'`«»", N_ ("Put texts between straight double quotes.") },
    { ";", N_ ("End a statement with a full stop.") },
    { "!", N_ ("Write NOT, or <> for “is not”.") },
    { "&", N_ ("Write AND.") },
    { "|", N_ ("Write OR.") },
    { "{}[]", N_ ("Use round brackets.") },
  };
  const char *fix = _ ("Remove it, or put it in a text.");

  for (guint i = 0; i < G_N_ELEMENTS (fixes); i++)
    if (strstr (fixes[i].characters, found) != NULL)
      fix = _ (fixes[i].fix);
  /* Translators: the second %s is a sentence of advice. */
  return fl_parser_fail (self, self->token.span, _ ("“%s” has no meaning in logic. %s"), found,
                         fix);
}

FlAstNode *
fl_parser_fail_expecting (FlParser *self, const char *wanted)
{
  g_autofree char *found = fl_diagnostics_quote (self->syntax->diagnostics, self->token.span);
  const gboolean ended = self->token.kind == FL_TOKEN_END;
  g_autofree char *cause = NULL;

  if (self->token.kind == FL_TOKEN_STRAY)
    return fail_on_stray (self, found);
  if (self->token.kind == FL_TOKEN_OPEN_TEXT)
    return fl_parser_fail (self, self->token.span,
                           _ ("This text is not closed. End it with \" on the same line."));

  /* Translators: the first %s is a keyword, or a phrase such as “an actor”. */
  cause = ended ? g_strdup_printf (_ ("Expected %s after this."), wanted)
                : g_strdup_printf (_ ("Expected %s, but found “%s”."), wanted, found);
  if (self->phrase == NULL)
    return fl_parser_fail (self, ended ? get_gap (self) : self->token.span, "%s", cause);
  /* Translators: a sentence that gives the cause, and then a pattern such as “TAKE item”. */
  return fl_parser_fail (self, ended ? get_gap (self) : self->token.span,
                         _ ("%s The form is “%s”."), cause, self->phrase->pattern);
}

static FlAstNode *parse_actions (FlParser *self);

static FlAstNode *
parse_branches (FlParser *self, FlOp op, guint start)
{
  FlAstNode *node = fl_parser_new_node (self, op, start, 3);

  if (!fl_parser_descend (self) || (node->arguments[0] = fl_parse_condition (self)) == NULL)
    return NULL;
  if (!fl_parser_accept_word (self, "THEN"))
    return fl_parser_fail_expecting (self, _ ("THEN, AND or OR"));
  if ((node->arguments[1] = parse_actions (self)) == NULL)
    return NULL;
  if (op == FL_OP_WHEN && g_str_equal (self->word, "else"))
    return fl_parser_fail (self, self->token.span,
                           _ ("WHEN has no ELSE. Write another WHEN, with NOT."));
  if (op == FL_OP_IF && fl_parser_accept_word (self, "ELSE") &&
      (node->arguments[2] = parse_actions (self)) == NULL)
    return NULL;
  self->depth--;
  return node;
}

static FlAstNode *
parse_group (FlParser *self, FlSpan opening)
{
  FlAstNode *node = fl_parser_new_node (self, FL_OP_GROUP, opening.start, 1);

  if (!fl_parser_descend (self) || (node->arguments[0] = parse_actions (self)) == NULL ||
      !fl_parser_close_bracket (self, opening))
    return NULL;
  self->depth--;
  return node;
}

static gboolean
begins_action (const FlKeyword *keyword)
{
  return keyword != NULL && keyword->begins != NULL &&
         fl_op_get_class (keyword->begins->op) == FL_GRAMMAR_ACTION;
}

static FlAstNode *
fail_on_action (FlParser *self)
{
  g_autofree char *found = fl_diagnostics_quote (self->syntax->diagnostics, self->token.span);
  FlSpelling spelling = { .word = self->word };
  FlLexer ahead = self->lexer;
  g_autofree char *suggestion = NULL;

  if (g_str_equal (self->word, "when"))
    return fl_parser_fail (self, self->token.span,
                           _ ("WHEN can only begin a statement. Use IF here."));
  if (g_str_equal (self->word, "else"))
    return fl_parser_fail (
        self, self->token.span,
        _ ("Expected an action, but found ELSE. Remove the full stop or comma before it."));
  if (self->token.kind != FL_TOKEN_WORD || self->keyword != NULL)
    return fl_parser_fail_expecting (self, _ ("an action such as PRINT"));
  if (fl_lexer_next (&ahead).kind == FL_TOKEN_EQUAL)
    return fl_parser_fail (self, self->token.span,
                           _ ("To give “%s” a value, write “ASSIGN %s value”."), found, found);

  fl_spelling_consider_keys (&spelling, fl_keywords_get ());
  if (spelling.best == NULL)
    return fl_parser_fail (
        self, self->token.span,
        _ ("“%s” is no action. Begin with IF, WHEN or an action such as PRINT or SET."), found);
  suggestion = g_ascii_strup (spelling.best, -1);
  return fl_parser_fail (self, self->token.span, _ ("“%s” is no action. Did you mean %s?"), found,
                         suggestion);
}

static FlAstNode *
parse_action (FlParser *self)
{
  FlExpectation *expectation = fl_parser_get_expectation (self);
  const FlSpan first = self->token.span;

  if (expectation != NULL)
    expectation->parts |= 1 << FL_GRAMMAR_ACTION;
  if (fl_parser_accept_word (self, "IF"))
    return parse_branches (self, FL_OP_IF, first.start);
  if (fl_parser_accept (self, FL_TOKEN_OPEN))
    return parse_group (self, first);
  if (begins_action (self->keyword))
    return fl_parse_phrase (self, self->keyword->begins);
  return fail_on_action (self);
}

static FlAstNode *
parse_actions (FlParser *self)
{
  FlAstNode *first = NULL, **link = &first;

  do
    {
      if ((*link = parse_action (self)) == NULL)
        return NULL;
      link = &(*link)->next;
    }
  while (fl_parser_accept (self, FL_TOKEN_COMMA));
  return first;
}

static gboolean
begins_statement (const FlParser *self)
{
  return g_str_equal (self->word, "if") || g_str_equal (self->word, "when");
}

static FlAstNode *
fail_on_ending (FlParser *self)
{
  if (self->token.kind == FL_TOKEN_END || begins_statement (self))
    return fl_parser_fail (self, get_gap (self), _ ("The statement needs a full stop at its end."));
  if (begins_action (self->keyword))
    return fl_parser_fail (self, get_gap (self),
                           _ ("Put a comma between two actions, or a full stop after the last."));
  if (g_str_equal (self->word, "and"))
    return fl_parser_fail (self, self->token.span, _ ("Join actions with a comma, not with AND."));
  return fl_parser_fail_expecting (self, _ ("a comma or a full stop"));
}

static FlAstNode *
parse_statement (FlParser *self)
{
  const guint start = self->token.span.start;
  FlAstNode *actions = fl_parser_accept_word (self, "WHEN")
                           ? parse_branches (self, FL_OP_WHEN, start)
                           : parse_actions (self);
  FlAstNode *statement;

  if (actions == NULL)
    return NULL;
  if (!fl_parser_accept (self, FL_TOKEN_FULL_STOP))
    return fail_on_ending (self);
  statement = fl_parser_new_node (self, FL_OP_GROUP, start, 1);
  statement->arguments[0] = actions;
  return statement;
}

/* An open text has most likely swallowed its statement's full stop. */
static void
skip_statement (FlParser *self)
{
  while (self->token.kind != FL_TOKEN_END && !fl_parser_accept (self, FL_TOKEN_FULL_STOP) &&
         !fl_parser_accept (self, FL_TOKEN_OPEN_TEXT))
    fl_parser_advance (self);
  self->depth = 0;
  self->phrase = NULL;
}

static void
parse_statements (FlParser *self)
{
  FlAstNode **link = &self->syntax->statements;
  const GArray *mistakes = self->syntax->diagnostics->entries;

  fl_parser_advance (self);
  while (self->token.kind != FL_TOKEN_END && mistakes->len < FL_MAX_DIAGNOSTICS)
    if ((*link = parse_statement (self)) != NULL)
      link = &(*link)->next;
    else
      skip_statement (self);
}

static FlSyntax *
new_syntax (const char *source)
{
  FlSyntax *self = g_new0 (FlSyntax, 1);

  self->source = g_strdup (source);
  self->diagnostics = fl_diagnostics_new (self->source);
  self->blocks = g_ptr_array_new_with_free_func (g_free);
  self->strings = g_string_chunk_new (1024);
  return self;
}

static void
report_merge_conflict (FlSyntax *self)
{
  const char *marker = "<<<<<<< ";
  const char *at = strstr (self->source, marker);

  while (at != NULL && at > self->source && at[-1] != '\n')
    at = strstr (at + 1, marker);
  if (at != NULL)
    fl_diagnostics_error (self->diagnostics, (FlSpan){ at - self->source, at - self->source },
                          _ ("A merge conflict has not been resolved. Keep the lines that you "
                             "want, and delete the markers."));
}

FlSyntax *
fl_syntax_parse (const char *source)
{
  FlSyntax *self = new_syntax (source);
  const gsize size = strlen (source);
  const char *bad;

  if (size > FL_MAX_SOURCE_SIZE)
    fl_diagnostics_error (self->diagnostics, (FlSpan){ 0 },
                          _ ("The logic is larger than 1 MB. Share it out among the rooms."));
  else if (!g_utf8_validate (source, size, &bad))
    fl_diagnostics_error (self->diagnostics, (FlSpan){ bad - source, bad - source },
                          _ ("This is not UTF-8 text. Save the file as UTF-8."));
  else
    {
      report_merge_conflict (self);
      parse_statements (&(FlParser){ .syntax = self, .lexer = { self->source, { 0, size } } });
    }
  return self;
}

void
fl_syntax_free (FlSyntax *self)
{
  fl_diagnostics_free (self->diagnostics);
  g_ptr_array_unref (self->blocks);
  g_string_chunk_free (self->strings);
  g_free (self->source);
  g_free (self);
}

FlExpectation
fl_syntax_expect (const char *source)
{
  const guint end = strlen (source);
  g_autoptr (FlSyntax) syntax = new_syntax (source);
  FlExpectation expectation = { .keywords = g_ptr_array_new () };
  FlParser parser = { syntax, { syntax->source, { 0, end } }, .expectation = &expectation };
  FlLexer ahead = parser.lexer;
  FlToken token, last = { 0 };

  for (; (token = fl_lexer_next (&ahead)).kind != FL_TOKEN_END; last = token)
    if (token.kind == FL_TOKEN_FULL_STOP)
      parser.lexer.left.start = token.span.end;
  if (last.span.end == end && (last.kind == FL_TOKEN_COMMENT || last.kind == FL_TOKEN_OPEN_TEXT))
    return expectation;
  fl_parser_advance (&parser);
  parse_statement (&parser);
  return expectation;
}
