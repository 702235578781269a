#include "fl-compiler.h"
#include "fl-logic-fixture.h"
#include "fl-playtest.h"
#include "fl-project-file.h"
#include "fl-renaming.h"
#include "fl-start-state.h"
#include "fl-test.h"
#include "fl-world.h"

typedef enum
{
  ROOM,
  ACTOR,
  ITEM,
  SPRITE,
  DOOR,
  REGION,
  N_KINDS,
} Kind;

/* Lends a list of @project. Those of doors and regions belong to the room at @room_index. */
static GPtrArray *
edit_list (FlProject *project, Kind kind, guint room_index)
{
  GPtrArray *lists[] = { project->rooms, project->actors, project->items, project->sprites };
  FlRoom *room;

  if (kind < DOOR)
    return lists[kind];
  room = fl_room_edit_at (project->rooms, room_index);
  return kind == DOOR ? room->doors : room->regions;
}

static void
set_name (GPtrArray *list, guint index, const char *name)
{
  FlNode *node = fl_list_edit (list, index);
  const FlField *field = node->type->fields;

  while (!g_str_equal (field->name, "name"))
    field++;
  fl_node_set_string (G_STRUCT_MEMBER_P (node, field->offset), name);
}

/*
 * Renames with no program, with the project's own and with that of other logic, which must all
 * agree. Returns the reason for a refusal, or NULL.
 */
static char *
rename_at (FlProject **project, Kind kind, guint room_index, guint index, const char *name)
{
  g_autoptr (FlLogicFixture) other = fl_logic_fixture_new ("STOP goat. GO TO moor.");
  const FlProject *compiled[] = { NULL, *project, other->project };
  g_autoptr (FlProject) result = NULL;
  g_autofree char *refusal = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (compiled); i++)
    {
      g_autoptr (FlProject) draft = fl_project_copy (*project);
      GPtrArray *list = edit_list (draft, kind, room_index);
      g_autofree char *old_name = g_strdup (fl_node_get_name (fl_list_get (list, index)));
      FlCompiler *compiler = fl_compiler_new ();
      g_autoptr (FlProgram) program =
          compiled[i] != NULL ? (FlProgram *) fl_compiler_compile (compiler, compiled[i]) : NULL;
      g_autoptr (GError) error = NULL;

      fl_compiler_unref (compiler);
      set_name (list, index, name);
      if (!fl_rename_in_logic (draft, *project, program, old_name, name, &error))
        fl_node_set (&draft, *project);
      for (guint j = (*project)->words->len; j < draft->words->len; j++)
        fl_synonyms_edit_at (draft->words, j)->id = j + 1; /* it is random */
      if (i == 0)
        {
          result = fl_node_ref (draft);
          refusal = error != NULL ? g_strdup (error->message) : NULL;
        }
      g_assert_cmpstr (error != NULL ? error->message : NULL, ==, refusal);
      g_assert_true (fl_node_equal (draft, result));
    }
  fl_node_set (project, result);
  return g_steal_pointer (&refusal);
}

static char *
try_rename (FlProject **project, Kind kind, const char *old_name, const char *new_name)
{
  g_autoptr (FlProject) scratch = fl_project_copy (*project);

  for (guint room = 0; room < scratch->rooms->len; room++)
    {
      const GPtrArray *list = edit_list (scratch, kind, room);

      for (guint i = 0; i < list->len; i++)
        if (g_str_equal (fl_node_get_name (fl_list_get (list, i)), old_name))
          return rename_at (project, kind, room, i, new_name);
    }
  g_error ("Nothing is named “%s”", old_name);
}

static void
assert_renames (FlProject **project, Kind kind, const char *old_name, const char *new_name)
{
  g_autofree char *refusal = try_rename (project, kind, old_name, new_name);

  g_assert_cmpstr (refusal, ==, NULL);
}

static void
assert_refused (
    FlProject **project, Kind kind, const char *old_name, const char *new_name, const char *reason)
{
  g_autofree char *refusal = try_rename (project, kind, old_name, new_name);

  if (refusal == NULL || strstr (refusal, reason) == NULL)
    g_error ("Renaming “%s” to “%s” gave: %s", old_name, new_name, refusal);
}

