#include "fl-keyvals.h"

#include "fl-charset.h"
#include "fl-keys.h"

/* The keypad walks ego whether or not Num Lock is on. */
static const guint direction_keyvals[][3] = {
  [FL_DIRECTION_NONE] = { GDK_KEY_Begin, GDK_KEY_KP_Begin, GDK_KEY_KP_5 },
  [FL_DIRECTION_N] = { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8 },
  [FL_DIRECTION_NE] = { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, GDK_KEY_KP_9 },
  [FL_DIRECTION_E] = { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6 },
  [FL_DIRECTION_SE] = { GDK_KEY_Next, GDK_KEY_KP_Next, GDK_KEY_KP_3 },
  [FL_DIRECTION_S] = { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2 },
  [FL_DIRECTION_SW] = { GDK_KEY_End, GDK_KEY_KP_End, GDK_KEY_KP_1 },
  [FL_DIRECTION_W] = { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4 },
  [FL_DIRECTION_NW] = { GDK_KEY_Home, GDK_KEY_KP_Home, GDK_KEY_KP_7 },
};

/* An FlDirection, or -1. */
static int
find_direction (guint keyval)
{
  for (guint i = 0; i < G_N_ELEMENTS (direction_keyvals); i++)
    for (guint j = 0; j < G_N_ELEMENTS (direction_keyvals[i]); j++)
      if (direction_keyvals[i][j] == keyval)
        return i;
  return -1;
}

/* Returns 0 if there is no such key. */
static FlKey
translate (guint keyval, GdkModifierType modifiers)
{
  const gunichar character = gdk_keyval_to_unicode (keyval);
  const gboolean control = (modifiers & GDK_CONTROL_MASK) != 0;
  g_autofree char *name = NULL;

  if (keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter || keyval == GDK_KEY_Linefeed)
    return FL_ENGINE_KEY_ENTER;
  if (keyval == GDK_KEY_KP_Insert || keyval == GDK_KEY_KP_Delete)
    return fl_key_from_name (keyval == GDK_KEY_KP_Insert ? "insert" : "delete");
  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0 && g_unichar_isprint (character) &&
      character != 0)
    return fl_charset_encode_char (character);

  name = g_strconcat (control ? "ctrl+" : "", modifiers & GDK_ALT_MASK ? "alt+" : "",
                      gdk_keyval_name (keyval), NULL);
  return fl_key_from_name (name);
}

gboolean
fl_keyval_is_direction (guint keyval)
{
  return find_direction (keyval) >= 0;
}

gboolean
fl_keyboard_press_keyval (FlKeyboard *self, guint keyval, GdkModifierType modifiers)
{
  const int direction = find_direction (keyval);
  const FlKey key = translate (keyval, modifiers);

  if (direction >= 0)
    fl_keyboard_press_direction (self, direction);
  else if (key != 0)
    fl_playback_press_key (self->playback, key);
  return direction >= 0 || key != 0;
}

void
fl_keyboard_release_keyval (FlKeyboard *self, guint keyval)
{
  const int direction = find_direction (keyval);

  if (direction >= 0)
    fl_keyboard_release_direction (self, direction);
}
