/* Reads a phrase by its pattern. */

#include "fl-parser.h"

#include <glib/gi18n-lib.h>

#include "fl-reserved.h"

FlAstNode *
fl_parse_name (FlParser *self)
{
  const FlToken token = self->token;
  const char *word = self->word;
  guint number = 0;
  FlAstNode *node;

  for (guint i = token.span.start; token.kind == FL_TOKEN_NUMBER && i < token.span.end; i++)
    if ((number = number * 10 + g_ascii_digit_value (self->lexer.source[i])) > G_MAXUINT8)
      return fl_parser_fail (self, token.span,
                             _ ("This number is too large. Values go from 0 to 255."));
  fl_parser_advance (self);
  node = fl_parser_new_node (self, token.kind == FL_TOKEN_NUMBER ? FL_OP_NUMBER : FL_OP_NAME,
                             token.span.start, 0);
  node->text = word;
  node->number = number;
  return node;
}

static gboolean
sees_reserved (const FlParser *self, FlReservedVariable variable)
{
  const FlPhrase *phrase = self->keyword != NULL ? self->keyword->begins : NULL;

  return phrase != NULL && phrase->op == FL_OP_RESERVED && phrase->number == variable;
}

static FlAstNode *
parse_own_name (FlParser *self, FlRole role)
{
  if (role == FL_ROLE_VARIABLE &&
      (sees_reserved (self, FL_VAR_SCORE) || sees_reserved (self, FL_VAR_MAX_SCORE)))
    return fl_parse_phrase (self, self->keyword->begins);
  if (self->keyword != NULL)
    return fl_parser_fail (
        self, self->token.span,
        _ ("“%s” is a word of the language. Choose another name, such as “my-%s”."), self->word,
        self->word);
  return self->token.kind == FL_TOKEN_WORD
             ? fl_parse_name (self)
             : fl_parser_fail_expecting (self, fl_role_describe (role));
}

/* Anything in the editor may be named like a keyword, so any word will do. */
static FlAstNode *
parse_editor_name (FlParser *self, FlRole role)
{
  if (role >= FL_ROLE_ROOM && sees_reserved (self, FL_VAR_PREVIOUS_ROOM))
    return fl_parse_phrase (self, self->keyword->begins);
  if (self->token.kind == FL_TOKEN_WORD || self->token.kind == FL_TOKEN_NUMBER)
    return fl_parse_name (self);
  return fl_parser_fail_expecting (self, fl_role_describe (role));
}

static FlAstNode *
parse_argument (FlParser *self, FlRole role)
{
  FlExpectation *expectation = fl_parser_get_expectation (self);

  if (expectation != NULL && role >= FL_ROLE_FLAG)
    expectation->roles |= 1 << role;
  if (role >= FL_ROLE_ACTOR)
    return parse_editor_name (self, role);
  if (role >= FL_ROLE_FLAG)
    return parse_own_name (self, role);
  if (role == FL_ROLE_VALUE)
    return fl_parse_value (self);
  if (self->token.kind != (role == FL_ROLE_NUMBER ? FL_TOKEN_NUMBER : FL_TOKEN_TEXT))
    return fl_parser_fail_expecting (self, fl_role_describe (role));
  if (role == FL_ROLE_NUMBER)
    return fl_parse_name (self);
  return role == FL_ROLE_TEXT ? fl_parse_text (self) : fl_parse_sentence (self);
}

static gboolean
accept_keyword (FlParser *self, const FlElement *element, FlAstNode *node)
{
  const guint start = self->token.span.start;

  for (guint i = 0; element->words[i] != NULL; i++)
    if (fl_parser_accept_word (self, element->words[i]))
      {
        if (element->role == FL_ROLE_CHOICE)
          {
            node->arguments[element->argument] = fl_parser_new_node (self, FL_OP_NUMBER, start, 0);
            node->arguments[element->argument]->number = i;
          }
        return TRUE;
      }
  return FALSE;
}

/* Returns how many elements are dealt with, or 0 on failure. */
static guint
parse_element (FlParser *self, const FlElement *element, FlAstNode *node)
{
  g_autofree char *wanted = NULL;

  if (element->role > FL_ROLE_CHOICE)
    {
      if (element->optional_run > 0 && !fl_parser_sees_value (self))
        return element->optional_run;
      node->arguments[element->argument] = parse_argument (self, element->role);
      return node->arguments[element->argument] != NULL;
    }
  if (accept_keyword (self, element, node))
    return 1;
  if (element->optional_run > 0)
    return element->optional_run;
  wanted = g_strjoinv (" / ", element->words);
  fl_parser_fail_expecting (self, wanted);
  return 0;
}

FlAstNode *
fl_parse_phrase (FlParser *self, const FlPhrase *phrase)
{
  const FlPhrase *outer = self->phrase;
  guint n_arguments = 0;
  FlAstNode *node;

  for (guint i = 0; i < phrase->n_elements; i++)
    n_arguments += phrase->elements[i].role != FL_ROLE_KEYWORD;
  node = fl_parser_new_node (self, phrase->op, self->token.span.start, n_arguments);
  node->phrase = self->phrase = phrase;
  node->number = phrase->number;
  for (guint i = 0, n_done; i < phrase->n_elements; i += n_done)
    if ((n_done = parse_element (self, &phrase->elements[i], node)) == 0)
      return NULL;
  node->span.end = self->previous_end;
  self->phrase = outer;
  return node;
}
