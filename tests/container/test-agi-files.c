#include "fl-agi-files.h"
#include "fl-agi-finder.h"
#include "fl-error.h"
#include "fl-test.h"

#define BYTES(text) g_bytes_new_static (text, sizeof (text) - 1)

static void
put (GHashTable *files, const char *name, GBytes *bytes)
{
  g_hash_table_insert (files, g_strdup (name), bytes);
}

static void
assert_resource (const FlGame *game, FlResourceKind kind, guint8 number, GBytes *expected)
{
  g_assert_nonnull (fl_game_get_resource (game, kind, number));
  g_assert_true (g_bytes_equal (fl_game_get_resource (game, kind, number), expected));
  g_bytes_unref (expected);
}

static void
assert_problem (const FlGame *game, FlResourceKind kind, guint8 number, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (fl_agi_check_resource (game, kind, number, &error));
  g_assert_cmpstr (error->message, ==, message);
}

static FlGame *
decode (GHashTable *files)
{
  g_autoptr (GError) error = NULL;
  FlGame *game = fl_agi_files_decode (files, &error);

  g_assert_no_error (error);
  return game;
}

/* The way that a game takes through a project and out again. */
static FlGame *
write_and_read (const FlGame *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) packed = fl_game_pack (game);
  g_autoptr (FlGame) unpacked = fl_game_unpack (packed, NULL);
  g_autoptr (GHashTable) files = fl_agi_files_encode (unpacked, &error);

  g_assert_no_error (error);
  return decode (files);
}

static void
assert_same_resources (const FlGame *actual, const FlGame *expected)
{
  for (int kind = 0; kind <= FL_RESOURCE_SOUND; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      if (fl_game_get_resource (expected, kind, number) != NULL)
        assert_resource (actual, kind, number,
                         g_bytes_ref (fl_game_get_resource (expected, kind, number)));
      else
        g_assert_null (fl_game_get_resource (actual, kind, number));
}

/* Picture 0 is packed, and sound 0 is in LZW: reset, a, b, 258, 260, 259, b, end. */
static GHashTable *
make_v3_files (void)
{
  GHashTable *files = fl_file_table_new ();

  put (files, "GrDir",
       BYTES ("\10\0\10\0\13\0\13\0"
              "\0\0\0"
              "\0\0\16"));
  put (files, "grvol.0",
       BYTES ("\x12\x34\x80\10\0\7\0\xF0\x6F\x81\x24\x5F\x25\xFF"
              "\x12\x34\0\12\0\11\0\x00\xC3\x88\x11\x48\x70\xA0\x98\x80"));
  return files;
}

static void
test_v3_is_unpacked_and_stays_v3 (void)
{
  g_autoptr (GHashTable) files = make_v3_files ();
  g_autoptr (GHashTable) written = NULL;
  g_autoptr (FlGame) game = decode (files);

  g_assert_cmpint (fl_game_get_rules (game)->id, ==, FL_RULES_AGI_V3);
  assert_resource (game, FL_RESOURCE_PICTURE, 0, BYTES ("\xF0\x06\xF8\x12\x45\xF2\x05\xFF"));
  assert_resource (game, FL_RESOURCE_SOUND, 0, BYTES ("ababababab"));

  written = fl_agi_files_encode (game, NULL);
  g_assert_true (
      g_bytes_equal (g_hash_table_lookup (written, "GRDIR"), g_hash_table_lookup (files, "GrDir")));
  g_assert_true (g_bytes_equal (g_hash_table_lookup (written, "GRVOL.0"),
                                g_hash_table_lookup (files, "grvol.0")));
}

static void
test_edit_replaces_packed_picture (void)
{
  g_autoptr (GHashTable) files = make_v3_files ();
  g_autoptr (FlGame) game = decode (files);
  g_autoptr (GBytes) picture = BYTES ("\xF0\x01\xFF");
  g_autoptr (FlGame) copy = NULL;

  fl_game_set_resource (game, FL_RESOURCE_PICTURE, 0, picture);
  copy = write_and_read (game);
  assert_same_resources (copy, game);
  g_assert_cmpstr (fl_game_get_v3_prefix (copy), ==, "GR");
}

static void
test_damage_is_named_and_kept (void)
{
  g_autoptr (GHashTable) files = fl_file_table_new ();
  g_autoptr (FlGame) game = NULL;
  g_autoptr (FlGame) copy = NULL;

  put (files, "logdir", BYTES (""));
  put (files, "snddir",
       BYTES ("\x10\0\0"
              "\0\0\0"
              "\0\0\4"
              "\0\0\12"));
  put (files, "vol.0",
       BYTES ("junk"
              "\x12\x34\0\1\0a"
              "\x12\x34\0\77\0cut"));
  game = decode (files);
  copy = write_and_read (game);
  assert_problem (copy, FL_RESOURCE_SOUND, 0, "Sound 0: Its volume is missing or too short");
  assert_problem (copy, FL_RESOURCE_SOUND, 1, "Sound 1: Its header is damaged");
  assert_resource (copy, FL_RESOURCE_SOUND, 2, BYTES ("a"));
  assert_problem (copy, FL_RESOURCE_SOUND, 3, "Sound 3: It is cut short");
  for (int number = 0; number <= 3; number++)
    if (number != 2)
      g_assert_true (g_bytes_equal (fl_game_get_record (copy, FL_RESOURCE_SOUND, number),
                                    fl_game_get_record (game, FL_RESOURCE_SOUND, number)));
}

static void
test_version_comes_from_winagi_project (void)
{
  g_autoptr (GHashTable) files = fl_file_table_new ();
  g_autoptr (FlGame) game = NULL;

  put (files, "LOGDIR", BYTES (""));
  put (files, "quest.wag", BYTES ("[General]\r\n   Interpreter = 2.936\r\n"));
  game = decode (files);
  g_assert_cmpint (fl_game_get_version (game), ==, FL_AGI_2_936);
}

static void
test_unclear_folders_are_refused (void)
{
  g_autoptr (GHashTable) files = fl_file_table_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (fl_agi_files_decode (files, &error));
  g_assert_error (error, FL_ERROR, FL_ERROR_INVALID);
  put (files, "LOGDIR", BYTES (""));
  put (files, "logdir", BYTES ("\0\0\0"));
  g_assert_null (fl_agi_files_decode (files, NULL));
}

static void
test_large_games_fill_volumes_to_the_limit (void)
{
  g_autoptr (FlGame) game = fl_game_new (fl_rules_get (FL_RULES_AGI));
  g_autoptr (GBytes) large = g_bytes_new_take (g_malloc0 (60000), 60000);
  g_autoptr (FlGame) copy = NULL;
  g_autoptr (GError) error = NULL;

  for (int number = 0; number < 85; number++)
    fl_game_set_resource (game, FL_RESOURCE_SOUND, number, large);
  copy = write_and_read (game);
  assert_same_resources (copy, game);
  fl_game_set_resource (game, FL_RESOURCE_SOUND, 255, large);
  g_assert_null (fl_agi_files_encode (game, &error));
  g_assert_error (error, FL_ERROR, FL_ERROR_LIMIT);
}

static FlGame *
open_reference (const char *corpus, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (corpus, folder, name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlGame) game = fl_game_open (path, &error);

  g_assert_no_error (error);
  g_assert_true (fl_agi_is_game_folder (path));
  return write_and_read (game);
}

static void
assert_hash (const FlGame *game, GStrv fields)
{
  static const char initials[] = "LPVS";
  const FlResourceKind kind = strchr (initials, fields[1][0]) - initials;
  GBytes *resource = fl_game_get_resource (game, kind, g_ascii_strtoull (fields[2], NULL, 10));
  g_autofree char *hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, resource);

  g_assert_cmpstr (hash, ==, fields[4]);
}

