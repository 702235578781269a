#include "fl-agi-write.h"

#include "fl-agi-files.h"
#include "fl-agi-merge.h"
#include "fl-agi-patch.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-folder.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

typedef struct
{
  const char *path;
  FlFolder *folder;
  GHashTable *present; /* the game's files as they are */
  GPtrArray *notes;
} Target;

gboolean
fl_agi_check_absent (const char *folder, GError **error)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (fl_agi_is_game_file (name))
      {
        g_set_error (error, FL_ERROR, FL_ERROR_EXISTS, _ ("It holds an AGI game already"));
        fl_file_blame (folder, error);
        return FALSE;
      }
  return TRUE;
}

static void
put (GHashTable *files, const char *name, GBytes *bytes)
{
  g_hash_table_insert (files, g_strdup (name), bytes != NULL ? g_bytes_ref (bytes) : NULL);
}

/* No data file tells which interpreter a game needs. ScummVM and Footline look in a file like this.
 */
static void
plan_version (const Target *self, const FlGame *game, GHashTable *changes)
{
  const int version = (int) fl_game_get_version (game);
  g_autoptr (GPtrArray) names = fl_files_list (self->present);
  GString *text;

  if (version == FL_AGI_2_917 || version == FL_AGI_3_002_149)
    return;
  for (guint i = 0; i < names->len; i++)
    if (fl_file_has_suffix (names->pdata[i], ".wag"))
      return;
  text = g_string_new ("[General]\nGameID=agi-fanmade\n");
  if (fl_game_get_v3_prefix (game) != NULL)
    g_string_append_printf (text, "Interpreter=3.%03d.%03d\n", version / 1000 % 1000,
                            version % 1000);
  else
    g_string_append_printf (text, "Interpreter=2.%03d\n", version % 1000);
  g_hash_table_insert (changes, g_strdup ("interpreter.wag"), g_string_free_to_bytes (text));
}

/* The changes that make @game the only one in the folder. Files keep the spelling they have. */
static GHashTable *
plan_replacement (const Target *self, const FlGame *game, GError **error)
{
  g_autoptr (GHashTable) fresh = fl_agi_files_encode (game, error);
  g_autoptr (GPtrArray) old_names = fl_files_list (self->present);
  GHashTable *changes;
  GHashTableIter iter;
  gpointer name, bytes;

  if (fresh == NULL)
    return NULL;
  changes = fl_files_new ();
  for (guint i = 0; i < old_names->len; i++)
    if (fl_agi_is_game_file (old_names->pdata[i]))
      put (changes, old_names->pdata[i], NULL);
  g_hash_table_iter_init (&iter, fresh);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    put (changes, fl_files_spell (self->present, name), bytes);
  plan_version (self, game, changes);
  return changes;
}

static GHashTable *
plan_patch (const Target *self, const FlGame *game, GHashTable **interim, GError **error)
{
  g_autoptr (GHashTable) changes = fl_files_copy (self->present);

  return fl_agi_files_patch (changes, game, interim, error) ? g_steal_pointer (&changes) : NULL;
}

static char *
name_backup (const Target *self)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf ("footline-backup-%03u", number);
      g_autofree char *path = g_build_filename (self->path, name, NULL);

      if (fl_file_check_absent (path, NULL))
        return g_steal_pointer (&name);
    }
}

/* @edits (nullable) names the resources that the @changes are for. */
static gboolean
back_up (const Target *self, GHashTable *changes, const char *edits, GError **error)
{
  g_autofree char *backup = name_backup (self);
  g_autofree char *backup_path = g_build_filename (self->path, backup, NULL);
  g_autoptr (GHashTable) copies = fl_files_new ();
  GHashTableIter iter;
  gpointer name, bytes;

  g_hash_table_iter_init (&iter, changes);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    {
      GBytes *old = g_hash_table_lookup (self->present, name);

      if (old != NULL && (bytes == NULL || !g_bytes_equal (old, bytes)))
        g_hash_table_insert (copies, g_build_filename (backup, name, NULL), g_bytes_ref (old));
    }
  if (!fl_folder_commit (self->folder, copies, error))
    {
      g_rmdir (backup_path);
      return FALSE;
    }
  if (edits != NULL)
    g_ptr_array_add (self->notes, g_strdup_printf (_ ("Changed: %s. The old files are in “%s”."),
                                                   edits, backup));
  else if (g_hash_table_size (copies) > 0)
    g_ptr_array_add (self->notes,
                     g_strdup_printf (_ ("The files that were replaced are in “%s”."), backup));
  return TRUE;
}

