/* Games that one export saved, restored in a later one. */

#include "fl-items.h"
#include "fl-logic-fixture.h"
#include "fl-playtest.h"
#include "fl-renaming.h"
#include "fl-restore-logic.h"
#include "fl-symbols.h"
#include "fl-test.h"
#include "fl-world.h"

#define RULES                                                                                      \
  "IF SAID \"open\" THEN SET gate, ASSIGN coins 7, START fuse 3 SECONDS, TAKE brass-key.\n"        \
  "IF SAID \"slay\" THEN SET dragon, ERASE troll, MOVE goat TO 100 150.\n"                         \
  "WHEN gate THEN ADD 1 TO creaks.\n"                                                              \
  "IF fuse DONE THEN ADD 1 TO bangs.\n"                                                            \
  "IF goat ARRIVED THEN ADD 1 TO arrivals.\n"
#define REPORT                                                                                     \
  "IF SAID \"report\" THEN PRINT \"{gate} {dragon} {coins} {creaks} {bangs} {arrivals} {rings}\"." \
  "WHEN dragon THEN ADD 1 TO rings.\n"
#define BEFORE_SAVING "type open; wait 2; type slay; wait 2"
#define AFTER_RESTORING "wait 80; type report; expect message 1 1 7 1 1 1 1"

typedef enum
{
  BY_ENGINE,
  BY_LOGIC, /* as in an interpreter that restores number for number */
} Restorer;

/* A game being played, with one slot to save in. */
typedef struct
{
  FlGame *game;
  FlEngine *engine;
  GBytes **slot;
} Player;

static GBytes *
read_slot (guint number, gpointer slot)
{
  return number == 0 && *(GBytes **) slot != NULL ? g_bytes_ref (*(GBytes **) slot) : NULL;
}

static const FlSaveSlots slots = { read_slot, NULL };

static Player
start (const FlLogicFixture *farm, Restorer restorer, GBytes **slot)
{
  g_autoptr (GError) error = NULL;
  Player self = { fl_build_game (farm->project, &error), NULL, slot };

  g_assert_no_error (error);
  if (restorer == BY_LOGIC)
    {
      g_assert_true (fl_restore_logic_add (self.game, NULL));
      fl_game_set_resource (self.game, FL_RESOURCE_SOUND, 0, NULL);
    }
  self.engine = fl_engine_new_with_save_slots (self.game, 0, &slots, slot, &error);
  g_assert_no_error (error);
  return self;
}

static void
player_clear (Player *self)
{
  fl_engine_free (self->engine);
  fl_game_unref (self->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Player, player_clear)

static void
play (const Player *self, const char *script)
{
  g_autoptr (GBytes) lines =
      g_bytes_new_take (g_strdelimit (g_strdup (script), ";", '\n'), strlen (script));
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) commands = fl_script_parse (lines, &error);

  g_assert_no_error (error);
  if (!fl_playtest_run (&(FlPlaytest){ .game = self->game, .engine = self->engine }, commands,
                        &error))
    g_error ("%s, in: %s", error->message, script);
}

static GBytes *
save_after (const FlLogicFixture *farm, Restorer restorer, const char *script)
{
  GBytes *nothing = NULL;
  g_auto (Player) player = start (farm, restorer, &nothing);

  play (&player, script);
  return fl_engine_save (player.engine);
}

/* Presses F7 and Enter, and lends the message that this leaves open, if any. */
static const char *
restore (const Player *self)
{
  fl_engine_press_key (self->engine, 0x4100);
  g_assert_true (fl_engine_tick (self->engine, NULL));
  fl_engine_press_key (self->engine, FL_ENGINE_KEY_ENTER);
  g_assert_true (fl_engine_tick (self->engine, NULL));
  return fl_engine_get_message (self->engine);
}

static FlLogicFixture *
new_farm (void)
{
  FlLogicFixture *farm = fl_logic_fixture_new (RULES);

  fl_logic_fixture_set_logic (farm, FARM_GAME, REPORT);
  return farm;
}

static gboolean
carries (const Player *player, const FlLogicFixture *farm, const char *name)
{
  for (guint i = 0; i < farm->project->items->len; i++)
    if (g_str_equal (fl_node_get_name (fl_item_at (farm->project->items, i)), name))
      return fl_engine_get_item_room (player->engine, i + 1) == FL_ITEM_CARRIED;
  g_error ("There is no “%s”", name);
}

