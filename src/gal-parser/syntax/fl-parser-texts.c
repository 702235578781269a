/* What stands between double quotes. */

#include "fl-parser.h"

#include <glib/gi18n-lib.h>

#include "fl-character.h"
#include "fl-charset.h"

typedef struct
{
  FlParser *parser;
  GString *pending; /* characters that are not in a literal yet; UTF-8 */
  FlAstNode **link;
} Text;

/* Where @character is in the token, or all of that if it is written with a combining mark. */
static FlSpan
locate (const FlParser *self, gunichar character)
{
  const FlSpan span = self->token.span;
  const char *source = self->lexer.source;
  const char *at = g_utf8_strchr (source + span.start, span.end - span.start, character);

  return at != NULL ? (FlSpan){ at - source, g_utf8_next_char (at) - source } : span;
}

static FlAstNode *
new_literal (FlParser *self, const char *utf8, FlSpan span)
{
  g_autofree char *encoded = fl_charset_encode_lossy (utf8);
  FlAstNode *node;

  for (char *at = encoded; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at) && *at != '\n')
      *at = ' ';
  node = fl_parser_new_node (self, FL_OP_LITERAL, span.start, 0);
  node->span = span;
  node->text = g_string_chunk_insert (self->syntax->strings, encoded);
  return node;
}

static gboolean
append (Text *self, FlAstNode *node)
{
  if (node == NULL)
    return FALSE;
  *self->link = node;
  self->link = &node->next;
  return TRUE;
}

static gboolean
flush (Text *self)
{
  FlParser *parser = self->parser;
  const char *characters = self->pending->str;
  const gunichar missing = g_str_is_ascii (characters) ? 0 : fl_charset_find_missing (characters);

  if (missing != 0)
    {
      g_autofree char *name = fl_character_describe (missing);

      /* Translators: %s is a character with its Unicode number and name. */
      fl_parser_fail (parser, locate (parser, missing),
                      _ ("The game’s font has no %s. Use another in its place."), name);
      return FALSE;
    }
  append (self, new_literal (parser, characters, parser->token.span));
  g_string_truncate (self->pending, 0);
  return TRUE;
}

/* Reads the value between braces at *@at, and leaves that on the closing one. */
static FlAstNode *
parse_insertion (FlParser *outer, guint *at, guint end)
{
  const char *source = outer->lexer.source, *closing = memchr (source + *at, '}', end - *at);
  FlParser inner = { .syntax = outer->syntax, .depth = outer->depth };
  FlAstNode *value;

  if (closing == NULL)
    return fl_parser_fail (outer, (FlSpan){ *at, *at + 1 },
                           _ ("This brace is never closed. Add “}”, or write \\{ to show it."));
  inner.token.span.end = *at + 1;
  inner.lexer = (FlLexer){ source, { *at + 1, closing - source } };
  *at = closing - source;
  fl_parser_advance (&inner);
  value = fl_parse_value (&inner);
  if (value != NULL && inner.token.kind != FL_TOKEN_END)
    return fl_parser_fail (outer, inner.token.span,
                           _ ("Braces hold one value. Write \\{ to show a brace."));
  return value;
}

static gboolean
read_characters (Text *self)
{
  const char *source = self->parser->lexer.source;
  const guint end = self->parser->token.span.end - 1;

  for (guint at = self->parser->token.span.start + 1; at < end; at++)
    if (source[at] == '\\' && strchr ("n\"{}\\", source[at + 1]) != NULL)
      {
        at++;
        g_string_append_c (self->pending, source[at] == 'n' ? '\n' : source[at]);
      }
    else if (source[at] != '{')
      g_string_append_c (self->pending, source[at]);
    else if (!flush (self) || !append (self, parse_insertion (self->parser, &at, end)))
      return FALSE;
  return flush (self);
}

FlAstNode *
fl_parse_text (FlParser *self)
{
  FlAstNode *node = fl_parser_new_node (self, FL_OP_TEXT, self->token.span.start, 1);
  g_autoptr (GString) pending = g_string_new (NULL);
  Text text = { self, pending, &node->arguments[0] };

  for (; self->token.kind == FL_TOKEN_TEXT; fl_parser_advance (self))
    {
      if (!read_characters (&text))
        return NULL;
      g_string_append_c (pending, ' ');
    }
  node->span.end = self->previous_end;
  return node;
}

FlAstNode *
fl_parse_sentence (FlParser *self)
{
  const FlSpan span = self->token.span;
  g_autofree char *words =
      g_strndup (self->lexer.source + span.start + 1, span.end - span.start - 2);
  const gunichar unreadable = fl_character_find_unreadable (words);

  if (unreadable != 0)
    {
      g_autofree char *message = fl_character_explain_unreadable (unreadable);

      return fl_parser_fail (self, locate (self, unreadable), "%s", message);
    }
  fl_parser_advance (self);
  return new_literal (self, words, span);
}
