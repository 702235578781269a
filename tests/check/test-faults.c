/* Plants each kind of fault in random sound rooms, and replays what is reported in the engine. */

#include "clean-room.h"
#include "fl-builder.h"
#include "fl-checker.h"
#include "fl-ego-view.h"
#include "fl-engine.h"
#include "fl-project-file.h"
#include "fl-route.h"

enum
{
  N_SEEDS = 24,
  EGO_COLOUR = 0, /* which no scenery has */
  SCENERY_COLOUR = 6,
};

typedef struct
{
  GRand *random;
  FlProject *project;
  CleanRoom *sound;
  FlRect fault; /* where the finding must be */
} Case;

/* What ego met with on a route. */
typedef struct
{
  FlEngine *engine;
  FlActorState ego;
  gboolean met_trigger;
  int largest_flip; /* the most pixels of ego that one step uncovered */
} Replay;

typedef struct
{
  const char *name;
  FlFindingKind kind;
  gboolean has_fix;
  void (*plant) (Case *test);
  void (*verify) (const Case *test, const FlFinding *finding, Replay *replay);
} Fault;

static int
pick (const Case *test, int low, int high)
{
  return g_rand_int_range (test->random, low, high + 1);
}

/* Ego is a solid block of any size and step, under either set of rules. */
static Case
case_start (guint32 seed)
{
  Case test = { .random = g_rand_new_with_seed (seed), .project = fl_project_new_starter () };
  const int width = pick (&test, 4, 9), height = pick (&test, 14, 28);
  g_autofree guint8 *pixels = g_malloc0 ((gsize) width * height);
  g_autoptr (FlView) view = fl_view_new ();
  g_autoptr (GBytes) resource = NULL;

  fl_view_add_cel (view, fl_view_add_loop (view), width, height, pixels);
  resource = fl_view_encode (view, NULL);
  fl_project_set_ego_view (test.project, resource);
  test.project->swim_sprite = FL_NO_SPRITE;
  test.project->rules = seed % 2 == 0 ? FL_RULES_FOOTLINE : FL_RULES_AGI;
  test.project->step_size = seed % 3 == 0 ? 2 : 1;
  test.sound = clean_room_new (test.random, test.project);
  return test;
}

static void
case_clear (Case *test)
{
  clean_room_free (test->sound);
  fl_node_unref (test->project);
  g_rand_free (test->random);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Case, case_clear)

static FlReport *
check (Case *test, const FlRoom *room)
{
  g_autoptr (FlChecker) checker = fl_checker_new ();

  fl_project_put_room (test->project, room);
  fl_checker_set_project (checker, test->project);
  return fl_checker_check (checker, room);
}

static gboolean
try_fix (const Case *test, const FlReport *report, const FlFinding *finding)
{
  g_autoptr (FlChecker) checker = fl_checker_new ();

  fl_checker_set_project (checker, test->project);
  return fl_checker_try_fix (checker, report, finding);
}

static void
paint_control (Case *test, FlRect area, FlControl control)
{
  clean_room_paint (test->sound, area, FL_LAYER_CONTROL, control);
}

static void
plant_gap (Case *test)
{
  const FlRect pen = test->sound->plot;
  const int step = test->sound->ego.step;

  clean_room_fence (test->sound, pen);
  test->fault = (FlRect){ pen.x + pick (test, 0, 1) * (pen.width - step),
                          pen.y + pick (test, 8, 26), step, pick (test, step, 4) };
  paint_control (test, test->fault, FL_CONTROL_NONE);
}

static void
plant_thin_wall (Case *test)
{
  const FlRect pen = test->sound->plot;

  /* Rooms made for a step of 1 have thin walls, so this one starts again. */
  test->project->step_size = pick (test, 2, 3);
  clean_room_free (test->sound);
  test->sound = clean_room_new (test->random, test->project);
  test->fault = test->sound->plot;
  test->sound->ego.step = 1;
  clean_room_fence (test->sound, test->fault);
  /* Steps from the start at row 160 never land on its top row, or never on its bottom one. */
  g_assert_cmpint ((pen.height - 1) % test->project->step_size, !=, 0);
}

