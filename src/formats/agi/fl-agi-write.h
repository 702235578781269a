#pragma once

#include "fl-agi-source.h"

/* Fails with FL_ERROR_EXISTS if @folder has a file that writing a game there would replace. */
gboolean fl_agi_check_absent (const char *folder, GError **error);

/*
 * Writes the exported @game into @folder, where every file that is not a game's stays as it is.
 *
 * If it was imported from @source (nullable), whatever is replaced is backed up first. If the
 * folder then holds that same game, only the pictures and views that were edited are replaced.
 * @notes gains a sentence for each thing that the user should know.
 */
gboolean fl_agi_write (const FlGame *game,
                       const FlAgiSource *source,
                       const char *folder,
                       GPtrArray *notes,
                       GError **error);
