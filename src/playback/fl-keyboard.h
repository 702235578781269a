#pragma once

#include "fl-playback.h"

/* The rules for direction keys. Ego walks for as long as direction keys are held. */
typedef struct
{
  FlPlayback *playback;
  gboolean latches; /* as in AGI, one press starts ego instead, and another stops it */
  guint held;       /* a bit for each direction key that is down */
} FlKeyboard;

/* FL_DIRECTION_NONE is the key in the middle of the keypad. */
void fl_keyboard_press_direction (FlKeyboard *self, FlDirection direction);
void fl_keyboard_release_direction (FlKeyboard *self, FlDirection direction);
/* For when the releases will go elsewhere. */
void fl_keyboard_release_all (FlKeyboard *self);
