/* Walks a solid ego round random scenery in the real engine, and looks at the frames. */

#include "fl-builder.h"
#include "fl-engine.h"
#include "fl-footprints.h"
#include "fl-project-file.h"
#include "fl-view.h"

enum
{
  EGO_COLOUR = 13,
  N_SCENES = 108,
  N_STEPS = 250,
  NO_GROUND = -1,
};

#define BROWN ((FlInk){ { 6, FL_CLEAR, FL_CLEAR } })

static const FlEgoSize egos[] = { { 7, 32, 1 }, { 1, 9, 1 }, { 12, 24, 3 }, { 3, 40, 4 } };

typedef struct
{
  FlEgoSize ego;
  FlEngine *engine;
  FlSurface *art;
  int rows[FL_ROOM_WIDTH]; /* the ground's lowest, or NO_GROUND */
  FlRect bounds;           /* of the ground */
  FlRect opening;          /* the columns between an arch's legs */
} Scene;

typedef struct
{
  FlPoint position;
  guint8 frame[FL_ROOM_PIXELS];
} Sight;

static void
add_art (FlObject *object, FlShapeKind kind, const FlPoint *points, guint n_points)
{
  g_ptr_array_add (object->shapes, fl_shape_new (kind, points, n_points, BROWN, BROWN));
}

static void
add_panel (FlObject *object, FlPoint a, FlPoint b, int height)
{
  add_art (object, FL_SHAPE_POLYGON,
           (FlPoint[]){ a, b, { b.x, b.y - height }, { a.x, a.y - height } }, 4);
}

static void
make_walls (FlObject *object, FlGroundKind kind, GRand *random)
{
  const int height = g_rand_int_range (random, 2, 50);
  FlPoint points[4];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      points[i].x = 20 + 30 * (int) i + g_rand_int_range (random, 0, 30);
      points[i].y = g_rand_int_range (random, 70, 155);
      if (i > 0)
        add_panel (object, points[i - 1], points[i], height);
    }
  if (kind == FL_GROUND_POLYGON)
    add_panel (object, points[0], points[3], height);
  g_ptr_array_add (object->ground, fl_ground_piece_new (kind, points, G_N_ELEMENTS (points)));
}

/* Its opening is just wide and high enough, or a little more. */
static FlRect
make_arch (FlObject *object, FlEgoSize ego, GRand *random)
{
  const int width = MAX (ego.width + ego.step, 4) + g_rand_int_range (random, 0, 12);
  const int base = g_rand_int_range (random, 90, 145), rise = g_rand_int_range (random, 0, 8);
  const int lintel = base - rise - ego.height - g_rand_int_range (random, 0, 12);
  const FlPoint legs[2][2] = { { { 54, base }, { 59, base } },
                               { { 60 + width, base - rise }, { 65 + width, base - rise } } };

  add_art (object, FL_SHAPE_RECTANGLE, (FlPoint[]){ { 54, lintel - 8 }, { 65 + width, lintel } },
           2);
  for (int i = 0; i < 2; i++)
    {
      add_panel (object, legs[i][0], legs[i][1], legs[i][0].y - lintel);
      g_ptr_array_add (object->ground, fl_ground_piece_new (FL_GROUND_LINE, legs[i], 2));
    }
  return (FlRect){ 60, base, width, 1 };
}

static void
set_ego (FlProject *project, FlEgoSize ego)
{
  g_autoptr (FlView) view = fl_view_new ();
  g_autofree guint8 *pixels = g_malloc ((gsize) ego.width * ego.height);
  FlSprite *sprite = fl_node_new (&fl_sprite_type);

  memset (pixels, EGO_COLOUR, (gsize) ego.width * ego.height);
  fl_view_add_cel (view, fl_view_add_loop (view), ego.width, ego.height, pixels);
  sprite->number = project->ego_sprite;
  sprite->view = fl_view_encode (view, NULL);
  g_ptr_array_set_size (project->sprites, 0);
  g_ptr_array_add (project->sprites, sprite);
  project->step_size = ego.step;
}

static void
measure_ground (Scene *scene, const GPtrArray *ground)
{
  g_autoptr (FlSurface) pixels = fl_ground_draw (ground, FL_ROOM_RECT);

  scene->bounds = pixels->area;
  for (int x = 0; x < FL_ROOM_WIDTH; x++)
    {
      scene->rows[x] = NO_GROUND;
      for (int y = 0; y < FL_ROOM_HEIGHT; y++)
        if (!fl_ink_is_empty (fl_surface_get (pixels, (FlPoint){ x, y })))
          scene->rows[x] = y;
    }
}