static const char *
get_logic (const FlLogicFixture *farm)
{
  return fl_project_get_room (farm->project, FARM_MEADOW)->logic;
}

/* In @model, “@” stands for the old word and then for the new. */
static void
assert_rewrites (const char *model, Kind kind, const char *old_name, const char *old_word)
{
  g_auto (GStrv) parts = g_strsplit (model, "@", -1);
  g_autofree char *logic = g_strjoinv (old_word, parts), *expected = g_strjoinv ("fresh", parts);
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (logic);

  assert_renames (&farm->project, kind, old_name, "Fresh");
  g_assert_cmpstr (get_logic (farm), ==, expected);
}

static FlProject *
load_sample (void)
{
  return fl_project_load (fl_test_source_path ("data/sample"), NULL);
}

static void
assert_wins (const FlProject *project)
{
  g_autoptr (GBytes) source = fl_test_read (fl_test_source_path ("tests/sample/win.play"));
  g_autoptr (GArray) script = fl_script_parse (source, NULL);
  g_autoptr (FlProject) sample = load_sample ();
  g_autoptr (GError) error = NULL;
  g_autoptr (FlGame) game = fl_build_game (project, &error);
  g_autoptr (FlEngine) engine = NULL;

  g_assert_no_error (error);
  for (guint i = 0; i < sample->rooms->len; i++) /* the script knows rooms by their first names */
    {
      const FlRoom *room = fl_room_at (sample->rooms, i);

      fl_game_set_room_name (game, room->number, room->name);
    }
  engine = fl_engine_new (game, 0, NULL);
  fl_playtest_run (&(FlPlaytest){ .game = game, .engine = engine }, script, &error);
  g_assert_no_error (error);
  g_assert_cmpint (fl_engine_get_score (engine), ==, 35);
}

static void
test_only_names_are_rewritten (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (
      "IF OBJHIT-EDGE GOAT THEN ERASE goat, START goat 3, PRINT \"goat {X-OF goat}\". # goat");

  assert_renames (&farm->project, ACTOR, "Goat", "Billy’s Kid");
  g_assert_cmpstr (get_logic (farm), ==,
                   "IF OBJHIT-EDGE billys-kid THEN ERASE billys-kid, START goat 3, "
                   "PRINT \"goat {X-OF billys-kid}\". # goat");

  fl_logic_fixture_set_logic (farm, FARM_GAME, "IF ROOM = moor THEN SHAKE.");
  assert_renames (&farm->project, ROOM, "Moor", "Top");
  g_assert_cmpstr (farm->project->logic, ==, "IF ROOM = 3 THEN SHAKE.");
}

static void
test_statements_of_many_lines (void)
{
  assert_rewrites ("SET a.\nIF a # Or not.\nTHEN PRINT \"é.\"\n\"{X-OF @}\",\nERASE @.\n"
                   "SET b.\n\nSTOP\n@. SET\nc.\nSET d.\r\nSTOP @.\nSET e.\nSTOP @.",
                   ACTOR, "Goat", "Goat");
}

static void
test_past_many_mistakes (void)
{
  g_autoptr (GString) model = g_string_new (NULL);

  for (int i = 0; i < 2 * FL_MAX_DIAGNOSTICS; i++)
    g_string_append (model, "Once upon a time, STOP @.\n");
  assert_rewrites (g_string_append (model, "ERASE @.")->str, ACTOR, "Goat", "goat");
}

static void
test_statements_that_do_not_parse (void)
{
  assert_rewrites ("IF ROOM = @ THEN GO TO @\nIF goat IN @ THEN PUT goat IN ROOM @ AT 1 2", ROOM,
                   "Moor", "moor");
  assert_rewrites ("GO TOO @. IF ROOM = @ PRINT \"moor {@} \\{moor}\nSTART moor 3 # moor", ROOM,
                   "Moor", "moor");
  assert_rewrites ("IF @ NEAR EGO AND HAS @ THN TAKE @, CANCEL carrot. ERSE @", ITEM, "Carrot",
                   "carrot");
  assert_rewrites ("IF EGO IN @ THEN SET pond", REGION, "Pond", "pond");
  assert_rewrites ("IF EGO IN @ AND LEAVING STAY.", DOOR, "Front Door", "front-door");
}

