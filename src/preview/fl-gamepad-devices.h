#pragma once

#include "fl-gamepad.h"

/*
 * Feeds every gamepad to @self, those plugged in later too, until the result is released.
 * Returns NULL in a build without gamepad support.
 */
GObject *fl_gamepad_connect (FlGamepad *self);
