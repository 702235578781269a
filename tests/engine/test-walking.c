/* How a foot-line meets the room, under both sets of rules. */

#include "fl-test-game.h"

#define RULES(data) ((FlRulesId) GPOINTER_TO_INT (data))

/* Ego, 6 wide, stands at (40, 100) in a room with @scenery, and @rule runs in every cycle. */
static FlEngine *
start (gconstpointer rules, const char *scenery, const char *rule)
{
  g_autofree char *source = g_strdup_printf (
      "picture 1 { %s } logic 1 { if (isset(f5)) { actor(o0, 40, 100, 0); } %s }", scenery, rule);

  return fl_test_start (RULES (rules), source);
}

static FlActorState
walk (FlEngine *engine, FlDirection direction, int n_cycles)
{
  fl_engine_steer (engine, direction);
  fl_test_tick (engine, n_cycles);
  return fl_test_get_actor (engine, FL_EGO);
}

static void
test_eight_directions (gconstpointer rules)
{
  static const FlPoint ends[] = { { 40, 100 }, { 40, 94 },  { 46, 94 },  { 46, 100 }, { 46, 106 },
                                  { 40, 106 }, { 34, 106 }, { 34, 100 }, { 34, 94 } };
  static const guint8 loops[] = { 0, 3, 0, 0, 0, 2, 1, 1, 1 };

  for (guint direction = 0; direction < G_N_ELEMENTS (ends); direction++)
    {
      g_autoptr (FlEngine) engine =
          start (rules, "", "assignn(v50, 2); step.size(o0, v50); current.loop(o0, v51);");

      g_assert_cmpint (walk (engine, direction, 3).stop, ==, FL_STOP_NONE);
      fl_test_assert_at (engine, FL_EGO, ends[direction].x, ends[direction].y);
      g_assert_cmpint (fl_engine_get_variable (engine, 51), ==, loops[direction]);
    }
}

static void
test_each_stop_has_its_reason (gconstpointer rules)
{
  static const struct
  {
    const char *scenery, *rule;
    FlDirection direction;
    FlPoint end;
    FlStop stop;
    FlEdgeCode edge;
  } cases[] = {
    { "control 0 at 60 100 1 1", "", FL_DIRECTION_E, { 54, 100 }, FL_STOP_WALL, 0 },
    /* Only the foot-line meets a wall, and there is no sliding along one. */
    { "control 0 at 60 90 1 10", "", FL_DIRECTION_E, { 154, 100 }, FL_STOP_EDGE, 2 },
    { "control 0 at 0 110 160 1", "", FL_DIRECTION_SE, { 49, 109 }, FL_STOP_WALL, 0 },
    { "control 1 at 60 100 1 1", "", FL_DIRECTION_E, { 54, 100 }, FL_STOP_GATE, 0 },
    { "control 1 at 60 100 1 1",
      "ignore.blocks(o0);",
      FL_DIRECTION_E,
      { 154, 100 },
      FL_STOP_EDGE,
      2 },
    { "control 0 at 9 100 1 1",
      "set.priority(o0, 15);",
      FL_DIRECTION_W,
      { 0, 100 },
      FL_STOP_EDGE,
      4 },
    { "control 3 at 60 90 20 20",
      "object.on.land(o0);",
      FL_DIRECTION_E,
      { 59, 100 },
      FL_STOP_WATER,
      0 },
    { "control 3 at 30 90 30 20",
      "object.on.water(o0);",
      FL_DIRECTION_E,
      { 54, 100 },
      FL_STOP_LAND,
      0 },
    { "", "set.horizon(60);", FL_DIRECTION_N, { 40, 61 }, FL_STOP_HORIZON, 1 },
    { "", "set.horizon(60); ignore.horizon(o0);", FL_DIRECTION_N, { 40, 9 }, FL_STOP_EDGE, 1 },
    { "", "", FL_DIRECTION_S, { 40, 167 }, FL_STOP_EDGE, 3 },
    { "", "actor(o1, 70, 100, 0);", FL_DIRECTION_E, { 63, 100 }, FL_STOP_ACTOR, 0 },
    { "",
      "actor(o1, 70, 100, 0); ignore.objs(o1);",
      FL_DIRECTION_E,
      { 154, 100 },
      FL_STOP_EDGE,
      2 },
    { "", "block(50, 90, 70, 110);", FL_DIRECTION_E, { 50, 100 }, FL_STOP_BLOCK, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FlEngine) engine = start (rules, cases[i].scenery, cases[i].rule);

      g_test_message ("Case %u", i);
      g_assert_cmpint (walk (engine, cases[i].direction, 130).stop, ==, cases[i].stop);
      fl_test_assert_at (engine, FL_EGO, cases[i].end.x, cases[i].end.y);
      g_assert_cmpint (fl_engine_get_variable (engine, FL_VAR_EGO_EDGE), ==, cases[i].edge);
    }
}

static void
test_water_takes_all_and_trigger_any (gconstpointer rules)
{
  g_autoptr (FlEngine) engine =
      start (rules, "control 2 at 50 100 1 1 control 3 at 70 90 20 20", "");

  for (int x = 41; x < 100; x++)
    {
      const FlActorState ego = walk (engine, FL_DIRECTION_E, 1);

      g_assert_cmpint (ego.on_trigger, ==, x >= 45 && x <= 50);
      g_assert_cmpint (ego.on_water, ==, x >= 70 && x <= 84);
      g_assert_cmpint (fl_engine_get_flag (engine, FL_FLAG_EGO_ON_TRIGGER), ==, ego.on_trigger);
      g_assert_cmpint (fl_engine_get_flag (engine, FL_FLAG_EGO_ON_WATER), ==, ego.on_water);
    }
}

