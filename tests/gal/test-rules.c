/* What the language's statements do in a running game. */

#include "fl-logic-fixture.h"

#define ARTICLE                                                                                    \
  "IF HAS-GOAT 0 AND OBJHIT-EDGE 14 AND EDGEOBJ-HIT 1 AND GOAT-GONE 0 AND SHOWCARROT 0 THEN "      \
  "ASSIGN GOAT-ROOM 11, ERASE 14."

static void
test_the_articles_statement (void)
{
  static const struct
  {
    const char *before;
    int goat_room;
  } cases[] = {
    { "IF STARTED THEN WALK goat NORTH.", 11 },
    { "IF STARTED THEN WALK goat SOUTH.", 0 },
    { "IF STARTED THEN WALK troll NORTH.", 0 },
    { "IF STARTED THEN WALK goat NORTH, SET showcarrot.", 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (ARTICLE);

      farm->project->actor_limit = 4;
      fl_logic_fixture_set_logic (farm, FARM_GAME, cases[i].before);
      fl_logic_fixture_play (farm, "wait 160");
      g_assert_cmpint (fl_logic_fixture_read (farm, "goat-room"), ==, cases[i].goat_room);
      g_assert_cmpint (fl_logic_fixture_shows (farm, FARM_GOAT), ==, cases[i].goat_room == 0);
    }
}

/* Writes a random value to @text, and returns what it comes to with a = 7, b = 200 and lit = 1. */
static int
write_value (GRand *random, GString *text, int depth)
{
  static const char *const names[] = { "a", "b", "lit", "off", "goat" };
  static const int values[] = { 7, 200, 1, 0, FARM_GOAT };
  const int choice = g_rand_int_range (random, 0, depth > 0 ? 14 : 7);
  const char sign = "+-*/"[g_rand_int_range (random, 0, 4)];
  int left, right;

  if (choice < 5)
    {
      g_string_append (text, names[choice]);
      return values[choice];
    }
  if (choice < 7)
    {
      left = g_rand_int_range (random, 0, choice == 5 ? 4 : 256);
      g_string_append_printf (text, "%d", left);
      return left;
    }
  g_string_append_c (text, '(');
  left = write_value (random, text, depth - 1);
  g_string_append_printf (text, " %c ", sign);
  right = write_value (random, text, depth - 1);
  g_string_append_c (text, ')');
  if (sign == '/')
    return right > 0 ? left / right : 0;
  return CLAMP (sign == '+' ? left + right : sign == '-' ? left - right : left * right, 0, 255);
}

static gboolean
write_comparison (GRand *random, GString *text)
{
  static const char *const signs[] = { "", "=", "<>", "<", "<=", ">", ">=" };
  const int sign = g_rand_int_range (random, 0, G_N_ELEMENTS (signs));
  const int left = write_value (random, text, 1);
  int right;

  g_string_append_printf (text, " %s ", signs[sign]);
  right = write_value (random, text, 1);
  if (left == right)
    return sign == 0 || strchr (signs[sign], '=') != NULL;
  return strchr (signs[sign], left < right ? '<' : '>') != NULL;
}

/* The same for a condition, when the player has typed "sing". */
static gboolean
write_condition (GRand *random, GString *text, int depth)
{
  const int choice = g_rand_int_range (random, 0, depth > 0 ? 9 : 3);
  gboolean left, right;

  if (choice == 0)
    {
      left = g_rand_boolean (random);
      g_string_append (text, left ? "SAID \"sing\"" : "SAID \"dance\"");
      return left;
    }
  if (choice < 3)
    return write_comparison (random, text);
  g_string_append (text, choice < 5 ? "NOT (" : "(");
  left = write_condition (random, text, depth - 1);
  g_string_append (text, choice % 2 ? " AND " : " OR ");
  right = write_condition (random, text, depth - 1);
  g_string_append_c (text, ')');
  return (choice % 2 ? left && right : left || right) != (choice < 5);
}

static void
test_random_expressions (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  for (int i = 0; i < 500; i++)
    {
      g_autoptr (GString) logic = g_string_new (NULL);
      int value, holds;

      g_string_assign (logic, "ASSIGN a 7, ASSIGN b 200, SET lit, CLEAR off. ASSIGN sum ");
      value = write_value (random, logic, 4);
      g_string_append (logic, ". CLEAR spare. IF ");
      holds = write_condition (random, logic, 3);
      g_string_append (logic, " THEN SET holds ELSE CLEAR holds. IF SAID \"sing\" THEN SET spare.");
      fl_logic_fixture_set_logic (farm, FARM_MEADOW, logic->str);
      g_assert_null (fl_logic_fixture_try_update (farm));
      fl_logic_fixture_play (farm, "type sing");
      if (fl_logic_fixture_read (farm, "sum") != value ||
          fl_logic_fixture_read (farm, "holds") != holds ||
          (!holds && !fl_logic_fixture_read (farm, "spare")))
        g_error ("Expected %d and %d of: %s", value, holds, logic->str);
    }
}

static void
test_precedence_and_counting (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (
      "IF STARTED THEN ASSIGN a 2 + 3 * 4 - 10 / 3, ASSIGN lives-1 9-2, ASSIGN b lives-1 - 1,"
      " ASSIGN c 200, ADD c TO c, ASSIGN d 3, SUBTRACT 5 FROM d, ADD 2 TO d, TOGGLE e, TOGGLE c,"
      " (IF 1 OR 1 AND 0 THEN SET f), IF NOT 0 AND 0 THEN SET g ELSE IF 0 THEN SET g ELSE SET h.");
  static const char *const names[] = { "a", "b", "c", "d", "e", "f", "g", "h" };
  static const int values[] = { 11, 6, 0, 2, 1, 1, 0, 1 };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpint (fl_logic_fixture_read (farm, names[i]), ==, values[i]);
}

static void
test_sentences (void)
{
  g_autoptr (FlLogicFixture) farm =
      fl_logic_fixture_new ("IF SAID \"look at the well\" AND EGO IN well-rim THEN PRINT \"Deep.\"."
                            "IF SAID \"examine well\" OR SAID \"look shaft\" THEN PRINT \"Mossy.\"."
                            "IF SAID \"look *\" AND NOT SAID \"look carrot\" THEN PRINT \"Any.\"."
                            "IF SAID \"give ...\" THEN PRINT \"Room.\".");

  fl_logic_fixture_set_logic (farm, FARM_GAME,
                              "IF SAID \"give\" OR SAID \"take key\" THEN PRINT \"Game.\".");
  fl_logic_fixture_play (
      farm, "type see well; expect message Mossy.; key enter; expect message;"
            "ego 70 105; type look well; expect message Deep.; key enter; expect message;"
            "type look key; expect message Any.;"
            "type look carrot; expect message You see nothing special.;"
            "type look moon; expect message I don't know the word \"moon\".;"
            "key enter; expect message;"
            "type offer; expect message Room.; type give key shaft; expect message Room.;"
            "type pick up brass key; expect message Game.");
}

static void
test_texts_stay_text (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (
      "ASSIGN n 42, SET f. IF SAID \"sing\" THEN PRINT \"100%v1 %m1 \\\\ \\\"é\\\" \\{n} # a. b\""
      " \"{n}0{f}|{n + 1}{SCORE}’\".");

  fl_logic_fixture_play (farm, "type sing");
  g_assert_cmpstr (fl_engine_get_message (farm->engine), ==,
                   "100%v1 %m1 \\ \"é\" {n} # a. b 4201|430'");
}

static guint
count_lit_pixels (FlLogicFixture *farm, int text_row)
{
  const guint8 *screen = fl_engine_get_screen (farm->engine);
  guint count = 0;

  for (int i = 0; i < 8 * FL_SCREEN_WIDTH; i++)
    count += screen[text_row * 8 * FL_SCREEN_WIDTH + i] != 0;
  return count;
}

static void
test_display_fills_the_lines_below_the_room (void)
{
  g_autoptr (FlLogicFixture) farm =
      fl_logic_fixture_new ("IF SAID \"sing\" THEN DISPLAY \"One\\nTwo\\nThree\".");
  g_autofree char *mistake = fl_logic_fixture_try_update (farm);

  g_assert_nonnull (strstr (mistake, "DISPLAY has 2 lines"));
  fl_logic_fixture_edit (farm)->status_line = FALSE;
  fl_logic_fixture_play (farm, "type sing; wait 3");
  for (int row = 21; row <= 24; row++)
    g_assert_cmpuint (count_lit_pixels (farm, row), >, 0);
  fl_logic_fixture_play (farm, "room moor");
  g_assert_cmpuint (count_lit_pixels (farm, 22) + count_lit_pixels (farm, 24), ==, 0);
}

static void
test_when_fires_once_each_time (void)
{
  g_autoptr (FlLogicFixture) farm =
      fl_logic_fixture_new ("WHEN X-OF EGO < 90 THEN ADD 1 TO here-count.");

  fl_logic_fixture_set_logic (farm, FARM_MOOR, "WHEN X-OF EGO < 90 THEN ADD 1 TO here-count.");
  fl_logic_fixture_set_logic (farm, FARM_GAME, "WHEN X-OF EGO < 90 THEN ADD 1 TO game-count.");
  fl_logic_fixture_play (farm, "wait 5; walk e 15; walk w 15; room moor; wait 5");
  g_assert_cmpint (fl_logic_fixture_read (farm, "here-count"), ==, 3);
  g_assert_cmpint (fl_logic_fixture_read (farm, "game-count"), ==, 2);
}

static void
test_timers (void)
{
  g_autoptr (FlLogicFixture) farm =
      fl_logic_fixture_new ("IF STARTED THEN START egg 15 SECONDS, START lost 5.");

  fl_logic_fixture_set_logic (
      farm, FARM_GAME,
      "CANCEL lost. IF lost DONE OR egg DONE THEN ADD 1 TO SCORE."
      "IF egg RUNNING THEN SET boiling ELSE CLEAR boiling."
      "IF EVERY 7 THEN ADD 1 TO sevens. IF EVERY 2 SECONDS THEN ADD 1 TO twos.");
  fl_logic_fixture_play (farm, "walk e 100; expect room 2; wait 199; expect score 0");
  g_assert_true (fl_logic_fixture_read (farm, "boiling"));
  fl_logic_fixture_play (farm, "wait 1; expect score 1; wait 50; expect score 1");
  g_assert_false (fl_logic_fixture_read (farm, "boiling"));
  g_assert_cmpint (fl_logic_fixture_read (farm, "sevens"), ==, 349 / 7);
  g_assert_cmpint (fl_logic_fixture_read (farm, "twos"), ==, 349 / 40);
}

static void
test_chance (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (
      "IF CHANCE 10 THEN ADD 1 TO tenth. IF CHANCE 0 OR NOT CHANCE 100 THEN SET wrong."
      "ASSIGN pips RANDOM 1 6. IF pips < 1 OR pips > 6 THEN SET wrong. IF pips 6 THEN SET six.");

  fl_logic_fixture_play (farm, "wait 2000");
  g_assert_cmpint (ABS (fl_logic_fixture_read (farm, "tenth") - 200), <, 40);
  g_assert_false (fl_logic_fixture_read (farm, "wrong"));
  g_assert_true (fl_logic_fixture_read (farm, "six"));
}

static void
test_awards_and_endings (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (
      "IF SAID \"push\" THEN AWARD 2 FOR over. IF SAID \"ask\" THEN AWARD 5 FOR over."
      "IF SAID \"leap\" THEN DIE \"{SCORE} of {MAX-SCORE}\", AWARD 1 FOR leapt."
      "IF leapt THEN ADD 1 TO SCORE.");

  fl_logic_fixture_play (farm,
                         "type push; type ask; expect score 2; type leap; expect message 2 of 6;"
                         "walk e 9; expect x 80; expect score 3; type push;"
                         "expect message The game is over. You can restore or restart.;"
                         "type restart; key enter; walk e 2; expect x 82; expect score 0");
}

static void
test_status_line_shows_new_awards (void)
{
  static const char logic[] = "IF SAID \"win\" THEN AWARD 25 FOR won.";
  const gsize size = 8 * FL_SCREEN_WIDTH;
  g_autoptr (FlLogicFixture) edited = fl_logic_fixture_new ("");
  g_autoptr (FlLogicFixture) fresh = fl_logic_fixture_new (logic);

  fl_logic_fixture_play (edited, "wait 1");
  fl_logic_fixture_set_logic (edited, FARM_MEADOW, logic);
  fl_logic_fixture_play (edited, "wait 1");
  fl_logic_fixture_play (fresh, "wait 1");
  g_assert_cmpmem (fl_engine_get_screen (edited->engine), size,
                   fl_engine_get_screen (fresh->engine), size);
}

static void
test_ending_shows_the_final_score (void)
{
  const gsize size = 8 * FL_SCREEN_WIDTH;
  g_autoptr (FlLogicFixture) farm =
      fl_logic_fixture_new ("IF SAID \"win\" THEN AWARD 5 FOR won, WIN \"Done.\".");
  g_autofree guint8 *status = NULL;

  fl_logic_fixture_play (farm, "type win; expect message Done.");
  status = g_memdup2 (fl_engine_get_screen (farm->engine), size);
  fl_logic_fixture_play (farm, "key enter; wait 1");
  g_assert_cmpmem (status, size, fl_engine_get_screen (farm->engine), size);
}

static void
test_changing_rooms (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (
      "IF LEAVING AND EGO IN front-door AND NOT HAS brass-key THEN STAY, STOP EGO, PRINT "
      "\"Locked.\"."
      "IF SAID \"climb\" THEN GO TO cellar AT 20 X-OF EGO. IF SAID \"fly\" THEN GO TO 3.");

  fl_logic_fixture_set_logic (
      farm, FARM_GAME,
      "IF SAID \"back\" THEN GO TO PREVIOUS-ROOM. IF ENTERED THEN ADD 1 TO visits.");
  fl_logic_fixture_play (
      farm, "type back; expect room 1; ego 10 107; wait 1; walk n 3; expect message Locked.;"
            "ego 90 120; type climb; expect room 4; expect x 20; expect y 90;"
            "type back; expect room 1; expect x 80; type fly; expect room 3; expect y 120");
  g_assert_cmpint (fl_logic_fixture_read (farm, "visits"), ==, 4);
}

static void
test_locked_door_can_be_tried_again (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (
      "IF LEAVING AND EGO IN front-door AND NOT unlocked THEN STAY, PRINT \"Locked.\"."
      "IF SAID \"unlock\" THEN SET unlocked.");

  fl_logic_fixture_play (farm,
                         "ego 10 107; wait 1; walk n 3; expect message Locked.; key enter; wait 2;"
                         "walk n 3; expect message Locked.; key enter; wait 2; expect room 1;"
                         "type unlock; walk n 3; expect room 4");
}

static void
test_gates_triggers_and_habitats (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (
      "IF SAID \"open\" THEN OPEN GATES, KEEP EGO ON LAND. IF SAID \"close\" THEN CLOSE GATES."
      "IF ON-TRIGGER THEN AWARD 1 FOR trod. IF EGO HITS LEFT THEN AWARD 2 FOR hit.");

  fl_logic_fixture_play (farm,
                         "ego 70 60; walk w 60; expect x 31; expect stop gate; expect score 1;"
                         "type open; walk w 40; expect x 0; expect score 3; type close; walk e 40;"
                         "expect x 22; ego 110 95; walk n 20; expect y 90; expect stop water");
}

static void
test_placing_things (void)
{
  g_autoptr (FlLogicFixture) farm =
      fl_logic_fixture_new ("IF STARTED THEN PUT goat IN moor AT 10 Y-OF goat,"
                            " ERASE troll, TAKE carrot, PUT brass-key IN ROOM 3.");

  fl_logic_fixture_set_logic (
      farm, FARM_GAME,
      "IF SAID \"call\" THEN DRAW troll, DROP carrot, DRAW goat AT 30 100."
      "IF goat IN moor AND brass-key HERE AND NOT troll IN meadow THEN SET all-so.");
  g_assert_false (fl_logic_fixture_shows (farm, FARM_GOAT) ||
                  fl_logic_fixture_shows (farm, FARM_CARROT));
  fl_logic_fixture_play (farm, "room moor");
  fl_assert_at (farm, FARM_GOAT, 10, 150);
  g_assert_true (fl_logic_fixture_read (farm, "all-so"));
  fl_logic_fixture_play (farm, "type call; room meadow");
  g_assert_false (fl_logic_fixture_shows (farm, FARM_TROLL));
  fl_logic_fixture_play (farm, "room moor");
  fl_assert_at (farm, FARM_TROLL, 120, 150);
  fl_assert_at (farm, FARM_CARROT, 80, 120);
  fl_assert_at (farm, FARM_GOAT, 30, 100);
}

static void
test_a_cut_scene (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (
      "IF SAID \"bow\" THEN LOCK CONTROLS, SPEED EGO 2, MOVE EGO TO 70 130."
      "IF EGO ARRIVED THEN ADD 1 TO SCORE, FACE EGO NORTH, CHANGE troll TO flame, PLAY troll 0."
      "IF troll FINISHED THEN ADD 10 TO SCORE, UNLOCK CONTROLS, PRIORITY troll 3."
      "ASSIGN cel CEL-OF troll. IF EGO MOVING THEN ASSIGN way DIRECTION-OF EGO.");

  fl_logic_fixture_play (farm,
                         "type bow; walk e 7; expect x 70; expect y 130; expect score 1; wait 20;"
                         "expect score 11");
  g_assert_cmpint (fl_logic_fixture_read (farm, "way"), ==, FL_DIRECTION_SW);
  g_assert_cmpint (fl_logic_fixture_read (farm, "cel"), ==, 2);
  g_assert_cmpint (fl_logic_fixture_get_actor (farm, FARM_TROLL).priority, ==, 3);
  fl_logic_fixture_play (farm, "walk e 2; expect x 74; room moor; walk e 2; expect x 82");
}

static void
test_poses_and_ghosts (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (
      "IF STARTED THEN POSE carrot 0 1, POSE troll 200 200, WALK goat EAST."
      "IF SAID \"fade\" THEN GHOST troll, ANIMATE carrot. IF CEL-OF carrot <> 1 THEN SET moved."
      "IF goat HITS RIGHT THEN STOP goat, CHANGE EGO TO flame.");

  fl_logic_fixture_play (farm, "wait 80");
  g_assert_false (fl_logic_fixture_read (farm, "moved"));
  g_assert_cmpint (fl_logic_fixture_get_actor (farm, FARM_GOAT).stop, ==, FL_STOP_ACTOR);
  fl_logic_fixture_play (farm, "type fade; wait 80; room moor; expect view 9; room meadow");
  g_assert_true (fl_logic_fixture_read (farm, "moved"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/the-articles-statement", test_the_articles_statement);
  g_test_add_func ("/rules/random-expressions", test_random_expressions);
  g_test_add_func ("/rules/precedence-and-counting", test_precedence_and_counting);
  g_test_add_func ("/rules/sentences", test_sentences);
  g_test_add_func ("/rules/texts-stay-text", test_texts_stay_text);
  g_test_add_func ("/rules/display-fills-the-lines-below-the-room",
                   test_display_fills_the_lines_below_the_room);
  g_test_add_func ("/rules/when-fires-once-each-time", test_when_fires_once_each_time);
  g_test_add_func ("/rules/timers", test_timers);
  g_test_add_func ("/rules/chance", test_chance);
  g_test_add_func ("/rules/awards-and-endings", test_awards_and_endings);
  g_test_add_func ("/rules/changing-rooms", test_changing_rooms);
  g_test_add_func ("/rules/new-awards", test_status_line_shows_new_awards);
  g_test_add_func ("/rules/final-score", test_ending_shows_the_final_score);
  g_test_add_func ("/rules/locked-door", test_locked_door_can_be_tried_again);
  g_test_add_func ("/rules/gates-triggers-and-habitats", test_gates_triggers_and_habitats);
  g_test_add_func ("/rules/placing-things", test_placing_things);
  g_test_add_func ("/rules/a-cut-scene", test_a_cut_scene);
  g_test_add_func ("/rules/poses-and-ghosts", test_poses_and_ghosts);
  return g_test_run ();
}
