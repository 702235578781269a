#include <glib/gi18n-lib.h>

#include "fl-agi-directories.h"
#include "fl-agi-files.h"
#include "fl-agi-record.h"
#include "fl-binary.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-items.h"
#include "fl-logic.h"
#include "fl-tracks.h"
#include "fl-view.h"
#include "fl-words.h"

#define DIRECTORY_PATTERN "^[A-Z0-9_]{0,8}DIR$"
#define GAME_FILE_PATTERN "^([A-Z0-9_]{0,8}(DIR|VOL\\.[0-9]{1,2})|OBJECT|WORDS\\.TOK)$"
#define WINAGI_PATTERN "\\.WAG$"
#define PALETTE_PATTERN "^PAL\\.[0-9]{3}\\z"
#define INTERPRETER_PATTERN                                                                        \
  "^(AGI|HGC_FONT|SIERRASTANDARD|AGI-FONT-[A-Z]+\\.BIN|[A-Z0-9_~!-]{1,8}\\.(OVL|COM|EXE|BAT|"      \
  "SYS16))\\z"

typedef struct
{
  FlGame *game;
  gboolean v3;
  GBytes *volumes[FL_MAX_VOLUMES];
  const FlDirectories *directories;
} Source;

static gboolean
matches (const char *pattern, const char *name)
{
  return g_regex_match_simple (pattern, name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

gboolean
fl_agi_is_game_file (const char *name)
{
  return matches (GAME_FILE_PATTERN, name);
}

GPtrArray *
fl_agi_list_palettes (GHashTable *files)
{
  GPtrArray *names = fl_file_table_list (files);

  for (guint i = names->len; i-- > 0;)
    if (!matches (PALETTE_PATTERN, names->pdata[i]))
      g_ptr_array_remove_index (names, i);
  return names;
}

gboolean
fl_agi_is_support_file (const char *name)
{
  return matches (PALETTE_PATTERN, name) || matches (INTERPRETER_PATTERN, name);
}

gboolean
fl_agi_is_loaded_file (const char *name)
{
  return fl_agi_is_game_file (name) || fl_agi_is_support_file (name) ||
         matches (WINAGI_PATTERN, name);
}

/* A v3 game's directory and volumes begin with the same letters, such as “KQ4”. */
static char *
find_v3_prefix (GHashTable *files)
{
  g_autoptr (GPtrArray) names = fl_file_table_list (files);

  for (guint i = 0; i < names->len; i++)
    if (matches (DIRECTORY_PATTERN, names->pdata[i]))
      {
        const char *name = names->pdata[i];
        g_autofree char *prefix = g_ascii_strup (name, (gssize) (strlen (name) - strlen ("DIR")));
        g_autofree char *first_volume = g_strconcat (prefix, "VOL.0", NULL);

        if (g_hash_table_contains (files, fl_file_table_spell (files, first_volume)))
          return g_steal_pointer (&prefix);
      }
  return NULL;
}

gboolean
fl_agi_files_have_directory (GHashTable *files)
{
  g_autofree char *v3_prefix = find_v3_prefix (files);

  return v3_prefix != NULL || g_hash_table_contains (files, fl_file_table_spell (files, "LOGDIR"));
}

gboolean
fl_agi_is_game_folder (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  g_autoptr (GHashTable) files = fl_file_table_new ();
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (fl_agi_is_game_file (name))
      {
        g_autofree char *file = g_build_filename (path, name, NULL);

        if (g_file_test (file, G_FILE_TEST_IS_REGULAR))
          g_hash_table_insert (files, g_strdup (name), NULL);
      }
  return fl_agi_files_have_directory (files);
}

static gboolean
load_file (GHashTable *files, const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  const gboolean is_needed = !matches (INTERPRETER_PATTERN, name);
  GBytes *bytes;

  /* A folder or a dangling link may have the name of a game file. */
  if (g_file_test (path, G_FILE_TEST_IS_DIR) || !g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;
  /* A program that is too large or cannot be read is no reason to refuse the game beside it. */
  bytes = fl_file_read_limited (path, FL_MAX_AGI_FILE_SIZE, is_needed ? error : NULL);
  if (bytes != NULL)
    g_hash_table_insert (files, g_strdup (name), bytes);
  return bytes != NULL || !is_needed;
}

GHashTable *
fl_agi_files_load (const char *folder, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, error);
  g_autoptr (GHashTable) files = fl_file_table_new ();
  const char *name;

  if (dir == NULL)
    return NULL;
  while ((name = g_dir_read_name (dir)) != NULL)
    if (fl_agi_is_loaded_file (name) && !load_file (files, folder, name, error))
      return NULL;
  return g_steal_pointer (&files);
}

/* Returns the same files by their names in upper case. */
static GHashTable *
fold_names (GHashTable *files, GError **error)
{
  g_autoptr (GHashTable) folded = fl_file_table_new ();
  GHashTableIter iter;
  gpointer name, bytes;

  g_hash_table_iter_init (&iter, files);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    {
      g_autofree char *upper = g_ascii_strup (name, -1);
      GBytes *twin = g_hash_table_lookup (folded, upper);

      if (twin != NULL && !fl_agi_is_support_file (name) && !g_bytes_equal (twin, bytes))
        {
          g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                       _ ("Two different files are called %s, apart from letter case"), upper);
          return NULL;
        }
      g_hash_table_insert (folded, g_steal_pointer (&upper), g_bytes_ref (bytes));
    }
  return g_steal_pointer (&folded);
}

/* Only a WinAGI project file, if there is just one, tells which interpreter a game is for. */
static void
read_version (FlGame *game, GHashTable *files)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("^\\s*Interpreter\\s*=\\s*\"?([23])\\.(?:(\\d{3})\\.)?(\\d{3})\\b",
                   G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (GStrv) parts = NULL;
  GBytes *project = NULL;
  GHashTableIter iter;
  gpointer name, bytes;
  guint n_projects = 0, version = 0;

  g_hash_table_iter_init (&iter, files);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    if (matches (WINAGI_PATTERN, name) && n_projects++ == 0)
      project = bytes;
  if (n_projects != 1 || g_bytes_get_size (project) == 0 ||
      !g_regex_match_full (regex, g_bytes_get_data (project, NULL),
                           (gssize) g_bytes_get_size (project), 0, 0, &match, NULL))
    return;
  parts = g_match_info_fetch_all (match);
  for (int i = 1; parts[i] != NULL; i++)
    version = 1000 * version + g_ascii_strtoull (parts[i], NULL, 10);
  if (version / 1000000 == fl_game_get_version (game) / 1000000)
    fl_game_set_version (game, version);
}

/* Where no header can be trusted, a record reaches as far as the next one. */
static gsize
measure_damaged_record (const Source *self, FlDirectoryEntry entry)
{
  gsize size = FL_MAX_RECORD_SIZE;

  for (int kind = 0; kind < FL_N_VOLUME_KINDS; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      {
        const FlDirectoryEntry other = fl_directories_get (self->directories, kind, number);

        if (other.is_present && other.volume == entry.volume && other.offset > entry.offset)
          size = MIN (size, other.offset - entry.offset);
      }
  return size;
}

static GBytes *
cut_record (const Source *self, FlDirectoryEntry entry)
{
  GBytes *volume = self->volumes[entry.volume];
  g_autoptr (GBytes) rest = NULL;
  gsize size;

  if (volume == NULL || entry.offset >= g_bytes_get_size (volume))
    return g_bytes_new (NULL, 0);
  rest = g_bytes_new_from_bytes (volume, entry.offset, g_bytes_get_size (volume) - entry.offset);
  size = fl_record_measure (rest, self->v3);
  if (size == 0 || size > g_bytes_get_size (rest))
    size = MIN (measure_damaged_record (self, entry), g_bytes_get_size (rest));
  return g_bytes_new_from_bytes (rest, 0, size);
}

static void
read_resource (Source *self, FlResourceKind kind, guint8 number)
{
  g_autoptr (GBytes) record =
      cut_record (self, fl_directories_get (self->directories, kind, number));
  g_autoptr (GBytes) resource = fl_record_decode (record, kind, self->v3, NULL);

  fl_game_set_resource (self->game, kind, number, resource);
  if (resource == NULL || self->v3)
    fl_game_set_record (self->game, kind, number, record);
}

static void
read_volumes (FlGame *game, GHashTable *files)
{
  const char *v3_prefix = fl_game_get_v3_prefix (game);
  g_autoptr (FlDirectories) directories = fl_directories_read (files, v3_prefix);
  Source source = { .game = game, .v3 = v3_prefix != NULL, .directories = directories };

  for (guint number = 0; number < FL_MAX_VOLUMES; number++)
    {
      g_autofree char *name = fl_directories_name_volume (directories, number);

      source.volumes[number] = g_hash_table_lookup (files, name);
    }
  for (int kind = 0; kind < FL_N_VOLUME_KINDS; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      if (fl_directories_get (directories, kind, number).is_present)
        read_resource (&source, kind, number);
}

FlGame *
fl_agi_files_decode (GHashTable *files, GError **error)
{
  g_autoptr (GHashTable) folded = fold_names (files, error);
  g_autofree char *v3_prefix = NULL;
  gboolean v3;
  FlGame *game;

  if (folded == NULL)
    return NULL;
  v3 = !g_hash_table_contains (folded, "LOGDIR");
  v3_prefix = v3 ? find_v3_prefix (folded) : NULL;
  if (v3 && v3_prefix == NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("This is not an AGI game: it has no LOGDIR, nor a v3 directory and volume"));
      return NULL;
    }
  game = fl_game_new (fl_rules_get (v3 ? FL_RULES_AGI_V3 : FL_RULES_AGI));
  fl_game_set_v3_prefix (game, v3_prefix);
  read_version (game, folded);
  read_volumes (game, folded);
  fl_game_set_resource (game, FL_RESOURCE_WORDS, 0, g_hash_table_lookup (folded, "WORDS.TOK"));
  fl_game_set_resource (game, FL_RESOURCE_ITEMS, 0, g_hash_table_lookup (folded, "OBJECT"));
  return game;
}

static gboolean
check_content (GBytes *resource, FlResourceKind kind, GError **error)
{
  g_autoptr (FlLogic) logic = NULL;
  g_autoptr (FlView) view = NULL;
  g_autoptr (GArray) words = NULL;
  g_autoptr (FlItems) items = NULL;

  switch (kind)
    {
    case FL_RESOURCE_LOGIC:
      return (logic = fl_logic_decode (resource, error)) != NULL;
    case FL_RESOURCE_VIEW:
      return (view = fl_view_decode (resource, error)) != NULL;
    case FL_RESOURCE_SOUND:
      return fl_tracks_check (resource, error);
    case FL_RESOURCE_WORDS:
      return (words = fl_words_decode (resource, error)) != NULL;
    case FL_RESOURCE_ITEMS:
      return (items = fl_items_decode (resource, error)) != NULL;
    case FL_RESOURCE_PICTURE:
      if (!fl_resource_is_bitmap (resource))
        return TRUE;
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("It is an AGI256 bitmap, which is not supported"));
      return FALSE;
    default:
      return TRUE;
    }
}

gboolean
fl_agi_check_resource (const FlGame *game, FlResourceKind kind, guint8 number, GError **error)
{
  GBytes *record = fl_game_get_record (game, kind, number);
  GBytes *resource = fl_game_get_resource (game, kind, number);
  g_autoptr (GBytes) decoded = NULL;
  g_autofree char *name = NULL;

  if (resource == NULL && record == NULL)
    return TRUE;
  if (resource == NULL)
    resource = decoded =
        fl_record_decode (record, kind, fl_game_get_v3_prefix (game) != NULL, error);
  if (resource != NULL && check_content (resource, kind, error))
    return TRUE;
  name = fl_resource_describe (kind, number);
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}
