#include "fl-agi-write.h"

#include "fl-agi-directories.h"
#include "fl-agi-edits.h"
#include "fl-agi-files.h"
#include "fl-agi-import.h"
#include "fl-agi-patch.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-folder.h"
#include "fl-notes.h"
#include "fl-receipt.h"

#include <glib/gi18n.h>

/* No data file tells which interpreter a game needs. ScummVM and Footline look in one like this. */
#define VERSION_FILE "interpreter.wag"
#define VERSION_HEADER "[General]\nGameID=agi-fanmade\n"

typedef struct
{
  const char *path;
  FlFolder *folder;
  GHashTable *present; /* the game's files as they are */
  FlGame *game;        /* the one in them; nullable */
  FlAgiWriteOptions options;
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
  return *prefix != '\0' && g_hash_table_contains (files, fl_file_table_spell (files, volume));
}

static gboolean
holds_game (GHashTable *files)
{
  g_autoptr (GPtrArray) names = fl_file_table_list (files);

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
  fl_error_prefix_path (folder, error);
  return FALSE;
}

static void
put (GHashTable *files, const char *name, GBytes *bytes)
{
  g_hash_table_insert (files, g_strdup (name), bytes != NULL ? g_bytes_ref (bytes) : NULL);
}

/* A version file with any other line in it was written by the user or another tool. */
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

/* Records the interpreter version, unless a WinAGI project file in the folder has that job. */
static void
plan_version (const Target *self, const FlGame *game, GHashTable *changes)
{
  g_autoptr (GPtrArray) names = fl_file_table_list (self->present);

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
  g_autoptr (GPtrArray) old_names = fl_file_table_list (self->present);
  GHashTable *changes;
  GHashTableIter iter;
  gpointer name, bytes;

  if (fresh == NULL)
    return NULL;
  changes = fl_file_table_new ();
  for (guint i = 0; i < old_names->len; i++)
    if (is_part_of_game (self->present, old_names->pdata[i]))
      put (changes, old_names->pdata[i], NULL);
  g_hash_table_iter_init (&iter, fresh);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    put (changes, fl_file_table_spell (self->present, name), bytes);
  return changes;
}

static char *
name_backup (const Target *self)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf (FL_BACKUP_PREFIX "%03u", number);
      g_autofree char *path = g_build_filename (self->path, name, NULL);

      if (fl_file_check_absent (path, NULL))
        return g_steal_pointer (&name);
    }
}

/* The files that the @changes replace or remove, as they are now. */
static GHashTable *
list_replaced (const Target *self, GHashTable *changes)
{
  GHashTable *replaced = fl_file_table_new ();
  GHashTableIter iter;
  gpointer name, bytes;

  g_hash_table_iter_init (&iter, changes);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    {
      GBytes *old = g_hash_table_lookup (self->present, name);

      if (old != NULL && !fl_resource_equal (old, bytes))
        put (replaced, name, old);
    }
  return replaced;
}

/* Returns the name of the new folder that holds the @files. */
static char *
back_up (const Target *self, GHashTable *files, GError **error)
{
  g_autofree char *backup = name_backup (self);
  g_autofree char *backup_path = g_build_filename (self->path, backup, NULL);
  g_autoptr (GHashTable) copies = fl_file_table_new ();
  GHashTableIter iter;
  gpointer name, bytes;

  g_hash_table_iter_init (&iter, files);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    g_hash_table_insert (copies, g_build_path ("/", backup, name, NULL), g_bytes_ref (bytes));
  if (fl_folder_commit (self->folder, copies, error))
    return g_steal_pointer (&backup);
  fl_file_remove (backup_path, NULL);
  return NULL;
}

/* Write-back changes no other file, and one such as a WinAGI project may have any name. */
static gboolean
is_not_game_file (gpointer name, gpointer bytes, gpointer user_data)
{
  return !fl_agi_is_game_file (name);
}

static gboolean
is_not_volume (gpointer name, gpointer bytes, gpointer user_data)
{
  return !fl_agi_is_volume (name);
}

/* Other tools ignore the journal. With the volumes written first, they still find the old game. */
static gboolean
commit_interim (const Target *self, GHashTable *interim, GError **error)
{
  g_autoptr (GHashTable) volumes = fl_file_table_copy (interim);

  g_hash_table_foreach_remove (volumes, is_not_volume, NULL);
  return fl_folder_commit (self->folder, volumes, error) &&
         fl_folder_commit (self->folder, interim, error);
}

