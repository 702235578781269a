#include "fl-keyboard.h"

#include "fl-keys.h"

static void
steer_by_held_keys (FlKeyboard *self)
{
  FlPoint sum = { 0, 0 };

  for (guint direction = 0; direction <= FL_DIRECTION_NW; direction++)
    if (self->held & 1U << direction)
      {
        const FlPoint offset = fl_direction_get_offset (direction);

        sum = (FlPoint){ sum.x + offset.x, sum.y + offset.y };
      }
  fl_playback_steer (self->playback, fl_direction_from_offset (sum));
}

void
fl_keyboard_press_direction (FlKeyboard *self, FlDirection direction)
{
  FlEngine *engine;

  g_return_if_fail (self != NULL && direction <= FL_DIRECTION_NW);

  engine = fl_playback_get_engine (self->playback);
  /* Auto-repeat runs down a menu, but would make a latched ego stutter. */
  if (engine != NULL && fl_engine_is_waiting (engine))
    fl_playback_press_key (self->playback, fl_key_from_direction (direction));
  else if ((self->held & 1U << direction) == 0)
    {
      self->held |= 1U << direction;
      if (self->latches)
        fl_playback_press_key (self->playback, fl_key_from_direction (direction));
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

void
fl_keyboard_release_direction (FlKeyboard *self, FlDirection direction)
{
  g_return_if_fail (self != NULL && direction <= FL_DIRECTION_NW);

  release_keys (self, 1U << direction);
}

void
fl_keyboard_release_all (FlKeyboard *self)
{
  g_return_if_fail (self != NULL);

  release_keys (self, G_MAXUINT);
}
