#include "fl-tool-fixture.h"

static void
select_rect (Studio *studio, FlRect rect)
{
  fl_drawing_editor_set_tool (studio->drawing_editor, FL_TOOL_MARQUEE);
  DRAG (studio, { rect.x, rect.y }, { rect.x + rect.width - 1, rect.y + rect.height - 1 });
}

static gboolean
is_selected (Studio *studio, int x, int y)
{
  const FlMask *selection = fl_drawing_editor_get_selection (studio->drawing_editor);

  return selection != NULL && fl_mask_contains (selection, (FlPoint){ x, y });
}

/* A red block that has priority 9 and is a wall. */
static void
draw_on_all_layers (Studio *studio, FlRect rect)
{
  g_object_set (studio->drawing_editor, "write-visual", TRUE, "write-priority", TRUE,
                "write-control", TRUE, NULL);
  studio_block (studio, rect, RED);
  g_object_set (studio->drawing_editor, "write-visual", FALSE, "write-priority", FALSE,
                "write-control", FALSE, NULL);
}

static void
test_marquee_lasso_and_wand_add_and_subtract (Studio *studio, gconstpointer data)
{
  studio_block (studio, (FlRect){ 12, 12, 3, 3 }, RED);
  select_rect (studio, (FlRect){ 10, 10, 10, 10 });
  studio->modifiers = FL_MODIFIER_SHIFT;
  fl_drawing_editor_set_tool (studio->drawing_editor, FL_TOOL_LASSO);
  DRAG (studio, { 50, 50 }, { 70, 50 }, { 70, 70 });
  studio->modifiers = FL_MODIFIER_ALT;
  fl_drawing_editor_set_tool (studio->drawing_editor, FL_TOOL_WAND);
  CLICK (studio, 13, 13);
  g_assert_true (is_selected (studio, 10, 10) && is_selected (studio, 68, 52));
  g_assert_false (is_selected (studio, 14, 14) || is_selected (studio, 52, 68));
  g_assert_cmpint (studio->n_steps, ==, 1);

  fl_drawing_editor_invert_selection (studio->drawing_editor);
  g_assert_true (is_selected (studio, 14, 14));
  studio->modifiers = 0;
  select_rect (studio, (FlRect){ 10, 10, 1, 1 });
  g_assert_null (fl_drawing_editor_get_selection (studio->drawing_editor));
}

static void
test_the_selection_keeps_paint_in (Studio *studio, gconstpointer data)
{
  select_rect (studio, (FlRect){ 10, 10, 10, 10 });
  studio_use (studio, FL_TOOL_PENCIL, RED);
  DRAG (studio, { 0, 15 }, { 99, 15 });
  assert_count (studio, VISUAL, RED, 10);
  CLICK (studio, 50, 50);
  assert_refused (studio, "inside the selection");
}

static void
test_moved_pixels_float_on_all_layers (Studio *studio, gconstpointer data)
{
  draw_on_all_layers (studio, (FlRect){ 10, 10, 5, 5 });
  studio_block (studio, (FlRect){ 30, 10, 5, 5 }, GREEN);
  select_rect (studio, (FlRect){ 8, 8, 10, 10 });
  DRAG (studio, { 12, 12 }, { 32, 12 });
  assert_count (studio, VISUAL, GREEN, 0);
  DRAG (studio, { 32, 12 }, { 32, 52 });
  g_assert_true (fl_drawing_editor_nudge (studio->drawing_editor, (FlPoint){ 1, 0 }));
  assert_count (studio, VISUAL, GREEN, 25);
  assert_bounds (studio, VISUAL, RED, 31, 50, 5, 5);
  assert_bounds (studio, PRIORITY, 9, 31, 50, 5, 5);
  assert_bounds (studio, CONTROL, FL_CONTROL_WALL, 31, 50, 5, 5);
  studio_undo (studio);
  g_assert_null (fl_drawing_editor_get_selection (studio->drawing_editor));
}