static void
verify_inside_pen (const Case *test, const FlFinding *finding, Replay *replay)
{
  g_assert_false (fl_rect_contains (test->sound->plot, fl_route_get (finding->route, 0)));
  g_assert_true (fl_rect_contains (test->sound->plot, replay->ego.position));
}

static FlObject *
plant_post (Case *test, int base)
{
  const FlRect post = { test->sound->plot.x + pick (test, 8, 30), base - 19, 3, 20 };
  FlObject *object = clean_room_paint (test->sound, post, FL_LAYER_VISUAL, SCENERY_COLOUR);

  test->fault = (FlRect){ post.x, post.y, post.width, post.height + FL_BAND_HEIGHT };
  return object;
}

static int
get_lowest_band_top (const Case *test)
{
  return (test->sound->plot.y + 32) / FL_BAND_HEIGHT * FL_BAND_HEIGHT;
}

static void
plant_no_footprint (Case *test)
{
  plant_post (test, get_lowest_band_top (test) + pick (test, 2, 8))->depth = FL_DEPTH_BASE;
}

static void
plant_short_wall (Case *test)
{
  FlObject *post = plant_post (test, get_lowest_band_top (test) + pick (test, 2, 8));

  post->depth = FL_DEPTH_FIXED;
  post->priority = get_lowest_band_top (test) / FL_BAND_HEIGHT + 1;
}

static void
plant_wrong_band (Case *test)
{
  FlObject *post = plant_post (test, get_lowest_band_top (test) - pick (test, 2, 4));

  post->depth = FL_DEPTH_FIXED;
  post->priority = get_lowest_band_top (test) / FL_BAND_HEIGHT + 1;
}

static void
verify_pop (const Case *test, const FlFinding *finding, Replay *replay)
{
  g_assert_cmpint (replay->largest_flip, >=, 10);
}

static void
plant_screen (Case *test)
{
  FlObject *screen =
      clean_room_paint (test->sound, test->sound->plot, FL_LAYER_VISUAL, SCENERY_COLOUR);

  screen->depth = FL_DEPTH_FIXED;
  screen->priority = FL_MAX_PRIORITY;
  test->fault = test->sound->plot;
}

static void
verify_hidden (const Case *test, const FlFinding *finding, Replay *replay)
{
  g_assert_null (memchr (fl_engine_get_frame (replay->engine), EGO_COLOUR, FL_ROOM_PIXELS));
}

static void
set_start (Case *test, FlPoint start)
{
  test->sound->room->has_start = TRUE;
  test->sound->room->start = start;
  test->fault = fl_rect_from_corners (start, start);
}

static void
plant_start_in_wall (Case *test)
{
  paint_control (test, test->sound->plot, FL_CONTROL_WALL);
  set_start (test, (FlPoint){ test->sound->plot.x + pick (test, 0, 30),
                              test->sound->plot.y + pick (test, 0, 30) });
}

static void
plant_start_in_cell (Case *test)
{
  const FlRect cell = { test->sound->plot.x, test->sound->plot.y, pick (test, 20, 30),
                        pick (test, 12, 20) };

  clean_room_fence (test->sound, cell);
  set_start (test, (FlPoint){ cell.x + 4, cell.y + 4 });
}

static void
verify_stuck (const Case *test, const FlFinding *finding, Replay *replay)
{
  g_autofree FlPlanes *planes = g_memdup2 (fl_engine_get_scenery (replay->engine), sizeof *planes);

  if (planes->layer[FL_LAYER_CONTROL][fl_map_index (replay->ego.position)] == FL_CONTROL_WALL)
    return;
  for (int i = 0; i < 500; i++)
    {
      if (i % 25 == 0)
        fl_engine_steer (replay->engine, pick (test, FL_DIRECTION_N, FL_DIRECTION_NW));
      fl_engine_tick (replay->engine, NULL);
      fl_engine_get_actor (replay->engine, FL_EGO, &replay->ego);
      g_assert_true (fl_rect_contains (test->sound->plot, replay->ego.position));
    }
}

