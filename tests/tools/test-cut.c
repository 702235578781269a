/* Cutting a flat picture into objects. */

#include "fl-cut.h"
#include "fl-depth-order.h"
#include "fl-test-project.h"
#include "fl-test.h"

enum
{
  CORPUS_STRIDE = 7, /* unless the test is thorough */
};

/* Returns the drawing after the cut, having checked that it has the same pixels. */
static FlDrawing *
cut (const FlDrawing *drawing, const FlRules *rules)
{
  g_autoptr (FlDrawingEditor) editor = fl_drawing_editor_new ();
  g_autofree FlPlanes *before = g_new (FlPlanes, 1), *after = g_new (FlPlanes, 1);
  const FlDrawing *result;
  guint n_objects;

  fl_drawing_editor_set_drawing (editor, drawing, rules);
  n_objects = fl_drawing_editor_cut_into_objects (editor);
  g_assert_cmpuint (fl_drawing_editor_cut_into_objects (editor), ==, 0);
  result = fl_drawing_editor_get_drawing (editor);
  g_assert_cmpuint (result->objects->len, ==, drawing->objects->len + n_objects);
  fl_drawing_render (drawing, rules, before);
  fl_drawing_render (result, rules, after);
  fl_test_assert_planes_equal (after, before);
  return fl_node_ref (result);
}

static void
test_a_tree_leaves_with_its_wall (void)
{
  const FlRules *rules = fl_rules_get (FL_RULES_FOOTLINE);
  const FlInk wall = { { FL_CLEAR, FL_CLEAR, FL_CONTROL_WALL } };
  g_autoptr (FlSurface) art = fl_surface_new (FL_ROOM_RECT);
  g_autofree FlPlanes *expected = g_new (FlPlanes, 1), *left = g_new (FlPlanes, 1);
  g_autoptr (FlDrawing) meadow = NULL;
  g_autoptr (FlDrawing) flat = NULL;
  g_autoptr (FlDrawing) result = NULL;
  g_autoptr (FlDrawing) felled = NULL;

  fl_surface_fill (art, FL_ROOM_RECT, (FlInk){ { 2, FL_CLEAR, FL_CLEAR } });
  fl_surface_fill (art, (FlRect){ 0, 70, FL_ROOM_WIDTH, 1 }, wall);
  meadow = fl_drawing_new_from_surface (art);
  fl_surface_fill (art, (FlRect){ 60, 50, 8, 60 }, (FlInk){ { 6, 10, FL_CLEAR } });
  fl_surface_fill (art, (FlRect){ 59, 108, 10, 2 }, wall);
  flat = fl_drawing_new_from_surface (art);

  result = cut (flat, rules);
  g_assert_cmpuint (result->objects->len, ==, 2);
  felled = fl_drawing_copy (result);
  g_ptr_array_remove_index (felled->objects, 1);
  fl_drawing_render (meadow, rules, expected);
  fl_drawing_render (felled, rules, left);
  fl_test_assert_planes_equal (left, expected);
}

static void
test_order_of_depth_changes_no_pixel_of_the_cut (void)
{
  const FlRules *rules = fl_rules_get (FL_RULES_FOOTLINE);
  const FlPoint corners[] = { { 50, 80 }, { 64, 90 } };
  const FlInk red = { { 4, FL_CLEAR, FL_CLEAR } };
  g_autoptr (FlSurface) art = fl_surface_new (FL_ROOM_RECT);
  g_autoptr (FlRenderer) renderer = fl_renderer_new ();
  g_autofree FlPlanes *before = g_new (FlPlanes, 1), *after = g_new (FlPlanes, 1);
  FlObject *box = fl_object_new ("Box");
  g_autoptr (FlDrawing) flat = NULL;
  g_autoptr (FlDrawing) result = NULL;
  g_autoptr (FlDrawing) sorted = NULL;

  fl_surface_fill (art, (FlRect){ 60, 50, 8, 60 }, (FlInk){ { 6, 10, FL_CLEAR } });
  flat = fl_drawing_new_from_surface (art);
  flat->is_sorted_by_depth = TRUE;
  box->depth = FL_DEPTH_BASE;
  g_ptr_array_add (box->shapes, fl_shape_new (FL_SHAPE_RECTANGLE, corners, 2, red, red));
  fl_drawing_insert_object (flat, -1, box);
  result = cut (flat, rules);
  g_assert_cmpuint (result->objects->len, ==, 3);
  fl_renderer_update (renderer, result, rules);
  sorted = fl_drawing_sort_by_depth (result, renderer);
  fl_drawing_render (flat, rules, before);
  fl_drawing_render (sorted != NULL ? sorted : result, rules, after);
  fl_test_assert_planes_equal (after, before);
}

static void
test_random_drawings_keep_their_pixels (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (15);

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (FlDrawing) drawing = fl_test_random_drawing (random);

      fl_node_unref (cut (drawing, fl_rules_get (i % 3)));
    }
}

static void
test_real_pictures_keep_their_pixels (void)
{
  g_autofree char *folder = fl_test_reference_path ("corpus/pictures");
  g_auto (GStrv) paths = folder != NULL ? fl_test_list (folder, ".pic") : NULL;
  guint n_pictures = 0, n_objects = 0;

  if (folder == NULL)
    return;
  for (guint i = 0; i < g_strv_length (paths); i += g_test_thorough () ? 1 : CORPUS_STRIDE)
    {
      g_autoptr (GBytes) picture = fl_test_read (paths[i]);
      g_autoptr (FlDrawing) flat = fl_drawing_new_from_picture (picture, FL_RULES_AGI);
      g_autoptr (FlDrawing) result = cut (flat, fl_rules_get (FL_RULES_AGI));

      n_pictures++;
      n_objects += result->objects->len - 1;
    }
  g_test_message ("%u objects from %u pictures", n_objects, n_pictures);
  g_assert_cmpuint (n_objects, >, n_pictures);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cut/a-tree-leaves-with-its-wall", test_a_tree_leaves_with_its_wall);
  g_test_add_func ("/cut/order-of-depth-changes-no-pixel-of-the-cut",
                   test_order_of_depth_changes_no_pixel_of_the_cut);
  g_test_add_func ("/cut/random-drawings-keep-their-pixels",
                   test_random_drawings_keep_their_pixels);
  g_test_add_func ("/cut/real-pictures-keep-their-pixels", test_real_pictures_keep_their_pixels);
  return g_test_run ();
}
