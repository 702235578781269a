/* What the preview does with a running game: keys, gamepad, starting states and recordings. */

#include "fl-gamepad.h"
#include "fl-keyvals.h"
#include "fl-project-file.h"
#include "fl-recorder.h"
#include "fl-test-game.h"
#include "fl-watch.h"

#define LOGIC                                                                                      \
  "IF SAID \"look\" THEN ADD 1 TO looks, ADD 1 TO SCORE, PRINT \"Look {looks}.\".\n"               \
  "IF SAID \"use\" THEN SET used.\n"                                                               \
  "IF used AND ENTERED THEN ADD 1 TO visits.\n"

typedef struct
{
  FlProject *project;
  FlBuilder *builder;
  FlPlayback *playback;
  FlEngine *engine;
  FlKeyboard keyboard;
  FlRecorder *recorder;
} Fixture;

static void
on_steered (Fixture *self, FlDirection direction)
{
  fl_recorder_add_steering (self->recorder, self->engine, direction);
}

static void
on_key_pressed (Fixture *self, guint key)
{
  fl_recorder_add_key (self->recorder, self->engine, key);
}

static void
on_ticked (Fixture *self)
{
  fl_recorder_add_cycle (self->recorder);
}

/* With a new builder, which numbers the variables afresh. */
static void
start (Fixture *self, const char *logic)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->builder, fl_builder_free);
  g_clear_pointer (&self->recorder, fl_recorder_free);
  self->builder = fl_builder_new ();
  self->recorder = fl_recorder_new ();
  fl_node_set_string (&((FlProject *) fl_node_edit (&self->project))->logic, logic);
  fl_builder_update (self->builder, self->project, NULL, &error);
  g_assert_no_error (error);
  fl_playback_start (self->playback, fl_builder_get_game (self->builder), 0);
  self->engine = fl_playback_get_engine (self->playback);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autoptr (FlRoom) second = fl_room_new ("Second", NULL);
  FlItem *item = fl_node_new (&fl_item_type);

  self->project = fl_project_new_starter ();
  second->number = 2;
  fl_project_put_room (self->project, second);
  fl_project_edit_room (self->project, 1)->exits[FL_SIDE_BOTTOM] = 2;
  fl_node_set_string (&item->name, "Lamp");
  g_ptr_array_add (self->project->items, item);

  self->keyboard.playback = self->playback = fl_playback_new ();
  g_signal_connect_swapped (self->playback, "steered", G_CALLBACK (on_steered), self);
  g_signal_connect_swapped (self->playback, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (self->playback, "ticked", G_CALLBACK (on_ticked), self);
  start (self, LOGIC);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_object_unref (self->playback);
  fl_recorder_free (self->recorder);
  fl_builder_free (self->builder);
  fl_node_unref (self->project);
}

static void
step (Fixture *self, int n_cycles)
{
  for (int i = 0; i < n_cycles; i++)
    fl_playback_step (self->playback);
}

static void
tap (Fixture *self, guint keyval)
{
  fl_keyboard_press_keyval (&self->keyboard, keyval, 0);
  fl_keyboard_release_keyval (&self->keyboard, keyval);
}

static void
say (Fixture *self, const char *sentence)
{
  for (const char *letter = sentence; *letter != '\0'; letter++)
    {
      tap (self, *letter);
      step (self, 1);
    }
  tap (self, GDK_KEY_Return);
  step (self, 1);
}

static void
assert_ego_at (const Fixture *self, int x, int y)
{
  FlActorState ego;

  g_assert_true (fl_engine_get_actor (self->engine, FL_EGO, &ego));
  g_assert_cmpint (ego.position.x, ==, x);
  g_assert_cmpint (ego.position.y, ==, y);
}