static void
enclose_fault (Case *test)
{
  clean_room_fence (test->sound, test->sound->plot);
  test->fault = (FlRect){ test->sound->plot.x + pick (test, 12, 24),
                          test->sound->plot.y + pick (test, 8, 20), 6, 6 };
}

static void
plant_shut_trigger (Case *test)
{
  enclose_fault (test);
  paint_control (test, test->fault, FL_CONTROL_TRIGGER);
}

static void
plant_shut_door (Case *test)
{
  FlDoor *door = fl_node_new (&fl_door_type);

  enclose_fault (test);
  door->area = test->fault;
  door->target = 1;
  door->arrival = (FlPoint){ 80, 160 };
  g_ptr_array_add (test->sound->room->doors, door);
}

static void
verify_stopped_short (const Case *test, const FlFinding *finding, Replay *replay)
{
  g_assert_false (fl_rect_contains (test->sound->plot, replay->ego.position));
  g_assert_false (replay->met_trigger);
}

/* A room beyond @side, which has @wall. */
static void
add_neighbour (Case *test, FlSide side, FlRect wall)
{
  CleanRoom next = { .room = fl_room_new ("Next", NULL) };

  next.room->number = 2;
  clean_room_paint (&next, wall, FL_LAYER_CONTROL, FL_CONTROL_WALL);
  fl_project_put_room (test->project, next.room);
  fl_node_unref (next.room);
  test->sound->room->exits[side] = 2;
}

static void
plant_dead_edge (Case *test)
{
  test->fault = (FlRect){ 0, pick (test, 50, 130), 1, pick (test, 4, 30) };
  add_neighbour (test, FL_SIDE_LEFT,
                 (FlRect){ FL_ROOM_WIDTH - 2, test->fault.y, 2, test->fault.height });
}

static void
verify_landing (const Case *test, const FlFinding *finding, Replay *replay)
{
  const int row = replay->ego.position.y;

  fl_engine_steer (replay->engine, FL_DIRECTION_W);
  for (int i = 0; i < 5 && fl_engine_get_room (replay->engine) == 1; i++)
    fl_engine_tick (replay->engine, NULL);
  g_assert_cmpint (fl_engine_get_room (replay->engine), ==, 2);
  g_assert_cmpint (fl_engine_get_scenery (replay->engine)
                       ->layer[FL_LAYER_CONTROL][(row + 1) * FL_ROOM_WIDTH - 1],
                   ==, FL_CONTROL_WALL);
}

static void
plant_dead_bottom (Case *test)
{
  const FlRect wall = { pick (test, 20, 100), 0, pick (test, 1, 30), 50 };

  add_neighbour (test, FL_SIDE_BOTTOM, wall);
  test->fault = (FlRect){ wall.x - test->sound->ego.width, FL_ROOM_HEIGHT - 1,
                          wall.width + test->sound->ego.width, 1 };
}

static void
plant_shut_exit (Case *test)
{
  add_neighbour (test, FL_SIDE_LEFT, (FlRect){ 0, 0, 1, 1 });
  test->fault = (FlRect){ 0, 0, 3, FL_ROOM_HEIGHT };
  paint_control (test, test->fault, FL_CONTROL_WALL);
}

static void
verify_still_here (const Case *test, const FlFinding *finding, Replay *replay)
{
  fl_engine_steer (replay->engine, FL_DIRECTION_W);
  for (int i = 0; i < 20; i++)
    fl_engine_tick (replay->engine, NULL);
  g_assert_cmpint (fl_engine_get_room (replay->engine), ==, 1);
}

/* A line across the room, between the plots, that stops short of the right edge. */
static void
plant_short_trigger (Case *test)
{
  const FlRect line = { 0, pick (test, 101, 106), FL_ROOM_WIDTH - pick (test, 12, 30),
                        test->sound->ego.step };

  paint_control (test, line, FL_CONTROL_TRIGGER);
  test->fault = (FlRect){ line.width, line.y, FL_ROOM_WIDTH - line.width, line.height };
}

static void
plant_thin_trigger (Case *test)
{
  test->project->step_size = 2;
  clean_room_free (test->sound);
  test->sound = clean_room_new (test->random, test->project);
  test->fault = (FlRect){ 0, 101 + 2 * pick (test, 0, 2), FL_ROOM_WIDTH, 1 };
  paint_control (test, test->fault, FL_CONTROL_TRIGGER);
}

