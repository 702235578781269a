#pragma once

#include "fl-shell.h"

/*
 * Takes in what other tools change in an imported game, on opening and from then on, as one undo
 * step each time. It lasts as long as @shell.
 */
void fl_game_watcher_attach (FlShell *shell);