static void
assert_restores (const FlLogicFixture *farm, Restorer restorer, GBytes *saved)
{
  g_auto (Player) player = start (farm, restorer, &saved);
  FlActorState actor;

  g_assert_cmpstr (restore (&player), ==, NULL);
  play (&player, AFTER_RESTORING);
  g_assert_false (fl_engine_get_actor (player.engine, FARM_TROLL, &actor));
  g_assert_true (carries (&player, farm, "Brass Key"));
}

static void
assert_refused (const FlLogicFixture *farm, Restorer restorer, GBytes *saved, const char *reason)
{
  g_auto (Player) player = start (farm, restorer, &saved);
  const char *message = restore (&player);

  if (message == NULL ||
      strstr (message, restorer == BY_LOGIC ? "cannot be restored" : reason) == NULL)
    g_error ("Restoring gave: %s", message);
  fl_engine_close_message (player.engine);
  play (&player, "wait 1; expect score 0; expect x 80");
  g_assert_false (carries (&player, farm, "Brass Key"));
}

static void
prepend (FlLogicFixture *farm, int room, const char *statement)
{
  g_autofree char *logic = g_strconcat (
      statement, "\n",
      room == FARM_GAME ? farm->project->logic : fl_project_get_room (farm->project, room)->logic,
      NULL);

  fl_logic_fixture_set_logic (farm, room, logic);
}

static void
replace (FlLogicFixture *farm, const char *old_text, const char *new_text)
{
  g_autoptr (GString) rules =
      g_string_new (fl_project_get_room (farm->project, FARM_MEADOW)->logic);
  g_autoptr (GString) report = g_string_new (farm->project->logic);

  g_string_replace (rules, old_text, new_text, 0);
  g_string_replace (report, old_text, new_text, 0);
  fl_logic_fixture_set_logic (farm, FARM_MEADOW, rules->str);
  fl_logic_fixture_set_logic (farm, FARM_GAME, report->str);
}

static void
add_item (FlLogicFixture *farm, guint index, const char *name, int room)
{
  FlItem *item = fl_node_new (&fl_item_type);

  fl_node_set_string (&item->name, name);
  item->room = room;
  g_ptr_array_insert (fl_logic_fixture_edit (farm)->items, index, item);
}

static void
add_room (FlLogicFixture *farm, int number)
{
  g_autoptr (FlRoom) room = fl_room_new ("Annex", NULL);

  room->number = number;
  room->id = fl_id_new ();
  fl_project_put_room (fl_logic_fixture_edit (farm), room);
}

static void
test_additions (gconstpointer data)
{
  const Restorer restorer = GPOINTER_TO_INT (data);
  g_autoptr (FlLogicFixture) farm = new_farm ();
  g_autoptr (GBytes) saved = save_after (farm, restorer, BEFORE_SAVING);

  assert_restores (farm, restorer, saved);
  prepend (farm, FARM_GAME, "IF SAID \"sing\" THEN SET sang.");
  prepend (farm, FARM_MEADOW, "WHEN sang THEN ADD 2 TO dragon, MOVE troll TO 1 100.");
  assert_restores (farm, restorer, saved);

  add_item (farm, farm->project->items->len, "Map", FL_ITEM_CARRIED);
  add_room (farm, FARM_CELLAR + 1);
  fl_logic_fixture_add_sprite (farm, "Spark", 40, 2, 1);
  fl_logic_fixture_edit_actor (farm, FARM_TROLL)->position.x++;
  assert_restores (farm, restorer, saved);
  {
    g_auto (Player) player = start (farm, restorer, &saved);

    g_assert_cmpstr (restore (&player), ==, NULL);
    g_assert_true (carries (&player, farm, "Map"));
  }
}

