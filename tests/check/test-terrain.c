/* The checker's maps, against real steps. */

#include "clean-room.h"
#include "fl-builder.h"
#include "fl-checker.h"
#include "fl-engine.h"
#include "fl-project-file.h"
#include "fl-test-project.h"

enum
{
  N_SEEDS = 40,
  N_CYCLES = 3000,
};

static FlProject *
make_project (GRand *random)
{
  g_autoptr (FlDrawing) drawing = fl_test_random_drawing (random);
  g_autoptr (FlRoom) room = fl_room_new ("Random", drawing);
  FlProject *project;

  room->horizon = g_rand_int_range (random, FL_HORIZON_BY_RULES, 80);
  project = fl_project_new_for_room (room, fl_rules_get (g_rand_int_range (random, 0, 2)));
  project->step_size = g_rand_int_range (random, 1, 5);
  project->swim_sprite = FL_NO_SPRITE;
  return project;
}

static void
flood (const FlWalker *walker, FlPoint start, int step, guint8 *reached)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (FlPoint));

  if (fl_walker_find_nearest (walker, &start))
    g_array_append_val (queue, start);
  for (guint i = 0; i < queue->len; i++)
    for (FlDirection direction = FL_DIRECTION_NONE; direction <= FL_DIRECTION_NW; direction++)
      {
        const FlPoint to =
            fl_walker_step (walker, g_array_index (queue, FlPoint, i), direction, step).position;

        if (!reached[fl_map_index (to)])
          g_array_append_val (queue, to);
        reached[fl_map_index (to)] = TRUE;
      }
}

static void
compare_with_steps (const FlProject *project)
{
  const FlRoom *room = fl_room_at (project->rooms, 0);
  const FlRules *rules = fl_project_get_rules (project);
  const FlEgoSize ego = fl_project_get_ego_size (project);
  g_autoptr (FlReport) report = check_first_room (project);
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);
  g_autofree guint8 *reached = g_malloc0 (FL_ROOM_PIXELS);
  const FlWalker walker = {
    planes, rules, ego.width, ego.height, fl_room_get_horizon (room, rules), .passes_gates = TRUE
  };

  fl_drawing_render (room->drawing, rules, planes);
  fl_planes_flatten (planes, rules);
  flood (&walker, fl_room_get_start (room), ego.step, reached);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      g_assert_cmpint ((report->positions[i] & FL_POSITION_STANDABLE) != 0, ==,
                       fl_walker_stand (&walker, fl_map_point (i)).stop == FL_STOP_NONE);
      g_assert_cmpint ((report->positions[i] & FL_POSITION_REACHED) != 0, ==, reached[i]);
    }
}

static void
test_maps_equal_single_steps (void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (FlProject) project = make_project (random);

      compare_with_steps (project);
    }
}

/* Returns how many cycles found ego in the room. */
static int
wander (GRand *random, const FlProject *project)
{
  g_autoptr (FlReport) report = check_first_room (project);
  g_autoptr (FlGame) game = fl_build_game (project, NULL);
  g_autoptr (FlEngine) engine = fl_engine_new (game, 0, NULL);
  const guint8 *entrance = report->positions;
  FlActorState ego;
  int cycle = 0;

  while (entrance < report->positions + FL_ROOM_PIXELS - 1 && !(*entrance & FL_POSITION_ENTRANCE))
    entrance++;
  /* The engine would move ego off a gate, which the checker takes as open. */
  if (*entrance & FL_POSITION_GATE)
    return 0;
  for (; cycle < N_CYCLES && fl_engine_get_actor (engine, FL_EGO, &ego); cycle++)
    {
      g_assert_true (report->positions[fl_map_index (ego.position)] & FL_POSITION_REACHED);
      if (cycle % 20 == 0)
        fl_engine_steer (engine, g_rand_int_range (random, FL_DIRECTION_N, FL_DIRECTION_NW + 1));
      g_assert_true (fl_engine_tick (engine, NULL));
    }
  return cycle;
}

static void
test_engine_stays_within_reach (void)
{
  int n_cycles = 0;

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (FlProject) project = make_project (random);

      n_cycles += wander (random, project);
    }
  g_assert_cmpint (n_cycles, >, N_SEEDS * N_CYCLES / 2);
}

static void
assert_same_findings (const FlReport *a, const FlReport *b)
{
  g_assert_cmpmem (a->positions, sizeof a->positions, b->positions, sizeof b->positions);
  g_assert_cmpuint (a->findings->len, ==, b->findings->len);
  for (guint i = 0; i < a->findings->len; i++)
    {
      g_assert_cmpstr (fl_report_get_finding (a, i)->message, ==,
                       fl_report_get_finding (b, i)->message);
      g_assert_true (
          fl_rect_equal (fl_report_get_finding (a, i)->area, fl_report_get_finding (b, i)->area));
    }
}

static void
test_a_used_checker_agrees_with_a_new_one (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (FlChecker) checker = fl_checker_new ();
  g_autoptr (FlProject) project = fl_test_random_project (random, 4);

  for (int i = 0; i < N_SEEDS; i++)
    {
      g_autoptr (FlDrawing) drawing = fl_test_random_drawing (random);
      FlProject *draft = fl_node_edit (&project);
      FlRoom *room = fl_project_edit_room (draft, g_rand_int_range (random, 1, 5));
      g_autoptr (FlReport) used = NULL, fresh = NULL;

      fl_node_set (&room->drawing, drawing);
      room->exits[g_rand_int_range (random, 0, FL_N_SIDES)] = g_rand_int_range (random, 1, 5);
      draft->step_size = 1 + i / 16;
      fl_checker_set_project (checker, project);
      used = fl_checker_check (checker, fl_room_at (project->rooms, 0));
      fresh = check_first_room (project);
      assert_same_findings (used, fresh);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/terrain/maps-equal-single-steps", test_maps_equal_single_steps);
  g_test_add_func ("/terrain/engine-stays-within-reach", test_engine_stays_within_reach);
  g_test_add_func ("/terrain/a-used-checker-agrees-with-a-new-one",
                   test_a_used_checker_agrees_with_a_new_one);
  return g_test_run ();
}
