#include "fl-renderer.h"
#include "fl-test-project.h"
#include "fl-test.h"

#define RULES fl_rules_get (FL_RULES_FOOTLINE)
#define GREEN ((FlInk){ { 2, FL_CLEAR, FL_CLEAR } })

static guint8
value_at (const FlDrawing *drawing, const FlRules *rules, FlLayer layer, int x, int y)
{
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);

  fl_drawing_render (drawing, rules, planes);
  return planes->layer[layer][y * FL_ROOM_WIDTH + x];
}

static FlObject *
add_box (FlDrawing *drawing, FlPoint from, FlPoint to)
{
  FlObject *object = fl_object_new ("Box");

  object->depth = FL_DEPTH_BASE;
  g_ptr_array_add (object->shapes,
                   fl_shape_new (FL_SHAPE_RECTANGLE, (FlPoint[]){ from, to }, 2, GREEN, GREEN));
  fl_drawing_insert_object (drawing, -1, object);
  return object;
}

static void
test_updating_equals_drawing_afresh (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autofree FlPlanes *before = g_new (FlPlanes, 1), *updated = g_new (FlPlanes, 1),
                      *fresh = g_new (FlPlanes, 1);

  for (int round = 0; round < 20; round++)
    {
      g_autoptr (FlRenderer) renderer = fl_renderer_new ();
      g_autoptr (FlDrawing) drawing = fl_test_random_drawing (random);

      fl_renderer_update (renderer, drawing, RULES);
      for (int edit = 0; edit < 30; edit++)
        {
          FlRect changed;

          fl_renderer_get_planes (renderer, before);
          fl_test_edit_drawing (random, fl_node_edit (&drawing));
          changed = fl_renderer_update (renderer, drawing, RULES);
          fl_renderer_get_planes (renderer, updated);
          fl_drawing_render (drawing, RULES, fresh);
          fl_test_assert_planes_equal (updated, fresh);
          for (int layer = 0; layer < FL_N_LAYERS; layer++)
            for (int i = 0; i < FL_ROOM_PIXELS; i++)
              if (before->layer[layer][i] != fresh->layer[layer][i])
                g_assert_true (
                    fl_rect_contains (changed, (FlPoint){ i % FL_ROOM_WIDTH, i / FL_ROOM_WIDTH }));
        }
    }
}

static void
test_depth_follows_the_base (void)
{
  g_autoptr (FlDrawing) drawing = fl_drawing_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  FlObject *box = add_box (drawing, (FlPoint){ 10, 5 }, (FlPoint){ 20, 30 });

  g_assert_cmpint (value_at (drawing, RULES, FL_LAYER_PRIORITY, 15, 5), ==, 3);
  g_assert_cmpint (value_at (drawing, fl_rules_get (FL_RULES_AGI), FL_LAYER_PRIORITY, 15, 5), ==,
                   4);
  fl_object_move (box, (FlPoint){ 0, 70 });
  g_assert_cmpint (value_at (drawing, RULES, FL_LAYER_PRIORITY, 15, 75), ==, 9);
  g_assert_cmpint (value_at (drawing, RULES, FL_LAYER_PRIORITY, 15, 5), ==, 1);

  box->depth = FL_DEPTH_ROW;
  box->has_baseline = TRUE;
  box->baseline = 120;
  fl_object_move (box, (FlPoint){ 0, 12 });
  g_assert_cmpint (value_at (drawing, RULES, FL_LAYER_PRIORITY, 15, 90), ==, 12);
}

