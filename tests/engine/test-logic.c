/* Tests and actions that need no player, and logic that goes wrong. */

#include "fl-error.h"
#include "fl-logic-opcodes.h"
#include "fl-logic.h"
#include "fl-test-game.h"
#include "fl-test.h"

static const char cast[] = "item \"?\" 0 item \"key\" 7 item \"cup\" 255 "
                           "view 1 2 3 8 12 sound 1 90 logic 2 { increment(v50); }";

/* Runs @setup once, with ego at (40, 100), and then logs @message after @n_cycles. */
static void
check (const char *setup, int n_cycles, const char *message, const char *expected)
{
  g_autofree char *source = g_strdup_printf (
      "%s logic 1 { if (isset(f5)) { actor(o0, 40, 100, 0); %s } if (equaln(v100, %d)) {"
      "  get.posn(o1, v60, v61); current.loop(o1, v62); current.cel(o1, v63);"
      "  if (isset(f50)) { assignn(v64, 1); } log(\"%s\"); } }",
      cast, setup, n_cycles, message);
  g_autoptr (FlEngine) engine = fl_test_start (FL_RULES_AGI, source);
  g_autofree char *line = g_strconcat (expected, "\n", NULL);

  g_test_message ("%s", setup);
  fl_test_tick (engine, n_cycles);
  fl_test_assert_log (engine, line);
}

