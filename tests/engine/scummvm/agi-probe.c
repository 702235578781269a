/* The engine's side of the comparisons with ScummVM. */

#include <stdio.h>

#include "fl-agi-files.h"
#include "fl-agi-finder.h"
#include "fl-keys.h"
#include "fl-test-game.h"
#include "fl-test.h"
#include "text/fl-font.h"

static const char usage[] =
    "Usage: agi-probe build SOURCE FOLDER [V3_PREFIX]  write a game given as in fl-test-game.h\n"
    "       agi-probe log FOLDER                       print the log of a game that quits\n"
    "       agi-probe film FOLDER STEP...              press keys, such as enter, and write the\n"
    "                                                  screen after each of +N cycles\n"
    "       agi-probe font                             write 8 bytes for each of 256 glyphs\n";

enum
{
  MAX_CYCLES = 10000,
};

static void
build (const char *path, const char *folder, const char *v3_prefix)
{
  g_autoptr (GBytes) source = fl_test_read (path);
  g_autoptr (FlGame) game = fl_test_game_new (FL_RULES_AGI, g_bytes_get_data (source, NULL));
  g_autoptr (GHashTable) files = NULL;
  GHashTableIter iter;
  gpointer name, bytes;

  fl_game_set_v3_prefix (game, v3_prefix);
  files = fl_agi_files_encode (game, NULL);
  g_hash_table_iter_init (&iter, files);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    {
      g_autofree char *file = g_build_filename (folder, name, NULL);

      g_assert_true (g_file_set_contents_full (file, g_bytes_get_data (bytes, NULL),
                                               (gssize) g_bytes_get_size (bytes),
                                               G_FILE_SET_CONTENTS_NONE, 0666, NULL));
    }
}

static FlEngine *
start (const char *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FlGame) game = fl_game_open (folder, &error);

  g_assert_no_error (error);
  return fl_test_start_game (game);
}

static void
print_log (const char *folder)
{
  g_autoptr (FlEngine) engine = start (folder);
  g_autofree char *log = NULL;

  fl_test_tick (engine, MAX_CYCLES);
  g_assert_true (fl_engine_has_quit (engine));
  log = fl_engine_take_log (engine);
  fputs (log, stdout);
}

static void
film (const char *folder, char **steps)
{
  g_autoptr (FlEngine) engine = start (folder);

  for (char **step = steps; *step != NULL; step++)
    if (**step != '+')
      fl_engine_press_key (engine, fl_key_from_name (*step));
    else
      for (guint64 n_cycles = g_ascii_strtoull (*step, NULL, 10); n_cycles > 0; n_cycles--)
        {
          fl_test_tick (engine, 1);
          fwrite (fl_engine_get_screen (engine), FL_SCREEN_WIDTH, FL_SCREEN_HEIGHT, stdout);
        }
}

static void
write_font (void)
{
  for (int code = 0; code <= G_MAXUINT8; code++)
    {
      const FlGlyph glyph = fl_font_get_glyph (code);

      fwrite (glyph.rows, sizeof glyph.rows, 1, stdout);
    }
}

int
main (int argc, char **argv)
{
  if (argc >= 4 && g_str_equal (argv[1], "build"))
    build (argv[2], argv[3], argv[4]);
  else if (argc == 3 && g_str_equal (argv[1], "log"))
    print_log (argv[2]);
  else if (argc >= 3 && g_str_equal (argv[1], "film"))
    film (argv[2], argv + 3);
  else if (argc == 2 && g_str_equal (argv[1], "font"))
    write_font ();
  else
    {
      fputs (usage, stderr);
      return 2;
    }
  return 0;
}
