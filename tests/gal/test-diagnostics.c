/* Errors, warnings, limits, completion and the reference's examples. */

#include "fl-completion.h"
#include "fl-logic-fixture.h"
#include "fl-test.h"

static void
assert_diagnosis (const char *logic, const char *pattern)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (logic);
  g_autofree char *found = fl_logic_fixture_diagnose (farm, FARM_MEADOW);

  if (!g_pattern_match_simple (pattern, found))
    g_error ("Expected “%s” but got “%s” for: %.200s", pattern, found, logic);
}

static void
test_errors_give_place_and_fix (void)
{
  static const char *const cases[][2] = {
    { "SET a", "1:5: The statement needs a full stop at its end." },
    { "SET a\nIF a THEN CLEAR a.", "1:5: *full stop*" },
    { "SET a CLEAR b.", "1:5: Put a comma*" },
    { "SET a AND SET b.", "1:7: Join actions with a comma*" },
    { "\r\n\r\n  PIRNT \"é\".", "3:3: “PIRNT” is no action. Did you mean PRINT?" },
    { "PRINT \"é\", ERASE gaot.", "1:18: *actor or item*Did you mean “goat”?" },
    { "TAKE key.", "1:6: *an item*Did you mean “brass-key”?" },
    { "IF a PRINT \"x\".", "1:6: Expected THEN, AND or OR, but found “PRINT”." },
    { "IF THEN SET a.", "1:4: Expected a condition*" },
    { "IF (a THEN SET a.", "1:4: This bracket is never closed*" },
    { "SET a. ELSE SET b.", "1:8: *Remove the full stop*" },
    { "WHEN a THEN SET a ELSE SET b.", "1:19: WHEN has no ELSE*" },
    { "PRINT \"open.\nSET a.", "1:7: This text is not closed*line." },
    { "PRINT “curly”.", "1:7: *straight double quotes." },
    { "PRINT \"日\".", "1:8: *“日”*" },
    { "PRINT \"{a\".", "1:8: This brace is never closed*" },
    { "PRINT \"{}\".", "1:8: Expected a value*" },
    { "lives = 3.", "1:1: *“ASSIGN lives value”." },
    { "ASSIGN a 99999999999999999999.", "1:10: *0 to 255." },
    { "ASSIGN a (1 < 2).", "1:11: This is a condition*" },
    { "MOVE goat 1 2.", "1:11: Expected TO, but found “1”. The form is “MOVE actor TO x y”." },
    { "MOVE goat TO 160 2.", "1:14: *from 0 to 159." },
    { "SET goat.", "1:5: “goat” is a room or an actor*" },
    { "SET water.", "1:5: “water” is a word of the language*" },
    { "IF goat THEN SHAKE.", "1:4: *“goat HERE”." },
    { "GO TO 77.", "1:7: Expected a room*" },
    { "PUT EGO IN moor.", "1:1: *GO TO*" },
    { "IF brass-key IN pond THEN SHAKE.", "1:4: *Add an actor with the same name." },
    { "IF SAID \"the\" THEN SHAKE.", "1:9: This sentence can never match*" },
    { "IF SAID \"1 press\" THEN SHAKE.", "1:9: The game cannot read “1”*" },
    { "IF SAID \"b c d e f g h j k l m\" THEN SHAKE.", "1:9: *at most 10 words*" },
    { "ERASE nobody. SET. TAKE goat.", "1:7: *\n1:18: *\n1:25: *" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_diagnosis (cases[i][0], cases[i][1]);
}

static void
test_warnings (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("IF lit THEN SHAKE.");
  g_autofree char *found = NULL;

  assert_diagnosis ("IF lit THEN SHAKE.", "1:4: warning: “lit” is read but never set*");
  assert_diagnosis ("SET lantern. IF latnern THEN SHAKE.",
                    "1:5: *never read*\n1:17: warning: *mean “lantern”?");
  assert_diagnosis ("ASSIGN lives lives-12345.",
                    "1:8: *never read*\n1:14: warning: *spaces round the minus.");
  assert_diagnosis ("IF egg DONE THEN SHAKE.", "1:4: warning: *never started*");
  assert_diagnosis ("START egg 5. IF egg THEN SHAKE.", "1:17: warning: *RUNNING or DONE.");
  assert_diagnosis ("ERASE 99, DRAW 99, STOP 99.", "1:7: warning: No actor has the number 99*");

  fl_logic_fixture_set_logic (farm, FARM_CELLAR, "SET lit.");
  found = fl_logic_fixture_diagnose (farm, FARM_MEADOW);
  g_assert_cmpstr (found, ==, "");
}

static void
test_a_failed_build_names_the_logic (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
  g_autoptr (GError) error = NULL;

  fl_logic_fixture_set_logic (farm, FARM_MOOR, "\nIF EGO IN pond THEN SHAKE.");
  g_assert_null (fl_build_game (farm->project, &error));
  g_assert_error (error, FL_LOGIC_ERROR, FARM_MOOR);
  fl_test_assert_matches (error->message, "*Moor*line 2, column 11: “pond” is in another room*");
}

static GBytes *
compile (const char *logic)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (logic);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlGame) game = fl_build_game (farm->project, &error);

  g_assert_no_error (error);
  return fl_game_pack (game);
}

