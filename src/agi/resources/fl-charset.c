#include "fl-charset.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "fl-error.h"

enum
{
  N_ASCII = 128,
};

static const gunichar2 upper_half[] = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
                                      u"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                      u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                      u"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";

/* What word processors and keyboards put in place of plain punctuation. */
static const struct
{
  gunichar character;
  const char *plain;
} typography[] = {
  { u'‘', "'" },  { u'’', "'" },   { u'“', "\"" },  { u'”', "\"" }, { u'„', "\"" }, { u'–', "-" },
  { u'—', "--" }, { u'…', "..." }, { u'œ', "oe" },  { u'Œ', "OE" }, { u'‚', "'" },  { u'‹', "<" },
  { u'›', ">" },  { u'ʼ', "'" },   { u'′', "'" },   { u'″', "\"" }, { u'‐', "-" },  { u'‑', "-" },
  { u'‒', "-" },  { u'−', "-" },   { u'―', "--" },  { u'ẞ', "SS" }, { u'ﬀ', "ff" }, { u'ﬁ', "fi" },
  { u'ﬂ', "fl" }, { u'ﬃ', "ffi" }, { u'ﬄ', "ffl" },
};

guint8
fl_charset_encode_char (gunichar character)
{
  if (character < N_ASCII)
    return character;
  for (int i = 0; upper_half[i] != 0; i++)
    if (upper_half[i] == character)
      return N_ASCII + i;
  return 0;
}

gunichar
fl_charset_decode_char (guint8 code)
{
  return code < N_ASCII ? code : upper_half[code - N_ASCII];
}

static gboolean
append_encoded (GString *text, gunichar character)
{
  guint8 code = fl_charset_encode_char (character);

  if (code != 0)
    {
      g_string_append_c (text, (char) code);
      return TRUE;
    }
  for (guint i = 0; i < G_N_ELEMENTS (typography); i++)
    if (typography[i].character == character)
      {
        g_string_append (text, typography[i].plain);
        return TRUE;
      }
  if (g_unichar_isspace (character))
    g_string_append_c (text, ' ');
  /* Soft hyphens, joiners and direction marks are not meant to be seen. */
  return g_unichar_isspace (character) || g_unichar_type (character) == G_UNICODE_FORMAT;
}

/* A Latin letter that the code page lacks loses its accent. */
static void
append_substitute (GString *text, gunichar character)
{
  g_autofree char *utf8 = g_ucs4_to_utf8 (&character, 1, NULL, NULL, NULL);
  g_autofree char *plain = g_str_to_ascii (utf8, "C");

  g_string_append (text, g_unichar_get_script (character) == G_UNICODE_SCRIPT_LATIN ? plain : "?");
}

/* @unknown takes the first character that needed a substitute, or 0. */
static char *
encode (const char *utf8, gunichar *unknown)
{
  g_autofree char *valid = g_utf8_make_valid (utf8, -1);
  g_autofree char *composed = g_utf8_normalize (valid, -1, G_NORMALIZE_NFC);
  GString *text = g_string_new (NULL);

  *unknown = 0;
  for (const char *at = composed; *at != '\0'; at = g_utf8_next_char (at))
    if (!append_encoded (text, g_utf8_get_char (at)))
      {
        append_substitute (text, g_utf8_get_char (at));
        *unknown = *unknown != 0 ? *unknown : g_utf8_get_char (at);
      }
  return g_string_free (text, FALSE);
}

gunichar
fl_charset_find_missing (const char *utf8)
{
  gunichar unknown;

  g_return_val_if_fail (utf8 != NULL, 0);

  g_free (encode (utf8, &unknown));
  return unknown;
}

char *
fl_charset_encode (const char *utf8, GError **error)
{
  gunichar unknown;
  g_autofree char *text = encode (utf8, &unknown);
  char shown[8] = { 0 };

  if (unknown == 0)
    return g_steal_pointer (&text);
  g_unichar_to_utf8 (unknown, shown);
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("The game’s font has no “%s”"), shown);
  return NULL;
}

char *
fl_charset_encode_lossy (const char *utf8)
{
  gunichar unknown;

  return encode (utf8, &unknown);
}

char *
fl_charset_decode (const char *text)
{
  GString *utf8 = g_string_sized_new (strlen (text));

  for (const char *at = text; *at != '\0'; at++)
    g_string_append_unichar (utf8, fl_charset_decode_char (*at));
  return g_string_free (utf8, FALSE);
}

/* How much of @text goes on its first line. As in AGI, only a word that is cut fills one. */
static int
measure_line (const char *text, int width)
{
  int length = 0, end = width - 1;

  while (length < width && text[length] != '\0' && text[length] != '\n')
    length++;
  if (length < width)
    return length;
  while (end > 0 && text[end] != ' ')
    end--;
  return end > 0 ? end : width;
}

GStrv
fl_charset_wrap (const char *text, int width)
{
  GPtrArray *lines = g_ptr_array_new ();

  for (;;)
    {
      const int length = measure_line (text, width);

      g_ptr_array_add (lines, g_strndup (text, length));
      text += length;
      if (*text == '\0')
        break;
      text += *text == ' ' || *text == '\n';
    }
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}

void
fl_charset_break_printf_codes (GString *text)
{
  g_return_if_fail (text != NULL);

  for (gsize i = 1; i < text->len; i++)
    if (text->str[i - 1] == '%' && strchr ("cdsux", text->str[i]) != NULL)
      g_string_insert (text, (gssize) i, FL_INVISIBLE_GAP);
}
