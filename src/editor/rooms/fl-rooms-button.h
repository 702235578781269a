#pragma once

#include "fl-shell.h"

/* Shows the current room's name and the project's file. Adds win.pick-room and win.rename-room. */
#define FL_TYPE_ROOMS_BUTTON (fl_rooms_button_get_type ())
G_DECLARE_FINAL_TYPE (FlRoomsButton, fl_rooms_button, FL, ROOMS_BUTTON, AdwBin)

void fl_rooms_button_setup (FlRoomsButton *self, FlShell *shell);
