#include "fl-builder.h"
#include "fl-engine.h"
#include "fl-project-file.h"
#include "fl-renderer.h"

#define BROWN ((FlInk){ { 6, FL_CLEAR, FL_CLEAR } })

/* A jagged figure, often wider at the top than at its base, like a tree. */
static FlObject *
random_scenery (GRand *random)
{
  const int left = g_rand_int_range (random, -10, 130), base = g_rand_int_range (random, 62, 160);
  FlObject *object = fl_object_new ("Scenery");
  FlPoint points[6];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      points[i].x = left + g_rand_int_range (random, 0, 40);
      points[i].y = base - g_rand_int_range (random, 0, 60) * (i > 0);
    }
  g_ptr_array_add (object->shapes,
                   fl_shape_new (FL_SHAPE_POLYGON, points, G_N_ELEMENTS (points), BROWN, BROWN));
  object->depth = FL_DEPTH_ROW;
  object->has_baseline = g_rand_int_range (random, 0, 3) == 0;
  object->baseline = base + g_rand_int_range (random, -12, 8);
  return object;
}

static gboolean
overlaps (const FlActorState *ego, const FlSurface *scenery)
{
  const FlRect box = { ego->position.x, ego->position.y - ego->cel->height + 1, ego->cel->width,
                       ego->cel->height };

  return !fl_rect_is_empty (fl_surface_get_layer_bounds (scenery, FL_LAYER_VISUAL, box));
}

/* Whether one step from @from takes ego from behind the scenery to in front of it, or back. */
static gboolean
step_flips (FlEngine *engine,
            FlPoint from,
            FlDirection direction,
            const FlSurface *scenery,
            guint8 priority)
{
  FlActorState before, after;
  gboolean overlapped;

  fl_engine_place_ego (engine, from);
  fl_engine_step_ego_aside (engine);
  g_assert_true (fl_engine_get_actor (engine, FL_EGO, &before));
  overlapped = overlaps (&before, scenery);
  fl_engine_steer (engine, direction);
  g_assert_true (fl_engine_tick (engine, NULL));
  g_assert_true (fl_engine_get_actor (engine, FL_EGO, &after));
  return (before.priority < priority) != (after.priority < priority) && overlapped &&
         overlaps (&after, scenery);
}

static int
count_flips (const FlProject *project, int id)
{
  const FlRules *rules = fl_project_get_rules (project);
  g_autoptr (FlRenderer) renderer = fl_renderer_new ();
  g_autoptr (FlGame) game = fl_build_game (project, NULL);
  g_autoptr (FlEngine) engine = fl_engine_new (game, 0, NULL);
  const FlSurface *scenery;
  guint8 priority;
  int top, n_flips = 0;

  fl_renderer_update (renderer, fl_project_get_room (project, 1)->drawing, rules);
  scenery = fl_renderer_get_object (renderer, id);
  priority = fl_renderer_get_depth (renderer, id).priority;
  top = fl_rules_get_band (rules, priority).y;

  for (int y = top - project->step_size; y < top + project->step_size; y++)
    for (int x = scenery->area.x - 12; x < scenery->area.x + scenery->area.width + 4; x++)
      for (FlDirection direction = FL_DIRECTION_N; direction <= FL_DIRECTION_NW; direction++)
        n_flips += step_flips (engine, (FlPoint){ x, y }, direction, scenery, priority);
  return n_flips;
}

static void
test_ego_never_flips_while_overlapping (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  int n_flips_without = 0;

  for (int round = 0; round < 60; round++)
    {
      g_autoptr (FlRoom) room = fl_room_new ("", NULL);
      FlObject *object = random_scenery (random);
      const int id = fl_drawing_insert_object (fl_node_edit (&room->drawing), -1, object);
      g_autoptr (FlProject) project = fl_project_new_for_room (
          room, fl_rules_get (round % 2 ? FL_RULES_AGI : FL_RULES_FOOTLINE));

      project->step_size = 1 + round % 3;
      n_flips_without += round < 6 ? count_flips (project, id) : 0;

      object =
          fl_drawing_edit_object (fl_node_edit (&fl_project_edit_room (project, 1)->drawing), id);
      object->has_footprint = TRUE;
      object->ego = fl_project_get_ego_size (project);
      g_assert_cmpint (count_flips (project, id), ==, 0);
    }
  g_assert_cmpint (n_flips_without, >, 0);
}

static void
test_high_branches_need_no_wall (void)
{
  g_autoptr (FlObject) tree = fl_object_new ("Tree");
  g_autoptr (FlSurface) shapes = NULL;

  tree->depth = FL_DEPTH_BASE;
  tree->has_footprint = TRUE;
  tree->ego = (FlEgoSize){ 7, 32, 1 };
  g_ptr_array_add (
      tree->shapes,
      fl_shape_new (FL_SHAPE_RECTANGLE, (FlPoint[]){ { 20, 20 }, { 70, 64 } }, 2, BROWN, BROWN));
  g_ptr_array_add (
      tree->shapes,
      fl_shape_new (FL_SHAPE_RECTANGLE, (FlPoint[]){ { 42, 60 }, { 47, 101 } }, 2, BROWN, BROWN));
  shapes = fl_object_draw_shapes (tree, FL_ROOM_RECT);
  g_assert_true (
      fl_rect_equal (fl_depth_measure (tree, shapes, fl_rules_get (FL_RULES_FOOTLINE)).footprint,
                     (FlRect){ 42, 96, 6, 6 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/footprint/ego-never-flips-while-overlapping",
                   test_ego_never_flips_while_overlapping);
  g_test_add_func ("/footprint/high-branches-need-no-wall", test_high_branches_need_no_wall);
  return g_test_run ();
}
