/* Views, words, items, text and game files, to and from their bytes. */

#include "fl-agi-files.h"
#include "fl-charset.h"
#include "fl-error.h"
#include "fl-items.h"
#include "fl-test-game.h"
#include "fl-test-picture.h"
#include "fl-words.h"

static void
add_random_loop (FlView *view)
{
  const int loop = fl_view_add_loop (view);

  for (int n_cels = g_test_rand_int_range (1, 4); n_cels > 0; n_cels--)
    {
      const int width = g_test_rand_int_range (1, 40), height = g_test_rand_int_range (1, 9);
      guint8 pixels[40 * 9], colour = FL_CLEAR;

      for (int i = 0; i < width * height; i++)
        {
          if (g_test_rand_int_range (0, 9) == 0)
            colour = g_test_rand_bit () ? FL_CLEAR : g_test_rand_int_range (1, FL_N_COLOURS);
          pixels[i] = colour;
        }
      fl_view_add_cel (view, loop, width, height, pixels);
    }
}

static void
assert_same_cels (const FlView *actual, const FlView *expected, int loop)
{
  g_assert_cmpint (fl_view_get_n_cels (actual, loop), ==, fl_view_get_n_cels (expected, loop));
  for (int cel = 0; cel < fl_view_get_n_cels (expected, loop); cel++)
    {
      const FlCel *a = fl_view_get_cel (actual, loop, cel);
      const FlCel *b = fl_view_get_cel (expected, loop, cel);

      g_assert_cmpint (a->width, ==, b->width);
      g_assert_true (g_bytes_equal (a->pixels, b->pixels));
    }
}

static void
test_views_keep_their_pixels (void)
{
  for (int run = 0; run < 50; run++)
    {
      g_autoptr (FlView) view = fl_view_new ();
      g_autoptr (FlView) copy = NULL;
      g_autoptr (GBytes) resource = NULL;

      view->description = g_strdup ("Une clé");
      for (int loop = 0; loop < 11; loop++)
        if (loop > 0 && g_test_rand_bit ())
          fl_test_view_add_mirror (view, g_test_rand_int_range (0, loop));
        else
          add_random_loop (view);
      resource = fl_view_encode (view, NULL);
      copy = fl_view_decode (resource, NULL);
      g_assert_cmpstr (copy->description, ==, view->description);
      for (int loop = 0; loop < (int) view->loops->len; loop++)
        assert_same_cels (copy, view, loop);
    }
}

static void
test_cel_of_sixteen_colours_is_refused (void)
{
  g_autoptr (FlView) view = fl_view_new ();
  g_autoptr (GError) error = NULL;
  guint8 pixels[FL_N_COLOURS];

  for (int colour = 0; colour < FL_N_COLOURS; colour++)
    pixels[colour] = colour;
  fl_view_add_cel (view, fl_view_add_loop (view), FL_N_COLOURS, 1, pixels);
  g_assert_null (fl_view_encode (view, &error));
  g_assert_true (g_str_has_prefix (error->message, "Loop 0, cel 0: "));
}

static void
test_words_are_sorted_and_shortened (void)
{
  static const guint8 entries[] = { 0, 0x13, 0x10, 0x1C, 0x94, 0, 3, 2, 0x10, 0x94, 0, 2, 0 };
  g_autoptr (GArray) words = fl_words_new ();
  g_autoptr (GBytes) resource = NULL;

  fl_words_add (words, "look", 2);
  fl_words_add (words, "lock", 3);
  resource = fl_words_encode (words, NULL);
  g_assert_cmpmem ((const guint8 *) g_bytes_get_data (resource, NULL) + 52,
                   g_bytes_get_size (resource) - 52, entries, sizeof entries);
  fl_words_add (words, "9lives", 4);
  g_assert_null (fl_words_encode (words, NULL));
}

static void
test_plain_item_file_is_read (void)
{
  g_autoptr (GBytes) plain = g_bytes_new_static ("\3\0\20\3\0\7key", 10);
  g_autoptr (FlItems) items = fl_items_decode (plain, NULL);

  g_assert_cmpuint (items->entries->len, ==, 1);
  g_assert_cmpstr (g_array_index (items->entries, FlItemEntry, 0).name, ==, "key");
  g_assert_cmpint (g_array_index (items->entries, FlItemEntry, 0).room, ==, 7);
}

static void
test_text_takes_the_code_page (void)
{
  g_autofree char *text = fl_charset_encode ("“Cafe\u0301” — ñ", NULL);
  g_autofree char *decoded = fl_charset_decode (text);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (text, ==, "\"Caf\x82\" -- \xA4");
  g_assert_cmpstr (decoded, ==, "\"Café\" -- ñ");
  g_assert_null (fl_charset_encode ("5 €", &error));
  g_assert_nonnull (strstr (error->message, "€"));
}

static void
test_lines_wrap_short_of_the_width (void)
{
  static const char *const cases[][2] = {
    { "", "" },
    { "abc de", "abc de" },
    { "abc def", "abc|def" },
    { "a bcdefghijk l", "a|bcdefgh|ijk l" },
    { "a\n\nb\n", "a||b|" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) lines = fl_charset_wrap (cases[i][0], 7);
      g_autofree char *joined = g_strjoinv ("|", lines);

      g_assert_cmpstr (joined, ==, cases[i][1]);
    }
}

