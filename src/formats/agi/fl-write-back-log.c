#include "fl-write-back-log.h"

#include "fl-json.h"

#define ABSENT "none"

/*
 * A group is named after the source's ID and the writer's, and an entry is "WRITTEN;BASE". Version
 * 1 had no writers and no bases. Its group, which unsaved work uses too, counts for every writer.
 */
struct _FlWriteBackLog
{
  GKeyFile *file;
  char *own_group, *shared_group;
};

FlWriteBackLog *
fl_write_back_log_read (FlFolder *folder, const FlAgiSource *source, const char *writer)
{
  g_autoptr (GBytes) bytes =
      folder != NULL ? fl_folder_read (folder, FL_WRITE_BACK_LOG_FILE, NULL) : NULL;
  g_autofree char *text = bytes != NULL ? fl_text_decode (bytes, NULL) : NULL;
  FlWriteBackLog *self;

  g_return_val_if_fail (source != NULL, NULL);

  self = g_new (FlWriteBackLog, 1);
  *self = (FlWriteBackLog){ g_key_file_new (), g_strjoin (" ", source->id, writer, NULL),
                            g_strdup (source->id) };
  /* Without its ledger, a write-back errs towards keeping what the folder has. */
  if (text != NULL)
    g_key_file_load_from_data (self->file, text, strlen (text), G_KEY_FILE_NONE, NULL);
  return self;
}

void
fl_write_back_log_free (FlWriteBackLog *self)
{
  g_key_file_unref (self->file);
  g_free (self->own_group);
  g_free (self->shared_group);
  g_free (self);
}

GBytes *
fl_write_back_log_dup_bytes (const FlWriteBackLog *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  gsize size;
  char *text = g_key_file_to_data (self->file, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, size);

  return size > 0 ? g_steal_pointer (&bytes) : NULL;
}

gboolean
fl_resource_equal (GBytes *a, GBytes *b)
{
  return a == b || (a != NULL && b != NULL && g_bytes_equal (a, b));
}

gboolean
fl_game_shares_half (const FlGame *game,
                     const FlGame *other,
                     FlResourceKind first,
                     FlResourceKind last)
{
  guint n_resources = 0, n_same = 0;

  for (FlResourceKind kind = first; kind <= last; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      {
        GBytes *before = fl_game_get_resource (game, kind, number);

        n_resources += before != NULL;
        n_same += before != NULL &&
                  fl_resource_equal (before, fl_game_get_resource (other, kind, number));
      }
  return n_same > 0 && 2 * n_same >= n_resources;
}

gboolean
fl_game_resembles (const FlGame *game, const FlGame *other)
{
  /* Logics say little: compiling a game again changes them all, and templates share theirs. */
  return fl_game_shares_half (game, other, FL_RESOURCE_PICTURE, FL_RESOURCE_VIEW);
}

gboolean
fl_write_back_log_recognises (const FlWriteBackLog *self,
                              const FlGame *imported,
                              const FlGame *present)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_auto (GStrv) groups = g_key_file_get_groups (self->file, NULL);

  for (guint i = 0; groups[i] != NULL; i++)
    if (g_str_has_prefix (groups[i], self->shared_group))
      return TRUE;
  return fl_game_resembles (imported, present);
}

static char *
hash_resource (GBytes *resource)
{
  return resource != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, resource)
                          : g_strdup (ABSENT);
}

static char *
name_entry (FlWriteBackLogKey key)
{
  return g_strdup_printf ("%s-%d",
                          key.kind == FL_RESOURCE_PICTURE ? "picture"
                          : key.kind == FL_RESOURCE_VIEW  ? "view"
                                                          : "sound",
                          key.number);
}

/* What was written over another base may hold another tool's work, so it does not count. */
static char *
dup_written_hash (const FlWriteBackLog *self, FlWriteBackLogKey key)
{
  g_autofree char *name = name_entry (key), *base = NULL;
  g_auto (GStrv) entry = NULL;

  if (key.kind < FL_RESOURCE_PICTURE || key.kind > FL_RESOURCE_SOUND)
    return NULL;
  entry = g_key_file_get_string_list (self->file, self->own_group, name, NULL, NULL);
  if (entry == NULL)
    entry = g_key_file_get_string_list (self->file, self->shared_group, name, NULL, NULL);
  if (entry == NULL || entry[0] == NULL)
    return NULL;
  base = hash_resource (key.base);
  return entry[1] == NULL || g_str_equal (entry[1], base) ? g_strdup (entry[0]) : NULL;
}

gboolean
fl_write_back_log_has_entry (const FlWriteBackLog *self, FlWriteBackLogKey key)
{
  g_autofree char *written = dup_written_hash (self, key);

  return written != NULL;
}

gboolean
fl_write_back_log_expects (const FlWriteBackLog *self, FlWriteBackLogKey key, GBytes *resource)
{
  g_autofree char *written = dup_written_hash (self, key);
  g_autofree char *hash = written != NULL ? hash_resource (resource) : NULL;

  return written != NULL ? g_str_equal (written, hash) : fl_resource_equal (key.base, resource);
}

void
fl_write_back_log_record (FlWriteBackLog *self, FlWriteBackLogKey key, GBytes *resource)
{
  g_autofree char *name = name_entry (key), *written = NULL, *base = NULL;

  g_return_if_fail (key.kind >= FL_RESOURCE_PICTURE && key.kind <= FL_RESOURCE_SOUND);

  g_key_file_remove_key (self->file, self->shared_group, name, NULL);
  g_key_file_remove_key (self->file, self->own_group, name, NULL);
  if (fl_resource_equal (resource, key.base))
    return;
  written = hash_resource (resource);
  base = hash_resource (key.base);
  g_key_file_set_string_list (self->file, self->own_group, name, (const char *[]){ written, base },
                              2);
}