static void
test_corpus_keeps_its_hashes (void)
{
  g_autofree char *corpus = fl_test_reference_path ("corpus");
  g_autofree char *path = NULL, *table = NULL, *name = NULL;
  g_autoptr (FlGame) game = NULL;
  g_auto (GStrv) lines = NULL;

  if (corpus == NULL)
    return;
  path = g_build_filename (corpus, "resources.tsv", NULL);
  g_assert_true (g_file_get_contents (path, &table, NULL, NULL));
  lines = g_strsplit (g_strchomp (table), "\n", -1);
  for (int i = 1; lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = g_strsplit (g_strchomp (lines[i]), "\t", -1);

      if (g_strcmp0 (name, fields[0]) != 0)
        {
          g_free (name);
          name = g_strdup (fields[0]);
          g_clear_pointer (&game, fl_game_unref);
          game = open_reference (corpus, "games", name);
        }
      assert_hash (game, fields);
    }
}

static void
test_corpus_compression_and_bitmaps (void)
{
  g_autofree char *corpus = fl_test_reference_path ("corpus");
  g_autoptr (FlGame) plain = NULL;
  g_autoptr (FlGame) compressed = NULL;
  g_autoptr (FlGame) extended = NULL;

  if (corpus == NULL)
    return;
  plain = open_reference (corpus, "games", "buddhies");
  compressed = open_reference (corpus, "derived-v3", "buddhies");
  assert_same_resources (compressed, plain);
  extended = open_reference (corpus, "games", "dsh256");
  g_assert_true (fl_agi_check_resource (extended, FL_RESOURCE_PICTURE, 2, NULL));
  assert_problem (extended, FL_RESOURCE_PICTURE, 3,
                  "Picture 3: It is an AGI256 bitmap, which is not supported");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/agi-files/v3", test_v3_is_unpacked_and_stays_v3);
  g_test_add_func ("/agi-files/edit", test_edit_replaces_packed_picture);
  g_test_add_func ("/agi-files/damage", test_damage_is_named_and_kept);
  g_test_add_func ("/agi-files/version", test_version_comes_from_winagi_project);
  g_test_add_func ("/agi-files/unclear", test_unclear_folders_are_refused);
  g_test_add_func ("/agi-files/volumes", test_large_games_fill_volumes_to_the_limit);
  g_test_add_func ("/agi-files/corpus/hashes", test_corpus_keeps_its_hashes);
  g_test_add_func ("/agi-files/corpus/compression", test_corpus_compression_and_bitmaps);
  return g_test_run ();
}
