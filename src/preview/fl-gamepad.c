#include "fl-gamepad.h"

#include "fl-keys.h"

#include <linux/input-event-codes.h>

#define DEAD_ZONE 0.4

/* A pad that libmanette does not know may number its buttons as a joystick does. */
static const struct
{
  guint16 button;
  const char *key;
} action_buttons[] = {
  { BTN_SOUTH, "enter" },   { BTN_EAST, "escape" },  { BTN_WEST, "insert" },
  { BTN_NORTH, "delete" },  { BTN_START, "escape" }, { BTN_SELECT, "tab" },
  { BTN_TRIGGER, "enter" }, { BTN_THUMB, "escape" }, { BTN_THUMB2, "insert" },
  { BTN_TOP, "delete" },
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
fl_gamepad_set_button (FlGamepad *self, guint16 button, gboolean pressed)
{
  if (button == BTN_DPAD_LEFT || button == BTN_DPAD_RIGHT)
    push (self, &self->pad.x, pressed * (button == BTN_DPAD_LEFT ? -1 : 1));
  else if (button == BTN_DPAD_UP || button == BTN_DPAD_DOWN)
    push (self, &self->pad.y, pressed * (button == BTN_DPAD_UP ? -1 : 1));

  for (guint i = 0; pressed && !self->is_suspended && i < G_N_ELEMENTS (action_buttons); i++)
    if (action_buttons[i].button == button)
      fl_playback_press_key (self->playback, fl_key_from_name (action_buttons[i].key));
}

void
fl_gamepad_set_axis (FlGamepad *self, guint16 axis, double value)
{
  const int sign = (value > DEAD_ZONE) - (value < -DEAD_ZONE);

  if (axis == ABS_X || axis == ABS_Y)
    push (self, axis == ABS_X ? &self->stick.x : &self->stick.y, sign);
  else if (axis == ABS_HAT0X || axis == ABS_HAT0Y)
    push (self, axis == ABS_HAT0X ? &self->pad.x : &self->pad.y, sign);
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
fl_gamepad_set_elsewhere (FlGamepad *self, gboolean is_suspended)
{
  g_return_if_fail (self != NULL);

  self->is_suspended = is_suspended;
  if (is_suspended)
    fl_gamepad_release_all (self);
}