static void
verify_skipped (const Case *test, const FlFinding *finding, Replay *replay)
{
  g_assert_false (replay->met_trigger);
  g_assert_cmpint (fl_route_get (finding->route, 0).y < test->fault.y, !=,
                   replay->ego.position.y < test->fault.y);
}

/* AGI has no water under scenery. */
static void
plant_water_under_reeds (Case *test)
{
  test->fault =
      (FlRect){ test->sound->plot.x + 20, test->sound->plot.y + pick (test, 4, 20), 2, 6 };
  paint_control (test, test->sound->plot, FL_CONTROL_WATER);
  clean_room_paint (test->sound, test->fault, FL_LAYER_PRIORITY, FL_MAX_PRIORITY);
}

static void
verify_swimming_differs (const Case *test, const FlFinding *finding, Replay *replay)
{
  g_assert_cmpint (replay->ego.on_water, ==, test->project->rules == FL_RULES_FOOTLINE);
}

static void
plant_crowd (Case *test)
{
  test->project->actor_limit = 4;
  test->fault = test->sound->plot;
  for (int i = 0, n = pick (test, 4, 6); i < n; i++)
    {
      FlActor *actor = fl_node_new (&fl_actor_type);

      actor->number = i + 1;
      actor->room = 1;
      actor->position = (FlPoint){ test->fault.x + 8 * i, test->fault.y + 30 };
      g_ptr_array_add (test->project->actors, actor);
    }
}

static const Fault faults[] = {
  { "gap", FL_FINDING_WALL_GAP, TRUE, plant_gap, verify_inside_pen },
  { "thin-wall", FL_FINDING_WALL_GAP, TRUE, plant_thin_wall, verify_inside_pen },
  { "no-footprint", FL_FINDING_DEPTH_POP, TRUE, plant_no_footprint, verify_pop },
  { "short-wall", FL_FINDING_DEPTH_POP, TRUE, plant_short_wall, verify_pop },
  { "wrong-band", FL_FINDING_DEPTH_POP, TRUE, plant_wrong_band, verify_pop },
  { "screen", FL_FINDING_HIDDEN_EGO, FALSE, plant_screen, verify_hidden },
  { "start-in-wall", FL_FINDING_STUCK_ARRIVAL, TRUE, plant_start_in_wall, verify_stuck },
  { "start-in-cell", FL_FINDING_STUCK_ARRIVAL, TRUE, plant_start_in_cell, verify_stuck },
  { "shut-trigger", FL_FINDING_UNREACHABLE, FALSE, plant_shut_trigger, verify_stopped_short },
  { "shut-door", FL_FINDING_UNREACHABLE, FALSE, plant_shut_door, verify_stopped_short },
  { "shut-exit", FL_FINDING_UNREACHABLE, FALSE, plant_shut_exit, verify_still_here },
  { "dead-edge", FL_FINDING_DEAD_EDGE, TRUE, plant_dead_edge, verify_landing },
  { "dead-bottom", FL_FINDING_DEAD_EDGE, TRUE, plant_dead_bottom, NULL },
  { "short-trigger", FL_FINDING_SKIPPABLE_TRIGGER, TRUE, plant_short_trigger, verify_skipped },
  { "thin-trigger", FL_FINDING_SKIPPABLE_TRIGGER, TRUE, plant_thin_trigger, verify_skipped },
  { "water-under-reeds", FL_FINDING_AGI_DIFFERENCE, FALSE, plant_water_under_reeds,
    verify_swimming_differs },
  { "crowd", FL_FINDING_OVER_BUDGET, FALSE, plant_crowd, NULL },
};

/* Counts the pixels that show ego after a step, but showed scenery over it before. */
static int
count_uncovered (const guint8 *before, const guint8 *after, FlRect figure)
{
  int count = 0;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    count += before[i] != EGO_COLOUR && after[i] == EGO_COLOUR &&
             fl_rect_contains (figure, fl_map_point (i));
  return count;
}

