#pragma once

#include "fl-game.h"

/*
 * Changes the set of @files, so that it has the logics, pictures, views and sounds of @game. Those
 * that differ are added to the end of one volume, and only their directory entries change, so
 * damaged resources stay as they are.
 *
 * @interim gets the same files, but with the old versions in the new places. With that volume, any
 * mix of old and new directories is the old game. So the final volume makes all edits at once.
 */
gboolean
fl_agi_files_patch (GHashTable *files, const FlGame *game, GHashTable **interim, GError **error);
/* Whether the file of this name is one of a game's volumes. */
gboolean fl_agi_is_volume (const char *name);