static void
test_bands_and_horizon_follow_the_rules (gconstpointer rules)
{
  const gboolean own = RULES (rules) == FL_RULES_FOOTLINE;
  g_autoptr (FlEngine) engine = start (rules, "", "");

  g_assert_cmpint (walk (engine, FL_DIRECTION_N, 4).priority, ==, 9);
  g_assert_cmpint (walk (engine, FL_DIRECTION_N, 1).priority, ==, 8);
  g_assert_cmpint (walk (engine, FL_DIRECTION_N, 100).priority, ==, own ? 1 : 4);
  fl_test_assert_at (engine, FL_EGO, 40, own ? 9 : 37);
}

static void
test_arrow_keys_start_and_stop (gconstpointer rules)
{
  g_autoptr (FlEngine) engine = start (rules, "", "if (isset(f50)) { hold.key(); }");

  fl_test_press (engine, "right");
  g_assert_false (fl_engine_holds_keys (engine));
  fl_test_tick (engine, 2);
  fl_test_press (engine, "right");
  fl_engine_set_flag (engine, 50, TRUE);
  fl_test_tick (engine, 5);
  fl_test_assert_at (engine, FL_EGO, 43, 100);

  g_assert_true (fl_engine_holds_keys (engine));
  fl_test_press (engine, "down down centre");
  fl_test_tick (engine, 5);
  fl_test_assert_at (engine, FL_EGO, 43, 102);
}

static void
test_ego_is_placed_and_steps_aside (gconstpointer rules)
{
  g_autoptr (FlEngine) engine = start (rules, "control 0 at 60 50 40 3", "");

  fl_engine_place_ego (engine, (FlPoint){ 70, 52 });
  fl_test_assert_at (engine, FL_EGO, 70, 52);
  fl_engine_step_ego_aside (engine);
  fl_test_assert_at (engine, FL_EGO, 70, 53);
  fl_engine_place_ego (engine, (FlPoint){ 500, -4 });
  fl_test_assert_at (engine, FL_EGO, 154, 9);
  g_assert_cmpuint (fl_engine_get_cycle (engine), ==, 0);
}

static void
test_room_without_floor_does_not_hang (gconstpointer rules)
{
  g_autoptr (FlEngine) engine = start (rules, "control 0 at 0 0 160 168", "");

  g_assert_cmpint (walk (engine, FL_DIRECTION_E, 3).stop, ==, FL_STOP_WALL);
  fl_test_assert_at (engine, FL_EGO, 40, 100);
}

static void
test_new_room_is_entered_from_opposite_edge (gconstpointer rules)
{
  g_autoptr (FlEngine) engine =
      fl_test_start (RULES (rules), "picture 2 {}"
                                    "logic 1 { if (isset(f5)) { actor(o0, 150, 100, 0); }"
                                    "          if (equaln(v2, 2)) { new.room(2); } }"
                                    "logic 2 { animate.obj(o0); draw(o0); }");

  walk (engine, FL_DIRECTION_E, 6);
  g_assert_cmpint (fl_engine_get_room (engine), ==, 2);
  g_assert_cmpint (fl_engine_get_variable (engine, FL_VAR_PREVIOUS_ROOM), ==, 1);
  g_assert_cmpint (fl_engine_get_picture (engine), ==, 2);
  fl_test_assert_at (engine, FL_EGO, 1, 100);
}

static void
test_idle_only_while_nothing_moves (gconstpointer rules)
{
  g_autoptr (FlEngine) engine = fl_test_start (
      RULES (rules), "logic 0 { if (equaln(v0, 0)) { new.room(1); } call(1); }"
                     "logic 1 { if (isset(f5)) { actor(o0, 40, 100, 0); stop.cycling(o0); } }");

  fl_test_tick (engine, 3);
  g_assert_true (fl_engine_is_idle (engine));
  fl_engine_steer (engine, FL_DIRECTION_W);
  for (int cycle = 0; cycle < 40; cycle++, fl_test_tick (engine, 1))
    g_assert_false (fl_engine_is_idle (engine));
  fl_test_tick (engine, 4);
  g_assert_true (fl_engine_is_idle (engine));
}

static void
add (const char *name, GTestDataFunc func)
{
  for (FlRulesId rules = FL_RULES_FOOTLINE; rules <= FL_RULES_AGI; rules++)
    {
      g_autofree char *path = g_strdup_printf ("/walking/%s/%s", fl_rules_names[rules], name);

      g_test_add_data_func (path, GINT_TO_POINTER (rules), func);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("directions", test_eight_directions);
  add ("stops", test_each_stop_has_its_reason);
  add ("water-and-trigger", test_water_takes_all_and_trigger_any);
  add ("bands", test_bands_and_horizon_follow_the_rules);
  add ("keys", test_arrow_keys_start_and_stop);
  add ("place", test_ego_is_placed_and_steps_aside);
  add ("no-floor", test_room_without_floor_does_not_hang);
  add ("new-room", test_new_room_is_entered_from_opposite_edge);
  add ("idle", test_idle_only_while_nothing_moves);
  return g_test_run ();
}
