#pragma once

#include "fl-encoder.h"
#include "fl-game.h"
#include "fl-project.h"

typedef enum
{
  FL_TARGET_GAME, /* Footline's own engine, under the project's rules */
  FL_TARGET_AGI,  /* flattened for an AGI v2 game; an imported game keeps its own version */
} FlTarget;

typedef struct
{
  FlTarget target;
  FlEffort effort;
  const char *cache_folder; /* nullable; normally fl_picture_cache_dup_folder() */
  /* Nullable. Called on the exporting thread, as each room's picture is finished. */
  void (*progress) (guint n_done, guint n_rooms, gpointer user_data);
  gpointer user_data;
} FlExportOptions;

/*
 * Compiles @project and encodes its pictures, on all cores. The same project, target and effort
 * always give the same bytes. May be called from any thread.
 */
FlGame *fl_export_game (const FlProject *project,
                        const FlExportOptions *options,
                        GCancellable *cancellable,
                        GError **error);
/* The picture that @room gets in such an export. An untouched import keeps its own bytes. */
GBytes *fl_export_picture (const FlProject *project,
                           const FlRoom *room,
                           const FlExportOptions *options,
                           GCancellable *cancellable,
                           GError **error);
