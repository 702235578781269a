#pragma once

#include "fl-playback.h"

typedef enum
{
  FL_GAMEPAD_UNUSED,
  FL_GAMEPAD_JOYSTICK_1,
  FL_GAMEPAD_JOYSTICK_2,
  FL_GAMEPAD_JOYSTICK_3,
  FL_GAMEPAD_JOYSTICK_4,
  FL_GAMEPAD_SOUTH,
  FL_GAMEPAD_EAST,
  FL_GAMEPAD_NORTH,
  FL_GAMEPAD_WEST,
  FL_GAMEPAD_SELECT,
  FL_GAMEPAD_START,
  FL_GAMEPAD_DPAD_UP,
  FL_GAMEPAD_DPAD_DOWN,
  FL_GAMEPAD_DPAD_LEFT,
  FL_GAMEPAD_DPAD_RIGHT,
} FlGamepadButton;

typedef enum
{
  FL_GAMEPAD_STICK_X,
  FL_GAMEPAD_STICK_Y,
  FL_GAMEPAD_DPAD_X,
  FL_GAMEPAD_DPAD_Y,
} FlGamepadAxis;

/* Turns the buttons and left stick of a gamepad into a game's input. */
typedef struct
{
  FlPlayback *playback;
  FlPoint pad, stick;    /* each part is -1, 0 or 1 */
  gboolean is_suspended; /* the game is out of sight, or another window is active */
} FlGamepad;

void fl_gamepad_set_button (FlGamepad *self, FlGamepadButton button, gboolean pressed);
/* An axis runs from -1 to 1. */
void fl_gamepad_set_axis (FlGamepad *self, FlGamepadAxis axis, double value);
/* Ego stops, as if everything had been let go: for a gamepad that has been unplugged. */
void fl_gamepad_release_all (FlGamepad *self);
void fl_gamepad_set_suspended (FlGamepad *self, gboolean is_suspended);
