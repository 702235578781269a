/* AGI's binary formats, and the engine's own game and save files. */

#include "fl-agi-files.h"
#include "fl-agi-record.h"
#include "fl-binary.h"
#include "fl-commands.h"
#include "fl-cost-map.h"
#include "fl-engine.h"
#include "fl-export.h"
#include "fl-fuzz.h"
#include "fl-items.h"
#include "fl-picture.h"
#include "fl-project-file.h"
#include "fl-replay.h"
#include "fl-test.h"
#include "fl-words.h"

/* Stands between the files of a folder, each of which begins with its name and a line feed. */
#define FILE_MARK "\xFE<file>"

static void
add_resources (GPtrArray *seeds, FlResourceKind kind)
{
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      GBytes *resource = fl_game_get_resource (fl_fuzz_get_sample_game (), kind, number);

      if (resource != NULL)
        g_ptr_array_add (seeds, g_bytes_ref (resource));
    }
}

static FlGame *
export_starter (void)
{
  g_autoptr (FlProject) starter = fl_project_new_starter ();

  return fl_export_game (starter, &(FlExportOptions){ .format = FL_FORMAT_AGI }, NULL);
}

static void
run_picture (GBytes *input)
{
  const FlRules *rules = fl_rules_get (g_bytes_get_size (input) % (FL_RULES_AGI_V3 + 1));
  g_autofree FlPlanes *drawn = g_new (FlPlanes, 1), *replayed = g_new (FlPlanes, 1);
  g_autoptr (FlCommands) commands = fl_commands_new (input, rules);
  g_autoptr (FlReplay) replay = NULL;

  fl_planes_clear (drawn, rules);
  *replayed = *drawn;
  fl_picture_draw (input, rules, drawn);
  replay = fl_replay_new (input, rules, replayed);
  fl_replay_seek (replay, G_MAXUINT);
  fl_test_assert_planes_equal (replayed, drawn);
  g_free (fl_cost_map_new (input, rules));
  if (fl_commands_get_length (commands) > 0)
    g_bytes_unref (fl_commands_delete (commands, fl_commands_get_length (commands) / 2));
}

static void
seed_picture (GPtrArray *seeds)
{
  static const guint8 picture[] = { 0xF0, 2,  0xF2, 9,    0xF6, 10,   10, 90,  20,  40,  80,
                                    10,   10, 0xF8, 40,   30,   0xF4, 5,  5,   50,  60,  0xF7,
                                    70,   70, 0x3A, 0xF9, 0x25, 0xFA, 8,  100, 100, 0xFF };

  g_ptr_array_add (seeds, g_bytes_new_static (picture, sizeof picture));
}

static void
run_view (GBytes *input)
{
  g_autoptr (FlView) view = fl_view_decode (input, NULL);
  g_autoptr (GBytes) encoded = view != NULL ? fl_view_encode (view, NULL) : NULL;
  g_autoptr (FlView) again = encoded != NULL ? fl_view_decode (encoded, NULL) : NULL;

  g_assert_true ((encoded == NULL) == (again == NULL));
}

static void
seed_view (GPtrArray *seeds)
{
  add_resources (seeds, FL_RESOURCE_VIEW);
}

static void
run_words (GBytes *input)
{
  g_autoptr (GArray) words = fl_words_decode (input, NULL);

  if (words != NULL)
    g_bytes_unref (fl_words_encode (words, NULL));
}

static void
seed_words (GPtrArray *seeds)
{
  add_resources (seeds, FL_RESOURCE_WORDS);
}

static void
run_items (GBytes *input)
{
  g_autoptr (FlItems) items = fl_items_decode (input, NULL);

  if (items != NULL)
    g_bytes_unref (fl_items_encode (items, NULL));
}

static void
seed_items (GPtrArray *seeds)
{
  add_resources (seeds, FL_RESOURCE_ITEMS);
}

static void
run_logic (GBytes *input)
{
  FlGame *game = fl_fuzz_get_sample_game ();
  g_autoptr (GBytes) own = g_bytes_ref (fl_game_get_resource (game, FL_RESOURCE_LOGIC, 0));

  fl_game_set_resource (game, FL_RESOURCE_LOGIC, 0, input);
  fl_fuzz_play (game);
  fl_game_set_resource (game, FL_RESOURCE_LOGIC, 0, own);
}

static void
seed_logic (GPtrArray *seeds)
{
  add_resources (seeds, FL_RESOURCE_LOGIC);
}

static void
run_lzw (GBytes *input)
{
  g_bytes_unref (fl_record_decode (input, FL_RESOURCE_LOGIC, TRUE, NULL));
  g_bytes_unref (fl_record_decode (input, FL_RESOURCE_PICTURE, TRUE, NULL));
}

static void
seed_lzw (GPtrArray *seeds)
{
  /* The nine-bit codes for a fresh table, “A”, “B” and the end; then a packed picture. */
  static const guint8 compressed[] = { 0x12, 0x34, 0, 2, 0, 5, 0, 0x00, 0x83, 0x08, 0x09, 0x08 };
  static const guint8 packed[] = { 0x12, 0x34, 0x80, 3, 0, 3, 0, 0xF0, 0x2F, 0xF0 };

  g_ptr_array_add (seeds, g_bytes_new_static (compressed, sizeof compressed));
  g_ptr_array_add (seeds, g_bytes_new_static (packed, sizeof packed));
}

