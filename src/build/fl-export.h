#pragma once

#include "fl-encoder.h"
#include "fl-format.h"
#include "fl-game.h"
#include "fl-project.h"

typedef struct
{
  FlFormat format;
  FlEffort effort;
  gboolean encodes_imports;    /* an untouched picture is encoded again, if that makes it smaller */
  int scale;                   /* of FL_FORMAT_SCREENSHOT: how many pixels high each becomes */
  gboolean replace;            /* otherwise a file that exists is FL_ERROR_EXISTS */
  gboolean stops_at_conflicts; /* fails with FL_ERROR_CHANGED where another tool's work would go */
  const char *origin;       /* the project's own path, to know its earlier exports by; nullable */
  const char *cache_folder; /* nullable; normally fl_picture_cache_dup_folder() */
  /* Nullable. Called on the exporting thread, as each room is finished. */
  void (*progress) (guint n_done, guint n_rooms, gpointer user_data);
  gpointer user_data;
  GCancellable *cancellable; /* nullable */
} FlExportOptions;

/*
 * Compiles @project and encodes its pictures, on all cores. The same project, format and effort
 * always give the same bytes. May be called from any thread.
 *
 * FL_FORMAT_GAME keeps the project's rules. FL_FORMAT_AGI flattens the layers for AGI v2, unless
 * the game was imported and so keeps its own version.
 */
FlGame *fl_export_game (const FlProject *project, const FlExportOptions *options, GError **error);
/* The picture that @room gets in such an export. An untouched import keeps its own bytes. */
GBytes *fl_export_picture (const FlProject *project,
                           const FlRoom *room,
                           const FlExportOptions *options,
                           GError **error);
