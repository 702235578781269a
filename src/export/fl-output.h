#pragma once

#include "fl-export.h"

/*
 * All of these may be called from any thread. They write nothing until everything is encoded, and
 * replace each file in one step, after backing up any that the project did not export itself.
 * fl_losses_list() tells what the format could not hold.
 */

/* What follows the stem in the names of a room's files; NULL-terminated. */
const char *const *fl_output_get_suffixes (FlFormat format);
/* @stem is a path without those suffixes. @notes (nullable) gains a sentence for each backup. */
gboolean fl_output_room (const FlProject *project,
                         const FlRoom *room,
                         const char *stem,
                         const FlExportOptions *options,
                         GPtrArray *notes,
                         GError **error);
/* Writes every room into @folder, under names such as "007-old-well". */
gboolean fl_output_rooms (const FlProject *project,
                          const char *folder,
                          const FlExportOptions *options,
                          GPtrArray *notes,
                          GError **error);
/* Writes a game's file or folder. @notes gains a sentence for each thing the user should know. */
gboolean fl_output_game (const FlProject *project,
                         const char *path,
                         const FlExportOptions *options,
                         GPtrArray *notes,
                         GError **error);
