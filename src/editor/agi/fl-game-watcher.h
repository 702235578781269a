#pragma once

#include "fl-window.h"

/*
 * Takes in what other tools change in an imported game, on opening and from then on, as one undo
 * step each time. It lasts as long as @window.
 */
void fl_game_watcher_attach (FlWindow *window);
