#include "fl-file.h"
#include "fl-project-file.h"
#include "fl-quantise.h"
#include "fl-script.h"
#include "fl-test-cli.h"
#include "fl-test-folder.h"
#include "fl-test-game.h"
#include "fl-test-project.h"

/* Two blank rooms side by side, the second of which is called “The Café”. */
static FlTestFolder *
make_project (void)
{
  g_autoptr (FlProject) project = fl_project_new_starter ();
  g_autoptr (FlRoom) second = fl_room_new ("The Café", NULL);
  FlTestFolder *folder = fl_test_folder_new ();

  second->number = 2;
  fl_project_put_room (project, second);
  fl_project_edit_room (project, 1)->exits[FL_SIDE_RIGHT] = 2;
  project->step_size = 1;
  fl_test_save (project, fl_test_folder_get (folder, "game"));
  return folder;
}

static void
play (FlTestFolder *folder, const char *script, int status, const char *pattern)
{
  fl_test_write (fl_test_folder_get (folder, "test.play"), script);
  fl_test_cli (folder, status, pattern, "play game --script test.play");
}

/* A failure must print @message somewhere, and a success nothing else. */
static void
assert_outcome (const char *script, int status, const char *message)
{
  g_autoptr (FlTestFolder) folder = make_project ();
  g_autofree char *pattern = g_strdup_printf (status == 0 ? "%s" : "*%s*", message);

  play (folder, script, status, pattern);
}

static void
test_walk_moves_from_the_first_cycle (void)
{
  assert_outcome ("ego 50 100\nexpect cycle 0\n"
                  "walk e 1\nexpect x 51\nexpect cycle 1\n"
                  "walk nw 5\nexpect x 46\nexpect y 95\nexpect priority 8\n"
                  "wait 10\nexpect x 46\nexpect cycle 16\nexpect message\n"
                  "steer s\nwait 2\nkey a b\nexpect y 98\n",
                  0, "");
}

static void
test_rooms (void)
{
  assert_outcome ("room the  CAFÉ\nexpect room 2\nroom 1\nexpect room 1\n"
                  "ego 140 100\nwalk e 30\nexpect room 2\nexpect y 100\n",
                  0, "");
  assert_outcome ("room 9", 2, "test.play: line 1: There is no room “9”");
}

static void
test_endless_logic_fails_at_its_line (void)
{
  g_autoptr (FlTestFolder) folder = make_project ();

  fl_test_write (fl_test_folder_get (folder, "game/game.gal"), "IF ROOM = 2 THEN GO TO 2.");
  play (folder, "wait 1\nroom 2", 2, "*line 2: Logic *entering room 2 again and again*");
}

static void
test_expect_takes_values_as_people_write_them (void)
{
  g_autoptr (FlTestFolder) folder = make_project ();

  fl_test_write (fl_test_folder_get (folder, "game/game.gal"),
                 "IF SAID \"look\" THEN PRINT \"It’s a café.\".");
  play (folder,
        "expect stop NONE\nexpect water False\ntype look\nexpect message It’s a cafe\u0301.", 0,
        "*line 1, column 27: warning: *DOS interpreter cannot show*");
  play (folder, "type look\nexpect message it's a café.", 1, "*line 2: Expected message*");
}

static void
test_log_is_printed_once (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlGame) game = fl_test_game_new (FL_RULES_AGI, "logic 1 { log(\"Cycle %v100\"); }");
  g_autoptr (GBytes) packed = fl_game_pack (game);

  g_assert_true (fl_file_write (fl_test_folder_get (folder, "game"), packed, NULL));
  play (folder, "log\nlog\nwait 2\nlog", 0, "Cycle 0\nCycle 1\nCycle 2\n");
}

static void
test_state_is_json (void)
{
  assert_outcome ("ego 3 60\nstate\nwait 2\nstate", 0,
                  "{\"cycle\":0,\"room\":1,\"x\":3,\"y\":60,\"priority\":6,\"score\":0,*}\n"
                  "{\"cycle\":2,*\"message\":\"\"*}\n");
}