static gboolean
is_not_volume (gpointer name, gpointer bytes, gpointer user_data)
{
  return !fl_agi_is_volume (name);
}

/* Other tools know nothing of the folder's journal. In this order, they find the old game. */
static gboolean
commit_interim (const Target *self, GHashTable *interim, GError **error)
{
  g_autoptr (GHashTable) volumes = fl_files_copy (interim);

  g_hash_table_foreach_remove (volumes, is_not_volume, NULL);
  return fl_folder_commit (self->folder, volumes, error) &&
         fl_folder_commit (self->folder, interim, error);
}

static gboolean
commit_merge (const Target *self, FlMerge *merge, FlGame *game, gboolean patches, GError **error)
{
  g_autofree char *replaced = fl_merge_apply (merge, game, self->notes);
  g_autoptr (GHashTable) changes = NULL;
  g_autoptr (GHashTable) interim = NULL;

  if (patches && replaced == NULL)
    {
      g_ptr_array_add (self->notes, g_strdup (_ ("There was no new edit to write back.")));
      changes = fl_files_new ();
    }
  else if ((changes = patches ? plan_patch (self, game, &interim, error)
                              : plan_replacement (self, game, error)) == NULL)
    {
      fl_file_blame (self->path, error);
      return FALSE;
    }
  if (!back_up (self, changes, patches ? replaced : NULL, error) ||
      (interim != NULL && !commit_interim (self, interim, error)))
    return FALSE;
  g_hash_table_insert (changes, g_strdup (FL_LEDGER_FILE), fl_merge_dup_ledger (merge));
  return fl_folder_commit (self->folder, changes, error);
}

static gboolean
write_imported (const Target *self, const FlGame *edited, const FlAgiSource *source, GError **error)
{
  g_autoptr (FlGame) present = fl_agi_files_decode (self->present, NULL);
  g_autoptr (GBytes) ledger =
      present != NULL ? fl_folder_read (self->folder, FL_LEDGER_FILE, NULL) : NULL;
  g_autoptr (FlMerge) merge = fl_merge_new (source, edited, ledger, error);
  g_autofree char *absolute = g_canonicalize_filename (self->path, NULL);
  g_autoptr (FlGame) imported = NULL;

  if (merge == NULL)
    return FALSE;
  if (present != NULL &&
      (g_str_equal (absolute, source->folder) || fl_merge_recognises (merge, present)))
    return commit_merge (self, merge, present, TRUE, error);
  imported = fl_game_unpack (source->game, error);
  return imported != NULL && commit_merge (self, merge, imported, FALSE, error);
}

/* An earlier export of the same project needs no backup, but any other game may be the only copy.
 */
static gboolean
write_own (const Target *self, const FlGame *game, GError **error)
{
  g_autoptr (FlGame) present = fl_agi_files_decode (self->present, NULL);
  g_autoptr (GHashTable) changes = plan_replacement (self, game, error);
  const gboolean is_earlier_export = present != NULL && fl_game_resembles (present, game);

  if (changes == NULL || (!is_earlier_export && !back_up (self, changes, NULL, error)))
    return FALSE;
  put (changes, FL_LEDGER_FILE, NULL);
  return fl_folder_commit (self->folder, changes, error);
}

gboolean
fl_agi_write (const FlGame *game,
              const FlAgiSource *source,
              const char *folder,
              GPtrArray *notes,
              GError **error)
{
  g_autoptr (FlFolder) opened = fl_folder_open_to_write (folder, error);
  g_autoptr (GHashTable) present = opened != NULL ? fl_agi_files_load (folder, error) : NULL;
  const Target self = { folder, opened, present, notes };

  if (present == NULL)
    return FALSE;
  return source != NULL ? write_imported (&self, game, source, error)
                        : write_own (&self, game, error);
}