static void
test_pixels_are_cut_pasted_and_flipped (Studio *studio, gconstpointer data)
{
  g_autoptr (FlSurface) pixels = NULL;

  draw_on_all_layers (studio, (FlRect){ 10, 10, 5, 5 });
  select_rect (studio, (FlRect){ 10, 10, 20, 5 });
  pixels = fl_drawing_editor_copy_pixels (studio->drawing_editor);
  g_assert_true (fl_drawing_editor_delete (studio->drawing_editor));
  assert_count (studio, CONTROL, FL_CONTROL_WALL, 0);
  studio_add_object (studio, "Copy");
  fl_drawing_editor_paste_pixels (studio->drawing_editor, pixels);
  assert_bounds (studio, CONTROL, FL_CONTROL_WALL, 10, 10, 5, 5);
  g_assert_true (fl_drawing_editor_flip_pixels (studio->drawing_editor, TRUE, FALSE));
  assert_bounds (studio, VISUAL, RED, 25, 10, 5, 5);
  g_assert_cmpint (studio_get_object (studio)->shapes->len, ==, 1);
}

static void
test_a_selection_becomes_an_object_with_depth (Studio *studio, gconstpointer data)
{
  studio_block (studio, (FlRect){ 0, 0, 160, 80 }, BLUE);
  studio_block (studio, (FlRect){ 0, 80, 160, 88 }, GREEN);
  studio_block (studio, (FlRect){ 49, 59, 12, 43 }, BLACK);
  studio_block (studio, (FlRect){ 50, 60, 10, 41 }, BROWN);
  fl_drawing_editor_set_tool (studio->drawing_editor, FL_TOOL_WAND);
  CLICK (studio, 55, 70);
  g_assert_true (fl_drawing_editor_make_object (studio->drawing_editor));
  assert_count (studio, VISUAL, BROWN, 410);
  assert_bounds (studio, PRIORITY, 9, 50, 60, 10, 41);

  SET_FIELD (studio, hidden, TRUE);
  assert_pixel (studio, VISUAL, 55, 70, BLUE);
  assert_pixel (studio, VISUAL, 55, 90, GREEN);
  assert_count (studio, VISUAL, BROWN, 0);
}

static void
test_blank_background_becomes_a_white_object (Studio *studio, gconstpointer data)
{
  select_rect (studio, (FlRect){ 10, 10, 5, 5 });
  fl_drawing_editor_make_object (studio->drawing_editor);
  assert_count (studio, VISUAL, WHITE, 25);
}

static void
test_move_finds_the_object_and_takes_all_its_layers (Studio *studio, gconstpointer data)
{
  int rock = studio_add_object (studio, "Rock");

  draw_on_all_layers (studio, (FlRect){ 10, 10, 5, 5 });
  studio_block (studio, (FlRect){ 20, 10, 5, 5 }, GREEN);
  studio_add_object (studio, "Other");
  fl_drawing_editor_set_tool (studio->drawing_editor, FL_TOOL_MOVE);
  DRAG (studio, { 12, 12 }, { 42, 32 });
  g_assert_cmpint (fl_drawing_editor_get_object (studio->drawing_editor), ==, rock);
  g_assert_true (fl_drawing_editor_get_shape (studio->drawing_editor) ==
                 fl_shape_at (studio_get_object (studio)->shapes, 0));
  g_assert_true (fl_drawing_editor_nudge (studio->drawing_editor, (FlPoint){ 0, 1 }));
  assert_bounds (studio, CONTROL, FL_CONTROL_WALL, 40, 31, 5, 5);
  assert_bounds (studio, PRIORITY, 9, 40, 31, 5, 5);

  studio->modifiers = FL_MODIFIER_CONTROL;
  DRAG (studio, { 52, 32 }, { 62, 32 });
  assert_bounds (studio, VISUAL, GREEN, 60, 31, 5, 5);
  assert_bounds (studio, VISUAL, RED, 40, 31, 5, 5);
}

