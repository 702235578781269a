#pragma once

/* The parser's state. A function that returns NULL has reported why. */

#include "fl-lexer.h"
#include "fl-syntax.h"

typedef struct
{
  FlSyntax *syntax;
  FlLexer lexer;
  FlToken token;
  const char *word;         /* folded; empty unless the token is a word */
  const FlKeyword *keyword; /* nullable */
  guint previous_end;
  guint depth;
  const FlPhrase *phrase;     /* nullable; the innermost that is being read */
  FlExpectation *expectation; /* nullable; collects what was looked for at the end */
} FlParser;

void fl_parser_advance (FlParser *self);
/* The accept functions consume the token if it is the one given. @keyword is in upper case. */
gboolean fl_parser_accept (FlParser *self, FlTokenKind kind);
gboolean fl_parser_accept_word (FlParser *self, const char *keyword);
/* Where to note what is being looked for; NULL unless the source ends here and somebody asks. */
FlExpectation *fl_parser_get_expectation (FlParser *self);
/* Goes one level deeper, to be undone with depth--. Fails past the limit. */
gboolean fl_parser_descend (FlParser *self);
gboolean fl_parser_close_bracket (FlParser *self, FlSpan opening);

/* The node's span begins at @start, and ends with the token passed last. */
FlAstNode *fl_parser_new_node (FlParser *self, FlOp op, guint start, guint n_arguments);

/* The fail functions return NULL. @wanted is translated, such as "a value". */
FlAstNode *fl_parser_fail (FlParser *self, FlSpan span, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
FlAstNode *fl_parser_fail_expecting (FlParser *self, const char *wanted);

FlAstNode *fl_parse_condition (FlParser *self);
FlAstNode *fl_parse_value (FlParser *self);
gboolean fl_parser_sees_value (FlParser *self);
FlAstNode *fl_parse_phrase (FlParser *self, const FlPhrase *phrase);
/* Takes the token, which is a word or number, as it stands. */
FlAstNode *fl_parse_name (FlParser *self);
FlAstNode *fl_parse_text (FlParser *self);
FlAstNode *fl_parse_sentence (FlParser *self);
