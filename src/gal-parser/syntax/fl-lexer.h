#pragma once

#include "fl-diagnostics.h"

typedef enum
{
  FL_TOKEN_END,
  FL_TOKEN_WORD,
  FL_TOKEN_NUMBER,
  FL_TOKEN_TEXT,      /* with its quotes */
  FL_TOKEN_OPEN_TEXT, /* one whose line ends before it does */
  FL_TOKEN_COMMENT,
  FL_TOKEN_FULL_STOP,
  FL_TOKEN_COMMA,
  FL_TOKEN_OPEN,
  FL_TOKEN_CLOSE,
  FL_TOKEN_PLUS,
  FL_TOKEN_MINUS,
  FL_TOKEN_TIMES,
  FL_TOKEN_DIVIDED,
  FL_TOKEN_EQUAL,
  FL_TOKEN_UNEQUAL,
  FL_TOKEN_LESS,
  FL_TOKEN_AT_MOST,
  FL_TOKEN_GREATER,
  FL_TOKEN_AT_LEAST,
  FL_TOKEN_STRAY, /* a character that has no place in the language */
} FlTokenKind;

typedef struct
{
  FlTokenKind kind;
  FlSpan span;
} FlToken;

/* Splits the part of @source, which is valid UTF-8, that is @left. A copy can look ahead. */
typedef struct
{
  const char *source;
  FlSpan left;
} FlLexer;

FlToken fl_lexer_next (FlLexer *self);

/* Returns a word in the form in which words are compared: composed, and in lower case. */
char *fl_word_fold (const char *text, gssize length);
/* The word by which logic knows something that has @name in the editor. It may be empty. */
char *fl_word_from_name (const char *name);
