#include "fl-agi-patch.h"

#include <glib/gi18n-lib.h>

#include "fl-agi-directories.h"
#include "fl-agi-files.h"
#include "fl-agi-record.h"
#include "fl-binary.h"
#include "fl-error.h"

typedef enum
{
  STAGE_INTERIM,
  STAGE_FINAL,
} Stage;

typedef struct
{
  const FlGame *before, *after;
  Stage stage;
  FlDirectories *directories;
  GByteArray *volume; /* the one that grows */
  guint volume_number;
} Patch;

gboolean
fl_agi_is_volume (const char *name)
{
  return g_regex_match_simple ("VOL\\.[0-9]+$", name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static gboolean
is_same (GBytes *a, GBytes *b)
{
  return a == b || (a != NULL && b != NULL && g_bytes_equal (a, b));
}

static gboolean
differs (const FlGame *a, const FlGame *b, FlResourceKind kind, guint8 number)
{
  return !is_same (fl_game_get_resource (a, kind, number), fl_game_get_resource (b, kind, number));
}

/* Takes as much of the volume in the interim as in the end, so that one directory serves both. */
static void
append_resource (const Patch *self, GBytes *before, GBytes *after)
{
  GBytes *resource = self->stage == STAGE_INTERIM && before != NULL ? before : after;
  g_autoptr (GBytes) record =
      fl_record_encode (resource, fl_game_get_v3_prefix (self->before) != NULL);
  const gsize size = MAX (before != NULL ? g_bytes_get_size (before) : 0, g_bytes_get_size (after));

  fl_record_append (record, self->volume, self->volume_number);
  fl_append_zeros (self->volume, size - g_bytes_get_size (resource));
}

/* Returns FALSE if the volume has no room. */
static gboolean
patch_resource (const Patch *self, FlResourceKind kind, guint8 number)
{
  GBytes *resource = fl_game_get_resource (self->after, kind, number);

  fl_directories_set (
      self->directories, kind, number,
      (FlDirectoryEntry){ resource != NULL, self->volume_number, self->volume->len });
  if (resource == NULL)
    return TRUE;
  append_resource (self, fl_game_get_resource (self->before, kind, number), resource);
  return self->volume->len < FL_MAX_VOLUME_SIZE;
}

/* Returns @files with the changes in that volume, or NULL if it has no room for them. */
static GHashTable *
patch_volume (
    GHashTable *files, const FlGame *before, const FlGame *after, guint volume_number, Stage stage)
{
  g_autoptr (FlDirectories) directories =
      fl_directories_read (files, fl_game_get_v3_prefix (before));
  g_autofree char *name = fl_directories_name_volume (directories, volume_number);
  g_autoptr (GByteArray) volume = g_byte_array_new ();
  const Patch patch = { before, after, stage, directories, volume, volume_number };
  GBytes *old_volume = fl_file_table_find (files, name);
  GHashTable *patched;

  if (old_volume != NULL)
    fl_append_bytes (volume, old_volume);
  for (int kind = 0; kind < FL_N_VOLUME_KINDS; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      if (differs (before, after, kind, number) && !patch_resource (&patch, kind, number))
        return NULL;

  patched = fl_file_table_copy (files);
  fl_directories_write (directories, patched);
  fl_file_table_put (patched, name, volume);
  return patched;
}

/* A resource that was cut short at a volume's end would take in what follows it. */
static gboolean
holds_exactly (GHashTable *files, const FlGame *game)
{
  g_autoptr (FlGame) result = fl_agi_files_decode (files, NULL);

  for (int kind = 0; result != NULL && kind < FL_N_VOLUME_KINDS; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      if (differs (result, game, kind, number))
        return FALSE;
  return result != NULL;
}

gboolean
fl_agi_files_patch (GHashTable *files, const FlGame *game, GHashTable **interim, GError **error)
{
  g_autoptr (FlGame) before = fl_agi_files_decode (files, error);

  if (before == NULL)
    return FALSE;
  for (guint volume = 0; volume < fl_agi_get_volume_limit (before); volume++)
    {
      g_autoptr (GHashTable) patched = patch_volume (files, before, game, volume, STAGE_FINAL);

      if (patched != NULL && holds_exactly (patched, game))
        {
          *interim = patch_volume (files, before, game, volume, STAGE_INTERIM);
          fl_file_table_add_all (files, patched);
          return TRUE;
        }
    }
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
               _ ("The game’s volumes are full; export it to an empty folder, which packs them"));
  return FALSE;
}