static void
test_a_name_that_logic_has_is_refused (void)
{
  g_autoptr (FlProject) sample = load_sample ();
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (
      "IF EGO IN pond AND goat IN moor AND HAS brass-key THEN ASSIGN attic 1, STOP troll.");

  assert_refused (&sample, ROOM, "Barnyard", "Goat Pen", "could not tell “Goat Pen”");
  assert_renames (&sample, ROOM, "Barnyard", "Goat Pen West");
  g_assert_nonnull (strstr (sample->logic, "ROOM = goat-pen-west OR ROOM = goat-pen)"));
  assert_wins (sample);

  assert_refused (&farm->project, ROOM, "Cellar", "Attic", "flag or variable named “attic”");
  assert_refused (&farm->project, ACTOR, "Troll", "Attic", "flag or variable named “attic”");
  assert_refused (&farm->project, ROOM, "Moor", "Pond", "could not tell");
  assert_refused (&farm->project, REGION, "Pond", "Moor", "could not tell");
  assert_refused (&farm->project, DOOR, "Front Door", "Pond", "could not tell");
  assert_refused (&farm->project, ACTOR, "Troll", "Brass Key", "could not tell");
  assert_refused (&farm->project, ITEM, "Brass Key", "Troll", "could not tell");
  assert_refused (&farm->project, ITEM, "Brass Key", "Carrot", "Another item");
  assert_refused (&farm->project, ITEM, "Brass Key", "Here", "would not read");
  assert_refused (&farm->project, REGION, "Pond", "?", "would not read");
  assert_renames (&farm->project, ITEM, "Brass Key", "Attic");
}

static void
test_a_variable_is_not_renamed_with_its_namesake (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("IF cellar = 2 THEN GO TO cellar.");

  fl_logic_fixture_set_logic (farm, FARM_GAME, "ADD 1 TO cellar.");
  assert_renames (&farm->project, ROOM, "Cellar", "Wine Cellar");
  g_assert_cmpstr (get_logic (farm), ==, "IF cellar = 2 THEN GO TO wine-cellar.");
  g_assert_cmpstr (farm->project->logic, ==, "ADD 1 TO cellar.");
}

static void
add_region (FlLogicFixture *farm, int room, const char *name)
{
  FlRegion *region = fl_node_new (&fl_region_type);

  fl_node_set_string (&region->name, name);
  g_ptr_array_add (fl_project_edit_room (fl_logic_fixture_edit (farm), room)->regions, region);
}

static const char *
get_region_name (const FlLogicFixture *farm, int room, guint index)
{
  return fl_node_get_name (
      fl_region_at (fl_project_get_room (farm->project, room)->regions, index));
}

static void
test_regions_that_count_as_one_stay_together (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("IF EGO IN pond THEN SHAKE.");

  add_region (farm, FARM_MEADOW, "Region 2");
  add_region (farm, FARM_MOOR, "Lake");
  assert_renames (&farm->project, REGION, "Region 2", "Pond");
  assert_renames (&farm->project, REGION, "Pond", "Lake");
  g_assert_cmpstr (get_region_name (farm, FARM_MEADOW, 2), ==, "Lake");

  fl_logic_fixture_set_logic (farm, FARM_GAME, "IF EGO IN lake THEN SHAKE.");
  assert_renames (&farm->project, REGION, "Lake", "Mere");
  g_assert_cmpstr (get_region_name (farm, FARM_MOOR, 0), ==, "Mere");
  g_assert_cmpstr (get_logic (farm), ==, "IF EGO IN mere THEN SHAKE.");
}

