/* Rules that can never work, the words that a game can read, and actors at the horizon. */

#include "fl-logic-fixture.h"
#include "fl-open.h"
#include "fl-test.h"
#include "fl-warnings.h"
#include "fl-world.h"

enum
{
  HORIZON = 50,
};

static void
assert_diagnosis (FlLogicFixture *farm, int room, const char *pattern)
{
  g_autofree char *found = fl_logic_fixture_diagnose (farm, room);

  fl_test_assert_matches (found, pattern);
}

/* Each case is a logic for @room, and a pattern for its diagnosis. */
static void
assert_cases (FlLogicFixture *farm, int room, const char *const cases[][2], gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++)
    {
      fl_logic_fixture_set_logic (farm, room, cases[i][0]);
      assert_diagnosis (farm, room, cases[i][1]);
    }
}

static FlLogicFixture *
new_farm_with_horizon (const char *logic)
{
  FlLogicFixture *farm = fl_logic_fixture_new (logic);

  fl_project_edit_room (fl_logic_fixture_edit (farm), FARM_MEADOW)->horizon = HORIZON;
  return farm;
}

static void
test_names_that_are_never_read (void)
{
  static const char *const cases[][2] = {
    { "SHAKE, SET door-opne.", "1:12: warning: “door-opne” is set but never read*" },
    { "ADD 1 TO coins.", "1:10: warning: “coins” is set but never read*" },
    { "START egg 5.", "1:7: warning: The timer “egg” is started but never read*" },
    { "AWARD 5 FOR deed.", "" },
    { "ADD 1 TO coins, PRINT \"{coins}\".", "" },
    { "SET lit.", "" },
  };
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  fl_logic_fixture_set_logic (farm, FARM_CELLAR, "IF lit THEN SHAKE.");
  assert_cases (farm, FARM_MEADOW, cases, G_N_ELEMENTS (cases));
}

static void
test_shadowed_sentences (void)
{
  static const char *const conditions[][3] = {
    { "SAID \"look *\"", "SAID \"look goat\"",
      "2:4: warning: *SAID \"look *\" uses the sentence up*" },
    { "SAID \"look ...\"", "SAID \"look\"", "2:4: *uses the sentence up*" },
    { "SAID \"look goat\"", "SAID \"examine the goat\"", "2:4: *has the same meaning*" },
    { "SAID \"hum\" OR SAID \"sing\"", "HAS carrot AND SAID \"sing\"", "2:19: *same meaning*" },
    { "SAID \"hum\" AND HAS carrot", "HAS carrot AND SAID \"hum\"", "2:19: *same meaning*" },
    { "SAID \"look goat\"", "SAID \"look *\"", "" },
    { "SAID \"look *\"", "SAID \"look ...\"", "" },
    { "SAID \"look *\"", "SAID \"look goat pen\"", "" },
    { "SAID \"hum\" AND HAS carrot", "SAID \"hum\"", "" },
    { "SAID \"hum\" AND HAS carrot", "SAID \"hum\" AND HAS brass-key", "" },
    { "SAID \"hum\" AND CHANCE 50", "SAID \"hum\" AND CHANCE 50", "" },
    { "NOT SAID \"hum\"", "SAID \"hum\"", "" },
    { "HAS carrot THEN IF SAID \"hum\"", "SAID \"hum\"", "" },
  };
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  for (guint i = 0; i < G_N_ELEMENTS (conditions); i++)
    {
      g_autofree char *logic = g_strdup_printf ("IF %s THEN SHAKE.\nIF %s THEN SHAKE.",
                                                conditions[i][0], conditions[i][1]);

      fl_logic_fixture_set_logic (farm, FARM_MEADOW, logic);
      assert_diagnosis (farm, FARM_MEADOW, conditions[i][2]);
    }
}

static void
test_else_after_a_sentence (void)
{
  static const char *const cases[][2] = {
    { "IF SAID \"hum\" AND HAS carrot THEN SHAKE ELSE PRINT \"No.\".", "1:46: *every cycle*" },
    { "IF SAID \"hum\" THEN SHAKE ELSE IF SAID \"sing\" THEN STAY ELSE PRINT \"No.\".",
      "*every cycle*" },
    { "IF SAID \"hum\" THEN IF HAS carrot THEN SHAKE ELSE PRINT \"No.\".", "" },
    { "IF SAID \"hum\" THEN SHAKE ELSE IF SAID \"sing\" THEN PRINT \"La.\".", "" },
  };
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  assert_cases (farm, FARM_MEADOW, cases, G_N_ELEMENTS (cases));
}

static char *
make_sentence (GRand *random, gboolean with_wildcards)
{
  static const char *const words[] = { "hum", "goat", "*", "..." };
  GString *sentence = g_string_new (NULL);

  for (int n = g_rand_int_range (random, 1, 3); n > 0; n--)
    g_string_append_printf (sentence, "%s ",
                            words[g_rand_int_range (random, 0, with_wildcards ? 3 + (n == 1) : 2)]);
  return g_string_free (sentence, FALSE);
}

