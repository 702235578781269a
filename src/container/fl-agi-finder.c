#include "fl-agi-finder.h"

#include <glib/gi18n-lib.h>

#include "fl-agi-files.h"
#include "fl-agi-zip.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-folder.h"

enum
{
  MAX_PACKED_SIZE = 128 << 20, /* more than the most resources of the greatest size */
  MAX_NAMED = 6,               /* games in one message */
};

void
fl_found_game_free (FlFoundGame *self)
{
  g_free (self->path);
  g_clear_pointer (&self->game, fl_game_unref);
  g_hash_table_unref (self->support_files);
  g_ptr_array_unref (self->other_names);
  g_free (self);
}

static gboolean
is_file_of_game (const char *path)
{
  g_autofree char *name = g_path_get_basename (path), *folder = g_path_get_dirname (path);

  return fl_agi_is_loaded_file (name) && g_file_test (path, G_FILE_TEST_IS_REGULAR) &&
         fl_agi_is_game_folder (folder);
}

/* The names of the folders in @path that hold games. */
static GPtrArray *
list_games_below (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *folder = g_build_filename (path, name, NULL);

      if (*name != '.' && !g_str_has_prefix (name, FL_BACKUP_PREFIX) &&
          fl_agi_is_game_folder (folder))
        g_ptr_array_add (names, g_strdup (name));
    }
  return names;
}

gboolean
fl_agi_can_find (const char *path)
{
  g_autoptr (GPtrArray) below = NULL;

  g_return_val_if_fail (path != NULL, FALSE);

  if (fl_agi_is_zip (path) || fl_agi_is_game_folder (path) || is_file_of_game (path))
    return TRUE;
  below = list_games_below (path);
  return below->len > 0;
}

static gboolean
check_one_at_most (GPtrArray *games, GError **error)
{
  g_autoptr (GString) listed = g_string_new (NULL);

  if (games->len <= 1)
    return TRUE;
  fl_file_table_sort_names (games);
  for (guint i = 0; i < games->len && i <= MAX_NAMED; i++)
    {
      g_autofree char *shown = g_filename_display_name (games->pdata[i]);

      g_string_append_printf (listed, "%s%s", i > 0 ? ", " : "", i < MAX_NAMED ? shown : "…");
    }
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
               _ ("It holds several AGI games (%s); open the folder of one"), listed->str);
  return FALSE;
}

static char *
choose_folder (const char *path, GError **error)
{
  g_autoptr (GPtrArray) below = NULL;

  if (fl_agi_is_game_folder (path))
    return g_strdup (path);
  if (is_file_of_game (path))
    return g_path_get_dirname (path);
  below = list_games_below (path);
  if (!check_one_at_most (below, error))
    return NULL;
  return g_build_filename (path, below->len > 0 ? below->pdata[0] : NULL, NULL);
}

static void
add_other_name (FlFoundGame *self, const char *name)
{
  if (*name != '.' && !g_str_has_prefix (name, "footline-"))
    g_ptr_array_add (self->other_names, g_filename_display_name (name));
}

static GHashTable *
load_folder (FlFoundGame *self, const char *path, GError **error)
{
  g_autoptr (GDir) dir = NULL;
  GHashTable *files;
  const char *name;

  self->path = choose_folder (path, error);
  if (self->path == NULL)
    {
      g_prefix_error (error, "%s: ", path);
      return NULL;
    }
  files = fl_agi_files_load (self->path, error);
  dir = files != NULL ? g_dir_open (self->path, 0, NULL) : NULL;
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (!g_hash_table_contains (files, name))
      add_other_name (self, name);
  if (files != NULL)
    fl_folder_overlay_journal (self->path, fl_agi_is_loaded_file, files);
  return files;
}

static guint
count_levels (const char *folder)
{
  guint n_levels = !g_str_equal (folder, ".");

  for (const char *at = folder; *at != '\0'; at++)
    n_levels += *at == '/';
  return n_levels;
}

/* Games further down are backups or extras of the topmost. The names are borrowed. */
static GPtrArray *
list_topmost_games (GHashTable *folders)
{
  GPtrArray *games = g_ptr_array_new ();
  guint top = G_MAXUINT;
  GHashTableIter iter;
  gpointer folder, files;

  g_hash_table_iter_init (&iter, folders);
  while (g_hash_table_iter_next (&iter, &folder, &files))
    if (count_levels (folder) <= top && fl_agi_files_have_directory (files))
      {
        if (count_levels (folder) < top)
          g_ptr_array_set_size (games, 0);
        top = count_levels (folder);
        g_ptr_array_add (games, folder);
      }
  return games;
}

static GHashTable *
take_from_zip (FlFoundGame *self, GHashTable *folders, const GPtrArray *others, GError **error)
{
  g_autoptr (GPtrArray) games = list_topmost_games (folders);

  if (!check_one_at_most (games, error))
    return NULL;
  if (games->len == 0)
    return fl_file_table_new ();
  for (guint i = 0; i < others->len; i++)
    {
      g_autofree char *folder = g_path_get_dirname (others->pdata[i]);
      g_autofree char *name = g_path_get_basename (others->pdata[i]);

      if (g_str_equal (folder, games->pdata[0]))
        add_other_name (self, name);
    }
  return g_hash_table_ref (g_hash_table_lookup (folders, games->pdata[0]));
}

static GHashTable *
load_zip (FlFoundGame *self, const char *path, GError **error)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) folders = fl_agi_zip_load (path, others, error);
  GHashTable *files = folders != NULL ? take_from_zip (self, folders, others, error) : NULL;

  self->path = g_strdup (path);
  if (files == NULL)
    g_prefix_error (error, "%s: ", path);
  return files;
}

static void
keep_support_file (gpointer name, gpointer bytes, gpointer support_files)
{
  if (fl_agi_is_support_file (name))
    g_hash_table_insert (support_files, g_strdup (name), g_bytes_ref (bytes));
}

FlFoundGame *
fl_agi_find (const char *path, GError **error)
{
  g_autoptr (FlFoundGame) self = NULL;
  g_autoptr (GHashTable) files = NULL;

  g_return_val_if_fail (path != NULL, NULL);

  self = g_new0 (FlFoundGame, 1);
  self->support_files = fl_file_table_new ();
  self->other_names = g_ptr_array_new_with_free_func (g_free);
  files = fl_agi_is_zip (path) ? load_zip (self, path, error) : load_folder (self, path, error);
  if (files == NULL)
    return NULL;
  self->game = fl_agi_files_decode (files, error);
  if (self->game == NULL)
    {
      g_prefix_error (error, "%s: ", self->path);
      return NULL;
    }
  g_hash_table_foreach (files, keep_support_file, self->support_files);
  fl_file_table_sort_names (self->other_names);
  return g_steal_pointer (&self);
}

FlGame *
fl_game_open (const char *path, GError **error)
{
  g_autoptr (FlFoundGame) found = NULL;
  g_autoptr (GBytes) container = NULL;
  FlGame *self;

  if (g_file_test (path, G_FILE_TEST_IS_DIR) || fl_agi_can_find (path))
    {
      found = fl_agi_find (path, error);
      return found != NULL ? fl_game_ref (found->game) : NULL;
    }
  container = fl_file_read_limited (path, MAX_PACKED_SIZE, error);
  if (container == NULL)
    return NULL;
  self = fl_game_unpack (container, error);
  if (self == NULL)
    g_prefix_error (error, "%s: ", path);
  return self;
}
