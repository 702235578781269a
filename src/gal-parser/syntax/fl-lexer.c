#include "fl-lexer.h"

enum
{
  ZERO_WIDTH_NO_BREAK_SPACE = 0xFEFF,
};

/* The longer of two that begin alike comes first. */
static const struct
{
  const char *text;
  FlTokenKind kind;
} symbols[] = {
  { ".", FL_TOKEN_FULL_STOP }, { ",", FL_TOKEN_COMMA },    { "(", FL_TOKEN_OPEN },
  { ")", FL_TOKEN_CLOSE },     { "+", FL_TOKEN_PLUS },     { "-", FL_TOKEN_MINUS },
  { "*", FL_TOKEN_TIMES },     { "/", FL_TOKEN_DIVIDED },  { "=", FL_TOKEN_EQUAL },
  { "<>", FL_TOKEN_UNEQUAL },  { "<=", FL_TOKEN_AT_MOST }, { "<", FL_TOKEN_LESS },
  { ">=", FL_TOKEN_AT_LEAST }, { ">", FL_TOKEN_GREATER },
};

static gboolean
is_space (gunichar character)
{
  return g_unichar_isspace (character) || character == ZERO_WIDTH_NO_BREAK_SPACE;
}

static gboolean
is_in_word (const char *at)
{
  const gunichar character = g_utf8_get_char (at);

  return g_unichar_isalnum (character) || character == '_' || g_unichar_ismark (character);
}

static gboolean
is_line_end (char character)
{
  return character == '\n' || character == '\r';
}

/* Digits and hyphens alone make no word, so that 5-3 is a sum. */
static FlTokenKind
scan_word (const char **at, const char *end)
{
  gboolean has_letter = FALSE;

  while (*at < end && (is_in_word (*at) || (**at == '-' && *at + 1 < end && is_in_word (*at + 1))))
    {
      if (**at == '-' && !has_letter && g_ascii_isdigit ((*at)[1]))
        break;
      has_letter |= **at != '-' && !g_ascii_isdigit (**at);
      *at = g_utf8_next_char (*at);
    }
  return has_letter ? FL_TOKEN_WORD : FL_TOKEN_NUMBER;
}

static FlTokenKind
scan_text (const char **at, const char *end)
{
  for (++*at; *at < end && !is_line_end (**at); ++*at)
    if (**at == '"')
      {
        ++*at;
        return FL_TOKEN_TEXT;
      }
    else if (**at == '\\' && *at + 1 < end && !is_line_end ((*at)[1]))
      ++*at;
  return FL_TOKEN_OPEN_TEXT;
}

static FlTokenKind
scan_symbol (const char **at, const char *end)
{
  for (guint i = 0; i < G_N_ELEMENTS (symbols); i++)
    {
      const gsize length = strlen (symbols[i].text);

      if (*at + length <= end && strncmp (*at, symbols[i].text, length) == 0)
        {
          *at += length;
          return symbols[i].kind;
        }
    }
  *at = g_utf8_next_char (*at);
  return FL_TOKEN_STRAY;
}

static FlTokenKind
scan (const char **at, const char *end)
{
  if (*at == end)
    return FL_TOKEN_END;
  if (is_in_word (*at))
    return scan_word (at, end);
  if (**at == '"')
    return scan_text (at, end);
  if (**at != '#')
    return scan_symbol (at, end);
  while (*at < end && !is_line_end (**at))
    ++*at;
  return FL_TOKEN_COMMENT;
}

FlToken
fl_lexer_next (FlLexer *self)
{
  g_return_val_if_fail (self != NULL, (FlToken){ 0 });

  const char *at = self->source + self->left.start, *end = self->source + self->left.end;
  FlToken token;

  while (at < end && is_space (g_utf8_get_char (at)))
    at = g_utf8_next_char (at);
  token.span.start = at - self->source;
  token.kind = scan (&at, end);
  token.span.end = self->left.start = at - self->source;
  return token;
}

char *
fl_word_fold (const char *text, gssize length)
{
  char *ascii = g_ascii_strdown (text, length);
  g_autofree char *lower = NULL;

  if (g_str_is_ascii (ascii))
    return ascii;
  lower = g_utf8_strdown (ascii, -1);
  g_free (ascii);
  return g_utf8_normalize (lower, -1, G_NORMALIZE_NFC);
}

char *
fl_word_from_name (const char *name)
{
  g_autoptr (GString) word = g_string_new (NULL);
  gboolean separated = FALSE;

  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at))
    if (is_in_word (at))
      {
        if (separated)
          g_string_append_c (word, '-');
        g_string_append_unichar (word, g_utf8_get_char (at));
        separated = FALSE;
      }
    else if (*at == '-' || is_space (g_utf8_get_char (at)))
      separated = word->len > 0;
  return fl_word_fold (word->str, word->len);
}