static void
test_an_item_keeps_its_actor_state_and_words (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (
      "IF SAID \"take carrot\" THEN TAKE carrot, SET pulled. IF SAID \"take root\" THEN SET dug.");
  FlStartState *state = fl_node_new (&fl_start_state_type);
  FlSavedValue *value = fl_node_new (&fl_saved_value_type);
  const FlStartState *renamed;

  value->kind = FL_VALUE_ITEM;
  fl_node_set_string (&value->name, "Carrot");
  g_ptr_array_add (state->values, value);
  g_ptr_array_add (fl_logic_fixture_edit (farm)->start_states, state);
  assert_refused (&farm->project, ITEM, "Carrot", "Look", "mean something else");
  assert_refused (&farm->project, ITEM, "Carrot", "Root", "mean something else");
  assert_renames (&farm->project, ACTOR, "Carrot", "King’s Turnip");
  assert_renames (&farm->project, ITEM, "King’s Turnip", "Beet Root");

  renamed = fl_start_state_at (farm->project->start_states, 0);
  g_assert_cmpstr (fl_node_get_name (fl_saved_value_at (renamed->values, 0)), ==, "Beet Root");
  fl_logic_fixture_play (farm, "type take beet root; wait 1");
  g_assert_true (fl_logic_fixture_read (farm, "pulled"));
  g_assert_false (fl_logic_fixture_read (farm, "dug"));
  g_assert_false (fl_logic_fixture_shows (farm, FARM_CARROT));
}

static void
test_any_run_of_renames_wins (void)
{
  static const char *const words[] = {
    "Goat", "Pen",  "Barnyard", "Troll", "Carrot", "Bell",  "Harp",   "Lamp",    "Gate", "Open",
    "Top",  "Here", "Ego",      "Room",  "7",      "",      "Grotto", "Loose",   "Look", "Ключ",
    "Old",  "West", "King’s",   "Rope",  "Not",    "Queen", "Pearl",  "Lantern",
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (13);
  guint n_renamed = 0, n_tried = 0;

  for (int run = 0; run < (g_test_thorough () ? 400 : 8); run++)
    {
      g_autoptr (FlProject) project = load_sample ();

      for (int step = 0; step < 30; step++)
        {
          g_autoptr (FlProject) scratch = fl_project_copy (project);
          const Kind kind = g_rand_int_range (random, 0, N_KINDS);
          const guint room = g_rand_int_range (random, 0, project->rooms->len);
          const guint length = edit_list (scratch, kind, room)->len;
          const char *first = words[g_rand_int_range (random, 0, G_N_ELEMENTS (words))];
          const char *second = words[g_rand_int_range (random, 0, G_N_ELEMENTS (words))];
          g_autofree char *name =
              g_strjoin (" ", first, g_rand_boolean (random) ? second : NULL, NULL);
          g_autofree char *refusal = NULL;
          guint index;

          if (length == 0)
            continue;
          index = g_rand_int_range (random, 0, length);
          refusal = rename_at (&project, kind, room, index, name);
          g_test_message ("“%s” to “%s”: %s",
                          fl_node_get_name (fl_list_get (edit_list (scratch, kind, room), index)),
                          name, refusal != NULL ? refusal : "renamed");
          n_tried++;
          n_renamed += refusal == NULL;
        }
      assert_wins (project);
    }
  g_assert_cmpuint (n_renamed, >, n_tried / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/renaming/only-names", test_only_names_are_rewritten);
  g_test_add_func ("/renaming/many-lines", test_statements_of_many_lines);
  g_test_add_func ("/renaming/past-mistakes", test_past_many_mistakes);
  g_test_add_func ("/renaming/broken-statements", test_statements_that_do_not_parse);
  g_test_add_func ("/renaming/clashes", test_a_name_that_logic_has_is_refused);
  g_test_add_func ("/renaming/variables", test_a_variable_is_not_renamed_with_its_namesake);
  g_test_add_func ("/renaming/regions", test_regions_that_count_as_one_stay_together);
  g_test_add_func ("/renaming/items", test_an_item_keeps_its_actor_state_and_words);
  g_test_add_func ("/renaming/any-run-wins", test_any_run_of_renames_wins);
  return g_test_run ();
}
