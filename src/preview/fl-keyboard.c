#include "fl-keyboard.h"

#include "fl-charset.h"
#include "fl-keys.h"

/* The keypad walks ego whether or not Num Lock is on. */
static const struct
{
  guint keyvals[3];
  FlKey key;
  FlDirection direction;
} direction_keys[] = {
  { { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8 }, FL_ENGINE_KEY_UP, FL_DIRECTION_N },
  { { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6 }, FL_ENGINE_KEY_RIGHT, FL_DIRECTION_E },
  { { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2 }, FL_ENGINE_KEY_DOWN, FL_DIRECTION_S },
  { { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4 }, FL_ENGINE_KEY_LEFT, FL_DIRECTION_W },
  { { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, GDK_KEY_KP_9 }, FL_ENGINE_KEY_PAGE_UP, FL_DIRECTION_NE },
  { { GDK_KEY_Next, GDK_KEY_KP_Next, GDK_KEY_KP_3 }, FL_ENGINE_KEY_PAGE_DOWN, FL_DIRECTION_SE },
  { { GDK_KEY_End, GDK_KEY_KP_End, GDK_KEY_KP_1 }, FL_ENGINE_KEY_END, FL_DIRECTION_SW },
  { { GDK_KEY_Home, GDK_KEY_KP_Home, GDK_KEY_KP_7 }, FL_ENGINE_KEY_HOME, FL_DIRECTION_NW },
  { { GDK_KEY_Begin, GDK_KEY_KP_Begin, GDK_KEY_KP_5 }, FL_ENGINE_KEY_CENTRE, FL_DIRECTION_NONE },
};

/* An index into direction_keys, or -1. */
static int
find_direction_key (guint keyval)
{
  for (guint i = 0; i < G_N_ELEMENTS (direction_keys); i++)
    for (guint j = 0; j < G_N_ELEMENTS (direction_keys[i].keyvals); j++)
      if (direction_keys[i].keyvals[j] == keyval)
        return i;
  return -1;
}

static void
steer_by_held_keys (FlKeyboard *self)
{
  FlPoint sum = { 0, 0 };

  for (guint i = 0; i < G_N_ELEMENTS (direction_keys); i++)
    if (self->held & 1U << i)
      {
        const FlPoint offset = fl_direction_get_offset (direction_keys[i].direction);

        sum = (FlPoint){ sum.x + offset.x, sum.y + offset.y };
      }
  fl_playback_steer (self->playback, fl_direction_from_offset (sum));
}

static void
press_direction_key (FlKeyboard *self, guint index)
{
  FlEngine *engine = fl_playback_get_engine (self->playback);
  const gboolean repeated = (self->held & 1U << index) != 0;

  /* Auto-repeat runs down a menu, but would make a latched ego stutter. */
  if (engine != NULL && fl_engine_is_waiting (engine))
    fl_playback_press_key (self->playback, direction_keys[index].key);
  else if (!repeated)
    {
      self->held |= 1U << index;
      if (self->latches)
        fl_playback_press_key (self->playback, direction_keys[index].key);
      else
        steer_by_held_keys (self);
    }
}

static void
release_keys (FlKeyboard *self, guint keys)
{
  if ((self->held & keys) == 0)
    return;
  self->held &= ~keys;
  if (!self->latches)
    steer_by_held_keys (self);
  else if (self->held == 0)
    fl_playback_release_arrows (self->playback);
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
fl_keyboard_is_direction (guint keyval)
{
  return find_direction_key (keyval) >= 0;
}

gboolean
fl_keyboard_press (FlKeyboard *self, guint keyval, GdkModifierType modifiers)
{
  const int index = find_direction_key (keyval);
  const FlKey key = translate (keyval, modifiers);

  if (index >= 0)
    press_direction_key (self, index);
  else if (key != 0)
    fl_playback_press_key (self->playback, key);
  return index >= 0 || key != 0;
}

void
fl_keyboard_release (FlKeyboard *self, guint keyval)
{
  const int index = find_direction_key (keyval);

  if (index >= 0)
    release_keys (self, 1U << index);
}

void
fl_keyboard_release_all (FlKeyboard *self)
{
  release_keys (self, G_MAXUINT);
}