static void
take_step (Replay *replay, const GArray *route, guint index)
{
  g_autofree guint8 *before = g_memdup2 (fl_engine_get_frame (replay->engine), FL_ROOM_PIXELS);
  const FlCel *cel = replay->ego.cel;
  const FlRect figure = { replay->ego.position.x, replay->ego.position.y - cel->height + 1,
                          cel->width, cel->height };

  fl_engine_steer (replay->engine, fl_route_get_direction (route, index));
  g_assert_true (fl_engine_tick (replay->engine, NULL));
  fl_engine_get_actor (replay->engine, FL_EGO, &replay->ego);
  g_assert_cmpint (replay->ego.position.x, ==, fl_route_get (route, index + 1).x);
  g_assert_cmpint (replay->ego.position.y, ==, fl_route_get (route, index + 1).y);
  replay->met_trigger |= replay->ego.on_trigger;
  replay->largest_flip = MAX (
      replay->largest_flip, count_uncovered (before, fl_engine_get_frame (replay->engine), figure));
}

static void
replay_route (const Case *test, const Fault *fault, const FlFinding *finding)
{
  g_autoptr (FlGame) game = fl_build_game (test->project, NULL);
  g_autoptr (FlEngine) engine = fl_engine_new (game, 0, NULL);
  Replay replay = { .engine = engine };

  fl_engine_place_ego (engine, fl_route_get (finding->route, 0));
  fl_engine_get_actor (engine, FL_EGO, &replay.ego);
  for (guint i = 0; i + 1 < finding->route->len; i++)
    take_step (&replay, finding->route, i);
  fault->verify (test, finding, &replay);
}

/* Sound rooms may have notes. Returns the one finding that is of @kind within @fault, if any. */
static const FlFinding *
find_only (const FlReport *report, FlFindingKind kind, FlRect fault, guint32 seed)
{
  const FlFinding *found = NULL;

  for (guint i = 0; i < report->findings->len; i++)
    {
      const FlFinding *finding = fl_report_get_finding (report, i);

      if (found == NULL && finding->kind == kind && fl_rect_contains (fault, finding->position))
        found = finding;
      else if (fl_finding_kind_get_severity (finding->kind) != FL_SEVERITY_NOTE)
        g_error ("Seed %u, at %d, %d: %s", seed, finding->position.x, finding->position.y,
                 finding->message);
    }
  return found;
}

static void
assert_valid (Case *test, const FlRoom *room, guint32 seed)
{
  g_autoptr (FlReport) report = check (test, room);

  find_only (report, FL_FINDING_WALL_GAP, (FlRect){ 0 }, seed);
}

static void
test_clean_rooms (void)
{
  for (guint32 seed = 0; seed < 8 * N_SEEDS; seed++)
    {
      g_auto (Case) test = case_start (seed);

      assert_valid (&test, test.sound->room, seed);
    }
}

static void
test_fault (gconstpointer data)
{
  const Fault *fault = data;

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_auto (Case) test = case_start (seed);
      g_autoptr (FlReport) report = NULL;
      g_autoptr (FlRenderer) renderer = fl_renderer_new ();
      g_autoptr (FlRoom) fixed = NULL;
      const FlFinding *finding;

      fault->plant (&test);
      report = check (&test, test.sound->room);
      finding = find_only (report, fault->kind, test.fault, seed);
      if (finding == NULL)
        g_error ("Seed %u: not found", seed);
      if (fault->verify != NULL)
        replay_route (&test, fault, finding);
      g_assert_cmpint (finding->fix.kind != FL_QUICK_FIX_NONE, ==, fault->has_fix);
      if (!fault->has_fix)
        continue;
      g_assert_true (try_fix (&test, report, finding));
      fl_renderer_update (renderer, report->room->drawing, fl_project_get_rules (test.project));
      fixed = fl_quick_fix_apply (&finding->fix, report->room, renderer);
      assert_valid (&test, fixed, seed);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/faults/none", test_clean_rooms);
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *path = g_strconcat ("/faults/", faults[i].name, NULL);

      g_test_add_data_func (path, &faults[i], test_fault);
    }
  return g_test_run ();
}
