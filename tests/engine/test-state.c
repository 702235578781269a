/* Saving, restoring and restarting, and resources that change under a running game. */

#include "fl-error.h"
#include "fl-items.h"
#include "fl-test-game.h"

/* F5 saves, F7 restores, F9 restarts and F1 scores. */
static const char source[] =
    "item \"?\" 0 item \"key\" 1 item \"cup\" 1 view 1 2 3 8 12 picture 2 { visual 2 at 0 0 99 99 }"
    "logic 2 { if (isset(f5)) { actor(o0, 10, 50, 1); } }"
    "logic 1 {"
    "  if (isset(f5)) {"
    "    set.key(0, 63, c1); set.key(0, 65, c2); set.key(0, 67, c3); set.key(0, 59, c4);"
    "    actor(o0, 40, 100, 0); actor(o1, 90, 60, 1); wander(o1);"
    "  }"
    "  if (isset(f6)) { log(\"restarted\"); } if (isset(f12)) { log(\"restored\"); }"
    "  if (isset(f50)) { set.simple(s1); }"
    "  if (controller(c1)) { save.game(); } if (controller(c2)) { restore.game(); }"
    "  if (controller(c3)) { restart.game(); }"
    "  if (controller(c4)) { increment(v3); get(i1); add.to.pic.v(v3, v9, v9, v100, v100, v9, v9); "
    "}"
    "}";

static void
assert_same_future (FlEngine *a, FlEngine *b)
{
  for (int cycle = 0; cycle < 100; cycle++)
    {
      g_autoptr (GBytes) first = fl_engine_save (a), second = fl_engine_save (b);

      g_assert_true (g_bytes_equal (first, second));
      g_assert_cmpmem (fl_engine_get_frame (a), FL_ROOM_PIXELS, fl_engine_get_frame (b),
                       FL_ROOM_PIXELS);
      fl_test_tick (a, 1);
      fl_test_tick (b, 1);
    }
}

static void
test_restored_game_goes_on_the_same (void)
{
  g_autoptr (FlEngine) played = fl_test_start (FL_RULES_AGI, source);
  g_autoptr (FlEngine) other = fl_test_start (FL_RULES_AGI, source);
  g_autoptr (GBytes) saved = NULL;

  fl_test_tick (played, g_test_rand_int_range (50, 150));
  fl_test_press (played, "f1 down");
  saved = fl_engine_save (played);
  g_assert_true (fl_engine_enter_room (other, 2, NULL));
  g_assert_cmpint (fl_engine_get_picture (other), ==, 2);
  fl_test_assert_at (other, FL_EGO, 10, 50);
  g_assert_true (fl_engine_restore (other, saved, NULL));
  assert_same_future (played, other);
}

static void
test_bad_saves_change_nothing (void)
{
  g_autoptr (FlEngine) engine = fl_test_start (FL_RULES_AGI, source);
  g_autoptr (FlEngine) twin = fl_test_start (FL_RULES_AGI, source);
  g_autoptr (FlEngine) stranger =
      fl_test_start (FL_RULES_AGI, "view 9 1 1 1 1 logic 1 { actor(o0, 9, 99, 9); }");
  g_autoptr (GBytes) foreign = fl_engine_save (stranger);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (foreign, 0, 500);
  g_autoptr (GError) error = NULL;

  g_assert_false (fl_engine_restore (engine, cut, NULL));
  g_assert_false (fl_engine_restore (engine, foreign, &error));
  g_assert_cmpstr (error->message, ==, "View 9 is missing");
  g_clear_error (&error);
  g_assert_null (fl_game_unpack (foreign, &error));
  g_assert_cmpstr (error->message, ==, "This is not a game that Footline exported");
  assert_same_future (engine, twin);
}

static void
test_player_saves_and_restores (void)
{
  g_autoptr (FlEngine) engine = fl_test_start (FL_RULES_AGI, source);

  fl_test_press (engine, "f5 down enter H o m e enter f1 f7");
  g_assert_cmpint (fl_engine_get_score (engine), ==, 1);
  g_assert_nonnull (strstr (fl_engine_get_message (engine), "1 (empty)\n  2 Home\n"));
  fl_test_press (engine, "enter");
  g_assert_cmpstr (fl_engine_get_message (engine), ==, "No game is saved there.");
  fl_test_press (engine, "enter f7 down enter");
  fl_test_assert_log (engine, "restored\n");
  g_assert_cmpint (fl_engine_get_score (engine), ==, 0);
  g_assert_cmpint (fl_engine_get_item_room (engine, 1), ==, 1);
}

static GBytes *
read_nothing (guint slot, gpointer user_data)
{
  return NULL;
}

static gboolean
fail_to_write (guint slot, GBytes *state, gpointer user_data, GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC, "Disk full");
  return FALSE;
}

