#pragma once

#include "fl-agi-source.h"

/* Fails with FL_ERROR_EXISTS if @folder has a file that writing a game there would replace. */
gboolean fl_agi_check_absent (const char *folder, GError **error);

typedef struct
{
  const FlAgiSource *source;   /* nullable */
  const char *writer;          /* from fl_project_dup_exporter_id(); nullable */
  gboolean stops_at_conflicts; /* with FL_ERROR_CHANGED, where another tool's work would go */
} FlAgiWriteOptions;

/*
 * Writes the exported @game into @folder, where every file that is not a game's stays as it is.
 *
 * If the folder holds the game that was imported, only the pictures and views that were edited are
 * replaced. Anything but this writer's own untouched export is backed up first.
 * @options is nullable. @notes gains a sentence for each thing that the user should know.
 */
gboolean fl_agi_write (const FlGame *game,
                       const FlAgiWriteOptions *options,
                       const char *folder,
                       GPtrArray *notes,
                       GError **error);