static void
test_keys (Fixture *self, gconstpointer data)
{
  tap (self, GDK_KEY_KP_7);
  step (self, 5);
  assert_ego_at (self, 79, 159);

  fl_keyboard_press_keyval (&self->keyboard, GDK_KEY_Up, 0);
  fl_keyboard_press_keyval (&self->keyboard, GDK_KEY_Right, 0);
  step (self, 4);
  fl_keyboard_release_keyval (&self->keyboard, GDK_KEY_Up);
  step (self, 2);
  fl_keyboard_release_all (&self->keyboard);
  step (self, 2);
  assert_ego_at (self, 85, 155);

  self->keyboard.latches = TRUE;
  tap (self, GDK_KEY_Left);
  step (self, 5);
  tap (self, GDK_KEY_Left);
  step (self, 5);
  assert_ego_at (self, 80, 155);
}

static void
test_gamepad (Fixture *self, gconstpointer data)
{
  FlGamepad gamepad = { .playback = self->playback };

  fl_gamepad_set_axis (&gamepad, FL_GAMEPAD_STICK_X, 0.2);
  step (self, 3);
  assert_ego_at (self, 80, 160);
  fl_gamepad_set_axis (&gamepad, FL_GAMEPAD_STICK_X, -0.9);
  fl_gamepad_set_button (&gamepad, FL_GAMEPAD_DPAD_UP, TRUE);
  step (self, 3);
  fl_gamepad_set_axis (&gamepad, FL_GAMEPAD_STICK_X, 0);
  fl_gamepad_set_button (&gamepad, FL_GAMEPAD_DPAD_UP, FALSE);
  step (self, 3);
  assert_ego_at (self, 77, 156);

  say (self, "look");
  g_assert_nonnull (fl_engine_get_message (self->engine));
  fl_gamepad_set_button (&gamepad, FL_GAMEPAD_SOUTH, TRUE);
  step (self, 1);
  g_assert_null (fl_engine_get_message (self->engine));

  fl_gamepad_set_suspended (&gamepad, TRUE);
  fl_gamepad_set_button (&gamepad, FL_GAMEPAD_DPAD_UP, TRUE);
  step (self, 3);
  assert_ego_at (self, 77, 156);
}

/* With no mapping, the D-pad is a hat and the buttons may be a joystick's. */
static void
test_unknown_gamepad (Fixture *self, gconstpointer data)
{
  FlGamepad gamepad = { .playback = self->playback };

  fl_gamepad_set_axis (&gamepad, FL_GAMEPAD_DPAD_X, 1);
  fl_gamepad_set_axis (&gamepad, FL_GAMEPAD_DPAD_Y, -1);
  step (self, 3);
  fl_gamepad_set_axis (&gamepad, FL_GAMEPAD_DPAD_X, 0);
  step (self, 2);
  fl_gamepad_set_axis (&gamepad, FL_GAMEPAD_DPAD_Y, 0);
  step (self, 3);
  assert_ego_at (self, 83, 155);

  say (self, "look");
  g_assert_nonnull (fl_engine_get_message (self->engine));
  fl_gamepad_set_button (&gamepad, FL_GAMEPAD_JOYSTICK_1, TRUE);
  step (self, 1);
  g_assert_null (fl_engine_get_message (self->engine));
}

static void
test_ego_stops_without_its_gamepad (Fixture *self, gconstpointer data)
{
  FlGamepad gamepad = { .playback = self->playback };

  fl_gamepad_set_axis (&gamepad, FL_GAMEPAD_STICK_X, -1);
  step (self, 3);
  fl_gamepad_release_all (&gamepad);
  step (self, 3);
  assert_ego_at (self, 77, 160);

  fl_gamepad_set_axis (&gamepad, FL_GAMEPAD_STICK_X, -1);
  step (self, 3);
  fl_gamepad_set_suspended (&gamepad, TRUE);
  step (self, 3);
  assert_ego_at (self, 74, 160);
}

static char *
describe_watches (const Fixture *self)
{
  g_autoptr (GArray) watches = fl_watches_new (self->builder);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < watches->len; i++)
    g_string_append_printf (text, "%s=%d ", g_array_index (watches, FlWatch, i).name,
                            fl_watch_get (&g_array_index (watches, FlWatch, i), self->engine));
  return g_string_free (text, FALSE);
}

