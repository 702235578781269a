#include "fl-agi-write.h"

#include "fl-agi-directories.h"
#include "fl-agi-files.h"
#include "fl-agi-merge.h"
#include "fl-agi-patch.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-folder.h"
#include "fl-notes.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* No data file tells which interpreter a game needs. ScummVM and Footline look in one like this. */
#define VERSION_FILE "interpreter.wag"
#define VERSION_HEADER "[General]\nGameID=agi-fanmade\n"

typedef struct
{
  const char *path;
  FlFolder *folder;
  GHashTable *present; /* the game's files as they are */
  GPtrArray *notes;
} Target;

/* Any name may end in “dir”, but a v3 game's directory has a volume that begins as it does. */
static gboolean
is_part_of_game (GHashTable *files, const char *name)
{
  g_autofree char *prefix = NULL, *volume = NULL;

  if (!fl_agi_is_game_file (name) || !fl_file_has_suffix (name, "DIR"))
    return fl_agi_is_game_file (name);
  for (guint i = 0; i < G_N_ELEMENTS (fl_directory_names); i++)
    if (g_ascii_strcasecmp (name, fl_directory_names[i]) == 0)
      return TRUE;
  prefix = g_strndup (name, strlen (name) - strlen ("DIR"));
  volume = g_strconcat (prefix, "VOL.0", NULL);
  return *prefix != '\0' && g_hash_table_contains (files, fl_files_spell (files, volume));
}

static gboolean
holds_game (GHashTable *files)
{
  g_autoptr (GPtrArray) names = fl_files_list (files);

  for (guint i = 0; i < names->len; i++)
    if (is_part_of_game (files, names->pdata[i]))
      return TRUE;
  return FALSE;
}

gboolean
fl_agi_check_absent (const char *folder, GError **error)
{
  g_autoptr (GHashTable) files = fl_agi_files_load (folder, NULL);

  /* A folder that cannot be read is reported when it is written to. */
  if (files == NULL || !holds_game (files))
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_EXISTS, _ ("It holds an AGI game already"));
  fl_file_blame (folder, error);
  return FALSE;
}

static void
put (GHashTable *files, const char *name, GBytes *bytes)
{
  g_hash_table_insert (files, g_strdup (name), bytes != NULL ? g_bytes_ref (bytes) : NULL);
}

/* One with any other line in it is somebody's work. */
static gboolean
is_own_version_file (const Target *self, const char *name)
{
  gsize size;
  const char *data = g_bytes_get_data (g_hash_table_lookup (self->present, name), &size);
  g_autofree char *text = size > 0 ? g_strndup (data, size) : g_strdup ("");

  return g_str_equal (name, VERSION_FILE) &&
         g_regex_match_simple ("^\\Q" VERSION_HEADER "\\EInterpreter=[0-9.]+$", text, G_REGEX_RAW,
                               0);
}

/* Returns NULL for the versions that interpreters assume. */
static GBytes *
encode_version (const FlGame *game)
{
  const int version = (int) fl_game_get_version (game);
  char *text;

  if (version == FL_AGI_2_917 || version == FL_AGI_3_002_149)
    return NULL;
  if (fl_game_get_v3_prefix (game) != NULL)
    text = g_strdup_printf (VERSION_HEADER "Interpreter=3.%03d.%03d\n", version / 1000 % 1000,
                            version % 1000);
  else
    text = g_strdup_printf (VERSION_HEADER "Interpreter=2.%03d\n", version % 1000);
  return g_bytes_new_take (text, strlen (text));
}

