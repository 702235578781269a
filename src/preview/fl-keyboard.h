#pragma once

#include "fl-playback.h"

#include <gdk/gdk.h>

/* Turns key events into a game's input. Ego walks for as long as direction keys are held. */
typedef struct
{
  FlPlayback *playback;
  gboolean latches; /* as in AGI, one press starts ego instead, and another stops it */
  guint held;       /* a bit for each direction key that is down */
} FlKeyboard;

gboolean fl_keyboard_is_direction (guint keyval);

/* Returns FALSE for a key that a PC of the time did not have. */
gboolean fl_keyboard_press (FlKeyboard *self, guint keyval, GdkModifierType modifiers);
void fl_keyboard_release (FlKeyboard *self, guint keyval);
/* For when the releases will go elsewhere. */
void fl_keyboard_release_all (FlKeyboard *self);