static gboolean
report_foreign_changes (const Target *self, const FlWriteBackResult *edits, GError **error)
{
  if (edits->overruled != NULL && self->options.stops_at_conflicts)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_CHANGED,
                   _ ("Another tool has changed what was also edited here: %s. If yours is "
                      "written, its version goes into the backup."),
                   edits->overruled);
      return FALSE;
    }
  if (edits->kept != NULL)
    fl_notes_add (self->notes,
                  _ ("Another tool has changed the game since it was "
                     "opened, and its work is kept: %s."),
                  edits->kept);
  if (edits->overruled != NULL)
    fl_notes_add (self->notes,
                  _ ("Another tool has changed what was also edited "
                     "here, and its version is now in the backup: %s."),
                  edits->overruled);
  return TRUE;
}

/* Patches @game into @changes, backs up the old files, and writes all but the last step. */
static gboolean
prepare_patch (const Target *self,
               const FlGame *game,
               const FlWriteBackResult *edits,
               GHashTable *changes,
               GError **error)
{
  g_autoptr (GHashTable) interim = NULL, replaced = NULL;
  g_autofree char *backup = NULL;

  if (!fl_agi_files_patch (changes, game, &interim, error))
    {
      fl_error_prefix_path (self->path, error);
      return FALSE;
    }
  replaced = list_replaced (self, changes);
  backup = back_up (self, replaced, error);
  if (backup == NULL)
    return FALSE;
  fl_notes_add (self->notes, _ ("Changed: %s. The old files are in “%s”."), edits->written, backup);
  g_hash_table_foreach_remove (interim, is_not_game_file, NULL);
  return commit_interim (self, interim, error);
}

/* Writes the @edits that are in @game, and leaves the rest of the folder's bytes. */
static gboolean
write_back (const Target *self,
            const FlGame *game,
            const FlWriteBackResult *edits,
            const FlWriteBackLog *ledger,
            GError **error)
{
  g_autoptr (GHashTable) changes = fl_file_table_copy (self->present);

  if (!report_foreign_changes (self, edits, error))
    return FALSE;
  if (edits->written == NULL)
    fl_notes_add (self->notes, "%s", _ ("There was no new edit to write back."));
  else if (!prepare_patch (self, game, edits, changes, error))
    return FALSE;
  g_hash_table_foreach_remove (changes, is_not_game_file, NULL);
  g_hash_table_insert (changes, g_strdup (FL_WRITE_BACK_LOG_FILE),
                       fl_write_back_log_dup_bytes (ledger));
  return fl_folder_commit (self->folder, changes, error);
}

/* How many of @files are as this writer exported them. */
static guint
count_receipts (const Target *self, GHashTable *files)
{
  guint n_receipts = 0;
  GHashTableIter iter;
  gpointer name, bytes;

  g_hash_table_iter_init (&iter, files);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    {
      g_autofree char *path = g_build_filename (self->path, name, NULL);

      n_receipts += fl_receipt_matches (path, bytes, self->options.writer);
    }
  return n_receipts;
}

static void
store_receipt (gpointer name, gpointer bytes, gpointer target)
{
  const Target *self = target;
  g_autofree char *path = g_build_filename (self->path, name, NULL);

  if (bytes != NULL)
    fl_receipt_store (path, bytes, self->options.writer);
}

static GHashTable *
list_game_files (const Target *self)
{
  g_autoptr (GPtrArray) names = fl_file_table_list (self->present);
  GHashTable *files = fl_file_table_new ();

  for (guint i = 0; i < names->len; i++)
    if (is_part_of_game (self->present, names->pdata[i]))
      put (files, names->pdata[i], g_hash_table_lookup (self->present, names->pdata[i]));
  return files;
}

static gboolean
holds_own_export (const Target *self)
{
  g_autoptr (GHashTable) files = list_game_files (self);

  return count_receipts (self, files) == g_hash_table_size (files);
}

