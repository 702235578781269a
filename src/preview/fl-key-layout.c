#include "fl-key-layout.h"

#include <string.h>

enum
{
  LEVEL_PLAIN,
  LEVEL_SHIFT,
  N_LEVELS,
  MAX_LAYOUTS = 4, /* XKB's limit */
};

/* X11 and Wayland number keys by their place, whatever the layout. */
static const struct
{
  guint first_keycode;
  const char *characters[N_LEVELS];
} us_rows[] = {
  { 10, { "1234567890-=", "!@#$%^&*()_+" } },
  { 24, { "qwertyuiop[]", "QWERTYUIOP{}" } },
  { 38, { "asdfghjkl;'`", "ASDFGHJKL:\"~" } },
  { 51, { "\\zxcvbnm,./", "|ZXCVBNM<>?" } },
};

static guint
get_us_keyval (guint keycode, int level)
{
  for (guint i = 0; i < G_N_ELEMENTS (us_rows); i++)
    if (keycode - us_rows[i].first_keycode < strlen (us_rows[i].characters[level]))
      return (guchar) us_rows[i].characters[level][keycode - us_rows[i].first_keycode];
  return 0;
}

static guint
get_keyval (GdkDisplay *display, guint keycode, int layout, int level)
{
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int n_keys = 0;

  gdk_display_map_keycode (display, keycode, &keys, &keyvals, &n_keys);
  for (int i = 0; i < n_keys; i++)
    if (keys[i].group == layout && keys[i].level == level)
      return keyvals[i];
  return 0;
}

static gboolean
has_plain_key (GdkDisplay *display, int layout, guint keyval)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int n_keys = 0;

  gdk_display_map_keyval (display, keyval, &keys, &n_keys);
  for (int i = 0; i < n_keys; i++)
    if (keys[i].group == layout && keys[i].level == LEVEL_PLAIN)
      return TRUE;
  return FALSE;
}

static gboolean
is_latin (GdkDisplay *display, int layout)
{
  return has_plain_key (display, layout, GDK_KEY_a);
}

static gboolean
is_ascii (guint keyval)
{
  return keyval > GDK_KEY_space && keyval <= GDK_KEY_asciitilde;
}

/* A character that the layout has a key for stays there, or AZERTY's comma would also be M. */
static guint
find_on_latin_layout (GdkDisplay *display, guint keycode, int layout, int level)
{
  const guint shifted = get_keyval (display, keycode, layout, LEVEL_SHIFT);

  if (shifted >= GDK_KEY_0 && shifted <= GDK_KEY_9)
    return shifted;
  if (has_plain_key (display, layout, get_us_keyval (keycode, LEVEL_PLAIN)))
    return 0;
  return get_us_keyval (keycode, level);
}

static guint
find_on_other_layouts (GdkDisplay *display, guint keycode, int level)
{
  for (int layout = 0; layout < MAX_LAYOUTS; layout++)
    if (is_latin (display, layout))
      {
        const guint keyval = get_keyval (display, keycode, layout, level);

        return is_ascii (keyval) ? keyval : find_on_latin_layout (display, keycode, layout, level);
      }
  return get_us_keyval (keycode, level);
}

gboolean
fl_key_event_has_latin_layout (GdkEvent *event)
{
  g_return_val_if_fail (GDK_IS_EVENT (event), TRUE);

  return is_latin (gdk_event_get_display (event), gdk_key_event_get_layout (event));
}

guint
fl_key_event_get_latin_keyval (GdkEvent *event)
{
  GdkDisplay *display;
  guint keycode, keyval;
  int level;

  g_return_val_if_fail (GDK_IS_EVENT (event), 0);

  display = gdk_event_get_display (event);
  keycode = gdk_key_event_get_keycode (event);
  level = gdk_event_get_modifier_state (event) & GDK_SHIFT_MASK ? LEVEL_SHIFT : LEVEL_PLAIN;
  /* With AltGr, a key was pressed for the very character that it gives. */
  if (get_us_keyval (keycode, level) == 0 || gdk_key_event_get_level (event) >= N_LEVELS)
    return 0;
  keyval = fl_key_event_has_latin_layout (event)
               ? find_on_latin_layout (display, keycode, gdk_key_event_get_layout (event), level)
               : find_on_other_layouts (display, keycode, level);
  return keyval != gdk_key_event_get_keyval (event) ? keyval : 0;
}
