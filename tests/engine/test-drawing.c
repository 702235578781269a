/* Sprites in scenery, against a plain painter that starts afresh for every frame. */

#include "fl-test-game.h"
#include "fl-test-picture.h"
#include "fl-test.h"

enum
{
  N_ACTORS = 12,
  N_VIEWS = 4,
  N_SCENES = 12,
  N_CYCLES = 150,
};

/* Sprites come later the nearer they are. @fixed has each one's fixed priority, or 0. */
static int
get_order (FlEngine *engine, int number, const guint8 *fixed, const gboolean *still)
{
  const int row =
      fixed[number] != 0 ? 12 * (fixed[number] - 1) : fl_test_get_actor (engine, number).position.y;

  return (!still[number] * 256 + row) * 256 + number;
}

static gboolean
paint_pixel (FlPlanes *planes, const FlRules *rules, int at, guint8 colour, guint8 priority)
{
  guint8 *depths = planes->layer[FL_LAYER_PRIORITY];
  int below = at;

  while (rules->control_shares_priority && below < FL_ROOM_PIXELS && depths[below] < 3)
    below += FL_ROOM_WIDTH;
  if (colour == FL_CLEAR || (below < FL_ROOM_PIXELS && depths[below] > priority))
    return FALSE;
  planes->layer[FL_LAYER_VISUAL][at] = colour;
  if (below == at)
    depths[at] = priority;
  return TRUE;
}

static void
paint_actor (FlPlanes *planes, const FlRules *rules, FlActorState actor)
{
  const guint8 *pixels = g_bytes_get_data (actor.cel->pixels, NULL);
  const int top = actor.position.y - actor.cel->height + 1;
  gboolean shown = FALSE;

  for (int y = 0; y < actor.cel->height; y++)
    for (int x = 0; x < actor.cel->width; x++)
      shown |= paint_pixel (planes, rules, (top + y) * FL_ROOM_WIDTH + actor.position.x + x,
                            *pixels++, actor.priority);
  g_assert_cmpint (actor.hidden, ==, !shown);
}

static void
assert_frame_is_fresh (FlEngine *engine, FlGame *game, const guint8 *fixed, const gboolean *still)
{
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);
  FlActorState actor;

  fl_game_draw_picture (game, 1, FALSE, planes);
  for (int done = -1, next = 0; next != G_MAXINT; done = next)
    {
      next = G_MAXINT;
      for (int i = 0; i < N_ACTORS; i++)
        if (fl_engine_get_actor (engine, i, &actor) && get_order (engine, i, fixed, still) > done)
          next = MIN (next, get_order (engine, i, fixed, still));
      if (next != G_MAXINT)
        paint_actor (planes, fl_game_get_rules (game), fl_test_get_actor (engine, next % 256));
    }
  g_assert_cmpmem (fl_engine_get_frame (engine), FL_ROOM_PIXELS, planes->layer[FL_LAYER_VISUAL],
                   FL_ROOM_PIXELS);
}

static void
append_scenery (GString *source, GRand *rand)
{
  static const char *const layers[] = { "visual", "priority", "control" };

  g_string_append (source, "picture 1 {");
  for (int i = 0; i < 30; i++)
    {
      const FlLayer layer = i % FL_N_LAYERS;
      const int x = g_rand_int_range (rand, 0, 120), y = g_rand_int_range (rand, 0, 128);

      g_string_append_printf (source, " %s %d at %d %d %d %d", layers[layer],
                              layer == FL_LAYER_CONTROL ? i % 4 : g_rand_int_range (rand, 4, 16), x,
                              y, g_rand_int_range (rand, 1, 41),
                              g_rand_int_range (rand, 1, layer == FL_LAYER_CONTROL ? 4 : 41));
    }
  g_string_append (source, "}");
}