static void
test_a_shadowed_rule_never_runs (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_warned = 0;

  for (int i = 0; i < 60; i++)
    {
      g_autofree char *first = make_sentence (random, TRUE), *second = make_sentence (random, TRUE);
      g_autofree char *logic =
          g_strdup_printf ("IF SAID \"%s\" THEN STAY. IF SAID \"%s\" THEN ASSIGN SCORE 1."
                           "IF SAID \"hum goat hum goat\" AND HAS carrot THEN STAY.",
                           first, second);
      g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (logic);
      g_autofree char *found = fl_logic_fixture_diagnose (farm, FARM_MEADOW);
      g_autofree char *place = g_strdup_printf ("1:%d:", (int) strlen (first) + 26);

      if (!g_str_has_prefix (found, place))
        continue;
      n_warned++;
      for (int j = 0; j < 12; j++)
        {
          g_autofree char *typed = make_sentence (random, FALSE);
          g_autofree char *script = g_strdup_printf ("type %s; expect score 0", typed);

          fl_logic_fixture_play (farm, script);
        }
    }
  g_assert_cmpint (n_warned, >, 10);
}

static void
test_positions_where_nobody_can_stand (void)
{
  static const char *const cases[][2] = {
    { "GO TO moor AT 45 100.", "1:1: warning: The position 45 100 is in a wall of “Moor”*" },
    { "GO TO moor AT 38 100.", "*in a wall*" },
    { "PUT goat IN moor AT 45 100.", "*in a wall*" },
    { "GO TO moor AT 45 120.", "" },
    { "GO TO PREVIOUS-ROOM AT 45 100.", "" },
    { "GO TO meadow AT 30 60.", "" },
    { "GO TO meadow AT 80 50.", "*Ego cannot stand at 80 50*horizon*" },
    { "MOVE goat TO 20 20.", "*“Goat” cannot get to 20 20*horizon*" },
    { "MOVE troll TO 20 20.", "" },
  };
  g_autoptr (FlLogicFixture) farm = new_farm_with_horizon ("");

  fl_logic_fixture_edit_actor (farm, FARM_TROLL)->ignores_horizon = TRUE;
  fl_logic_fixture_paint (fl_project_edit_room (fl_logic_fixture_edit (farm), FARM_MOOR),
                          (FlRect){ 40, 90, 20, 20 }, FL_LAYER_CONTROL, FL_CONTROL_WALL);
  assert_cases (farm, FARM_MEADOW, cases, G_N_ELEMENTS (cases));
}

static void
test_loops_and_cels_that_are_missing (void)
{
  static const char *const cases[][2] = {
    { "POSE goat 0 2.", "" },
    { "POSE goat 0 3.", "1:1: warning: The loop has no cel 3*" },
    { "POSE goat 1 0.", "1:1: warning: The sprite has no loop 1*" },
    { "POSE goat SCORE 3.", "*no cel 3*" },
    { "POSE goat SCORE SCORE, PLAY goat.", "" },
    { "PLAY goat 1.", "*no loop 1*" },
    { "ANIMATE EGO 40.", "*no loop 40*" },
    { "POSE EGO 3 0.", "" },
    { "CHANGE goat TO 0, POSE goat 1 0.", "" },
  };
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  fl_logic_fixture_edit_actor (farm, FARM_GOAT)->sprite = FARM_FLAME_SPRITE;
  assert_cases (farm, FARM_MEADOW, cases, G_N_ELEMENTS (cases));
}

static void
test_orders_to_absent_actors (void)
{
  static const char *const cases[][2] = {
    { "MOVE troll TO 50 100.", "1:1: warning: “Troll” is never in this room*" },
    { "ERASE troll, PUT troll IN paddock, STOP troll.", "1:36: *never in this room*" },
    { "DRAW troll, STOP troll.", "" },
    { "STOP carrot, STOP goat, STOP EGO.", "" },
    { "STOP troll.", "*never in this room*" },
  };
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  fl_logic_fixture_edit_actor (farm, FARM_GOAT)->roams = TRUE;
  assert_cases (farm, FARM_MOOR, cases, G_N_ELEMENTS (cases));
  fl_logic_fixture_set_logic (farm, FARM_CELLAR, "PUT troll IN moor.");
  assert_diagnosis (farm, FARM_MOOR, "");

  fl_logic_fixture_set_logic (farm, FARM_CELLAR, "");
  fl_logic_fixture_set_logic (farm, FARM_GAME, "STOP troll.");
  assert_diagnosis (farm, FARM_GAME, "");
  fl_logic_fixture_edit_actor (farm, FARM_TROLL)->room = 0;
  assert_diagnosis (farm, FARM_GAME, "*never in any room*");
}

