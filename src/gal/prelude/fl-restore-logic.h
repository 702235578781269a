#pragma once

#include "fl-game.h"
#include "fl-items.h"

/*
 * Other interpreters restore a saved game number for number, even one from an earlier export. This
 * gives a newly compiled @game the logic that notices such a game, and either moves its values to
 * their present numbers or tells the player that it cannot be restored.
 */
gboolean fl_restore_logic_add (FlGame *game, GError **error);
/* About how many bytes that will keep in memory, for a game with @items; 0 if it has been added. */
gsize fl_restore_logic_estimate (const FlItems *items);