/* Actors wander, and each is erased or drawn as its flag, from f100 on, says. */
static FlGame *
make_scene (GRand *rand, FlRulesId rules, guint8 *fixed, gboolean *still)
{
  g_autoptr (GString) source = g_string_new (NULL);

  append_scenery (source, rand);
  for (int view = 0; view < N_VIEWS; view++)
    g_string_append_printf (source, "view %d 4 3 %d %d ", view, g_rand_int_range (rand, 1, 50),
                            g_rand_int_range (rand, 1, 50));
  g_string_append (source, "logic 1 {");
  for (int i = 0; i < N_ACTORS; i++)
    {
      fixed[i] = i % 4 == 3 ? g_rand_int_range (rand, 4, 16) : 0;
      still[i] = i % 5 == 4;
      g_string_append_printf (source,
                              "if (isset(f5)) { actor(o%1$d, %2$d, %3$d, %4$d); ignore.objs(o%1$d);"
                              "  wander(o%1$d); assignn(v50, %5$d); step.size(o%1$d, v50); }"
                              "if (isset(f%6$d)) { erase(o%1$d); } else { draw(o%1$d); }",
                              i, g_rand_int_range (rand, 0, 160), g_rand_int_range (rand, 50, 168),
                              i % N_VIEWS, 1 + i % 3, 100 + i);
      if (fixed[i] != 0)
        g_string_append_printf (source, "set.priority(o%d, %d);", i, fixed[i]);
      if (still[i])
        g_string_append_printf (source, "stop.update(o%d);", i);
    }
  g_string_append (source, "}");
  return fl_test_game_new (rules, source->str);
}

static void
meddle (FlEngine *engine, FlGame *game, GRand *rand)
{
  const guint8 flag = 100 + g_rand_int_range (rand, 0, N_ACTORS);
  g_autoptr (GString) source = g_string_new (NULL);

  switch (g_rand_int_range (rand, 0, 20))
    {
    case 0:
      append_scenery (source, rand);
      fl_test_game_add (game, source->str);
      g_assert_true (fl_engine_reload (engine, FL_RESOURCE_PICTURE, 1, NULL));
      break;
    case 1:
      fl_engine_place_ego (engine, (FlPoint){ g_rand_int_range (rand, 0, 160), 100 });
      break;
    case 2:
    case 3:
    case 4:
      fl_engine_set_flag (engine, flag, !fl_engine_get_flag (engine, flag));
      break;
    default:
      break;
    }
}

static void
test_save_areas_equal_redrawing_everything (void)
{
  for (int scene = 0; scene < N_SCENES; scene++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_rand_int ());
      guint8 fixed[N_ACTORS];
      gboolean still[N_ACTORS];
      g_autoptr (FlGame) game = make_scene (rand, scene % 2, fixed, still);
      g_autoptr (FlEngine) engine = fl_test_start_game (game);

      for (int cycle = 0; cycle < N_CYCLES; cycle++)
        {
          fl_test_tick (engine, 1);
          meddle (engine, game, rand);
          assert_frame_is_fresh (engine, game, fixed, still);
        }
    }
}

static guint8
get_pixel (FlEngine *engine, int x, int y)
{
  return fl_engine_get_frame (engine)[y * FL_ROOM_WIDTH + x];
}

