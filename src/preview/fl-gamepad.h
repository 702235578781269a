#pragma once

#include "fl-playback.h"

/* Turns the buttons and left stick of a gamepad into a game's input. */
typedef struct
{
  FlPlayback *playback;
  FlPoint pad, stick;    /* each part is -1, 0 or 1 */
  gboolean is_suspended; /* the game is out of sight, or another window is active */
} FlGamepad;

/*
 * Buttons and axes have Linux's event codes, such as BTN_SOUTH and ABS_HAT0X. An axis runs from -1
 * to 1.
 */
void fl_gamepad_set_button (FlGamepad *self, guint16 button, gboolean pressed);
void fl_gamepad_set_axis (FlGamepad *self, guint16 axis, double value);
/* Ego stops, as if everything had been let go: for a gamepad that has been unplugged. */
void fl_gamepad_release_all (FlGamepad *self);
void fl_gamepad_set_elsewhere (FlGamepad *self, gboolean is_suspended);

/*
 * Feeds every gamepad to @self, those plugged in later too, until the result is released.
 * Returns NULL in a build without gamepad support.
 */
GObject *fl_gamepad_connect (FlGamepad *self);