static void
test_images_overwrite (void)
{
  g_autoptr (FlTestFolder) folder = make_project ();
  g_autoptr (FlImage) frame = NULL, screen = NULL;

  play (folder, "frame out/a b.png\nframe b.png\nscreen b.png", 0, "");
  frame = fl_image_load (fl_test_folder_get (folder, "out/a b.png"), NULL);
  screen = fl_image_load (fl_test_folder_get (folder, "b.png"), NULL);
  g_assert_cmpint (frame->width, ==, FL_ROOM_WIDTH);
  g_assert_cmpint (frame->height, ==, FL_ROOM_HEIGHT);
  g_assert_cmpint (screen->width, ==, FL_SCREEN_WIDTH);
  g_assert_cmpint (screen->height, ==, FL_SCREEN_HEIGHT);
}

static void
test_failures_name_the_line (void)
{
  assert_outcome ("\nexpect score 5", 1,
                  "test.play: line 2: Expected score to be “5”, but it is “0”");
  assert_outcome ("state\r\n\r\njump", 2, "test.play: line 3: “jump” is not one of: room, ego");
  assert_outcome ("walk up 3", 2, "line 1: “up” is not one of: none, n, ne");
  assert_outcome ("walk n", 2, "“walk” is written as in “walk ne 10”");
  assert_outcome ("wait 1 2", 2, "“wait” is written as in");
  assert_outcome ("wait -1", 2, "“-1” is not a number from 0 to 1000000");
  assert_outcome ("ego 160 0", 2, "“160” is not a number from 0 to 159");
  assert_outcome ("key f13", 2, "There is no key “f13”");
  assert_outcome ("expect colour 3", 2, "“colour” is not one of");
  assert_outcome ("type \xFF", 2, "line 1: This is not UTF-8 text");
}

static char *
tidy (const char *source)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (source, strlen (source));
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) script = fl_script_parse (bytes, &error);

  g_assert_no_error (error);
  return fl_script_write (script);
}

static void
test_layout_does_not_matter (void)
{
  g_autofree char *text = tidy ("\xEF\xBB\xBF# A walk\r\n\r\n  WALK\tNE  10 #quickly\r\n"
                                "type look at #2  # the second\rExpect Message # none\nstate #");

  g_assert_cmpstr (text, ==, "walk ne 10\ntype look at #2\nexpect message\nstate\n");
}

static void
test_text_can_hold_a_lone_hash (void)
{
  g_autoptr (FlTestFolder) folder = make_project ();
  g_autofree char *text = tidy ("type \\# a\\# \\\\# \\#2 \\ \\# # comment");

  g_assert_cmpstr (text, ==, "type \\# a\\# \\\\# \\#2 \\ \\#\n");
  fl_test_write (fl_test_folder_get (folder, "game/game.gal"),
                 "IF SAID \"look\" THEN PRINT \"Dial # now.\".");
  play (folder, "type look\nexpect message Dial \\# now. # the sign", 0, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/script/walk-moves-from-the-first-cycle", test_walk_moves_from_the_first_cycle);
  g_test_add_func ("/script/rooms", test_rooms);
  g_test_add_func ("/script/endless-logic", test_endless_logic_fails_at_its_line);
  g_test_add_func ("/script/expect", test_expect_takes_values_as_people_write_them);
  g_test_add_func ("/script/lone-hash", test_text_can_hold_a_lone_hash);
  g_test_add_func ("/script/log", test_log_is_printed_once);
  g_test_add_func ("/script/state-is-json", test_state_is_json);
  g_test_add_func ("/script/images-overwrite", test_images_overwrite);
  g_test_add_func ("/script/failures-name-the-line", test_failures_name_the_line);
  g_test_add_func ("/script/layout-does-not-matter", test_layout_does_not_matter);
  return g_test_run ();
}