static void
choose_at_random (Studio *studio, GRand *random)
{
  static const char *const switches[] = { "square",       "pixel-perfect",  "stabiliser",
                                          "filled",       "snap",           "everywhere",
                                          "write-visual", "write-priority", "write-control" };

  g_object_set (studio->drawing_editor,
                switches[g_rand_int_range (random, 0, G_N_ELEMENTS (switches))],
                g_rand_boolean (random), NULL);
  if (g_rand_int_range (random, 0, 3) == 0)
    fl_drawing_editor_set_tool (studio->drawing_editor, g_rand_int_range (random, 0, FL_N_TOOLS));
  g_object_set (studio->drawing_editor, "size", g_rand_int_range (random, 1, 9), NULL);
  g_object_set (studio->drawing_editor, "inside", g_rand_int_range (random, 0, 3), NULL);
  g_object_set (studio->drawing_editor, "gap", g_rand_int_range (random, 0, 3), NULL);
  fl_drawing_editor_pick (studio->drawing_editor, FL_LAYER_VISUAL,
                          g_rand_int_range (random, 0, FL_N_COLOURS));
  studio->pane = g_rand_int_range (random, 0, FL_N_LAYERS);
  studio->modifiers = g_rand_boolean (random) ? 0 : g_rand_int_range (random, 0, 8);
  studio->button =
      g_rand_int_range (random, 0, 3) ? FL_BUTTON_PRIMARY : g_rand_int_range (random, 0, 4);
}

static void
command_at_random (Studio *studio, GRand *random)
{
  switch (g_rand_int_range (random, 0, 24))
    {
    case 0:
      fl_drawing_editor_cancel (studio->drawing_editor);
      break;
    case 1:
      fl_drawing_editor_delete (studio->drawing_editor);
      break;
    case 2:
      fl_drawing_editor_nudge (studio->drawing_editor, (FlPoint){ 1, -1 });
      break;
    case 3:
      fl_drawing_editor_make_object (studio->drawing_editor);
      break;
    case 4:
      fl_drawing_editor_flip_pixels (studio->drawing_editor, TRUE, FALSE);
      break;
    case 5:
      fl_drawing_editor_select_none (studio->drawing_editor);
      break;
    case 6:
      studio_undo (studio);
      break;
    default:
      break;
    }
}

static void
gesture_at_random (Studio *studio, GRand *random)
{
  FlPoint points[4];
  int n_steps = studio->n_steps;

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      points[i].x = g_rand_int_range (random, -3, 25);
      points[i].y = g_rand_int_range (random, -3, 35);
    }
  studio_stroke (studio, points, g_rand_int_range (random, 1, G_N_ELEMENTS (points) + 1));
  g_assert_cmpint (studio->n_steps - n_steps, <=, 1);
}

static void
test_any_run_of_gestures_undoes_to_the_same_drawing (Studio *studio, gconstpointer data)
{
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (FlDrawing) first = fl_drawing_new (22, 32);
      g_autoptr (FlDrawing) twin = fl_drawing_new (22, 32);

      studio_open (studio, seed % 4 ? fl_drawing_editor_new () : fl_drawing_editor_new_for_cel (),
                   first);
      for (int i = 0; i < 300; i++)
        {
          choose_at_random (studio, random);
          gesture_at_random (studio, random);
          command_at_random (studio, random);
        }
      fl_drawing_editor_finish (studio->drawing_editor);
      g_assert_true (fl_node_equal (fl_drawing_editor_get_drawing (studio->drawing_editor),
                                    fl_history_get (studio->history)));
      g_assert_cmpint (studio->n_steps, >, 10);
      while (fl_history_get_undo_label (studio->history) != NULL)
        studio_undo (studio);
      g_assert_true (fl_node_equal (fl_drawing_editor_get_drawing (studio->drawing_editor), twin));
      assert_count (studio, VISUAL, FL_CLEAR, 22 * 32);
    }
}

