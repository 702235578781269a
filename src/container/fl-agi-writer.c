#include <glib/gi18n-lib.h>

#include "fl-agi-directories.h"
#include "fl-agi-files.h"
#include "fl-agi-record.h"
#include "fl-binary.h"
#include "fl-error.h"
#include "fl-items.h"
#include "fl-words.h"

typedef struct
{
  const FlGame *game;
  GPtrArray *volumes; /* of GByteArray */
  FlDirectories *directories;
} Writer;

static void
add_record (Writer *self, FlResourceKind kind, guint8 number, GBytes *record)
{
  GByteArray *volume = self->volumes->pdata[self->volumes->len - 1];

  if (volume->len + g_bytes_get_size (record) >= FL_MAX_VOLUME_SIZE)
    g_ptr_array_add (self->volumes, volume = g_byte_array_new ());
  fl_directories_set (self->directories, kind, number,
                      (FlDirectoryEntry){ TRUE, self->volumes->len - 1, volume->len });
  fl_record_append (record, volume, self->volumes->len - 1);
}

static gboolean
add_resource (Writer *self, FlResourceKind kind, guint8 number, GError **error)
{
  GBytes *resource = fl_game_get_resource (self->game, kind, number);
  GBytes *record = fl_game_get_record (self->game, kind, number);
  g_autoptr (GBytes) fresh = NULL;

  if (resource == NULL)
    return TRUE;
  if (g_bytes_get_size (resource) > FL_MAX_RESOURCE_SIZE)
    {
      g_autofree char *name = fl_resource_describe (kind, number);

      g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("%s takes %u bytes, and the limit is %d"),
                   name, (guint) g_bytes_get_size (resource), FL_MAX_RESOURCE_SIZE);
      return FALSE;
    }
  if (record == NULL)
    record = fresh = fl_record_encode (resource, fl_game_get_v3_prefix (self->game) != NULL);
  add_record (self, kind, number, record);
  return TRUE;
}

/*
 * Damaged records come last, so that one that is cut short cannot take in a good one. The @empty
 * ones, which have no bytes at all, point to the volume's end.
 */
static void
add_damaged_records (Writer *self, gboolean empty)
{
  for (int kind = 0; kind < FL_N_VOLUME_KINDS; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      {
        GBytes *record = fl_game_get_record (self->game, kind, number);

        if (record != NULL && fl_game_get_resource (self->game, kind, number) == NULL &&
            (g_bytes_get_size (record) == 0) == empty)
          add_record (self, kind, number, record);
      }
}

static gboolean
fill_volumes (Writer *self, GError **error)
{
  const guint limit = fl_agi_get_volume_limit (self->game);

  g_ptr_array_add (self->volumes, g_byte_array_new ());
  for (int kind = 0; kind < FL_N_VOLUME_KINDS; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      if (!add_resource (self, kind, number, error))
        return FALSE;
  add_damaged_records (self, FALSE);
  add_damaged_records (self, TRUE);
  if (self->volumes->len <= limit)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
               _ ("The game needs %u volumes of 1 MiB, and the limit is %u"), self->volumes->len,
               limit);
  return FALSE;
}

/* Interpreters need both files, even if the game has no words or items. */
static void
put_words_and_items (const FlGame *game, GHashTable *files)
{
  GBytes *words = fl_game_get_resource (game, FL_RESOURCE_WORDS, 0);
  GBytes *items = fl_game_get_resource (game, FL_RESOURCE_ITEMS, 0);
  g_autoptr (GArray) no_words = fl_words_new ();
  g_autoptr (FlItems) no_items = fl_items_new (G_MAXUINT8);

  g_hash_table_insert (files, g_strdup ("WORDS.TOK"),
                       words != NULL ? g_bytes_ref (words) : fl_words_encode (no_words, NULL));
  g_hash_table_insert (files, g_strdup ("OBJECT"),
                       items != NULL ? g_bytes_ref (items) : fl_items_encode (no_items, NULL));
}

GHashTable *
fl_agi_files_encode (const FlGame *game, GError **error)
{
  g_autoptr (GPtrArray) volumes =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_byte_array_unref);
  g_autoptr (FlDirectories) directories = fl_directories_new (fl_game_get_v3_prefix (game));
  Writer self = { game, volumes, directories };
  GHashTable *files;

  if (!fill_volumes (&self, error))
    return NULL;
  files = fl_file_table_new ();
  for (guint number = 0; number < volumes->len; number++)
    g_hash_table_insert (files, fl_directories_name_volume (directories, number),
                         g_byte_array_free_to_bytes (g_byte_array_ref (volumes->pdata[number])));
  fl_directories_write (directories, files);
  put_words_and_items (game, files);
  return files;
}