static void
test_case_and_spacing_do_not_matter (void)
{
  static const char *const variants[] = {
    "\xEF\xBB\xBFif said \"FEED  Goat\" and ego in WELL-RIM\r\nthen set Café,erase GOAT.\r\n",
    "# a\rIf\tSaid\"feed goat\"And Ego\n\n\nIn Well-Rim Then # b\nSet CAFE\u0301 , Erase 14 .",
  };
  g_autoptr (GBytes) expected =
      compile ("IF SAID \"feed goat\" AND EGO IN well-rim THEN SET café, ERASE goat.");

  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autoptr (GBytes) actual = compile (variants[i]);

      g_assert_true (g_bytes_equal (actual, expected));
    }
}

/* Each # in @part becomes its number. */
static void
assert_repeated (
    const char *head, const char *part, int count, const char *tail, const char *pattern)
{
  g_autoptr (GString) logic = g_string_new (head);

  for (int i = 0; i < count; i++)
    for (const char *at = part; *at != '\0'; at++)
      if (*at == '#')
        g_string_append_printf (logic, "%d", i);
      else
        g_string_append_c (logic, *at);
  assert_diagnosis (g_string_append (logic, tail)->str, pattern);
}

static void
test_limits (void)
{
  assert_repeated ("IF ", "(", 100000, "", "1:6?: *more than 64 deep*");
  assert_repeated ("", "(", 100000, "", "1:6?: *more than 64 deep*");
  assert_repeated ("IF ", "NOT ", 100000, "", "*more than 64 deep*");
  assert_repeated ("", "IF 1 THEN ", 100000, "", "*more than 64 deep*");
  assert_repeated ("PRINT \"{", "(", 100000, "}\".", "*more than 64 deep*");
  assert_repeated ("", "IF 1 THEN ", 64, "SHAKE.", "");
  assert_repeated ("ASSIGN a 1", "+1", 100000, ".", "1:1: *too long for AGI*");
  assert_repeated ("IF 1", " OR 1", 100000, " THEN SHAKE.", "1:1: *too long for AGI*");
  assert_repeated ("", "SHAKE.\n", 200000, "", "1:1: *larger than 1 MB*");
  assert_repeated ("", "ERASE x#.\n", 50000, "", "1:7: *\n100:7: Expected an actor or item*");
  assert_repeated ("", "IF NOT f# THEN SET f#.\n", 210, "", "");
  assert_repeated ("", "SET f#.\n", 300, "", "2??:1: *run out of flags*");
  assert_repeated ("", "ASSIGN v# v#.\n", 200, "", "");
  assert_repeated ("", "ASSIGN v# 1.\n", 300, "", "2??:1: *run out of variables*");
  assert_repeated ("", "PRINT \"#\".\n", 201, "", "201:1: *200 different texts*");
  assert_repeated ("PRINT \"", "x\\n", 20, "\".", "1:7: A window holds 19 lines*");
}

