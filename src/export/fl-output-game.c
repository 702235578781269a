#include "fl-agi-files.h"
#include "fl-agi-write.h"
#include "fl-file.h"
#include "fl-heap.h"
#include "fl-notes.h"
#include "fl-output.h"
#include "fl-project-file.h"
#include "fl-receipt.h"

#include <glib/gi18n.h>

enum
{
  KILOBYTE = 1024,
};

/* ScummVM has no such limit, so a room past it is worth a word but is no error. */
static void
note_heavy_rooms (const FlProject *project, const FlGame *game, GPtrArray *notes)
{
  for (guint i = 0; i < project->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (project->rooms, i);
      GBytes *picture = fl_game_get_resource (game, FL_RESOURCE_PICTURE, room->number);
      const gsize size = fl_estimate_heap (project, game, room, g_bytes_get_size (picture));
      const gboolean is_ours =
          project->source == NULL || !fl_drawing_is_bare_picture (room->drawing);

      if (is_ours && size > FL_DOS_HEAP_SIZE)
        fl_notes_add (notes,
                      _ ("Room “%s” needs about %u KB, and Sierra’s DOS "
                         "interpreter has %d KB. ScummVM will run it."),
                      room->name, (guint) (size / KILOBYTE), FL_DOS_HEAP_SIZE / KILOBYTE);
    }
}

/* A game that was opened from one folder down is written back to by the same path. */
static const char *
choose_agi_folder (const FlProject *project, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *above =
      project->source != NULL ? g_path_get_dirname (project->source->folder) : NULL;

  if (g_strcmp0 (above, absolute) == 0 && !fl_agi_is_game_folder (path) &&
      fl_agi_is_game_folder (project->source->folder))
    return project->source->folder;
  return path;
}

gboolean
fl_output_game (const FlProject *project,
                const char *path,
                const FlExportOptions *options,
                GPtrArray *notes,
                GError **error)
{
  g_return_val_if_fail (project != NULL, FALSE);

  const gboolean is_agi = options->format == FL_FORMAT_AGI;
  g_autofree char *writer = fl_project_dup_exporter_id (options->origin);
  const FlAgiWriteOptions write = { project->source, writer, options->stops_at_conflicts };
  g_autoptr (FlGame) game = NULL;
  g_autoptr (GBytes) packed = NULL;

  if (is_agi)
    path = choose_agi_folder (project, path);
  if (!options->replace &&
      !(is_agi ? fl_agi_check_absent (path, error) : fl_file_check_absent (path, error)))
    return FALSE;
  game = fl_export_game (project, options, error);
  if (game == NULL || g_cancellable_set_error_if_cancelled (options->cancellable, error))
    return FALSE;
  if (is_agi)
    {
      note_heavy_rooms (project, game, notes);
      return fl_agi_write (game, &write, path, notes, error);
    }
  packed = fl_game_pack (game);
  return fl_replace_with_backup (path, packed, writer, notes, error);
}
