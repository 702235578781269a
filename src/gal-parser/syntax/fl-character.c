#include "fl-character.h"

#include <glib/gi18n-lib.h>
#include <uniname.h>

#include "fl-charset.h"
#include "fl-words.h"

char *
fl_character_describe (gunichar character)
{
  char buffer[UNINAME_MAX];
  const char *name = unicode_character_name (character, buffer);
  g_autofree char *number =
      g_strchomp (g_strdup_printf ("U+%04X %s", character, name != NULL ? name : ""));
  g_autofree char *glyph = g_ucs4_to_utf8 (&character, 1, NULL, NULL, NULL);

  if (!g_unichar_isgraph (character) || g_unichar_iszerowidth (character))
    return g_steal_pointer (&number);
  /* Translators: a character, and its Unicode number and name. */
  return g_strdup_printf (_ ("“%s” (%s)"), glyph, number);
}

static gboolean
is_readable (gunichar character)
{
  g_autofree char *utf8 = g_ucs4_to_utf8 (&character, 1, NULL, NULL, NULL);
  g_autofree char *encoded = fl_charset_encode_lossy (utf8);
  g_autofree char *normal = fl_words_normalize (encoded);

  return g_str_is_ascii (normal) && (character == '?' || strchr (encoded, '?') == NULL);
}

gunichar
fl_character_find_unreadable (const char *utf8)
{
  g_autofree char *composed = NULL;

  g_return_val_if_fail (utf8 != NULL, 0);

  if (g_str_is_ascii (utf8))
    return 0;
  composed = g_utf8_normalize (utf8, -1, G_NORMALIZE_NFC);
  for (const char *at = composed; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    if (!is_readable (g_utf8_get_char (at)))
      return g_utf8_get_char (at);
  return 0;
}

char *
fl_character_explain_unreadable (gunichar character)
{
  g_autofree char *name = fl_character_describe (character);

  /* Translators: %s is a character with its Unicode number and name. */
  return g_strdup_printf (_ ("The game cannot read %s in a word. Spell it in Latin letters."),
                          name);
}