static void
test_the_sample_has_no_warnings (void)
{
  g_autofree char *path = g_build_filename (g_getenv ("FOOTLINE_SOURCE"), "data", "sample", NULL);
  g_autoptr (FlProject) project = fl_open (path, NULL, NULL, NULL);
  g_autoptr (GPtrArray) warnings = fl_warnings_list (project);

  g_assert_cmpstr (warnings->len > 0 ? ((FlWarning *) warnings->pdata[0])->text : NULL, ==, NULL);
}

static void
add_synonyms (FlLogicFixture *farm, const char *words)
{
  FlSynonyms *synonyms = fl_node_new (&fl_synonyms_type);

  fl_node_set_string (&synonyms->words, words);
  g_ptr_array_add (fl_logic_fixture_edit (farm)->words, synonyms);
}

static void
test_words_and_items_are_listed (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("IF dor-open THEN SHAKE.");
  g_autoptr (GPtrArray) warnings = NULL;
  static const char *const expected[] = {
    "Logic of room “Meadow”: line 1, column 4: warning: “dor-open” is read but never set*",
    "Words “cat, кот”: warning: *“к” (U+043A CYRILLIC SMALL LETTER KA)*",
    "Item “42”: warning: *begins with “4”*",
    "Item “Ключ”: warning: *“К” (U+041A CYRILLIC CAPITAL LETTER KA)*sees “????”.",
  };

  add_synonyms (farm, "cat, кот");
  fl_node_set_string (&fl_item_edit_at (farm->project->items, 0)->name, "42");
  fl_node_set_string (&fl_item_edit_at (farm->project->items, 1)->name, "Ключ");
  warnings = fl_warnings_list (farm->project);
  g_assert_cmpuint (warnings->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    fl_test_assert_matches (((FlWarning *) warnings->pdata[i])->text, expected[i]);
}

static void
test_sentences_that_agi_can_take (void)
{
  static const char *const cases[][2] = {
    { "room 101", "Room 101" },
    { "room 101", "chamber 101" },
    { "enter room 101", "enter the room 101" },
    { "wear 3d glasses", "wear 3D glasses" },
    { "look at 101", "examine 101" },
    { "look at 101", "look at 101" },
    { "dial 5 5 5", "dial 5 5 5" },
    { "straße", "Straße" },
    { "straße", "strasse" },
    { "encyclopædia", "encyclopaedia" },
    { "pão", "pao" },
    { "łódź", "Łódź" },
    { "¿qué?", "que" },
    { "tea\u00ADpot", "teapot" },
    { "tea\u00A0pot", "tea pot" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *logic = g_strdup_printf (
          "IF SAID \"room 102\" THEN STAY. IF SAID \"%s\" THEN ADD 1 TO SCORE.", cases[i][0]);
      g_autofree char *script =
          g_strdup_printf ("type room 102; expect score 0; type %s; expect score 1", cases[i][1]);
      g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (logic);

      add_synonyms (farm, "room, chamber");
      assert_diagnosis (farm, FARM_MEADOW, "");
      fl_logic_fixture_play (farm, script);
    }
}

static void
test_characters_that_are_refused (void)
{
  static const char *const cases[][2] = {
    { "IF SAID \"3d glasses\" THEN SHAKE.", "1:9: *“3d”, because it begins with “3”*" },
    { "IF SAID \"* 3\" THEN SHAKE.", "1:9: *begins with “3”*" },
    { "IF SAID \"take ½\" THEN SHAKE.", "1:15: *“½” (U+00BD VULGAR FRACTION ONE HALF)*" },
    { "IF SAID \"look*\" THEN SHAKE.", "1:9: *one whole word*" },
    { "PRINT \"5 €\".", "1:10: The game’s font has no “€” (U+20AC EURO SIGN)*" },
    { "PRINT \"a\" \"x\u0301\".", "1:13: The game’s font has no U+0301 COMBINING ACUTE ACCENT.*" },
  };
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  assert_cases (farm, FARM_MEADOW, cases, G_N_ELEMENTS (cases));
}

static void
test_invisible_characters_are_not_shown (void)
{
  g_autoptr (FlLogicFixture) farm =
      fl_logic_fixture_new ("IF SAID \"hum\" THEN PRINT \"Tea\u00ADpot\u200B,\u202F\uFB01ne\".");

  fl_logic_fixture_play (farm, "type hum; expect message Teapot, fine");
}

/* Returns how often the goat has arrived, once it has stopped. */
static int
move_goat (FlLogicFixture *farm, const char *target)
{
  g_autofree char *logic = g_strdup_printf (
      "IF ENTERED THEN MOVE goat TO %s. IF goat ARRIVED THEN ADD 1 TO arrivals.", target);

  fl_logic_fixture_set_logic (farm, FARM_MEADOW, logic);
  fl_logic_fixture_edit_actor (farm, FARM_GOAT)->position = (FlPoint){ 60, 110 };
  fl_logic_fixture_play (farm, "wait 200");
  return fl_logic_fixture_read (farm, "arrivals");
}

static void
test_arrived_means_arrived (void)
{
  static const struct
  {
    const char *target;
    gboolean ignores_horizon;
    int n_arrivals, y;
  } cases[] = {
    { "50 80", FALSE, 1, 80 },          { "60 51", FALSE, 1, HORIZON + 1 },
    { "60 40", FALSE, 0, HORIZON + 1 }, { "140 40", FALSE, 0, HORIZON + 1 },
    { "50 40", TRUE, 1, 40 },           { "159 110", FALSE, 1, 110 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FlLogicFixture) farm = new_farm_with_horizon ("");

      fl_logic_fixture_edit_actor (farm, FARM_GOAT)->ignores_horizon = cases[i].ignores_horizon;
      g_assert_cmpint (move_goat (farm, cases[i].target), ==, cases[i].n_arrivals);
      g_assert_cmpint (fl_logic_fixture_get_actor (farm, FARM_GOAT).position.y, ==, cases[i].y);
    }
}

static void
test_ego_does_not_arrive_at_the_horizon (void)
{
  g_autoptr (FlLogicFixture) farm = new_farm_with_horizon (
      "IF ENTERED THEN MOVE EGO TO 80 40. IF EGO ARRIVED THEN ADD 1 TO SCORE.");

  fl_logic_fixture_play (farm, "wait 200; expect y 51; expect score 0");
}

static void
test_ego_arrives_at_an_edge_only_head_on (void)
{
  static const char *const cases[][2] = { { "159 70", "0" },
                                          { "159 120", "1" },
                                          { "100 100", "1" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *logic = g_strdup_printf (
          "IF SAID \"hum\" THEN MOVE EGO TO %s. IF EGO ARRIVED THEN ADD 1 TO SCORE.", cases[i][0]);
      g_autofree char *script = g_strdup_printf (
          "room cellar; ego 140 120; type hum; wait 200; expect score %s", cases[i][1]);
      g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

      fl_logic_fixture_set_logic (farm, FARM_CELLAR, logic);
      fl_logic_fixture_play (farm, script);
    }
}

static void
test_actors_in_the_sky_stay_there (void)
{
  g_autoptr (FlLogicFixture) farm =
      new_farm_with_horizon ("IF SAID \"hum\" THEN ERASE 1, DRAW 1 AT 100 30.");
  FlProject *project = fl_logic_fixture_edit (farm);

  fl_world_add_actor (project, fl_project_get_sprite (project, FARM_FLAME_SPRITE), FARM_MEADOW,
                      (FlPoint){ 90, 20 });
  fl_logic_fixture_edit_actor (farm, 1)->ignores_horizon = TRUE;
  fl_logic_fixture_play (farm, "wait 5");
  fl_assert_at (farm, 1, 90, 20);
  fl_logic_fixture_play (farm, "type hum; room moor; room meadow; wait 5");
  fl_assert_at (farm, 1, 100, 30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/warnings/names-that-are-never-read", test_names_that_are_never_read);
  g_test_add_func ("/warnings/shadowed-sentences", test_shadowed_sentences);
  g_test_add_func ("/warnings/a-shadowed-rule-never-runs", test_a_shadowed_rule_never_runs);
  g_test_add_func ("/warnings/else-after-a-sentence", test_else_after_a_sentence);
  g_test_add_func ("/warnings/positions", test_positions_where_nobody_can_stand);
  g_test_add_func ("/warnings/missing-loops-and-cels", test_loops_and_cels_that_are_missing);
  g_test_add_func ("/warnings/orders-to-absent-actors", test_orders_to_absent_actors);
  g_test_add_func ("/warnings/the-sample-has-none", test_the_sample_has_no_warnings);
  g_test_add_func ("/warnings/words-and-items", test_words_and_items_are_listed);
  g_test_add_func ("/words/sentences-that-agi-can-take", test_sentences_that_agi_can_take);
  g_test_add_func ("/words/characters-that-are-refused", test_characters_that_are_refused);
  g_test_add_func ("/words/invisible-characters", test_invisible_characters_are_not_shown);
  g_test_add_func ("/horizon/arrived-means-arrived", test_arrived_means_arrived);
  g_test_add_func ("/horizon/ego-does-not-arrive", test_ego_does_not_arrive_at_the_horizon);
  g_test_add_func ("/horizon/ego-arrives-head-on", test_ego_arrives_at_an_edge_only_head_on);
  g_test_add_func ("/horizon/actors-in-the-sky-stay-there", test_actors_in_the_sky_stay_there);
  return g_test_run ();
}
