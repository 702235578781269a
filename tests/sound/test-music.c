/* Rooms' music, and logic that plays sounds. A cycle is three ticks. */

#include "fl-engine-sound.h"
#include "fl-logic-fixture.h"
#include "fl-music.h"

enum
{
  MUSIC_TICKS = 960,
  LOOP_TICKS = 720,
  EFFECT_TICKS = 30,
};

static FlSound *
add_sound (FlLogicFixture *farm, const char *name, int length)
{
  g_autoptr (FlSound) sound = fl_sound_new (name);

  sound->length = length;
  fl_node_set_string (&sound->voices[0], "C4:4 E4:4 G4:200");
  return fl_project_add_sound (fl_logic_fixture_edit (farm), sound);
}

/* The Meadow and the Paddock share 16 seconds of music, of which the last 12 repeat. */
static FlLogicFixture *
new_farm (const char *logic)
{
  FlLogicFixture *farm = fl_logic_fixture_new (logic);
  FlSound *music = add_sound (farm, "Air", 128);

  music->loop_start = 32;
  for (int room = FARM_MEADOW; room <= FARM_PADDOCK; room++)
    fl_project_edit_room (fl_logic_fixture_edit (farm), room)->music = music->id;
  add_sound (farm, "Chime", 4);
  return farm;
}

static FlSoundState
listen (FlLogicFixture *farm)
{
  return fl_engine_get_sound (fl_logic_fixture_get_engine (farm));
}

/* Of what is playing, or 0. */
static guint64
get_length (FlLogicFixture *farm)
{
  return listen (farm).resource != NULL ? fl_tracks_count_ticks (listen (farm).resource) : 0;
}

static void
test_music_repeats_its_loop (void)
{
  g_autoptr (FlLogicFixture) farm = new_farm ("");

  g_assert_cmpuint (get_length (farm), ==, MUSIC_TICKS);
  fl_logic_fixture_play (farm, "wait 321");
  g_assert_cmpuint (get_length (farm), ==, LOOP_TICKS);
  g_assert_cmpuint (listen (farm).tick, ==, 3);
  fl_logic_fixture_play (farm, "wait 240");
  g_assert_cmpuint (listen (farm).tick, ==, 3);
}

static void
test_music_carries_on_into_rooms_that_share_it (void)
{
  g_autoptr (FlLogicFixture) farm = new_farm ("IF EVERY 100 THEN GO TO paddock.");
  const guint serial = listen (farm).serial;

  fl_logic_fixture_play (farm, "wait 110; expect room 2");
  g_assert_cmpuint (listen (farm).serial, ==, serial);
  g_assert_cmpuint (listen (farm).tick, ==, 330);
  fl_engine_enter_room (farm->engine, FARM_MOOR, NULL);
  g_assert_cmpuint (get_length (farm), ==, 0);
  fl_engine_enter_room (farm->engine, FARM_PADDOCK, NULL);
  g_assert_cmpuint (get_length (farm), ==, MUSIC_TICKS);
  g_assert_cmpuint (listen (farm).tick, ==, 0);
}

static void
test_music_goes_on_after_an_effect (void)
{
  g_autoptr (FlLogicFixture) farm = new_farm (
      "IF STARTED THEN START t 100. IF t DONE THEN PLAY-SOUND chime.\n"
      "IF SOUND-PLAYING chime THEN ADD 1 TO heard. IF SOUND-FINISHED chime THEN ADD 1 TO ends.");

  fl_logic_fixture_play (farm, "wait 105");
  g_assert_cmpuint (get_length (farm), ==, EFFECT_TICKS);
  fl_logic_fixture_play (farm, "wait 45");
  g_assert_cmpuint (get_length (farm), ==, MUSIC_TICKS);
  g_assert_cmpuint (listen (farm).tick, ==, 450 - EFFECT_TICKS);
  g_assert_cmpint (fl_logic_fixture_read (farm, "heard"), ==, 10);
  g_assert_cmpint (fl_logic_fixture_read (farm, "ends"), ==, 1);
}

/* Without the marks, this engine does as any other interpreter would. */
static void
test_other_interpreters_go_on_from_a_cue (void)
{
  g_autoptr (FlLogicFixture) farm = new_farm ("IF EVERY 165 THEN GO TO paddock.");
  FlGame *game;

  listen (farm);
  game = fl_builder_get_game (farm->builder);
  for (int number = 1; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      GBytes *marked = fl_game_get_resource (game, FL_RESOURCE_SOUND, number);
      g_autoptr (GBytes) plain =
          marked != NULL && fl_tracks_get_music (marked) != 0
              ? g_bytes_new_from_bytes (marked, 0, g_bytes_get_size (marked) - 2)
              : NULL;

      if (plain != NULL)
        fl_game_set_resource (game, FL_RESOURCE_SOUND, number, plain);
    }
  fl_logic_fixture_play (farm, "wait 170; expect room 2");
  g_assert_cmpuint (get_length (farm), ==, MUSIC_TICKS - 8 * FL_TICKS_PER_SECOND);
}

