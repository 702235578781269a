#pragma once

#include "fl-keyboard.h"

#include <gdk/gdk.h>

/* Turns GDK's keys into a game's input. */

gboolean fl_keyval_is_direction (guint keyval);

/* Returns FALSE for a key that a PC of the time did not have. */
gboolean fl_keyboard_press_keyval (FlKeyboard *self, guint keyval, GdkModifierType modifiers);
void fl_keyboard_release_keyval (FlKeyboard *self, guint keyval);
