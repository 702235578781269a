#pragma once

#include "fl-agi-source.h"

/* Fails with FL_ERROR_EXISTS if @folder has a file that writing a game there would replace. */
gboolean fl_agi_check_absent (const char *folder, GError **error);

/*
 * Writes the exported @game into @folder, where every file that is not a game's stays as it is.
 *
 * If the folder holds the game that was imported from @source (nullable), only the pictures and
 * views that were edited are replaced. Anything but an earlier export is backed up first.
 * @notes gains a sentence for each thing that the user should know.
 */
gboolean fl_agi_write (const FlGame *game,
                       const FlAgiSource *source,
                       const char *folder,
                       GPtrArray *notes,
                       GError **error);