static void
test_starting_state_outlasts_edits (Fixture *self, gconstpointer data)
{
  g_autoptr (GArray) watches = fl_watches_new (self->builder);
  g_autoptr (FlStartState) state = NULL;
  g_autofree char *values = NULL;

  say (self, "use");
  say (self, "look");
  fl_watch_set (&g_array_index (watches, FlWatch, 0), self->engine, 255);
  g_assert_true (fl_engine_enter_room (self->engine, 2, NULL));
  fl_engine_place_ego (self->engine, (FlPoint){ 30, 90 });
  state = fl_start_state_capture ("Later", self->builder, self->engine);

  start (self, "IF SAID \"give\" THEN ADD 1 TO alms, SET asked.\n" LOGIC);
  g_assert_true (fl_start_state_apply (state, self->builder, self->engine, NULL));
  values = describe_watches (self);
  g_assert_cmpstr (values, ==, "Lamp=255 SCORE=1 alms=0 asked=0 looks=1 used=1 visits=1 ");
  g_assert_cmpint (fl_engine_get_room (self->engine), ==, 2);
  assert_ego_at (self, 30, 90);

  state->room = 7;
  g_assert_false (fl_start_state_apply (state, self->builder, self->engine, NULL));
}

/* Both names are shown as "????". A merge renames an item without a look at the states. */
static void
test_starting_states_tell_items_apart (Fixture *self, gconstpointer data)
{
  FlProject *draft = fl_node_edit (&self->project);
  g_autoptr (FlStartState) state = NULL;

  g_ptr_array_add (draft->items, fl_node_new (&fl_item_type));
  fl_node_set_string (&fl_item_edit_at (draft->items, 0)->name, "Ключ");
  fl_node_set_string (&fl_item_edit_at (draft->items, 1)->name, "Вода");
  start (self, LOGIC);
  fl_engine_set_item_room (self->engine, 1, 255);
  state = fl_start_state_capture ("Later", self->builder, self->engine);
  for (int is_version_1 = TRUE; is_version_1 >= FALSE; is_version_1--)
    {
      g_autoptr (FlStartState) stored = fl_start_state_copy (state);

      for (guint i = 0; is_version_1 && i < 2; i++)
        {
          fl_saved_value_edit_at (stored->values, i)->item = 0;
          fl_node_set_string (&fl_saved_value_edit_at (stored->values, i)->name, "????");
        }
      draft = fl_node_edit (&self->project);
      if (!is_version_1)
        fl_node_set_string (&fl_item_edit_at (draft->items, 0)->name, "Ключ 2");
      start (self, LOGIC);
      g_assert_true (fl_start_state_apply (stored, self->builder, self->engine, NULL));
      g_assert_cmpint (fl_engine_get_item_room (self->engine, 1), ==, 255);
      g_assert_cmpint (fl_engine_get_item_room (self->engine, 2), ==, 0);
    }
}

static void
test_starting_states_forget_a_deleted_room (Fixture *self, gconstpointer data)
{
  g_autoptr (FlProject) before = fl_project_copy (self->project), after = NULL;
  const FlStartState *kept, *old;

  fl_engine_set_variable (self->engine, FL_VAR_SCORE, 2);
  fl_engine_set_item_room (self->engine, 1, 2);
  g_ptr_array_add (before->start_states,
                   fl_start_state_capture ("Here", self->builder, self->engine));
  g_assert_true (fl_engine_enter_room (self->engine, 2, NULL));
  g_ptr_array_add (before->start_states,
                   fl_start_state_capture ("There", self->builder, self->engine));

  after = fl_project_copy (before);
  fl_project_remove_room (after, 2);
  g_assert_cmpuint (after->start_states->len, ==, 1);
  kept = fl_start_state_at (after->start_states, 0);
  g_assert_true (fl_start_state_apply (kept, self->builder, self->engine, NULL));
  g_assert_cmpint (fl_engine_get_item_room (self->engine, 1), ==, 0);
  g_assert_cmpint (fl_engine_get_score (self->engine), ==, 2);

  old = fl_start_state_at (before->start_states, 0);
  g_assert_true (fl_start_state_apply (old, self->builder, self->engine, NULL));
  g_assert_cmpint (fl_engine_get_item_room (self->engine, 1), ==, 2);
}

