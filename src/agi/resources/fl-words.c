#include "fl-words.h"

#include <glib/gi18n-lib.h>

#include "fl-binary.h"
#include "fl-charset.h"
#include "fl-error.h"
#include "fl-reserved.h"

enum
{
  N_LETTERS = 26,
  INDEX_SIZE = N_LETTERS * sizeof (guint16),
  LETTER_MASK = 0x7F,
  LAST_LETTER = 0x80,
  MIN_ENTRY_SIZE = 4,
};

static void
clear_word (gpointer word)
{
  g_free (((FlWord *) word)->text);
}

GArray *
fl_words_new (void)
{
  GArray *words = g_array_new (FALSE, FALSE, sizeof (FlWord));

  g_array_set_clear_func (words, clear_word);
  return words;
}

void
fl_words_add (GArray *words, const char *text, guint16 group)
{
  FlWord word = { g_strdup (text), group };

  g_array_append_val (words, word);
}

static guint16
read_big_endian (FlReader *reader)
{
  guint16 swapped = fl_reader_u16 (reader);

  return GUINT16_SWAP_LE_BE (swapped);
}

GArray *
fl_words_decode (GBytes *resource, GError **error)
{
  g_autoptr (GArray) words = fl_words_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  FlReader reader = fl_reader_start (resource, 0);
  gsize first = 0;

  if (!fl_check_resource_size (resource, error))
    return NULL;
  for (int letter = 0; letter < N_LETTERS && first == 0; letter++)
    first = read_big_endian (&reader);
  reader.at = first != 0 ? first : reader.size;
  while (reader.at + MIN_ENTRY_SIZE <= reader.size)
    {
      guint8 code = 0;

      g_string_truncate (text, fl_reader_u8 (&reader));
      while (!(code & LAST_LETTER) && !reader.overrun)
        {
          code = fl_reader_u8 (&reader);
          g_string_append_c (text, (char) (~code & LETTER_MASK));
        }
      fl_words_add (words, text->str, read_big_endian (&reader));
    }
  if (!reader.overrun && first <= reader.size)
    return g_steal_pointer (&words);
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("The list of words is cut short"));
  return NULL;
}

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return strcmp (((const FlWord *) a)->text, ((const FlWord *) b)->text);
}

static gboolean
check_word (const char *text, const char *previous, GError **error)
{
  g_autofree char *normal = fl_words_normalize (text);

  if (!g_ascii_islower (text[0]) || !g_str_is_ascii (text) || !g_str_equal (text, normal))
    g_set_error (
        error, FL_ERROR, FL_ERROR_INVALID,
        _ ("The word “%s” must start with a letter, and have no capitals, accents or punctuation"),
        text);
  else if (strlen (text) >= FL_STRING_SIZE)
    g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("The word “%s” is too long to type"), text);
  else if (g_str_equal (text, previous))
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("The word “%s” is listed twice"), text);
  else
    return TRUE;
  return FALSE;
}

static void
append_word (GByteArray *out, const FlWord *word, const char *previous)
{
  guint shared = 0;

  while (word->text[shared] == previous[shared])
    shared++;
  if (shared == 0)
    fl_patch_u16 (out, sizeof (guint16) * (word->text[0] - 'a'), GUINT16_SWAP_LE_BE (out->len));
  fl_append_u8 (out, shared);
  for (const char *at = word->text + shared; *at != '\0'; at++)
    fl_append_u8 (out, (*at ^ LETTER_MASK) | (at[1] == '\0' ? LAST_LETTER : 0));
  fl_append_u16 (out, GUINT16_SWAP_LE_BE (word->group));
}

GBytes *
fl_words_encode (const GArray *words, GError **error)
{
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (FlWord));
  g_autoptr (GByteArray) out = g_byte_array_new ();
  const char *previous = "";

  g_return_val_if_fail (words != NULL, NULL);

  g_array_append_vals (sorted, words->data, words->len);
  g_array_sort (sorted, compare_words);
  fl_append_zeros (out, INDEX_SIZE);
  for (guint i = 0; i < sorted->len; i++)
    {
      const FlWord *word = &g_array_index (sorted, FlWord, i);

      if (!check_word (word->text, previous, error))
        return NULL;
      append_word (out, word, previous);
      previous = word->text;
    }
  fl_append_u8 (out, 0);
  return fl_finish_resource (g_steal_pointer (&out), error);
}

/* A vocabulary holds only ASCII, so an accented letter can match only as its plain one. */
static char
remove_accent (char code)
{
  gunichar base, accent;

  if (g_unichar_decompose (fl_charset_decode_char (code), &base, &accent) && base <= LETTER_MASK)
    return (char) base;
  return code;
}

static void
append_spelt_out (GString *text, char code)
{
  const gunichar character = fl_charset_decode_char (code);

  if (character == u'ß')
    g_string_append (text, "ss");
  else if (g_unichar_tolower (character) == u'æ')
    g_string_append (text, character == u'æ' ? "ae" : "AE");
  else
    g_string_append_c (text, code);
}

static gboolean
is_separator (char code)
{
  if ((guint8) code <= LETTER_MASK)
    return strchr (" \t,.?!();:[]{}", code) != NULL;
  return g_utf8_strchr ("¿¡«»\u00A0", -1, fl_charset_decode_char (code)) != NULL;
}

char *
fl_words_tidy (const char *text)
{
  GString *tidy = g_string_new (NULL);
  gboolean separated = FALSE;

  for (const char *at = text; *at != '\0'; at++)
    if (is_separator (*at))
      separated = tidy->len > 0;
    else if (strchr ("'`-\"", *at) == NULL)
      {
        if (separated)
          g_string_append_c (tidy, ' ');
        append_spelt_out (tidy, *at);
        separated = FALSE;
      }
  return g_string_free (tidy, FALSE);
}

char *
fl_words_normalize (const char *text)
{
  char *normal = fl_words_tidy (text);

  for (char *at = normal; *at != '\0'; at++)
    *at = g_ascii_tolower (remove_accent (*at));
  return normal;
}