static void
test_renames (gconstpointer data)
{
  const Restorer restorer = GPOINTER_TO_INT (data);
  g_autoptr (FlLogicFixture) farm = new_farm ();
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (FlProject) before = NULL;

  prepend (farm, FARM_MEADOW, "WHEN goat IN meadow AND NOT EGO IN pond THEN ADD 1 TO seen.");
  prepend (farm, FARM_GAME, "IF seen > 1 THEN DIE \"Twice.\".");
  saved = save_after (farm, restorer, BEFORE_SAVING);
  fl_node_set (&before, farm->project);
  fl_node_set_string (&fl_logic_fixture_edit_actor (farm, FARM_GOAT)->name, "Kid");
  g_assert_true (fl_rename_in_logic (farm->project, before, NULL, "Goat", "Kid", NULL));
  fl_node_set_string (&fl_project_edit_room (farm->project, FARM_MEADOW)->name, "Lea");
  replace (farm, "meadow", "lea");
  assert_restores (farm, restorer, saved);

  replace (farm, "coins", "gold");
  assert_refused (farm, restorer, saved, "no longer has \"coins\"");
  replace (farm, "gold", "coins");
  replace (farm, "WHEN gate", "WHEN gate AND coins");
  assert_refused (farm, restorer, saved, "WHEN");
}

static void
test_things_that_have_gone (gconstpointer data)
{
  const Restorer restorer = GPOINTER_TO_INT (data);
  g_autoptr (FlLogicFixture) farm = new_farm ();
  g_autoptr (FlProject) original = fl_node_ref (farm->project);
  g_autoptr (GBytes) saved = save_after (farm, restorer, BEFORE_SAVING "; room 3");

  fl_project_remove_room (fl_logic_fixture_edit (farm), FARM_MOOR);
  assert_refused (farm, restorer, saved, "no longer has \"Moor\"");
  add_room (farm, FARM_MOOR);
  assert_refused (farm, restorer, saved, "no longer has \"Moor\"");

  fl_node_set (&farm->project, original);
  fl_logic_fixture_edit_actor (farm, FARM_TROLL)->number = 9;
  assert_refused (farm, restorer, saved, "\"Troll\" had another number");
}

static void
test_removals (void)
{
  g_autoptr (FlLogicFixture) farm = new_farm ();
  g_autoptr (GBytes) saved = NULL;

  add_item (farm, 0, "Stone", FARM_MOOR);
  prepend (farm, FARM_MEADOW, "SET begun. WHEN begun THEN SET greeted.");
  saved = save_after (farm, BY_ENGINE, BEFORE_SAVING);
  fl_logic_fixture_set_logic (farm, FARM_MEADOW, RULES);
  g_ptr_array_remove_index (fl_logic_fixture_edit (farm)->items, 0);
  fl_project_remove_room (fl_logic_fixture_edit (farm), FARM_MOOR);
  assert_restores (farm, BY_ENGINE, saved);
}

static void
add_flags (FlLogicFixture *farm, int count)
{
  for (int i = 0; i < count; i++)
    {
      g_autofree char *statement = g_strdup_printf ("TOGGLE filler-%d.", i);

      prepend (farm, FARM_MEADOW, statement);
    }
}

static void
test_a_game_with_no_space_for_tags (void)
{
  g_autoptr (FlLogicFixture) farm = new_farm ();
  g_autoptr (GBytes) by_logic = NULL, by_engine = NULL;

  add_flags (farm, 180);
  by_logic = save_after (farm, BY_LOGIC, BEFORE_SAVING);
  by_engine = save_after (farm, BY_ENGINE, BEFORE_SAVING);
  assert_restores (farm, BY_LOGIC, by_logic);
  prepend (farm, FARM_MEADOW, "SET sang.");
  assert_refused (farm, BY_LOGIC, by_logic, NULL);
  assert_restores (farm, BY_ENGINE, by_engine);
}

static void
test_a_save_of_version_1_is_not_guessed_at (void)
{
  g_autoptr (GBytes) saved =
      fl_test_read (fl_test_source_path ("tests/formats/fixtures/yard.save"));
  g_autoptr (FlLogicFixture) farm = new_farm ();

  assert_refused (farm, BY_ENGINE, saved, "older export");
}

static void
test_the_preview_keeps_its_saves (void)
{
  g_autoptr (FlLogicFixture) farm = new_farm (), later = new_farm ();
  g_autoptr (GBytes) saved = NULL;

  fl_logic_fixture_play (farm, BEFORE_SAVING);
  saved = fl_engine_save (fl_logic_fixture_get_engine (farm));
  fl_node_set (&later->project, farm->project);
  prepend (later, FARM_MEADOW, "SET sang, ASSIGN verses 3.");
  g_assert_true (fl_engine_restore (fl_logic_fixture_get_engine (later), saved, NULL));
  fl_logic_fixture_play (later, AFTER_RESTORING);
}