static void
test_hit_finds_object_and_shape (void)
{
  g_autoptr (FlDrawing) drawing = fl_drawing_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  g_autoptr (FlRenderer) renderer = fl_renderer_new ();
  FlObject *box = add_box (drawing, (FlPoint){ 10, 60 }, (FlPoint){ 40, 100 });
  FlHit hit;

  box->has_footprint = TRUE;
  g_ptr_array_add (box->shapes,
                   fl_shape_new (FL_SHAPE_LINE, &(FlPoint){ 20, 70 }, 1, GREEN, FL_NO_INK));
  add_box (drawing, (FlPoint){ 0, 0 }, (FlPoint){ 90, 120 })->left_out = TRUE;
  fl_renderer_update (renderer, drawing, RULES);

  g_assert_true (fl_renderer_hit (renderer, FL_LAYER_PRIORITY, (FlPoint){ 20, 70 }, &hit));
  g_assert_cmpint (hit.object_id, ==, box->id);
  g_assert_cmpint (hit.shape, ==, 1);
  g_assert_true (fl_renderer_hit (renderer, FL_LAYER_CONTROL, (FlPoint){ 20, 97 }, &hit));
  g_assert_cmpint (hit.shape, ==, -1);
  g_assert_false (fl_renderer_hit (renderer, FL_LAYER_VISUAL, (FlPoint){ 80, 70 }, &hit));
}

static void
test_the_eye_is_only_for_looking (void)
{
  g_autoptr (FlDrawing) drawing = fl_drawing_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  g_autoptr (FlRenderer) game = fl_renderer_new (), editing = fl_renderer_new_for_editing ();
  const FlPoint hidden = { 10, 10 }, left_out = { 50, 50 };

  add_box (drawing, hidden, (FlPoint){ 20, 20 })->hidden = TRUE;
  add_box (drawing, left_out, (FlPoint){ 60, 60 })->left_out = TRUE;
  fl_renderer_update (game, drawing, RULES);
  fl_renderer_update (editing, drawing, RULES);
  g_assert_cmpint (fl_surface_get (fl_renderer_get_surface (game), hidden).layer[FL_LAYER_VISUAL],
                   !=, FL_CLEAR);
  g_assert_cmpint (fl_surface_get (fl_renderer_get_surface (game), left_out).layer[FL_LAYER_VISUAL],
                   ==, FL_CLEAR);
  g_assert_null (fl_renderer_find_owner (editing, FL_LAYER_VISUAL, hidden));
  g_assert_nonnull (fl_renderer_find_owner (editing, FL_LAYER_VISUAL, left_out));
}

static void
test_merging_keeps_every_pixel (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autofree FlPlanes *apart = g_new (FlPlanes, 1), *merged = g_new (FlPlanes, 1);

  for (int round = 0; round < 100; round++)
    {
      g_autoptr (FlDrawing) drawing = fl_test_random_drawing (random);

      for (guint i = 0; i < drawing->objects->len; i++)
        fl_object_edit_at (drawing->objects, i)->left_out = FALSE;
      fl_drawing_render (drawing, RULES, apart);
      while (drawing->objects->len > 1)
        fl_drawing_merge_down (drawing, 1, RULES);
      fl_drawing_render (drawing, RULES, merged);
      fl_test_assert_planes_equal (merged, apart);
    }
}

static void
test_flipping_twice_changes_nothing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autofree FlPlanes *before = g_new (FlPlanes, 1), *after = g_new (FlPlanes, 1);

  for (int round = 0; round < 100; round++)
    {
      g_autoptr (FlDrawing) drawing = fl_test_random_drawing (random);
      FlObject *top = fl_object_edit_at (drawing->objects, drawing->objects->len - 1);
      const gboolean horizontally = g_rand_boolean (random);

      fl_drawing_render (drawing, RULES, before);
      fl_object_flip (top, horizontally, !horizontally);
      fl_object_flip (top, horizontally, !horizontally);
      fl_drawing_render (drawing, RULES, after);
      fl_test_assert_planes_equal (after, before);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/renderer/updating-equals-drawing-afresh", test_updating_equals_drawing_afresh);
  g_test_add_func ("/renderer/depth-follows-the-base", test_depth_follows_the_base);
  g_test_add_func ("/renderer/hit-finds-object-and-shape", test_hit_finds_object_and_shape);
  g_test_add_func ("/renderer/merging-into-background-keeps-every-pixel",
                   test_merging_keeps_every_pixel);
  g_test_add_func ("/renderer/flipping-twice-changes-nothing", test_flipping_twice_changes_nothing);
  g_test_add_func ("/renderer/the-eye-is-only-for-looking", test_the_eye_is_only_for_looking);
  return g_test_run ();
}
