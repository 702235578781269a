#pragma once

#include <glib.h>

/* A game's text has one byte a character, in the PC's code page 437. */

/* Curly quotes and dashes become plain ones. Fails, naming it, on a character that is missing. */
char *fl_charset_encode (const char *utf8, GError **error);
/* Never fails: a missing Latin letter loses its accent, and any other becomes a question mark. */
char *fl_charset_encode_lossy (const char *utf8);
/* The first character of @utf8, once composed, on which fl_charset_encode() fails; or 0. */
gunichar fl_charset_find_missing (const char *utf8);
char *fl_charset_decode (const char *text);

/* Returns 0 if the code page has no such character. */
guint8 fl_charset_encode_char (gunichar character);
gunichar fl_charset_decode_char (guint8 code);

/*
 * Sierra's interpreter passes a finished text to its own printf, which has no way to escape a code.
 * This goes between the sign and the letter: a character and a backspace, which show nothing.
 */
#define FL_INVISIBLE_GAP "_\b"
void fl_charset_break_printf_codes (GString *text);

/* Breaks @text into lines of at most @width characters. */
GStrv fl_charset_wrap (const char *text, int width);
