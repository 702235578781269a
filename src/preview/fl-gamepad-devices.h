#pragma once

#include "fl-gamepad.h"

/* Feeds every gamepad to an FlGamepad, those plugged in later too. With none, no timer runs. */
typedef struct _FlGamepadDevices FlGamepadDevices;

/* @gamepad must outlive the result. */
FlGamepadDevices *fl_gamepad_devices_new (FlGamepad *gamepad);
void fl_gamepad_devices_free (FlGamepadDevices *self);