static void
add_random_statement (FlLogicFixture *farm, GRand *random)
{
  static const char *const models[] = {
    "IF SAID \"sing\" THEN SET new-@.",
    "ADD @ * 2 + gate TO count-@.",
    "WHEN coins > @ THEN TOGGLE seen-@.",
    "WHEN dragon AND NOT other-@ THEN START clock-@ @.",
    "IF EVERY @ THEN TOGGLE tick-@.",
    "IF never-@ THEN ADD 1 TO gate, MOVE troll TO @ 100, PLAY goat, FOLLOW troll.",
    "IF never-@ THEN ERASE goat, POSE EGO 0 0, AWARD 1 FOR prize-@.",
  };
  g_autoptr (GString) statement =
      g_string_new (models[g_rand_int_range (random, 0, G_N_ELEMENTS (models))]);
  g_autofree char *number = g_strdup_printf ("%d", g_rand_int_range (random, 1, 100));

  g_string_replace (statement, "@", number, 0);
  prepend (farm, g_rand_int_range (random, FARM_GAME, FARM_PADDOCK + 1), statement->str);
}

/* Each export restores the save of the one before, and saves it again. */
static void
test_random_additions (gconstpointer data)
{
  const Restorer restorer = GPOINTER_TO_INT (data);
  g_autoptr (GRand) random = g_rand_new_with_seed (13);

  for (int run = 0; run < (g_test_thorough () ? 300 : 10); run++)
    {
      g_autoptr (FlLogicFixture) farm = new_farm ();
      g_autoptr (GBytes) saved = save_after (farm, restorer, BEFORE_SAVING);

      for (int export = 0; export < 4; export ++)
        {
          g_auto (Player) player = { 0 };

          for (int n_left = g_rand_int_range (random, 1, 5); n_left > 0; n_left--)
            add_random_statement (farm, random);
          assert_restores (farm, restorer, saved);
          player = start (farm, restorer, &saved);
          g_assert_cmpstr (restore (&player), ==, NULL);
          g_bytes_unref (saved);
          saved = fl_engine_save (player.engine);
        }
    }
}

static void
test_symbols_span_sounds (void)
{
  g_autoptr (FlGame) game = fl_game_new (fl_rules_get (FL_RULES_AGI));
  g_autofree char *name = g_strnfill (FL_MAX_RESOURCE_SIZE, 'n');

  for (int n_symbols = 3; n_symbols >= 0; n_symbols--)
    {
      g_autoptr (FlSymbols) symbols = fl_symbols_new (), carried = NULL;
      g_autoptr (GBytes) encoded = NULL, again = NULL;

      for (int i = 0; i < n_symbols; i++)
        fl_symbols_add (symbols, (FlSymbol){ .number = i, .id = "id", .name = name });
      encoded = fl_symbols_encode (symbols);
      fl_game_set_symbols (game, encoded);
      carried = fl_game_dup_symbols (game);
      again = fl_symbols_encode (carried);
      g_assert_true (g_bytes_equal (encoded, again));
    }
}

static void
add_for_both (const char *name, GTestDataFunc test)
{
  g_autofree char *by_engine = g_strconcat ("/saves/by-engine/", name, NULL);
  g_autofree char *by_logic = g_strconcat ("/saves/by-logic/", name, NULL);

  g_test_add_data_func (by_engine, GINT_TO_POINTER (BY_ENGINE), test);
  g_test_add_data_func (by_logic, GINT_TO_POINTER (BY_LOGIC), test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_both ("additions", test_additions);
  add_for_both ("renames", test_renames);
  add_for_both ("things-that-have-gone", test_things_that_have_gone);
  add_for_both ("random-additions", test_random_additions);
  g_test_add_func ("/saves/removals", test_removals);
  g_test_add_func ("/saves/no-space-for-tags", test_a_game_with_no_space_for_tags);
  g_test_add_func ("/saves/version-1", test_a_save_of_version_1_is_not_guessed_at);
  g_test_add_func ("/saves/preview", test_the_preview_keeps_its_saves);
  g_test_add_func ("/saves/symbols-span-sounds", test_symbols_span_sounds);
  return g_test_run ();
}
