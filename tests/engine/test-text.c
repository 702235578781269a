/* What the player reads and types. */

#include "fl-test-game.h"
#include "text/fl-font.h"

#define assert_row(engine, row, text) g_assert_cmpstr (fl_test_read_row (engine, row), ==, text)

static const char vocabulary[] =
    "word \"look\" 2 word \"examine\" 2 word \"tree\" 3 word \"pick up\" 4 word \"pick\" 5 "
    "word \"cafe\" 6 word \"the\" 0 item \"?\" 0 item \"key\" 255 item \"cup\" 255 item \"hat\" 1";

static FlEngine *
start (const char *setup, const char *rule)
{
  g_autofree char *source =
      g_strdup_printf ("%s logic 1 { if (isset(f5)) { %s } %s }", vocabulary, setup, rule);

  return fl_test_start (FL_RULES_AGI, source);
}

static void
test_sentences (void)
{
  static const char *const cases[][2] = {
    { "look", "look\n" },
    { "  EXAMINE, the tree!", "look tree\n" },
    { "pick up a tree", "take tree\n" },
    { "pick the tree tree", "pick something\n" },
    { "look café", "look cafe\n" },
    { "look at Xyzzy", "unknown at 2\n" },
    { "Xyzzy look", "unknown Xyzzy 1\n" },
    { "the", "" },
  };
  g_autoptr (FlEngine) engine = start (
      "", "if (said(2)) { log(\"look\"); } if (said(2, 3)) { log(\"look tree\"); }"
          "if (said(2, 6)) { log(\"look cafe\"); } if (said(4, 3)) { log(\"take tree\"); }"
          "if (said(5, 1, 9999)) { log(\"pick something\"); } if (said(2, 3)) { log(\"twice\"); }"
          "if (equaln(v9, 1)) { log(\"unknown %w1 %v9\"); }"
          "if (equaln(v9, 2)) { word.to.string(s1, 1); log(\"unknown %s1 %v9\"); }");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      fl_engine_enter_sentence (engine, cases[i][0]);
      fl_test_tick (engine, 2);
      fl_test_assert_log (engine, cases[i][1]);
    }
}

static void
test_input_line (void)
{
  g_autoptr (FlEngine) engine = start (
      "set.string(s0, \">\"); set.cursor.char(\"_\"); set.key(0, 61, c1); set.key(9, 0, c2);",
      "if (said(2)) { log(\"look\"); } if (controller(c1)) { echo.line(); }"
      "if (controller(c2)) { cancel.line(); } if (isset(f50)) { prevent.input(); }");

  fl_test_press (engine, "l o o k x backspace");
  assert_row (engine, 22, ">look_");
  fl_test_press (engine, "enter");
  fl_test_assert_log (engine, "look\n");
  assert_row (engine, 22, ">_");
  fl_test_press (engine, "f3");
  assert_row (engine, 22, ">look_");
  fl_test_press (engine, "tab");
  assert_row (engine, 22, ">_");

  fl_engine_set_flag (engine, 50, TRUE);
  fl_test_press (engine, "a l o o k enter");
  assert_row (engine, 22, "");
  fl_test_assert_log (engine, "");
}

static void
test_window_wraps_and_holds_the_game (void)
{
  g_autoptr (FlEngine) engine =
      start ("assignn(v50, 1); set.string(s1, \"%v50|3\");"
             "print(\"You have the %o50, numbered %s1, and 100\\\\% luck.\"); log(\"on\");",
             "");
  const guint8 *screen = fl_engine_get_screen (engine);

  g_assert_cmpstr (fl_engine_get_message (engine), ==,
                   "You have the key, numbered 001, and 100% luck.");
  assert_row (engine, 10, "You have the key, numbered");
  assert_row (engine, 11, "001, and 100% luck.");
  g_assert_cmpint (screen[76 * FL_SCREEN_WIDTH + 160], ==, 4);
  fl_test_press (engine, "a right space");
  g_assert_true (fl_engine_is_idle (engine));
  fl_test_assert_log (engine, "");

  fl_test_press (engine, "enter");
  fl_test_assert_log (engine, "on\n");
  g_assert_null (fl_engine_get_message (engine));
  assert_row (engine, 10, "");
}

static void
test_windows_that_do_not_wait (void)
{
  g_autoptr (FlEngine) engine =
      start ("assignn(v21, 1); print(\"Brief\"); set(f15); print.at(\"Stays\", 2, 2, 0);",
             "if (isset(f50)) { close.window(); }");

  fl_test_tick (engine, 19);
  g_assert_cmpstr (fl_engine_get_message (engine), ==, "Brief");
  fl_test_tick (engine, 1);
  g_assert_false (fl_engine_is_waiting (engine));
  assert_row (engine, 3, "Stays");
  fl_engine_set_flag (engine, 50, TRUE);
  fl_test_tick (engine, 1);
  assert_row (engine, 3, "");
}

static void
test_status_and_lines_below_the_room (void)
{
  g_autoptr (FlEngine) engine =
      start ("assignn(v7, 50); status.line.on();"
             "display(23, 0, \"One\\nTwo\");",
             "if (isset(f50)) { clear.lines(23, 23, 0); status.line.off(); }");

  fl_engine_set_variable (engine, FL_VAR_SCORE, 12);
  fl_test_tick (engine, 1);
  g_assert_cmpint (fl_engine_get_frame_top (engine), ==, 8);
  assert_row (engine, 0, "Score:12 of 50               Sound:on");
  assert_row (engine, 23, "One");
  fl_engine_set_flag (engine, 50, TRUE);
  fl_test_tick (engine, 1);
  assert_row (engine, 0, "");
  assert_row (engine, 23, "");
  assert_row (engine, 24, "Two");
}