static void
scene_init (Scene *scene, int round, GRand *random)
{
  const int kind = round / 12 % 3;
  g_autoptr (FlRoom) room = fl_room_new ("", NULL);
  FlObject *object = fl_object_new ("Scenery");
  g_autoptr (FlProject) project = NULL, fitted = NULL;
  g_autoptr (FlGame) game = NULL;

  *scene = (Scene){ .ego = egos[round % 4] };
  if (kind == 2)
    scene->opening = make_arch (object, scene->ego, random);
  else
    make_walls (object, kind == 0 ? FL_GROUND_LINE : FL_GROUND_POLYGON, random);
  measure_ground (scene, object->ground);
  if (kind == 2 && round >= N_SCENES / 2)
    g_ptr_array_set_size (object->ground, 0); /* the guess must find the same legs */
  object->depth = FL_DEPTH_BASE;
  object->has_footprint = TRUE;
  scene->art = fl_object_draw_shapes (object, FL_ROOM_RECT);
  fl_drawing_insert_object (fl_node_edit (&room->drawing), -1, object);

  project = fl_project_new_for_room (room, fl_rules_get (round % 3));
  set_ego (project, scene->ego);
  fitted = (FlProject *) fl_project_refit_footprints (project, NULL);
  game = fl_build_game (fitted, NULL);
  scene->engine = fl_engine_new (game, 0, NULL);
  g_assert_true (fl_engine_tick (scene->engine, NULL));
}

static FlPoint
get_position (const Scene *scene)
{
  FlActorState state;

  g_assert_true (fl_engine_get_actor (scene->engine, FL_EGO, &state));
  return state.position;
}

static void
step (const Scene *scene, FlDirection direction, Sight *sight)
{
  fl_engine_steer (scene->engine, FL_DIRECTION_NONE);
  fl_engine_steer (scene->engine, direction);
  g_assert_true (fl_engine_tick (scene->engine, NULL));
  sight->position = get_position (scene);
  memcpy (sight->frame, fl_engine_get_frame (scene->engine), FL_ROOM_PIXELS);
}

static FlRect
get_box (const Scene *scene, const Sight *sight)
{
  return (FlRect){ sight->position.x, sight->position.y - scene->ego.height + 1, scene->ego.width,
                   scene->ego.height };
}

static gboolean
is_hidden (const Sight *sight, int x, int y)
{
  return sight->frame[y * FL_ROOM_WIDTH + x] != EGO_COLOUR;
}

/* Returns how many of ego's pixels are hidden over the ground. */
static int
check_hiding (const Scene *scene, const Sight *sight)
{
  const FlRect box = get_box (scene, sight);
  int n_hidden = 0;

  for (int x = box.x; x < box.x + box.width; x++)
    for (int y = box.y; y < box.y + box.height && scene->rows[x] != NO_GROUND; y++)
      if (!fl_ink_is_empty (fl_surface_get (scene->art, (FlPoint){ x, y })))
        {
          g_assert_cmpint (is_hidden (sight, x, y), ==, sight->position.y < scene->rows[x]);
          n_hidden += is_hidden (sight, x, y);
        }
  return n_hidden;
}

static void
check_step (const Scene *scene, const Sight *from, const Sight *to)
{
  const FlRect common = fl_rect_intersect (get_box (scene, from), get_box (scene, to));
  const int from_row = scene->rows[from->position.x], to_row = scene->rows[to->position.x];

  for (int x = common.x; x < common.x + common.width; x++)
    for (int y = common.y; y < common.y + common.height; y++)
      g_assert_cmpint (is_hidden (from, x, y), ==, is_hidden (to, x, y));
  if (from_row != NO_GROUND && to_row != NO_GROUND)
    g_assert_cmpint (from->position.y < from_row, ==, to->position.y < to_row);
}

static void
check_opening (const Scene *scene, Sight *from, Sight *to)
{
  fl_engine_place_ego (scene->engine, (FlPoint){ scene->opening.x + 1, scene->opening.y + 16 });
  step (scene, FL_DIRECTION_NONE, from);
  while (from->position.y > scene->opening.y - 24)
    {
      step (scene, FL_DIRECTION_N, to);
      g_assert_cmpint (to->position.y, <, from->position.y);
      check_step (scene, from, to);
      *from = *to;
    }
}

static void
test_ego_keeps_to_its_side (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (15);
  g_autofree Sight *from = g_new (Sight, 1), *to = g_new (Sight, 1);
  int n_hidden = 0, n_moves = 0;

  for (int round = 0; round < N_SCENES; round++)
    {
      Scene scene;

      scene_init (&scene, round, random);
      for (int i = 0; i < N_STEPS; i++)
        {
          const int x = scene.bounds.x + g_rand_int_range (random, -12, scene.bounds.width + 4);
          const int row = scene.rows[x] != NO_GROUND ? scene.rows[x] : scene.bounds.y;

          fl_engine_place_ego (scene.engine,
                               (FlPoint){ x, row + g_rand_int_range (random, -18, 12) });
          fl_engine_step_ego_aside (scene.engine);
          step (&scene, FL_DIRECTION_NONE, from);
          step (&scene, g_rand_int_range (random, FL_DIRECTION_N, FL_DIRECTION_NW + 1), to);
          n_hidden += check_hiding (&scene, from) + check_hiding (&scene, to);
          n_moves += !fl_point_equal (from->position, to->position);
          check_step (&scene, from, to);
        }
      if (!fl_rect_is_empty (scene.opening))
        check_opening (&scene, from, to);
      fl_engine_free (scene.engine);
      fl_surface_free (scene.art);
    }
  g_assert_cmpint (n_hidden, >, 0);
  g_assert_cmpint (n_moves, >, N_SCENES * N_STEPS / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ground/ego-keeps-to-its-side", test_ego_keeps_to_its_side);
  return g_test_run ();
}