static void
test_effect_outlasts_leaving_the_room (void)
{
  g_autoptr (FlLogicFixture) farm = new_farm ("IF EVERY 20 THEN PLAY-SOUND chime, GO TO moor.");

  fl_logic_fixture_play (farm, "wait 23; expect room 3");
  g_assert_cmpuint (get_length (farm), ==, EFFECT_TICKS);
}

static void
test_stopping (void)
{
  g_autoptr (FlLogicFixture) farm =
      new_farm ("IF SAID \"ring\" THEN PLAY-SOUND chime. IF SAID \"hush\" THEN STOP-SOUND.\n"
                "IF SAID \"rest\" THEN STOP-MUSIC. IF SOUND-FINISHED chime THEN ADD 1 TO ends.");

  fl_logic_fixture_play (farm, "type ring; type hush; wait 2");
  g_assert_cmpuint (get_length (farm), ==, MUSIC_TICKS);
  g_assert_cmpint (fl_logic_fixture_read (farm, "ends"), ==, 1);
  fl_logic_fixture_play (farm, "key f2; wait 2");
  g_assert_cmpuint (get_length (farm), ==, 0);
  fl_logic_fixture_play (farm, "type ring; wait 2; key f2; wait 2");
  g_assert_cmpint (fl_logic_fixture_read (farm, "ends"), ==, 2);
  g_assert_cmpuint (get_length (farm), ==, MUSIC_TICKS);
  fl_logic_fixture_play (farm, "type rest; wait 400");
  g_assert_cmpuint (get_length (farm), ==, 0);
}

static void
test_music_plays_after_restoring (void)
{
  g_autoptr (FlLogicFixture) farm = new_farm ("");
  g_autoptr (GBytes) saved = fl_engine_save (fl_logic_fixture_get_engine (farm));

  g_assert_true (fl_engine_restore (farm->engine, saved, NULL));
  fl_logic_fixture_play (farm, "wait 1");
  g_assert_cmpuint (get_length (farm), ==, LOOP_TICKS);
}

static void
test_cues_fit_the_free_numbers (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (FlLogicFixture) farm = new_farm ("");

  do
    {
      g_autoptr (GArray) cues = NULL;
      int n_loops = 0;

      for (int room = FARM_MEADOW; room <= FARM_CELLAR; room++)
        {
          FlSound *sound =
              fl_sound_edit_at (farm->project->sounds,
                                g_rand_int_range (random, 0, (int) farm->project->sounds->len));

          sound->length = g_rand_int_range (random, 1, 5000);
          sound->loop_start = g_rand_int_range (random, 0, sound->length);
          fl_project_edit_room (farm->project, room)->music = sound->id;
        }
      cues = fl_music_list_cues (farm->project);
      for (guint i = 0; i < cues->len; i++)
        {
          const FlMusicCue *cue = &g_array_index (cues, FlMusicCue, i);

          g_assert_true (fl_project_get_sound_by_number (farm->project, cue->number) ==
                         (cue->mark != 0 ? NULL : cue->sound));
          g_assert_true (cue->number > 0 && (cue->step == 0 || cue->second > cue[-1].second));
          n_loops += cue->starts_loop - (cue->step == 0);
        }
      g_assert_cmpint (n_loops, ==, 0);
    }
  while (add_sound (farm, "More", 1) != NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/music/music-repeats-its-loop", test_music_repeats_its_loop);
  g_test_add_func ("/music/music-carries-on-into-rooms-that-share-it",
                   test_music_carries_on_into_rooms_that_share_it);
  g_test_add_func ("/music/music-goes-on-after-an-effect", test_music_goes_on_after_an_effect);
  g_test_add_func ("/music/other-interpreters-go-on-from-a-cue",
                   test_other_interpreters_go_on_from_a_cue);
  g_test_add_func ("/music/effect-outlasts-leaving-the-room",
                   test_effect_outlasts_leaving_the_room);
  g_test_add_func ("/music/stopping", test_stopping);
  g_test_add_func ("/music/music-plays-after-restoring", test_music_plays_after_restoring);
  g_test_add_func ("/music/cues-fit-the-free-numbers", test_cues_fit_the_free_numbers);
  return g_test_run ();
}