static GHashTable *
split_into_files (GBytes *input)
{
  GHashTable *files = fl_file_table_new ();
  gsize size;
  const char *at = g_bytes_get_data (input, &size);

  while (size > 0)
    {
      const char *mark = memmem (at, size, FILE_MARK, strlen (FILE_MARK));
      const gsize length = mark != NULL ? (gsize) (mark - at) : size;
      const char *line_end = memchr (at, '\n', length);
      const gsize used = MIN (size, length + strlen (FILE_MARK));

      if (line_end != NULL)
        g_hash_table_insert (files, g_strndup (at, line_end - at),
                             g_bytes_new (line_end + 1, at + length - line_end - 1));
      at += used;
      size -= used;
    }
  return files;
}

static GBytes *
join_files (const FlGame *game)
{
  g_autoptr (GHashTable) files = fl_agi_files_encode (game, NULL);
  GString *joined = g_string_new (NULL);
  GHashTableIter iter;
  gpointer name, bytes;

  g_hash_table_iter_init (&iter, files);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    {
      g_string_append_printf (joined, "%s\n", (const char *) name);
      g_string_append_len (joined, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      g_string_append (joined, FILE_MARK);
    }
  return g_string_free_to_bytes (joined);
}

static void
run_container (GBytes *input)
{
  g_autoptr (GHashTable) files = split_into_files (input);
  g_autoptr (FlGame) game = fl_agi_files_decode (files, NULL);
  g_autoptr (GHashTable) written = game != NULL ? fl_agi_files_encode (game, NULL) : NULL;
  g_autoptr (FlGame) again = written != NULL ? fl_agi_files_decode (written, NULL) : NULL;

  g_assert_true ((written == NULL) == (again == NULL));
  for (int i = 0; game != NULL && i < FL_N_RESOURCE_KINDS * FL_N_RESOURCE_NUMBERS; i++)
    fl_agi_check_resource (game, i / FL_N_RESOURCE_NUMBERS, i % FL_N_RESOURCE_NUMBERS, NULL);
}

static void
seed_container (GPtrArray *seeds)
{
  g_autoptr (FlGame) game = export_starter ();

  g_ptr_array_add (seeds, join_files (game));
  fl_game_set_v3_prefix (game, "FZ");
  g_ptr_array_add (seeds, join_files (game));
}

/* Mends the digest, which would otherwise keep every mutation from what lies behind it. */
static GBytes *
reseal (GBytes *input)
{
  gsize size, payload_at;
  const char *data = g_bytes_get_data (input, &size);
  const char *magic_end = size > 0 ? memchr (data, '\0', size) : NULL;
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0), header = NULL, payload = NULL;

  if (magic_end == NULL)
    return g_bytes_ref (input);
  header = fl_wrap_with_checksum (data, 0, nothing);
  payload_at = g_bytes_get_size (header);
  if (size < payload_at)
    return g_bytes_ref (input);
  payload = g_bytes_new_from_bytes (input, payload_at, size - payload_at);
  return fl_wrap_with_checksum (data, magic_end[1], payload);
}

static void
run_game (GBytes *input)
{
  g_autoptr (GBytes) sealed = reseal (input);
  g_autoptr (FlGame) game = fl_game_unpack (sealed, NULL);

  if (game != NULL)
    fl_fuzz_play (game);
}

static void
seed_game (GPtrArray *seeds)
{
  g_autoptr (FlGame) game = export_starter ();

  g_ptr_array_add (seeds, fl_game_pack (game));
}

static void
run_save (GBytes *input)
{
  g_autoptr (FlEngine) engine = fl_engine_new (fl_fuzz_get_sample_game (), 0, NULL);
  g_autoptr (GBytes) sealed = reseal (input);

  if (!fl_engine_restore (engine, sealed, NULL))
    return;
  for (int i = 0; i < 4 && fl_engine_tick (engine, NULL); i++)
    fl_engine_get_screen (engine);
}

static void
seed_save (GPtrArray *seeds)
{
  g_autoptr (FlEngine) engine = fl_engine_new (fl_fuzz_get_sample_game (), 0, NULL);

  for (int room = 1; room <= 3; room++)
    {
      g_assert_true (fl_engine_enter_room (engine, room, NULL));
      g_ptr_array_add (seeds, fl_engine_save (engine));
    }
}

const FlFuzzTarget fl_fuzz_agi_targets[] = {
  { "picture", run_picture, seed_picture },
  { "view", run_view, seed_view },
  { "words", run_words, seed_words },
  { "items", run_items, seed_items },
  { "logic", run_logic, seed_logic },
  { "lzw", run_lzw, seed_lzw },
  { "container", run_container, seed_container },
  { "game", run_game, seed_game },
  { "save", run_save, seed_save },
  { 0 },
};
