#include "fl-gamepad.h"

#include "fl-keys.h"

#define DEAD_ZONE 0.4

/* A pad that SDL does not know may number its buttons as a joystick does. */
static const struct
{
  FlGamepadButton button;
  const char *key;
} action_buttons[] = {
  { FL_GAMEPAD_SOUTH, "enter" },       { FL_GAMEPAD_EAST, "escape" },
  { FL_GAMEPAD_WEST, "insert" },       { FL_GAMEPAD_NORTH, "delete" },
  { FL_GAMEPAD_START, "escape" },      { FL_GAMEPAD_SELECT, "tab" },
  { FL_GAMEPAD_JOYSTICK_1, "enter" },  { FL_GAMEPAD_JOYSTICK_2, "escape" },
  { FL_GAMEPAD_JOYSTICK_3, "insert" }, { FL_GAMEPAD_JOYSTICK_4, "delete" },
};

static FlDirection
get_direction (const FlGamepad *self)
{
  return fl_direction_from_offset (
      (FlPoint){ self->pad.x + self->stick.x, self->pad.y + self->stick.y });
}

/* A stick reports every tremor, so only a change of direction reaches the game. */
static void
push (FlGamepad *self, int *part, int value)
{
  const FlDirection before = get_direction (self);

  *part = self->is_suspended ? 0 : value;
  if (get_direction (self) != before)
    fl_playback_steer (self->playback, get_direction (self));
}

void
fl_gamepad_set_button (FlGamepad *self, FlGamepadButton button, gboolean pressed)
{
  g_return_if_fail (self != NULL);

  if (button == FL_GAMEPAD_DPAD_LEFT || button == FL_GAMEPAD_DPAD_RIGHT)
    push (self, &self->pad.x, pressed * (button == FL_GAMEPAD_DPAD_LEFT ? -1 : 1));
  else if (button == FL_GAMEPAD_DPAD_UP || button == FL_GAMEPAD_DPAD_DOWN)
    push (self, &self->pad.y, pressed * (button == FL_GAMEPAD_DPAD_UP ? -1 : 1));

  for (guint i = 0; pressed && !self->is_suspended && i < G_N_ELEMENTS (action_buttons); i++)
    if (action_buttons[i].button == button)
      fl_playback_press_key (self->playback, fl_key_from_name (action_buttons[i].key));
}

void
fl_gamepad_set_axis (FlGamepad *self, FlGamepadAxis axis, double value)
{
  const int sign = (value > DEAD_ZONE) - (value < -DEAD_ZONE);

  g_return_if_fail (self != NULL);

  if (axis == FL_GAMEPAD_STICK_X || axis == FL_GAMEPAD_STICK_Y)
    push (self, axis == FL_GAMEPAD_STICK_X ? &self->stick.x : &self->stick.y, sign);
  else if (axis == FL_GAMEPAD_DPAD_X || axis == FL_GAMEPAD_DPAD_Y)
    push (self, axis == FL_GAMEPAD_DPAD_X ? &self->pad.x : &self->pad.y, sign);
}

void
fl_gamepad_release_all (FlGamepad *self)
{
  FlDirection before;

  g_return_if_fail (self != NULL);

  before = get_direction (self);
  self->pad = self->stick = (FlPoint){ 0, 0 };
  if (before != FL_DIRECTION_NONE)
    fl_playback_steer (self->playback, FL_DIRECTION_NONE);
}

void
fl_gamepad_set_suspended (FlGamepad *self, gboolean is_suspended)
{
  g_return_if_fail (self != NULL);

  self->is_suspended = is_suspended;
  if (is_suspended)
    fl_gamepad_release_all (self);
}