static FlGame *
make_game (void)
{
  return fl_test_game_new (FL_RULES_AGI,
                           "word \"look\" 2 word \"lock\" 3 item \"key\" 255 sound 1 9 "
                           "picture 1 { visual 2 at 5 5 20 3 }"
                           "logic 1 { actor(o0, 40, 100, 0); sound(1, f50); show.obj(0);"
                           "          if (said(2)) { status(); print(\"%w1 %o1\"); } }");
}

static void
test_huge_resources_are_refused (void)
{
  static const FlResourceKind kinds[] = { FL_RESOURCE_LOGIC, FL_RESOURCE_WORDS, FL_RESOURCE_ITEMS };
  const gsize size = FL_MAX_RESOURCE_SIZE + 1;
  g_autoptr (GBytes) huge = g_bytes_new_take (g_malloc0 (size), size);

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (FlGame) game = make_game ();
      g_autoptr (GError) error = NULL;

      fl_game_set_resource (game, kinds[i], 0, huge);
      g_assert_null (fl_engine_new (game, 0, &error));
      g_assert_true (
          g_str_has_suffix (error->message, ": It takes 65536 bytes, and the limit is 65535"));
    }
}

static void
test_game_file_keeps_names_and_notices_damage (void)
{
  g_autoptr (FlGame) game = make_game ();
  g_autoptr (FlGame) copy = NULL;
  g_autoptr (GBytes) packed = NULL;

  fl_game_set_title (game, "Château");
  fl_game_set_room_name (game, 1, "Moat");
  packed = fl_game_pack (game);
  copy = fl_game_unpack (packed, NULL);
  g_assert_cmpstr (fl_game_get_title (copy), ==, "Château");
  g_assert_cmpstr (fl_game_get_room_name (copy, 1), ==, "Moat");
  for (gsize size = 0; size < g_bytes_get_size (packed); size++)
    {
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (packed, 0, size);
      g_autoptr (GError) error = NULL;

      g_assert_null (fl_game_unpack (cut, &error));
      g_assert_error (error, FL_ERROR, FL_ERROR_INVALID);
    }
}

static void
damage_a_file (GHashTable *files)
{
  g_autofree gpointer *names = g_hash_table_get_keys_as_array (files, NULL);
  const char *name = names[g_test_rand_int_range (0, (int) g_hash_table_size (files))];
  GByteArray *array = g_bytes_unref_to_array (g_bytes_ref (g_hash_table_lookup (files, name)));

  for (int n = g_test_rand_int_range (0, 6); n > 0 && array->len > 0; n--)
    array->data[g_test_rand_int_range (0, (int) array->len)] = g_test_rand_int ();
  if (g_test_rand_int_range (0, 5) == 0)
    g_byte_array_set_size (array, g_test_rand_int_range (0, (int) array->len + 1));
  g_hash_table_insert (files, g_strdup (name), g_byte_array_free_to_bytes (array));
}

static void
play_briefly (FlGame *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FlEngine) engine = fl_engine_new (game, 0, &error);

  for (int cycle = 0; cycle < 6 && error == NULL; cycle++)
    {
      fl_engine_enter_sentence (engine, "look");
      fl_engine_press_key (engine, FL_ENGINE_KEY_ENTER);
      fl_engine_tick (engine, &error);
    }
  g_assert_true (error == NULL || error->domain == FL_ERROR);
}

static void
test_damaged_games_open_play_and_write (void)
{
  g_autoptr (FlGame) original = make_game ();

  for (int run = 0; run < (g_test_thorough () ? 50000 : 1000); run++)
    {
      g_autoptr (GHashTable) files = NULL;
      g_autoptr (GHashTable) written = NULL;
      g_autoptr (FlGame) game = NULL;

      fl_game_set_v3_prefix (original, run % 2 ? "FL" : NULL);
      files = fl_agi_files_encode (original, NULL);
      damage_a_file (files);
      game = fl_agi_files_decode (files, NULL);
      written = fl_agi_files_encode (game, NULL);
      g_assert_nonnull (written);
      play_briefly (game);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/resources/views", test_views_keep_their_pixels);
  g_test_add_func ("/resources/view-colours", test_cel_of_sixteen_colours_is_refused);
  g_test_add_func ("/resources/words", test_words_are_sorted_and_shortened);
  g_test_add_func ("/resources/items", test_plain_item_file_is_read);
  g_test_add_func ("/resources/charset", test_text_takes_the_code_page);
  g_test_add_func ("/resources/wrap", test_lines_wrap_short_of_the_width);
  g_test_add_func ("/resources/huge", test_huge_resources_are_refused);
  g_test_add_func ("/resources/game-file", test_game_file_keeps_names_and_notices_damage);
  g_test_add_func ("/resources/damage", test_damaged_games_open_play_and_write);
  return g_test_run ();
}
