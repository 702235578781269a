#include "fl-keys.h"

#include "fl-charset.h"

#include <string.h>

#define SCAN_CODE(code) ((FlKey) ((code) << 8))
#define ASCII_DELETE 0x7F

/* Where a key has two names, the first is the one written. */
static const struct
{
  const char *name;
  FlKey key;
} named_keys[] = {
  { "enter", FL_ENGINE_KEY_ENTER },
  { "return", FL_ENGINE_KEY_ENTER },
  { "escape", FL_ENGINE_KEY_ESCAPE },
  { "esc", FL_ENGINE_KEY_ESCAPE },
  { "backspace", FL_ENGINE_KEY_BACKSPACE },
  { "tab", '\t' },
  { "space", ' ' },
  { "hash", '#' },
  { "up", FL_ENGINE_KEY_UP },
  { "down", FL_ENGINE_KEY_DOWN },
  { "left", FL_ENGINE_KEY_LEFT },
  { "right", FL_ENGINE_KEY_RIGHT },
  { "home", FL_ENGINE_KEY_HOME },
  { "end", FL_ENGINE_KEY_END },
  { "pageup", FL_ENGINE_KEY_PAGE_UP },
  { "pagedown", FL_ENGINE_KEY_PAGE_DOWN },
  { "centre", FL_ENGINE_KEY_CENTRE },
  { "insert", SCAN_CODE (0x52) },
  { "delete", SCAN_CODE (0x53) },
  { "f1", SCAN_CODE (0x3B) },
  { "f2", SCAN_CODE (0x3C) },
  { "f3", SCAN_CODE (0x3D) },
  { "f4", SCAN_CODE (0x3E) },
  { "f5", SCAN_CODE (0x3F) },
  { "f6", SCAN_CODE (0x40) },
  { "f7", SCAN_CODE (0x41) },
  { "f8", SCAN_CODE (0x42) },
  { "f9", SCAN_CODE (0x43) },
  { "f10", SCAN_CODE (0x44) },
};

/* With Ctrl a letter gives its place in the alphabet, and with Alt its scan code. */
static FlKey
get_chord (gboolean control, int letter)
{
  static const guint8 scan_codes[] = { 30, 48, 46, 32, 18, 33, 34, 35, 23, 36, 37, 38, 50,
                                       49, 24, 25, 16, 19, 31, 20, 22, 47, 17, 45, 21, 44 };
  const int place = g_ascii_tolower (letter) - 'a';

  return control ? place + 1 : SCAN_CODE (scan_codes[place]);
}

static gboolean
is_chord (const char *name, const char *prefix)
{
  const gsize length = strlen (prefix);

  return strlen (name) == length + 1 && g_ascii_strncasecmp (name, prefix, length) == 0 &&
         g_ascii_isalpha (name[length]);
}

FlKey
fl_key_from_name (const char *name)
{
  if (g_utf8_strlen (name, -1) == 1)
    return fl_charset_encode_char (g_utf8_get_char (name));
  if (is_chord (name, "ctrl+") || is_chord (name, "alt+"))
    return get_chord (is_chord (name, "ctrl+"), name[strlen (name) - 1]);

  for (guint i = 0; i < G_N_ELEMENTS (named_keys); i++)
    if (g_ascii_strcasecmp (name, named_keys[i].name) == 0)
      return named_keys[i].key;
  return 0;
}

char *
fl_key_to_name (FlKey key)
{
  for (guint i = 0; i < G_N_ELEMENTS (named_keys); i++)
    if (named_keys[i].key == key)
      return g_strdup (named_keys[i].name);

  for (int letter = 'a'; letter <= 'z'; letter++)
    if (key == get_chord (TRUE, letter) || key == get_chord (FALSE, letter))
      return g_strdup_printf ("%s+%c", key == get_chord (TRUE, letter) ? "ctrl" : "alt", letter);

  return fl_key_is_character (key) ? fl_charset_decode ((const char[]){ key, '\0' }) : NULL;
}

gboolean
fl_key_is_character (FlKey key)
{
  return key >= ' ' && key <= G_MAXUINT8 && key != ASCII_DELETE;
}

FlKey
fl_key_from_direction (FlDirection direction)
{
  static const FlKey direction_keys[] = {
    [FL_DIRECTION_NONE] = FL_ENGINE_KEY_CENTRE,  [FL_DIRECTION_N] = FL_ENGINE_KEY_UP,
    [FL_DIRECTION_NE] = FL_ENGINE_KEY_PAGE_UP,   [FL_DIRECTION_E] = FL_ENGINE_KEY_RIGHT,
    [FL_DIRECTION_SE] = FL_ENGINE_KEY_PAGE_DOWN, [FL_DIRECTION_S] = FL_ENGINE_KEY_DOWN,
    [FL_DIRECTION_SW] = FL_ENGINE_KEY_END,       [FL_DIRECTION_W] = FL_ENGINE_KEY_LEFT,
    [FL_DIRECTION_NW] = FL_ENGINE_KEY_HOME,
  };

  g_return_val_if_fail (direction < G_N_ELEMENTS (direction_keys), 0);

  return direction_keys[direction];
}
