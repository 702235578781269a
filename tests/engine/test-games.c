/* Other people's games, played at random. */

#include "fl-agi-finder.h"
#include "fl-keys.h"
#include "fl-test-game.h"
#include "fl-test.h"
#include "fl-words.h"

enum
{
  N_CYCLES = 5000,
  N_CYCLES_IN_ROOM = 60,
};

/* Stops that are a game's own fault. docs/engine.md gives their causes. */
static const struct
{
  const char *game, *message;
} own_faults[] = {
  { "btitan", "Logic 0, byte 490: View 220 is missing" },
  { "dashik", "Logic 0, byte 494: View 220 is missing" },
  { "origin", "Logic 90, byte 170: There is no string 66" },
  { "origin", "Logic 90, byte 208: There is no string 66" },
  { "origin", "Logic 90, byte 246: There is no string 66" },
};

typedef struct
{
  FlGame *game;
  GArray *words;
  GRand *rand;
} Player;

static void
say_something (Player *self, FlEngine *engine)
{
  g_autoptr (GString) sentence = g_string_new (g_rand_boolean (self->rand) ? "look" : "");

  for (int n = g_rand_int_range (self->rand, 1, 3); n > 0 && self->words->len > 0; n--)
    g_string_append_printf (
        sentence, " %s",
        g_array_index (self->words, FlWord, g_rand_int (self->rand) % self->words->len).text);
  fl_engine_enter_sentence (engine, sentence->str);
}

static gboolean
play_cycle (Player *self, FlEngine *engine, GError **error)
{
  static const char *const keys[] = {
    "enter", "enter", "enter", "escape", "space", "tab", "up", "down", "left", "right",
    "up",    "down",  "left",  "right",  "home",  "end", "f1", "f2",   "f3",   "f4",
    "f5",    "f6",    "f7",    "f8",     "f9",    "f10", "1",  "2",    "e",    "y",
  };
  const int roll = g_rand_int_range (self->rand, 0, fl_engine_is_waiting (engine) ? 8 : 60);

  if (roll == 0)
    say_something (self, engine);
  else if (roll <= 4)
    fl_engine_press_key (engine,
                         fl_key_from_name (keys[g_rand_int (self->rand) % G_N_ELEMENTS (keys)]));
  else if (roll <= 6)
    fl_engine_press_key (engine, FL_ENGINE_KEY_ENTER);
  if (roll == 7)
    fl_engine_get_screen (engine);
  return fl_engine_tick (engine, error);
}

static void
assert_own_fault (const char *name, const GError *error)
{
  g_test_message ("%s: %s", name, error->message);
  for (guint i = 0; i < G_N_ELEMENTS (own_faults); i++)
    if (g_str_equal (own_faults[i].game, name) &&
        g_str_equal (own_faults[i].message, error->message))
      return;
  g_test_fail_printf ("%s: %s", name, error->message);
}

/* A game that ends is started again, so that every one of the cycles is played. */
static void
play (Player *self, const char *name)
{
  g_autoptr (FlEngine) engine = NULL;

  for (int cycle = 0; cycle < N_CYCLES; cycle++)
    {
      g_autoptr (GError) error = NULL;

      if (engine == NULL)
        engine = fl_test_start_game (self->game);
      if (!play_cycle (self, engine, &error))
        assert_own_fault (name, error);
      if (error != NULL || fl_engine_has_quit (engine))
        g_clear_pointer (&engine, fl_engine_free);
    }
}

/* Not every logic is a room, so the game may stop; but it must say where, and can be restored. */
static void
visit_every_logic (Player *self)
{
  g_autoptr (FlEngine) engine = fl_test_start_game (self->game);
  g_autoptr (GBytes) start = fl_engine_save (engine);

  for (int room = 1; room < FL_N_RESOURCE_NUMBERS; room++)
    if (fl_game_get_resource (self->game, FL_RESOURCE_LOGIC, room) != NULL)
      {
        g_autoptr (GError) error = NULL;

        g_assert_true (fl_engine_restore (engine, start, NULL));
        fl_engine_enter_room (engine, room, &error);
        for (int cycle = 0; cycle < N_CYCLES_IN_ROOM && error == NULL; cycle++)
          play_cycle (self, engine, &error);
        if (error != NULL)
          g_test_message ("Room %d: %s", room, error->message);
        g_assert_true (error == NULL || g_str_has_prefix (error->message, "Logic "));
      }
}

static void
test_games_survive (void)
{
  g_autofree char *folder = fl_test_reference_path ("corpus/games");
  g_auto (GStrv) paths = folder != NULL ? fl_test_list (folder, "") : NULL;

  for (int i = 0; paths != NULL && paths[i] != NULL; i++)
    {
      g_autofree char *name = g_path_get_basename (paths[i]);
      g_autoptr (FlGame) game = fl_game_open (paths[i], NULL);
      g_autoptr (GArray) words =
          fl_words_decode (fl_game_get_resource (game, FL_RESOURCE_WORDS, 0), NULL);
      /* With -m thorough every run plays differently. */
      g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_thorough () ? g_test_rand_int () : i);
      Player player = { game, words, rand };

      g_test_message ("%s", name);
      play (&player, name);
      visit_every_logic (&player);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/games/survive", test_games_survive);
  return g_test_run ();
}