static GBytes *
read_slot (guint slot, gpointer kept)
{
  return g_bytes_ref (*(GBytes **) kept);
}

static gboolean
write_slot (guint slot, GBytes *state, gpointer kept, GError **error)
{
  *(GBytes **) kept = g_bytes_ref (state);
  return TRUE;
}

static void
test_first_cycle_uses_the_save_slots (Fixture *self, gconstpointer data)
{
  static const FlSaveSlots slots = { read_slot, write_slot };
  g_autoptr (FlGame) saver = fl_test_game_new (
      FL_RULES_AGI, "logic 1 { if (isset(f5)) { increment(v3); set.simple(s1); save.game(); } }");
  g_autoptr (FlGame) restorer = fl_test_game_new (
      FL_RULES_AGI, "logic 1 { if (equaln(v3, 0)) { set.simple(s1); restore.game(); } }");
  g_autoptr (GBytes) kept = NULL;

  fl_playback_set_save_slots (self->playback, &slots, &kept);
  fl_playback_start (self->playback, saver, 0);
  g_assert_nonnull (kept);
  fl_playback_start (self->playback, restorer, 0);
  g_assert_cmpint (fl_engine_get_score (fl_playback_get_engine (self->playback)), ==, 1);
}

static char *
finish_recording (const Fixture *self, gboolean *replays)
{
  fl_recorder_finish (self->recorder, self->engine);
  return fl_recorder_write (self->recorder, fl_builder_get_game (self->builder), replays);
}

static void
test_recording_reads_well (Fixture *self, gconstpointer data)
{
  g_autofree char *script = NULL;
  gboolean replays;

  fl_keyboard_press_keyval (&self->keyboard, GDK_KEY_Up, 0);
  step (self, 12);
  fl_keyboard_release_keyval (&self->keyboard, GDK_KEY_Up);
  tap (self, GDK_KEY_x);
  tap (self, GDK_KEY_BackSpace);
  say (self, "look");
  script = finish_recording (self, &replays);
  g_assert_true (replays);
  g_assert_cmpstr (script, ==,
                   "walk n 12\nwait 4\ntype look\nexpect room 1\nexpect x 80\nexpect y 148\n"
                   "expect score 1\nexpect message Look 1.\n");
}

static void
test_recording_owns_up_to_meddling (Fixture *self, gconstpointer data)
{
  gboolean replays;

  fl_engine_set_variable (self->engine, FL_VAR_SCORE, 9);
  g_free (finish_recording (self, &replays));
  g_assert_false (replays);
}

static void
test_game_that_holds_keys (Fixture *self, gconstpointer data)
{
  g_autoptr (FlGame) game = fl_test_game_new (
      FL_RULES_AGI,
      "logic 1 { if (isset(f5)) { actor(o0, 40, 100, 0); hold.key(); }"
      "          if (posn(o0, 40, 102, 50, 102) && !isset(f50)) { set(f50); print(\"Halt\"); } }");
  g_autofree char *script = NULL;
  gboolean replays;

  fl_playback_start (self->playback, game, 0);
  self->engine = fl_playback_get_engine (self->playback);
  self->keyboard.latches = TRUE;

  fl_keyboard_press_keyval (&self->keyboard, GDK_KEY_Right, 0);
  step (self, 3);
  fl_keyboard_release_all (&self->keyboard);
  step (self, 3);
  assert_ego_at (self, 43, 100);

  fl_keyboard_press_keyval (&self->keyboard, GDK_KEY_Down, 0);
  step (self, 5);
  fl_keyboard_release_keyval (&self->keyboard, GDK_KEY_Down);
  tap (self, GDK_KEY_Return);
  step (self, 5);
  assert_ego_at (self, 43, 102);

  fl_recorder_finish (self->recorder, self->engine);
  script = fl_recorder_write (self->recorder, game, &replays);
  g_assert_true (replays);
}