static void
test_values (void)
{
  static const char *const cases[][2] = {
    { "assignn(v50, 255); increment(v50); decrement(v51);", "255 0" },
    { "assignn(v50, 250); addn(v50, 10); subv(v51, v50);", "4 252" },
    { "assignn(v50, 20); mul.v(v50, v50); assignv(v51, v50); div.n(v51, 10);", "144 14" },
    { "assignn(v52, 50); lindirectn(v52, 9); rindirect(v51, v52);", "9 9" },
    { "random(7, 7, v50); call(2); assignn(v51, 2); call.v(v51);", "9 2" },
    { "assignn(v52, 1); get.room.v(v52, v50); get.v(v52); get.room.v(v52, v51);", "7 255" },
    { "assignn(v52, 1); put(i1, v52); get.room.v(v52, v50); drop(i1); get.room.v(v52, v51);",
      "1 0" },
    { "actor(o1, 60, 90, 1); distance(o0, o1, v50); distance(o0, o2, v51);", "31 255" },
    { "actor(o1, 60, 90, 1); last.cel(o1, v50); number.of.loops(o1, v51);", "2 2" },
    { "set.view(o0, 1); current.view(o0, v50); get.priority(o0, v51);", "1 9" },
    { "set.pri.base(100); reposition.to(o0, 9, 107); get.priority(o0, v50);", "6 0" },
    { "assignn(v50, 251); assignn(v51, 3); reposition(o0, v50, v51); get.posn(o0, v50, v51);",
      "35 103" },
    { "actor(o1, 46, 100, 1); get.posn(o1, v50, v51);", "45 101" },
    { "unanimate.all(); distance(o0, o0, v50); assignn(v51, 9); mouse.posn(v52, v51);", "255 0" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    check (cases[i][0], 0, "%v50 %v51", cases[i][1]);
}

static void
test_conditions (void)
{
  /* One that holds, and a near miss. v50 is 5, v51 is 7, only f5 and f7 are set, and s1 is “A, b”.
   */
  static const char *const cases[][2] = {
    { "equaln(v50, 5)", "equalv(v50, v51)" },
    { "lessv(v50, v51)", "lessn(v50, 5)" },
    { "greatern(v51, 6)", "greaterv(v50, v50)" },
    { "issetv(v51)", "isset(f8)" },
    { "has(i2)", "has(i1)" },
    { "obj.in.room(i1, v51)", "obj.in.room(i1, v50)" },
    { "posn(o0, 40, 100, 40, 100)", "posn(o0, 41, 0, 159, 167)" },
    { "center.posn(o0, 43, 100, 43, 100)", "center.posn(o0, 0, 101, 159, 167)" },
    { "right.posn(o0, 45, 100, 45, 100)", "right.posn(o0, 0, 0, 44, 167)" },
    { "obj.in.box(o0, 40, 100, 45, 100)", "obj.in.box(o0, 40, 100, 44, 100)" },
    { "compare.strings(s1, s2)", "compare.strings(s1, s3)" },
    { "!controller(c1) && !have.key()", "in.motion.using.mouse()" },
    { "[has(i1) || !has(i1)] && has(i2)", "has(i2) && [has(i1) || !has(i2)]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *setup = g_strdup_printf (
          "assignn(v50, 5); assignn(v51, 7); toggle.v(v51); set(f8); reset(f8);"
          "set.string(s1, \"A, b\"); set.string(s2, \"aB!\"); set.string(s3, \"abc\");"
          "if (%s) { increment(v52); } if (%s) { increment(v53); }",
          cases[i][0], cases[i][1]);

      check (setup, 0, "%v52 %v53", "1 0");
    }
}

static void
test_motion_and_cycling (void)
{
  /* Position, loop, cel and f50 of an actor that began at (80, 60), ten cycles on. */
  static const char *const cases[][2] = {
    { "", "80,60 0/1 0" },
    { "reverse.cycle(o1);", "80,60 0/2 0" },
    { "assignn(v50, 4); cycle.time(o1, v50);", "80,60 0/2 0" },
    { "end.of.loop(o1, f50);", "80,60 0/2 1" },
    { "set.cel(o1, 2); reverse.loop(o1, f50);", "80,60 0/0 1" },
    { "assignn(v50, 7); set.dir(o1, v50);", "70,60 1/1 0" },
    { "assignn(v50, 7); set.dir(o1, v50); fix.loop(o1); stop.cycling(o1);", "70,60 0/0 0" },
    { "assignn(v50, 3); set.dir(o1, v50); step.time(o1, v50);", "83,60 0/1 0" },
    { "assignn(v50, 3); set.dir(o1, v50); stop.update(o1);", "80,60 0/0 0" },
    { "move.obj(o1, 70, 64, 3, f50);", "71,63 1/1 1" },
    { "move.obj(o1, 70, 64, 3, f50); stop.motion(o1);", "80,60 0/1 0" },
    { "follow.ego(o1, 35, f50);", "73,66 1/1 1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *setup = g_strconcat ("actor(o1, 80, 60, 1);", cases[i][0], NULL);

      check (setup, 10, "%v60,%v61 %v62/%v63 %v64", cases[i][1]);
    }
}

static GBytes *
capture (const char *actions)
{
  g_autofree char *source = g_strdup_printf (
      "%s picture 2 {} logic 1 { if (isset(f5)) {"
      "  assignn(v61, 1); assignn(v62, 2); assignn(v69, 9); assignn(v90, 90); assignn(v50, 7);"
      "  set.string(s1, \"Message one\"); actor(o0, 40, 100, 0); set(f90); %s } }",
      cast, actions);
  g_autoptr (FlEngine) engine = fl_test_start (FL_RULES_AGI, source);
  GByteArray *all;

  fl_test_press (engine, "right a");
  all = g_bytes_unref_to_array (fl_engine_save (engine));
  g_byte_array_append (all, fl_engine_get_screen (engine), FL_SCREEN_WIDTH * FL_SCREEN_HEIGHT);
  return g_byte_array_free_to_bytes (all);
}

static void
test_equivalent_actions (void)
{
  /* Variable 60 + N holds N, and v90 holds 90. */
  static const char *const cases[][2] = {
    { "lindirectv(v90, v69);", "assignn(v90, 9);" },
    { "mul.n(v50, 2);", "assignn(v50, 14);" },
    { "set.v(v69); reset.v(v90); toggle(f91);", "reset(f90); set(f91);" },
    { "new.room.v(v62);", "new.room(2);" },
    { "position.v(o0, v69, v90);", "position(o0, 9, 90);" },
    { "reposition.to.v(o0, v69, v90);", "reposition.to(o0, 9, 90);" },
    { "set.view.v(o0, v61);", "set.view(o0, 1);" },
    { "fix.loop(o0); set.loop.v(o0, v62); set.cel.v(o0, v61);",
      "fix.loop(o0); set.loop(o0, 2); set.cel(o0, 1);" },
    { "set.priority.v(o0, v62);", "set.priority(o0, 2);" },
    { "move.obj.v(o0, v69, v90, v62, f50);", "move.obj(o0, 9, 90, 2, f50);" },
    { "put.v(v61, v69);", "put(i1, v69);" },
    { "print.v(v61);", "print(m1);" },
    { "print.at.v(v61, 2, 3, 9);", "print.at(m1, 2, 3, 9);" },
    { "display.v(v62, v69, v61);", "display(2, 9, m1);" },
    { "show.obj.v(v61);", "show.obj(1);" },
    { "program.control(); player.control(); hold.key(); release.key();", "" },
    { "return(); set(f50);", "" },
    /* Those for memory, tracing and other machines need only pass over their arguments. */
    { "load.logics(2); load.logics.v(v62); load.view.v(v61); discard.view(1); discard.view.v(v61);"
      "load.sound(1); discard.sound(1); script.size(9); push.script(); pop.script(); init.disk();"
      "init.joy(); toggle.monitor(); set.game.id(m1); trace.on(); trace.info(1, 1, 1);"
      "set.upper.left(1, 1); open.dialogue(); close.dialogue(); hide.mouse(); show.mouse();"
      "fence.mouse(1, 1, 1, 1); adj.ego.move.to.x.y();",
      "" },
  };
  g_autoptr (GBytes) untouched = capture ("");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) first = capture (cases[i][0]), second = capture (cases[i][1]);

      g_test_message ("%s", cases[i][0]);
      g_assert_true (g_bytes_equal (first, second));
      g_assert_cmpint (g_bytes_equal (first, untouched), ==, cases[i][1][0] == '\0');
    }
}

static void
test_thwarted_follower_finds_a_way (void)
{
  g_autoptr (FlEngine) engine = fl_test_start (
      FL_RULES_AGI, "picture 1 { control 0 at 70 90 1 20 }"
                    "logic 1 { if (isset(f5)) { actor(o0, 40, 100, 0); actor(o1, 90, 100, 0);"
                    "                           follow.ego(o1, 10, f50); } }");

  fl_test_tick (engine, 2000);
  g_assert_true (fl_engine_get_flag (engine, 50));
}

static void
test_seed_decides_everything (void)
{
  g_autoptr (FlGame) game = fl_test_game_new (
      FL_RULES_AGI, "logic 1 { if (isset(f5)) { actor(o1, 80, 90, 0); wander(o1); } }");
  g_autoptr (GPtrArray) ends = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  for (int run = 0; run < 3; run++)
    {
      g_autoptr (FlEngine) engine = fl_engine_new (game, run / 2, NULL);

      fl_test_tick (engine, 500);
      g_ptr_array_add (ends, g_bytes_new (fl_engine_get_frame (engine), FL_ROOM_PIXELS));
    }
  g_assert_true (g_bytes_equal (ends->pdata[0], ends->pdata[1]));
  g_assert_false (g_bytes_equal (ends->pdata[0], ends->pdata[2]));
}

/* At a delay of 2 a cycle takes a tenth of a second, and the sound takes a second and a half. */
static void
test_sounds_and_clock_keep_time (void)
{
  check ("assignn(v10, 2); sound(1, f50);", 14, "%v64 %v11", "0 1");
  check ("assignn(v10, 2); sound(1, f50);", 15, "%v64 %v11", "1 1");
  check ("sound(1, f50); stop.sound();", 0, "%v64", "1");
  check ("reset(f9); sound(1, f50);", 0, "%v64", "1");
  check ("assignn(v10, 255);", 145, "%v13:%v12|2", "0:30");
}

static void
test_scan_start (void)
{
  g_autoptr (FlEngine) engine =
      fl_test_start (FL_RULES_AGI, "logic 1 { log(\"top\"); set.scan.start(); log(\"rest\");"
                                   "          if (equaln(v100, 1)) { reset.scan.start(); } }");

  fl_test_tick (engine, 2);
  fl_test_assert_log (engine, "top\nrest\nrest\ntop\nrest\n");
}

static void
test_many_loops_turn_by_version (void)
{
  static const struct
  {
    FlAgiVersion version;
    gboolean flag, turns;
  } cases[] = {
    { FL_AGI_2_917, TRUE, FALSE },
    { FL_AGI_2_936, FALSE, TRUE },
    { FL_AGI_3_002_149, FALSE, FALSE },
    { FL_AGI_3_002_149, TRUE, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FlGame) game = fl_test_game_new (
          FL_RULES_AGI, "view 0 5 1 4 4 logic 1 { actor(o0, 40, 100, 0); current.loop(o0, v50); }");
      g_autoptr (FlEngine) engine = NULL;

      fl_game_set_version (game, cases[i].version);
      engine = fl_test_start_game (game);
      fl_engine_set_flag (engine, FL_FLAG_TURN_MANY_LOOPS, cases[i].flag);
      fl_test_press (engine, "left a");
      g_assert_cmpint (fl_engine_get_variable (engine, 50), ==, cases[i].turns);
    }
}

static void
test_waiting_loops_let_time_pass (void)
{
  g_autoptr (FlEngine) engine =
      fl_test_start (FL_RULES_AGI, "sound 1 60 logic 1 { while (!have.key()) {} log(\"key %v19\");"
                                   "  sound(1, f50); while (!isset(f50)) {} log(\"sound\");"
                                   "  while (lessn(v11, 5)) {} log(\"clock\"); quit(1); }");

  fl_test_tick (engine, 3);
  g_assert_true (fl_engine_is_idle (engine));
  fl_test_press (engine, "a");
  fl_test_assert_log (engine, "key 97\n");
  fl_test_tick (engine, 40);
  fl_test_assert_log (engine, "sound\n");
  fl_test_tick (engine, 160);
  fl_test_assert_log (engine, "clock\n");
  g_assert_true (fl_engine_has_quit (engine));
}

static void
assert_stops (FlGame *game, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (fl_engine_new (game, 0, &error));
  g_assert_error (error, FL_ERROR, FL_ERROR_GAME);
  fl_test_assert_matches (error->message, pattern);
}

static void
test_faults_name_logic_and_place (void)
{
  static const char *const cases[][2] = {
    { "logic 1 { set(f50); div.n(v50, 0); }", "Logic 1, byte 2: It divides by zero" },
    { "logic 1 { call(2); } logic 2 { call(3); }", "Logic 2, byte 0: Logic 3 is missing" },
    { "logic 1 { new.room(9); }", "Logic 1, byte 0: Logic 9 is missing" },
    { "logic 1 { set.view(o1, 9); }", "Logic 1, byte 0: View 9 is missing" },
    { "logic 1 { draw.pic(v50); }", "Logic 1, byte 0: Picture 0 is missing" },
    { "logic 1 { parse(s24); }", "Logic 1, byte 0: There is no string 24" },
    { "logic 1 { call(1); }", "Logic 1, byte 0: Logics call each other more than 64 deep" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FlGame) game = fl_test_game_new (FL_RULES_AGI, cases[i][0]);

      assert_stops (game, cases[i][1]);
    }
}

/* The front end must go on ticking meanwhile, or it would never hear of the fault. */
static void
test_endless_loops_stop_after_some_ticks (void)
{
  static const char *const cases[][2] = {
    { "logic 1 { set(f50); while () {} }", "Logic 1, byte 2: It loops for ever" },
    { "logic 1 { new.room(1); }", "Logic ?, byte *: It loops for ever, entering room 1 again*" },
    { "logic 1 { set(f16); restart.game(); }", "Logic ?, byte *: It loops for ever*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FlEngine) engine = fl_test_start (FL_RULES_AGI, cases[i][0]);
      g_autoptr (GError) error = NULL;

      for (int tick = 0; tick < 100 && fl_engine_tick (engine, &error); tick++)
        g_assert_false (fl_engine_is_idle (engine));
      g_assert_error (error, FL_ERROR, FL_ERROR_GAME);
      fl_test_assert_matches (error->message, cases[i][1]);
    }
}

static void
test_long_loops_finish (void)
{
  g_autoptr (FlEngine) engine = fl_test_start (
      FL_RULES_AGI, "logic 1 { assignn(v50, 0); while (lessn(v50, 4)) { increment(v50);"
                    "  assignn(v51, 0); while (lessn(v51, 250)) { increment(v51);"
                    "  assignn(v52, 0); while (lessn(v52, 250)) { increment(v52); } } }"
                    "  increment(v53); }");

  fl_test_tick (engine, 60);
  g_assert_cmpint (fl_engine_get_variable (engine, 53), >, 5);
}

static FlGame *
make_game_from_code (const guint8 *bytes, gsize size)
{
  FlGame *game = fl_test_game_new (FL_RULES_AGI, cast);
  g_autoptr (GBytes) code = g_bytes_new (bytes, size);
  g_autoptr (FlLogic) logic = fl_logic_new (code);
  g_autoptr (GBytes) resource = NULL;

  g_ptr_array_add (logic->messages, g_strdup ("%m1 %v1|99 %s1 %w1 %o1 %g1\n%m1"));
  g_ptr_array_add (logic->messages, g_strdup ("Plain"));
  resource = fl_logic_encode (logic, NULL);
  fl_game_set_resource (game, FL_RESOURCE_LOGIC, 1, resource);
  return game;
}

static void
test_damaged_code_is_named (void)
{
  static const char *const cases[][2] = {
    { "\xF0", "Logic 1, byte 0: There is no action 240" },
    { "\xFF\x40\xFF", "Logic 1, byte 0: There is no test 64" },
    { "\1\1\xFE\x7F\x7F", "Logic 1, byte 2: It jumps out of the logic" },
    { "\1\1\3\1", "Logic 1, byte 2: It runs past the end of the logic" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FlGame) game =
          make_game_from_code ((const guint8 *) cases[i][0], strlen (cases[i][0]));

      assert_stops (game, cases[i][1]);
    }
}

/* Arguments are mostly small, so that they name things that the game has. */
static FlGame *
make_random_game (void)
{
  g_autoptr (GByteArray) code = g_byte_array_new ();

  for (int i = 0; i < 40; i++)
    {
      const guint8 action = g_test_rand_int_range (1, FL_ACTION_ADJ_EGO_MOVE_TO_X_Y + 1);
      const gboolean leaves = action >= FL_ACTION_NEW_ROOM && action <= FL_ACTION_CALL_V;

      g_byte_array_append (code, &action, !leaves);
      for (int n = 0; !leaves && n < fl_opcode_get_action (action)->n_arguments; n++)
        {
          const guint8 argument = g_test_rand_int_range (0, g_test_rand_int_range (0, 6) ? 2 : 256);

          g_byte_array_append (code, &argument, 1);
        }
    }
  g_byte_array_append (code, (const guint8[]){ FL_ACTION_RETURN }, 1);
  return make_game_from_code (code->data, code->len);
}

static void
test_random_actions_run_or_stop_cleanly (void)
{
  static const FlKey keys[] = { FL_ENGINE_KEY_ENTER, FL_ENGINE_KEY_ENTER, FL_ENGINE_KEY_ESCAPE,
                                FL_ENGINE_KEY_DOWN,  FL_ENGINE_KEY_LEFT,  'a' };

  for (int run = 0; run < (g_test_thorough () ? 5000 : 400); run++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (FlGame) game = make_random_game ();
      g_autoptr (FlEngine) engine = fl_engine_new (game, run, &error);

      for (int cycle = 0; cycle < 60 && error == NULL; cycle++)
        {
          fl_engine_press_key (engine, keys[g_test_rand_int_range (0, G_N_ELEMENTS (keys))]);
          fl_engine_tick (engine, &error);
        }
      g_assert_true (error == NULL || g_str_has_prefix (error->message, "Logic "));
      for (int i = 0; engine != NULL && i < FL_ROOM_PIXELS; i++)
        g_assert_cmpint (fl_engine_get_frame (engine)[i], <, FL_N_COLOURS);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/logic/values", test_values);
  g_test_add_func ("/logic/conditions", test_conditions);
  g_test_add_func ("/logic/motion", test_motion_and_cycling);
  g_test_add_func ("/logic/equivalents", test_equivalent_actions);
  g_test_add_func ("/logic/follower", test_thwarted_follower_finds_a_way);
  g_test_add_func ("/logic/seed", test_seed_decides_everything);
  g_test_add_func ("/logic/time", test_sounds_and_clock_keep_time);
  g_test_add_func ("/logic/scan-start", test_scan_start);
  g_test_add_func ("/logic/versions", test_many_loops_turn_by_version);
  g_test_add_func ("/logic/waiting", test_waiting_loops_let_time_pass);
  g_test_add_func ("/logic/faults", test_faults_name_logic_and_place);
  g_test_add_func ("/logic/endless-loops", test_endless_loops_stop_after_some_ticks);
  g_test_add_func ("/logic/long-loops", test_long_loops_finish);
  g_test_add_func ("/logic/damaged", test_damaged_code_is_named);
  g_test_add_func ("/logic/random", test_random_actions_run_or_stop_cleanly);
  return g_test_run ();
}