static void
test_growing_takes_in_an_outline (Studio *studio, gconstpointer data)
{
  int n_outline;

  studio_use (studio, FL_TOOL_ELLIPSE, BLACK);
  DRAG (studio, { 20, 20 }, { 50, 70 });
  n_outline = studio_count (studio, FL_LAYER_VISUAL, BLACK);
  fl_drawing_editor_set_tool (studio->drawing_editor, FL_TOOL_WAND);
  g_assert_false (fl_drawing_editor_grow_selection (studio->drawing_editor));
  CLICK (studio, 35, 45);
  g_assert_true (fl_drawing_editor_grow_selection (studio->drawing_editor));
  fl_drawing_editor_make_object (studio->drawing_editor);

  fl_drawing_editor_set_tool (studio->drawing_editor, FL_TOOL_MOVE);
  DRAG (studio, { 35, 45 }, { 95, 45 });
  assert_bounds (studio, VISUAL, BLACK, 80, 20, 31, 51);
  assert_count (studio, VISUAL, BLACK, n_outline);
}

static void
test_a_shaky_click_chooses_but_moves_nothing (Studio *studio, gconstpointer data)
{
  FlSample press = studio_sample (studio, (FlPoint){ 25, 22 }), release = press;
  const int background = fl_drawing_editor_get_object (studio->drawing_editor),
            post = studio_add_object (studio, "Post");
  int n_steps;

  studio_use (studio, FL_TOOL_LINE, RED);
  DRAG (studio, { 10, 20 }, { 40, 20 });
  n_steps = studio->n_steps;
  fl_drawing_editor_set_object (studio->drawing_editor, background);
  fl_drawing_editor_set_tool (studio->drawing_editor, FL_TOOL_POINTS);
  press.reach = release.reach = 4;
  release.y += 1;
  fl_drawing_editor_press (studio->drawing_editor, &press, FL_BUTTON_PRIMARY, 1);
  fl_drawing_editor_release (studio->drawing_editor, &release);

  g_assert_cmpint (fl_drawing_editor_get_object (studio->drawing_editor), ==, post);
  g_assert_cmpint (fl_drawing_editor_get_shape (studio->drawing_editor)->kind, ==, FL_SHAPE_LINE);
  g_assert_cmpint (studio->n_steps, ==, n_steps);
}

static void
test_a_new_object_gets_a_name_of_its_own (Studio *studio, gconstpointer data)
{
  studio_add_object (studio, "Object 2");
  select_rect (studio, (FlRect){ 10, 10, 5, 5 });
  fl_drawing_editor_make_object (studio->drawing_editor);
  g_assert_cmpstr (studio_get_object (studio)->name, ==, "Object 3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  studio_add_test ("/selection/marquee-lasso-and-wand-add-and-subtract",
                   test_marquee_lasso_and_wand_add_and_subtract);
  studio_add_test ("/selection/the-selection-keeps-paint-in", test_the_selection_keeps_paint_in);
  studio_add_test ("/selection/moved-pixels-float-on-all-layers",
                   test_moved_pixels_float_on_all_layers);
  studio_add_test ("/selection/pixels-are-cut-pasted-and-flipped",
                   test_pixels_are_cut_pasted_and_flipped);
  studio_add_test ("/selection/a-selection-becomes-an-object-with-depth",
                   test_a_selection_becomes_an_object_with_depth);
  studio_add_test ("/selection/blank-background-becomes-a-white-object",
                   test_blank_background_becomes_a_white_object);
  studio_add_test ("/selection/move-finds-the-object-and-takes-all-its-layers",
                   test_move_finds_the_object_and_takes_all_its_layers);
  studio_add_test ("/selection/any-run-of-gestures-undoes-to-the-same-drawing",
                   test_any_run_of_gestures_undoes_to_the_same_drawing);
  studio_add_test ("/selection/growing-takes-in-an-outline", test_growing_takes_in_an_outline);
  studio_add_test ("/selection/a-shaky-click-chooses-but-moves-nothing",
                   test_a_shaky_click_chooses_but_moves_nothing);
  studio_add_test ("/selection/a-new-object-gets-a-name-of-its-own",
                   test_a_new_object_gets_a_name_of_its_own);
  return g_test_run ();
}
