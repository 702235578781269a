#pragma once

#include "fl-session.h"

/*
 * Takes in what other tools change in an imported game, on opening and from then on, as one undo
 * step each time.
 *
 * Signals:
 *   conflicted (text)   names what was also edited here, and has been kept as it is here
 */
#define FL_TYPE_GAME_WATCHER (fl_game_watcher_get_type ())
G_DECLARE_FINAL_TYPE (FlGameWatcher, fl_game_watcher, FL, GAME_WATCHER, GObject)

/* Resolves those conflicts the other way. */
void fl_game_watcher_take_theirs (FlGameWatcher *self);