static void
note_dropped_resources (const Target *self, const FlGame *game)
{
  g_autoptr (GPtrArray) names = fl_notes_new ();
  g_autofree char *listed = NULL;

  for (int kind = 0; self->game != NULL && kind < FL_N_VOLUME_KINDS; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      if (fl_game_get_resource (self->game, kind, number) != NULL &&
          fl_game_get_resource (game, kind, number) == NULL)
        g_ptr_array_add (names, fl_resource_describe (kind, number));
  listed = fl_agi_list_resources (names);
  if (listed != NULL)
    fl_notes_add (self->notes, _ ("Only the backup has these now: %s."), listed);
}

/* The backup is a whole game, so that it can be opened and played. */
static gboolean
back_up_foreign_files (const Target *self, const FlGame *game, GHashTable *changes, GError **error)
{
  g_autoptr (GHashTable) replaced = list_replaced (self, changes), files = NULL;
  g_autofree char *backup = NULL;

  if (count_receipts (self, replaced) == g_hash_table_size (replaced))
    return TRUE;
  files = list_game_files (self);
  fl_file_table_add_all (files, replaced);
  backup = back_up (self, files, error);
  if (backup == NULL)
    return FALSE;
  fl_notes_add (self->notes, _ ("The files that were replaced are in “%s”."), backup);
  note_dropped_resources (self, game);
  return TRUE;
}

static void
plan_support_files (const Target *self, GHashTable *changes)
{
  g_autoptr (GHashTable) files = fl_agi_source_dup_files (self->options.source);
  g_autoptr (GPtrArray) names = fl_file_table_list (files), missing = g_ptr_array_new ();
  g_autofree char *listed = NULL;

  for (guint i = 0; i < names->len; i++)
    {
      const char *name = names->pdata[i];
      GBytes *contents = g_hash_table_lookup (files, name);

      if (contents != NULL)
        put (changes, fl_file_table_spell (self->present, name), contents);
      else if (!fl_folder_has (self->folder, name))
        g_ptr_array_add (missing, (char *) name);
    }
  listed = fl_agi_list_resources (missing);
  if (listed != NULL)
    fl_notes_add (self->notes, _ ("These lay beside the imported game, and are not copied: %s."),
                  listed);
}

/* Makes @game the only one in the folder. @ledger is nullable. */
static gboolean
replace_game (const Target *self, const FlGame *game, GBytes *ledger, GError **error)
{
  g_autoptr (GHashTable) changes = plan_replacement (self, game, error);

  if (changes == NULL)
    {
      fl_error_prefix_path (self->path, error);
      return FALSE;
    }
  if (self->options.source != NULL)
    plan_support_files (self, changes);
  /* An earlier export keeps the interpreter version that it may have been given since. */
  if (self->options.source != NULL || self->game == NULL || !fl_game_resembles (self->game, game))
    plan_version (self, game, changes);
  if (!back_up_foreign_files (self, game, changes, error))
    return FALSE;
  put (changes, FL_WRITE_BACK_LOG_FILE, ledger);
  if (!fl_folder_commit (self->folder, changes, error))
    return FALSE;
  g_hash_table_foreach (changes, store_receipt, (gpointer) self);
  return TRUE;
}

static gboolean
write_edited_copy (const Target *self, const FlGame *imported, const FlGame *edited, GError **error)
{
  g_autoptr (FlGame) game = fl_game_unpack (self->options.source->game, NULL);
  g_autoptr (FlWriteBackLog) ledger =
      fl_write_back_log_read (NULL, self->options.source, self->options.writer);
  FlWriteBackResult edits = fl_agi_edits_apply (imported, edited, game, ledger);
  g_autoptr (GBytes) ledger_file = fl_write_back_log_dup_bytes (ledger);

  fl_agi_edits_clear (&edits);
  return replace_game (self, game, ledger_file, error);
}

static gboolean
check_same_rules (const FlGame *imported, const FlGame *edited, GError **error)
{
  if (fl_game_get_rules (imported)->id == fl_game_get_rules (edited)->id)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
               _ ("The game follows the %s rules, so the project must follow them too"),
               fl_rules_names[fl_game_get_rules (imported)->id]);
  return FALSE;
}

static gboolean
write_imported (const Target *self, const FlGame *edited, GError **error)
{
  const FlAgiSource *source = self->options.source;
  g_autoptr (FlGame) imported = fl_game_unpack (source->game, error);
  g_autoptr (FlWriteBackLog) ledger =
      fl_write_back_log_read (self->folder, source, self->options.writer);
  g_autofree char *absolute = g_canonicalize_filename (self->path, NULL);
  g_auto (FlWriteBackResult) edits = { 0 };

  if (imported == NULL || !check_same_rules (imported, edited, error))
    return FALSE;
  if (self->game == NULL ||
      (!g_str_equal (absolute, source->folder) &&
       (holds_own_export (self) || !fl_write_back_log_recognises (ledger, imported, self->game))))
    return write_edited_copy (self, imported, edited, error);
  edits = fl_agi_edits_apply (imported, edited, self->game, ledger);
  return write_back (self, self->game, &edits, ledger, error);
}

gboolean
fl_agi_write (const FlGame *game,
              const FlAgiWriteOptions *options,
              const char *folder,
              GPtrArray *notes,
              GError **error)
{
  g_autoptr (FlFolder) opened = fl_folder_open_to_write (folder, error);
  g_autoptr (GHashTable) present = opened != NULL ? fl_agi_files_load (folder, error) : NULL;
  g_autoptr (FlGame) present_game = present != NULL ? fl_agi_files_decode (present, NULL) : NULL;
  const Target self = {
    folder, opened, present, present_game, options != NULL ? *options : (FlAgiWriteOptions){ 0 },
    notes,
  };

  if (present == NULL)
    return FALSE;
  return self.options.source != NULL ? write_imported (&self, game, error)
                                     : replace_game (&self, game, NULL, error);
}