static void
test_failed_save_is_told (void)
{
  static const FlSaveSlots slots = { read_nothing, fail_to_write };
  g_autoptr (FlGame) game = fl_test_game_new (FL_RULES_AGI, source);
  g_autoptr (FlEngine) engine = fl_engine_new_with_save_slots (game, 0, &slots, NULL, NULL);

  fl_engine_set_flag (engine, 50, TRUE);
  fl_test_press (engine, "f5");
  g_assert_cmpstr (fl_engine_get_message (engine), ==, "The game was not saved.\n\nDisk full");
}

static void
test_restart (void)
{
  g_autoptr (FlEngine) engine = fl_test_start (FL_RULES_AGI, source);

  fl_test_press (engine, "f1 right f9 escape");
  g_assert_cmpint (fl_engine_get_score (engine), ==, 1);
  fl_test_press (engine, "f9 enter");
  fl_test_assert_log (engine, "restarted\n");
  g_assert_cmpint (fl_engine_get_score (engine), ==, 0);
  g_assert_cmpint (fl_engine_get_item_room (engine, 1), ==, 1);
  fl_test_assert_at (engine, FL_EGO, 40, 100);
}

static void
edit (FlEngine *engine, FlGame *game, FlResourceKind kind, guint8 number, const char *text)
{
  fl_test_game_add (game, text);
  g_assert_true (fl_engine_reload (engine, kind, number, NULL));
}

static void
test_edits_keep_the_state (void)
{
  g_autoptr (FlGame) game = fl_test_game_new (FL_RULES_AGI, source);
  g_autoptr (FlEngine) engine = fl_test_start_game (game);

  fl_test_press (engine, "f1 right");
  edit (engine, game, FL_RESOURCE_LOGIC, 1, "logic 1 { if (said(2)) { log(\"score %v3\"); } }");
  edit (engine, game, FL_RESOURCE_WORDS, 0, "word \"brag\" 2");
  edit (engine, game, FL_RESOURCE_VIEW, 0, "view 0 1 1 20 20");
  edit (engine, game, FL_RESOURCE_ITEMS, 0, "item \"?\" 0 item \"key\" 5 item \"cup\" 6");
  fl_test_assert_at (engine, FL_EGO, 41, 100);
  g_assert_cmpint (fl_test_get_actor (engine, FL_EGO).cel->width, ==, 20);
  g_assert_cmpint (fl_engine_get_item_room (engine, 1), ==, FL_ITEM_CARRIED);
  g_assert_cmpint (fl_engine_get_item_room (engine, 2), ==, 6);

  fl_engine_enter_sentence (engine, "brag");
  fl_test_tick (engine, 1);
  fl_test_assert_log (engine, "score 1\n");
  fl_test_assert_at (engine, FL_EGO, 42, 100);
}

static void
test_waiting_logic_finishes_before_its_successor (void)
{
  g_autoptr (FlGame) game =
      fl_test_game_new (FL_RULES_AGI, "logic 1 { print(\"Wait\"); log(\"old\"); }");
  g_autoptr (FlEngine) engine = fl_test_start_game (game);
  g_autoptr (GBytes) damaged = g_bytes_new_static ("\77\77", 2);

  edit (engine, game, FL_RESOURCE_LOGIC, 1, "logic 1 { log(\"newer\"); }");
  edit (engine, game, FL_RESOURCE_LOGIC, 1, "logic 1 { log(\"newest\"); }");
  fl_game_set_resource (game, FL_RESOURCE_LOGIC, 1, damaged);
  g_assert_false (fl_engine_reload (engine, FL_RESOURCE_LOGIC, 1, NULL));
  fl_engine_close_message (engine);
  fl_test_tick (engine, 1);
  fl_test_assert_log (engine, "old\nnewest\n");
}

static void
test_fault_lasts_until_a_restore (void)
{
  g_autoptr (FlEngine) engine =
      fl_test_start (FL_RULES_AGI, "logic 1 { if (isset(f50)) { div.n(v50, 0); } }");
  g_autoptr (GBytes) saved = fl_engine_save (engine);
  g_autoptr (GError) error = NULL;

  fl_engine_set_flag (engine, 50, TRUE);
  g_assert_false (fl_engine_tick (engine, NULL));
  fl_engine_set_flag (engine, 50, FALSE);
  g_assert_false (fl_engine_tick (engine, &error));
  g_assert_error (error, FL_ERROR, FL_ERROR_GAME);
  g_assert_true (fl_engine_restore (engine, saved, NULL));
  fl_test_tick (engine, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/state/restore", test_restored_game_goes_on_the_same);
  g_test_add_func ("/state/bad-saves", test_bad_saves_change_nothing);
  g_test_add_func ("/state/dialogs", test_player_saves_and_restores);
  g_test_add_func ("/state/failed-save", test_failed_save_is_told);
  g_test_add_func ("/state/restart", test_restart);
  g_test_add_func ("/state/edits", test_edits_keep_the_state);
  g_test_add_func ("/state/edit-while-waiting", test_waiting_logic_finishes_before_its_successor);
  g_test_add_func ("/state/fault", test_fault_lasts_until_a_restore);
  return g_test_run ();
}
