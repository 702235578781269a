#include <glib/gi18n-lib.h>

#include "fl-agi-files.h"
#include "fl-agi-record.h"
#include "fl-binary.h"
#include "fl-error.h"
#include "fl-items.h"
#include "fl-words.h"

typedef struct
{
  const FlGame *game;
  const char *v3_prefix; /* NULL for v2 */
  GPtrArray *volumes;    /* of GByteArray */
  guint8 directories[FL_N_VOLUME_KINDS][FL_N_RESOURCE_NUMBERS][FL_DIRECTORY_ENTRY_SIZE];
  guint n_entries[FL_N_VOLUME_KINDS];
} Writer;

static void
add_record (Writer *self, FlResourceKind kind, guint8 number, GBytes *record)
{
  GByteArray *volume = self->volumes->pdata[self->volumes->len - 1];

  if (volume->len + g_bytes_get_size (record) >= FL_MAX_VOLUME_SIZE)
    g_ptr_array_add (self->volumes, volume = g_byte_array_new ());
  fl_record_write_entry (self->directories[kind][number], self->volumes->len - 1, volume->len);
  self->n_entries[kind] = MAX (self->n_entries[kind], number + 1U);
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
    record = fresh = fl_record_encode (resource, self->v3_prefix != NULL);
  add_record (self, kind, number, record);
  return TRUE;
}

/*
 * These come last, so that none that is cut short takes in a sound one. Of those, the ones that
 * have no bytes at all point to the volume's end.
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
  const guint limit = self->v3_prefix != NULL ? FL_N_V3_VOLUMES : FL_N_V2_VOLUMES;

  memset (self->directories, 0xFF, sizeof self->directories);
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

static void
put_directories (const Writer *self, GHashTable *files)
{
  g_autoptr (GByteArray) combined = g_byte_array_new ();

  fl_append_zeros (combined, sizeof (guint16) * FL_N_VOLUME_KINDS);
  for (int kind = 0; kind < FL_N_VOLUME_KINDS; kind++)
    {
      g_autoptr (GBytes) directory = g_bytes_new (
          self->directories[kind], (gsize) FL_DIRECTORY_ENTRY_SIZE * self->n_entries[kind]);

      fl_patch_u16 (combined, sizeof (guint16) * kind, combined->len);
      fl_append_bytes (combined, directory);
      if (self->v3_prefix == NULL)
        g_hash_table_insert (files, g_strdup (fl_directory_names[kind]), g_bytes_ref (directory));
    }
  if (self->v3_prefix != NULL)
    g_hash_table_insert (files, g_strconcat (self->v3_prefix, "DIR", NULL),
                         g_bytes_new (combined->data, combined->len));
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
  Writer self = { .game = game, .v3_prefix = fl_game_get_v3_prefix (game), .volumes = volumes };
  GHashTable *files;

  if (!fill_volumes (&self, error))
    return NULL;
  files = fl_files_new ();
  for (guint number = 0; number < volumes->len; number++)
    g_hash_table_insert (
        files, g_strdup_printf ("%sVOL.%u", self.v3_prefix != NULL ? self.v3_prefix : "", number),
        g_byte_array_free_to_bytes (g_byte_array_ref (volumes->pdata[number])));
  put_directories (&self, files);
  put_words_and_items (game, files);
  return files;
}
