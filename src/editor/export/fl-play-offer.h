#pragma once

#include "fl-shell.h"

/* Says that the game called @name is exported, with a button that opens @path in the player. */
void fl_offer_to_play (FlShell *shell, const char *name, const char *path);
