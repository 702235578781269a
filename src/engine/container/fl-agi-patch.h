#pragma once

#include "fl-game.h"

/*
 * Changes the set of @files, so that it has the logics, pictures, views and sounds of @game. Those
 * that differ are added to the end of one volume, and only their directory entries change. So the
 * new volume with the old directories is still the old game, and damaged resources stay as they
 * are.
 */
gboolean fl_agi_files_patch (GHashTable *files, const FlGame *game, GError **error);
/* Whether the file of this name is one of a game's volumes. */
gboolean fl_agi_is_volume (const char *name);