/* WinAGI's own project file is left to say it. */
static void
plan_version (const Target *self, const FlGame *game, GHashTable *changes)
{
  g_autoptr (GPtrArray) names = fl_files_list (self->present);

  for (guint i = 0; i < names->len; i++)
    if (fl_file_has_suffix (names->pdata[i], ".wag") &&
        !is_own_version_file (self, names->pdata[i]))
      return;
  g_hash_table_insert (changes, g_strdup (VERSION_FILE), encode_version (game));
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
    if (is_part_of_game (self->present, old_names->pdata[i]))
      put (changes, old_names->pdata[i], NULL);
  g_hash_table_iter_init (&iter, fresh);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    put (changes, fl_files_spell (self->present, name), bytes);
  return changes;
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
    fl_notes_add (self->notes, _ ("Changed: %s. The old files are in “%s”."), edits, backup);
  else if (g_hash_table_size (copies) > 0)
    fl_notes_add (self->notes, _ ("The files that were replaced are in “%s”."), backup);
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

/* Puts the edits into @present, which is the folder's game, and leaves the rest of its bytes. */
static gboolean
write_back (const Target *self, FlMerge *merge, FlGame *present, GError **error)
{
  g_autofree char *edits = fl_merge_apply (merge, present, self->notes);
  g_autoptr (GHashTable) changes = fl_files_copy (self->present);
  g_autoptr (GHashTable) interim = NULL;

  if (edits == NULL)
    fl_notes_add (self->notes, "%s", _ ("There was no new edit to write back."));
  else if (!fl_agi_files_patch (changes, present, &interim, error))
    {
      fl_file_blame (self->path, error);
      return FALSE;
    }
  else if (!back_up (self, changes, edits, error) || !commit_interim (self, interim, error))
    return FALSE;
  g_hash_table_insert (changes, g_strdup (FL_LEDGER_FILE), fl_merge_dup_ledger (merge));
  return fl_folder_commit (self->folder, changes, error);
}

/*
 * Makes @game the only one in the folder. @ledger is nullable. An earlier export of it can be made
 * again, so needs no backup, and keeps the interpreter version that it may have been given since.
 */
static gboolean
replace_game (
    const Target *self, const FlGame *game, GBytes *ledger, gboolean is_repeat, GError **error)
{
  g_autoptr (GHashTable) changes = plan_replacement (self, game, error);

  if (changes == NULL)
    {
      fl_file_blame (self->path, error);
      return FALSE;
    }
  if (!is_repeat)
    {
      plan_version (self, game, changes);
      if (!back_up (self, changes, NULL, error))
        return FALSE;
    }
  put (changes, FL_LEDGER_FILE, ledger);
  return fl_folder_publish (self->folder, changes, error);
}

static gboolean
write_edited_copy (const Target *self, FlMerge *merge, const FlAgiSource *source, GError **error)
{
  g_autoptr (FlGame) game = fl_game_unpack (source->game, error);
  g_autoptr (GBytes) ledger = NULL;

  if (game == NULL)
    return FALSE;
  g_free (fl_merge_apply (merge, game, self->notes));
  ledger = fl_merge_dup_ledger (merge);
  return replace_game (self, game, ledger, FALSE, error);
}

static gboolean
write_imported (const Target *self, const FlGame *edited, const FlAgiSource *source, GError **error)
{
  g_autoptr (FlGame) present = fl_agi_files_decode (self->present, NULL);
  g_autoptr (GBytes) ledger =
      present != NULL ? fl_folder_read (self->folder, FL_LEDGER_FILE, NULL) : NULL;
  g_autoptr (FlMerge) merge = fl_merge_new (source, edited, ledger, error);
  g_autofree char *absolute = g_canonicalize_filename (self->path, NULL);

  if (merge == NULL)
    return FALSE;
  if (present != NULL &&
      (g_str_equal (absolute, source->folder) || fl_merge_recognises (merge, present)))
    return write_back (self, merge, present, error);
  return write_edited_copy (self, merge, source, error);
}

static gboolean
write_own (const Target *self, const FlGame *game, GError **error)
{
  g_autoptr (FlGame) present = fl_agi_files_decode (self->present, NULL);
  const gboolean is_repeat = present != NULL && fl_game_resembles (present, game);

  return replace_game (self, game, NULL, is_repeat, error);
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
