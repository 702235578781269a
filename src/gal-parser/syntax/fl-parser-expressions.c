/*
 * Values and conditions share one grammar, because a bracket may open either. From loosest to
 * tightest: OR, AND, NOT, comparison, sum, product.
 */

#include "fl-parser.h"

#include <glib/gi18n-lib.h>

typedef FlAstNode *(*ParseFunc) (FlParser *self);

static FlAstNode *
require_value (FlParser *self, FlAstNode *node)
{
  if (node == NULL || fl_op_get_class (node->op) == FL_GRAMMAR_VALUE)
    return node;
  return fl_parser_fail (self, node->span,
                         _ ("This is a condition, and has no value. Test it with IF."));
}

/* The phrase whose subject the token is, if any. */
static const FlPhrase *
find_predicate (FlParser *self)
{
  FlParser ahead = *self;

  if (self->token.kind != FL_TOKEN_WORD && self->token.kind != FL_TOKEN_NUMBER)
    return NULL;
  fl_parser_advance (&ahead);
  if (fl_parser_get_expectation (&ahead) != NULL)
    self->expectation->predicate = self->keyword == NULL || g_str_equal (self->word, "ego");
  return ahead.keyword != NULL ? ahead.keyword->follows : NULL;
}

static gboolean
sees_phrase (const FlParser *self, FlGrammarClass part)
{
  return self->keyword != NULL && self->keyword->begins != NULL &&
         fl_op_get_class (self->keyword->begins->op) == part;
}

static gboolean
sees_name (const FlParser *self)
{
  return self->token.kind == FL_TOKEN_NUMBER || g_str_equal (self->word, "ego") ||
         (self->token.kind == FL_TOKEN_WORD && self->keyword == NULL);
}

gboolean
fl_parser_sees_value (FlParser *self)
{
  return sees_name (self) || self->token.kind == FL_TOKEN_OPEN ||
         sees_phrase (self, FL_GRAMMAR_VALUE);
}

static FlAstNode *
parse_bracket (FlParser *self, FlSpan opening)
{
  FlAstNode *node;

  if (!fl_parser_descend (self) || (node = fl_parse_condition (self)) == NULL ||
      !fl_parser_close_bracket (self, opening))
    return NULL;
  self->depth--;
  return node;
}

static FlAstNode *
parse_primary (FlParser *self)
{
  FlExpectation *expectation = fl_parser_get_expectation (self);
  const FlSpan first = self->token.span;

  if (expectation != NULL)
    expectation->parts |= 1 << FL_GRAMMAR_VALUE;
  if (fl_parser_accept (self, FL_TOKEN_OPEN))
    return parse_bracket (self, first);
  if (sees_phrase (self, FL_GRAMMAR_VALUE))
    return fl_parse_phrase (self, self->keyword->begins);
  if (sees_name (self))
    return fl_parse_name (self);
  if (self->token.kind == FL_TOKEN_MINUS)
    return fl_parser_fail (self, first, _ ("There are no values below 0. Use SUBTRACT."));
  return fl_parser_fail_expecting (self, _ ("a value"));
}

/* A chain is a list and no tree, so that its length costs no depth. */
static FlAstNode *
parse_chain (FlParser *self, ParseFunc parse_operand, FlTokenKind one, FlTokenKind other)
{
  FlAstNode *first = parse_operand (self), *chain, **link;

  if (first == NULL || (self->token.kind != one && self->token.kind != other))
    return first;
  if (require_value (self, first) == NULL)
    return NULL;
  chain = fl_parser_new_node (self, FL_OP_CHAIN, first->span.start, 2);
  chain->arguments[0] = first;
  for (link = &chain->arguments[1]; self->token.kind == one || self->token.kind == other;
       link = &(*link)->next)
    {
      const FlOp op = FL_OP_PLUS + (self->token.kind - FL_TOKEN_PLUS);

      fl_parser_advance (self);
      *link = fl_parser_new_node (self, op, self->previous_end, 1);
      if (((*link)->arguments[0] = require_value (self, parse_operand (self))) == NULL)
        return NULL;
    }
  chain->span.end = self->previous_end;
  return chain;
}

static FlAstNode *
parse_product (FlParser *self)
{
  return parse_chain (self, parse_primary, FL_TOKEN_TIMES, FL_TOKEN_DIVIDED);
}

static FlAstNode *
parse_sum (FlParser *self)
{
  return parse_chain (self, parse_product, FL_TOKEN_PLUS, FL_TOKEN_MINUS);
}

FlAstNode *
fl_parse_value (FlParser *self)
{
  return require_value (self, parse_sum (self));
}

/* Two values side by side are compared for equality. */
static FlAstNode *
parse_comparison (FlParser *self)
{
  FlAstNode *left = parse_sum (self), *right, *node;
  FlOp op = FL_OP_EQUAL;

  if (left == NULL || fl_op_get_class (left->op) != FL_GRAMMAR_VALUE)
    return left;
  if (self->token.kind >= FL_TOKEN_EQUAL && self->token.kind <= FL_TOKEN_AT_LEAST)
    {
      op += self->token.kind - FL_TOKEN_EQUAL;
      fl_parser_advance (self);
    }
  else if (!fl_parser_sees_value (self))
    return left;

  if ((right = fl_parse_value (self)) == NULL)
    return NULL;
  node = fl_parser_new_node (self, op, left->span.start, 2);
  node->arguments[0] = left;
  node->arguments[1] = right;
  return node;
}

static FlAstNode *
parse_negation (FlParser *self)
{
  FlExpectation *expectation = fl_parser_get_expectation (self);
  const FlPhrase *predicate = find_predicate (self);
  const guint start = self->token.span.start;
  FlAstNode *operand, *node;

  if (expectation != NULL)
    expectation->parts |= 1 << FL_GRAMMAR_CONDITION | 1 << FL_GRAMMAR_VALUE;
  if (!fl_parser_accept_word (self, "NOT"))
    {
      if (predicate != NULL)
        return fl_parse_phrase (self, predicate);
      if (sees_phrase (self, FL_GRAMMAR_CONDITION))
        return fl_parse_phrase (self, self->keyword->begins);
      return fl_parser_sees_value (self) ? parse_comparison (self)
                                         : fl_parser_fail_expecting (self, _ ("a condition"));
    }
  if (!fl_parser_descend (self) || (operand = parse_negation (self)) == NULL)
    return NULL;
  self->depth--;
  node = fl_parser_new_node (self, FL_OP_NOT, start, 1);
  node->arguments[0] = operand;
  return node;
}

static FlAstNode *
parse_list (FlParser *self, ParseFunc parse_operand, const char *keyword, FlOp op)
{
  FlAstNode *first = parse_operand (self), *last = first, *list;

  while (last != NULL && fl_parser_accept_word (self, keyword))
    last = last->next = parse_operand (self);
  if (last == NULL || last == first)
    return last;
  list = fl_parser_new_node (self, op, first->span.start, 1);
  list->arguments[0] = first;
  return list;
}

static FlAstNode *
parse_conjunction (FlParser *self)
{
  return parse_list (self, parse_negation, "AND", FL_OP_AND);
}

FlAstNode *
fl_parse_condition (FlParser *self)
{
  return parse_list (self, parse_conjunction, "OR", FL_OP_OR);
}