/* Ego has priority 9, and the top left pixel of its cel, of colour 6, is at (40, 91). */
static void
test_scenery_hides_by_priority (void)
{
  static const struct
  {
    const char *scenery;
    gboolean shown[2]; /* by rules */
  } cases[] = {
    { "priority 9 at 40 91 1 1", { TRUE, TRUE } },
    { "priority 10 at 40 91 1 1", { FALSE, FALSE } },
    { "priority 10 at 40 91 1 1 control 0 at 40 91 1 1", { FALSE, TRUE } },
    { "priority 10 at 40 92 1 1 control 2 at 40 91 1 1", { TRUE, FALSE } },
    { "priority 10 at 40 91 1 2 control 3 at 40 91 1 1", { FALSE, TRUE } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (FlRulesId rules = FL_RULES_FOOTLINE; rules <= FL_RULES_AGI; rules++)
      {
        g_autofree char *source = g_strdup_printf (
            "picture 1 { %s } logic 1 { actor(o0, 40, 100, 0); }", cases[i].scenery);
        g_autoptr (FlEngine) engine = fl_test_start (rules, source);

        g_assert_cmpint (get_pixel (engine, 40, 91), ==, cases[i].shown[rules] ? 6 : 15);
      }
}

static void
test_mirrored_loop_is_flipped (void)
{
  g_autoptr (FlGame) game = fl_test_game_new (FL_RULES_AGI, "logic 1 { actor(o0, 40, 100, 0); }");
  g_autoptr (FlView) view = fl_view_new ();
  g_autoptr (GBytes) resource = NULL;
  g_autoptr (FlEngine) engine = NULL;

  fl_view_add_cel (view, fl_view_add_loop (view), 3, 1, (const guint8[]){ 1, 2, FL_CLEAR });
  fl_test_view_add_mirror (view, 0);
  resource = fl_view_encode (view, NULL);
  fl_game_set_resource (game, FL_RESOURCE_VIEW, 0, resource);
  engine = fl_test_start_game (game);
  g_assert_cmpmem (&fl_engine_get_frame (engine)[100 * FL_ROOM_WIDTH + 40], 3, "\1\2\17", 3);
  fl_test_press (engine, "left");
  g_assert_cmpmem (&fl_engine_get_frame (engine)[100 * FL_ROOM_WIDTH + 39], 3, "\17\2\1", 3);
}

static void
test_edited_picture_keeps_stamps_overlays_and_actors (void)
{
  static const char edit[] = "picture 1 { visual 2 at 0 0 160 168 priority 14 at 0 0 23 168 }";
  g_autoptr (FlGame) game = fl_test_game_new (
      FL_RULES_AGI, "picture 2 { visual 4 at 100 10 5 5 }"
                    "logic 1 { if (isset(f5)) { assignn(v50, 2); overlay.pic(v50); show.pic();"
                    "  add.to.pic(0, 0, 0, 20, 50, 0, 0); actor(o0, 40, 100, 0); } }");
  g_autoptr (FlEngine) running = fl_test_start_game (game);
  g_autoptr (FlEngine) fresh = NULL;

  fl_test_game_add (game, edit);
  g_assert_true (fl_engine_reload (running, FL_RESOURCE_PICTURE, 1, NULL));
  fresh = fl_test_start_game (game);
  g_assert_cmpmem (fl_engine_get_frame (running), FL_ROOM_PIXELS, fl_engine_get_frame (fresh),
                   FL_ROOM_PIXELS);
  fl_test_assert_planes_equal (fl_engine_get_scenery (running), fl_engine_get_scenery (fresh));
  g_assert_cmpint (get_pixel (running, 100, 10), ==, 4);
  g_assert_cmpint (get_pixel (running, 22, 41), ==, 2);
  g_assert_cmpint (get_pixel (running, 23, 41), ==, 7);
  g_assert_cmpint (fl_engine_get_scenery (running)->layer[FL_LAYER_CONTROL][48 * 160 + 22], ==, 0);
}

static void
test_picture_is_unseen_until_shown (void)
{
  g_autoptr (FlEngine) engine = fl_test_start (
      FL_RULES_AGI, "picture 2 { visual 4 at 0 0 1 1 }"
                    "logic 1 { assignn(v50, 2); draw.pic(v50); if (isset(f50)) { show.pic(); } }");

  g_assert_cmpint (get_pixel (engine, 0, 0), ==, 15);
  g_assert_cmpint (fl_engine_get_picture (engine), ==, 1);
  fl_engine_set_flag (engine, 50, TRUE);
  fl_test_tick (engine, 1);
  g_assert_cmpint (get_pixel (engine, 0, 0), ==, 4);
  g_assert_cmpint (fl_engine_get_picture (engine), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drawing/save-areas", test_save_areas_equal_redrawing_everything);
  g_test_add_func ("/drawing/priority", test_scenery_hides_by_priority);
  g_test_add_func ("/drawing/mirror", test_mirrored_loop_is_flipped);
  g_test_add_func ("/drawing/edit", test_edited_picture_keeps_stamps_overlays_and_actors);
  g_test_add_func ("/drawing/show", test_picture_is_unseen_until_shown);
  return g_test_run ();
}
