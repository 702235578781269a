#pragma once

#include "fl-export.h"
#include "fl-format.h"

typedef struct
{
  FlFormat format;
  FlEffort effort;
  gboolean encodes_imports;    /* an untouched picture is encoded again, if that makes it smaller */
  int scale;                   /* of FL_FORMAT_SHARED_PNG: how many pixels high each becomes */
  gboolean replace;            /* otherwise a file that exists is FL_ERROR_EXISTS */
  gboolean stops_at_conflicts; /* as in FlAgiWriteOptions */
  const char *origin;       /* the project's own path, to know its earlier exports by; nullable */
  const char *cache_folder; /* the rest are as in FlExportOptions */
  void (*progress) (guint n_done, guint n_rooms, gpointer user_data);
  gpointer user_data;
  GCancellable *cancellable; /* nullable */
} FlOutputOptions;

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
                         const FlOutputOptions *options,
                         GPtrArray *notes,
                         GError **error);
/* Writes every room into @folder, under names such as "007-old-well". */
gboolean fl_output_rooms (const FlProject *project,
                          const char *folder,
                          const FlOutputOptions *options,
                          GPtrArray *notes,
                          GError **error);
/* Writes a game's file or folder. @notes gains a sentence for each thing the user should know. */
gboolean fl_output_game (const FlProject *project,
                         const char *path,
                         const FlOutputOptions *options,
                         GPtrArray *notes,
                         GError **error);