/* Whatever is typed, the result is a game that runs, with or without errors. */
static void
test_any_tokens_are_survived (void)
{
  static const char *const fillers[] = { "goat",     "EGO",     "carrot", "brass-key", "moor",
                                         "pond",     "flame",   "a",      "3",         "99",
                                         "\"sing\"", "\"{a}\"", "(",      ")",         "." };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
  guint n_phrases, n_compiled = 0;
  const FlPhrase *phrases = fl_phrases_get (&n_phrases);

  fl_logic_fixture_play (farm, "wait 1");
  for (int i = 0; i < 4000; i++)
    {
      const FlPhrase *phrase = &phrases[i % n_phrases];
      const gboolean acts = fl_op_get_class (phrase->op) == FL_GRAMMAR_ACTION;
      g_autoptr (GString) logic = g_string_new (acts ? "IF SAID \"sing\" THEN" : "IF");
      g_autofree char *mistake = NULL;

      for (guint j = 0; j < phrase->n_elements; j++)
        if (phrase->elements[j].optional_run > 0 && g_rand_boolean (random))
          j += phrase->elements[j].optional_run - 1;
        else
          g_string_append_printf (
              logic, " %s",
              phrase->elements[j].role <= FL_ROLE_CHOICE
                  ? phrase->elements[j].words[0]
                  : fillers[g_rand_int_range (random, 0, G_N_ELEMENTS (fillers))]);
      fl_logic_fixture_set_logic (farm, FARM_GAME,
                                  g_string_append (logic, acts ? "." : " THEN SET b.")->str);
      mistake = fl_logic_fixture_try_update (farm);
      n_compiled += mistake == NULL;
      if (mistake == NULL)
        fl_logic_fixture_play (farm, "type sing; wait 2; room meadow");
    }
  g_assert_cmpuint (n_compiled, >, 1500);
}

static char *
propose (FlLogicFixture *farm, const char *source)
{
  const FlProgram *program = fl_builder_get_program (farm->builder);
  const char *typed = strrchr (source, ' ') + 1;
  g_autofree char *before = g_strndup (source, typed - source);
  g_autoptr (GArray) proposals =
      fl_complete (before, typed, fl_project_get_room (farm->project, FARM_MEADOW), program->names,
                   program->summary);
  GString *words = g_string_new (" ");

  for (guint i = 0; i < proposals->len; i++)
    g_string_append_printf (words, "%s ", g_array_index (proposals, FlCompletion, i).text);
  return g_string_free (words, FALSE);
}

static void
test_completion_fits_the_place (void)
{
  static const char *const cases[][2] = {
    { "SHAKE. ", " WHEN IF ASSIGN * ANIMATE " },
    { "TAKE ", " brass-key carrot " },
    { "IF EGO IN ", " ROOM cellar meadow moor paddock front-door pond well-rim " },
    { "IF goat ", "* THEN HERE IN NEAR *" },
    { "IF a AND ", "* SAID * goat * lit egg " },
    { "KEEP goat ON ", " ANYWHERE LAND WATER " },
    { "CANCEL ", " egg " },
    { "GO TO M", " meadow moor " },
    { "IF goat ne", " NEAR " },
    { "IF a THEN stop", " " },
    { "PRINT \"a ", " " },
    { "# a ", " " },
  };
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("SET lit, START egg 3.");

  g_assert_null (fl_logic_fixture_try_update (farm));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *words = propose (farm, cases[i][0]);

      if (!g_pattern_match_simple (cases[i][1], words))
        g_error ("After “%s” came “%s”", cases[i][0], words);
    }
}

static void
test_the_reference_is_whole_and_its_examples_compile (void)
{
  g_autoptr (GBytes) bytes = fl_test_read (fl_test_source_path ("docs/language.md"));
  g_autofree char *page = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_auto (GStrv) examples = g_strsplit (page, "```gal\n", -1);
  guint n_phrases;
  const FlPhrase *phrases = fl_phrases_get (&n_phrases);

  g_assert_cmpuint (g_strv_length (examples), >, 9);
  for (GStrv example = examples + 1; *example != NULL; example++)
    {
      g_autofree char *logic = g_strndup (*example, strstr (*example, "```") - *example);

      g_bytes_unref (compile (logic));
    }
  for (const FlPhrase *phrase = phrases; phrase < phrases + n_phrases; phrase++)
    {
      const char *word = phrase->elements[phrase->elements[0].role != FL_ROLE_KEYWORD].words[0];

      if (strstr (page, word) == NULL)
        g_error ("The reference lacks %s", word);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagnostics/errors-give-place-and-fix", test_errors_give_place_and_fix);
  g_test_add_func ("/diagnostics/warnings", test_warnings);
  g_test_add_func ("/diagnostics/a-failed-build-names-the-logic",
                   test_a_failed_build_names_the_logic);
  g_test_add_func ("/diagnostics/case-and-spacing-do-not-matter",
                   test_case_and_spacing_do_not_matter);
  g_test_add_func ("/diagnostics/limits", test_limits);
  g_test_add_func ("/diagnostics/any-tokens-are-survived", test_any_tokens_are_survived);
  g_test_add_func ("/diagnostics/completion-fits-the-place", test_completion_fits_the_place);
  g_test_add_func ("/diagnostics/the-reference-is-whole-and-its-examples-compile",
                   test_the_reference_is_whole_and_its_examples_compile);
  return g_test_run ();
}