static void
act_at_random (Fixture *self, GRand *random)
{
  static const guint keyvals[] = {
    GDK_KEY_Up,  GDK_KEY_Down, GDK_KEY_Left,  GDK_KEY_Right,      GDK_KEY_Return,    GDK_KEY_Escape,
    GDK_KEY_Tab, GDK_KEY_F6,   GDK_KEY_space, GDK_KEY_numbersign, GDK_KEY_BackSpace,
  };
  const guint keyval = keyvals[g_rand_int_range (random, 0, G_N_ELEMENTS (keyvals))];
  const int choice = g_rand_int_range (random, 0, 10);

  if (choice < 4)
    fl_keyboard_press_keyval (&self->keyboard, keyval, 0);
  else if (choice < 8)
    fl_keyboard_release_keyval (&self->keyboard, keyval);
  else if (choice == 8)
    say (self, "look");
  else
    {
      fl_engine_place_ego (self->engine, (FlPoint){ g_rand_int_range (random, 0, 160), 150 });
      fl_recorder_add_position (self->recorder, self->engine);
    }
  step (self, g_rand_int_range (random, 0, 5));
}

static void
test_any_recording_replays (Fixture *self, gconstpointer data)
{
  for (guint32 seed = 0; seed < 60; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autofree char *script = NULL;
      gboolean replays;

      start (self, LOGIC);
      for (int i = 0; i < 80; i++)
        act_at_random (self, random);
      script = finish_recording (self, &replays);
      if (!replays)
        g_error ("Seed %u:\n%s", seed, script);
    }
}

static void
count (int *n_cycles)
{
  ++*n_cycles;
}

static void
test_asleep_while_nothing_moves (Fixture *self, gconstpointer data)
{
  int n_cycles = 0, timeout;

  g_signal_connect_swapped (self->playback, "ticked", G_CALLBACK (count), &n_cycles);
  g_object_set (self->playback, "speed", 16.0, NULL);
  fl_playback_set_visible (self->playback, TRUE);
  tap (self, GDK_KEY_Left);
  while (n_cycles == 0 || !fl_engine_is_idle (self->engine))
    g_main_context_iteration (NULL, TRUE);
  assert_ego_at (self, 79, 160);

  g_assert_true (g_main_context_acquire (NULL));
  g_main_context_prepare (NULL, NULL);
  g_main_context_query (g_main_context_default (), G_MAXINT, &timeout, NULL, 0);
  g_main_context_release (NULL);
  g_assert_cmpint (timeout, ==, -1);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/live/keys", test_keys);
  add ("/live/gamepad", test_gamepad);
  add ("/live/unknown-gamepad", test_unknown_gamepad);
  add ("/live/ego-stops-without-its-gamepad", test_ego_stops_without_its_gamepad);
  add ("/live/starting-state-outlasts-edits", test_starting_state_outlasts_edits);
  add ("/live/starting-states-tell-items-apart", test_starting_states_tell_items_apart);
  add ("/live/starting-states-forget-a-deleted-room", test_starting_states_forget_a_deleted_room);
  add ("/live/first-cycle-uses-the-save-slots", test_first_cycle_uses_the_save_slots);
  add ("/live/recording-reads-well", test_recording_reads_well);
  add ("/live/recording-owns-up-to-meddling", test_recording_owns_up_to_meddling);
  add ("/live/game-that-holds-keys", test_game_that_holds_keys);
  add ("/live/any-recording-replays", test_any_recording_replays);
  add ("/live/asleep-while-nothing-moves", test_asleep_while_nothing_moves);
  return g_test_run ();
}