static void
test_questions_on_a_text_screen (void)
{
  g_autoptr (FlEngine) engine = start ("text.screen(); get.string(s1, \"Name? \", 3, 2, 4);"
                                       "graphics(); get.num(\"Age? \", v50); log(\"%s1 %v50\");",
                                       "");

  g_assert_cmpint (fl_engine_get_frame_top (engine), ==, -1);
  fl_test_press (engine, "A l b e r t backspace");
  assert_row (engine, 3, "Name? Alb_");
  fl_test_press (engine, "enter");
  assert_row (engine, 22, "Age? _");
  fl_engine_enter_sentence (engine, "42");
  fl_test_tick (engine, 1);
  fl_test_assert_log (engine, "Alb 42\n");
}

static void
test_inventory (void)
{
  g_autoptr (FlEngine) engine =
      start ("status(); set(f13); status(); log(\"%v25\"); status(); log(\"%v25\");", "");

  g_assert_cmpstr (fl_engine_get_message (engine), ==, "You are carrying: key, cup");
  assert_row (engine, 2, "key                                cup");
  fl_test_press (engine, "space right right enter escape");
  fl_test_assert_log (engine, "2\n255\n");
  assert_row (engine, 2, "");
}

static void
test_long_inventory_has_pages (void)
{
  g_autoptr (GString) source = g_string_new ("logic 1 { if (isset(f5)) { status(); } }");
  g_autoptr (FlEngine) engine = NULL;

  for (int item = 1; item <= 45; item++)
    g_string_append_printf (source, " item \"Coin %d\" 255", item);
  engine = fl_test_start (FL_RULES_AGI, source->str);
  assert_row (engine, 24, "Press a key to see more");
  fl_test_press (engine, "space");
  assert_row (engine, 2, "Coin 45");
  assert_row (engine, 24, "Press a key to go back");
  fl_test_press (engine, "space");
  g_assert_false (fl_engine_is_waiting (engine));
}

static void
test_menus (void)
{
  g_autoptr (FlEngine) engine = start (
      "set.menu(\"File\"); set.menu.item(\"Save\", c1); set.menu.item(\"Quit\", c2);"
      "set.menu(\"Help\"); set.menu.item(\"About\", c3); submit.menu(); disable.item(c1);"
      "set(f14); set.key(27, 0, c9);",
      "if (controller(c9)) { menu.input(); } if (controller(c1)) { log(\"save\"); allow.menu(0); }"
      "if (controller(c2)) { log(\"quit\"); enable.item(c1); }"
      "if (controller(c3)) { log(\"about\"); }");

  fl_test_press (engine, "escape enter");
  assert_row (engine, 0, "File Help");
  g_assert_nonnull (strstr (fl_test_read_row (engine, 3), "Quit"));
  fl_test_press (engine, "down enter escape right enter escape right down enter");
  fl_test_assert_log (engine, "quit\nabout\nsave\n");
  fl_test_press (engine, "escape a");
  g_assert_false (fl_engine_is_waiting (engine));
}

static void
test_windows_of_the_interpreter (void)
{
  static const char *const actions[] = {
    "pause();",     "version();",         "show.mem();", "obj.status.v(v50);",
    "show.obj(0);", "show.pri.screen();", "quit(0);",    "restart.game();",
  };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (FlEngine) engine = start (actions[i], "");
      g_autoptr (FlEngine) plain = start ("", "");
      const gsize size = (gsize) FL_SCREEN_WIDTH * FL_SCREEN_HEIGHT;

      g_assert_true (fl_engine_is_waiting (engine));
      g_assert_cmpint (memcmp (fl_engine_get_screen (engine), fl_engine_get_screen (plain), size),
                       !=, 0);
      fl_test_press (engine, "escape");
      g_assert_cmpmem (fl_engine_get_screen (engine), size, fl_engine_get_screen (plain), size);
      g_assert_false (fl_engine_has_quit (engine));
    }
}

static void
test_screen_shakes_and_settles (void)
{
  g_autoptr (FlEngine) engine = start ("shake.screen(2);", "");
  int n_shaken = 0;

  for (int cycle = 0; cycle < 40; cycle++, fl_test_tick (engine, 1))
    n_shaken += fl_engine_get_screen (engine)[8 * FL_SCREEN_WIDTH] == 0;
  g_assert_cmpint (n_shaken, ==, 8);
}

/* Reading rows back relies on this too. The last code is a second blank. */
static void
test_characters_look_different (void)
{
  for (int a = ' '; a < G_MAXUINT8; a++)
    for (int b = a + 1; b < G_MAXUINT8; b++)
      {
        const FlGlyph first = fl_font_get_glyph (a), second = fl_font_get_glyph (b);

        if (memcmp (&first, &second, sizeof first) == 0)
          g_test_fail_printf ("Characters %#x and %#x look the same", a, b);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/sentences", test_sentences);
  g_test_add_func ("/text/input-line", test_input_line);
  g_test_add_func ("/text/window", test_window_wraps_and_holds_the_game);
  g_test_add_func ("/text/passing-windows", test_windows_that_do_not_wait);
  g_test_add_func ("/text/lines", test_status_and_lines_below_the_room);
  g_test_add_func ("/text/questions", test_questions_on_a_text_screen);
  g_test_add_func ("/text/inventory", test_inventory);
  g_test_add_func ("/text/long-inventory", test_long_inventory_has_pages);
  g_test_add_func ("/text/menus", test_menus);
  g_test_add_func ("/text/own-windows", test_windows_of_the_interpreter);
  g_test_add_func ("/text/shake", test_screen_shakes_and_settles);
  g_test_add_func ("/text/font", test_characters_look_different);
  return g_test_run ();
}
