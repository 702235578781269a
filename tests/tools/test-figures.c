#include "fl-tool-fixture.h"

static void
assert_figure (Studio *studio, FlShapeKind kind, guint n_points)
{
  const FlShape *shape = fl_drawing_editor_get_shape (studio->drawing_editor);

  g_assert_nonnull (shape);
  g_assert_cmpint (shape->kind, ==, kind);
  g_assert_cmpint (shape->points->len, ==, n_points);
}

static void
test_a_drag_is_one_line (Studio *studio, gconstpointer data)
{
  studio_use (studio, FL_TOOL_LINE, RED);
  studio->modifiers = FL_MODIFIER_SHIFT;
  DRAG (studio, { 10, 10 }, { 90, 90 }, { 40, 13 });
  assert_bounds (studio, VISUAL, RED, 10, 10, 31, 1);
  assert_figure (studio, FL_SHAPE_LINE, 2);
}

static void
test_clicks_make_a_polyline_in_one_step (Studio *studio, gconstpointer data)
{
  FlSample last = studio_sample (studio, (FlPoint){ 40, 40 });

  studio_use (studio, FL_TOOL_LINE, RED);
  CLICK (studio, 10, 10);
  CLICK (studio, 40, 10);
  CLICK (studio, 40, 40);
  g_assert_cmpint (studio->n_steps, ==, 0);
  fl_drawing_editor_press (studio->drawing_editor, &last, FL_BUTTON_PRIMARY, 2);
  fl_drawing_editor_release (studio->drawing_editor, &last);
  g_assert_cmpint (studio->n_steps, ==, 1);
  assert_figure (studio, FL_SHAPE_LINE, 3);
  assert_count (studio, VISUAL, RED, 61);
}

static void
test_cancelling_leaves_nothing (Studio *studio, gconstpointer data)
{
  const FlDrawing *before = fl_drawing_editor_get_drawing (studio->drawing_editor);

  studio_use (studio, FL_TOOL_POLYGON, RED);
  CLICK (studio, 10, 10);
  CLICK (studio, 40, 10);
  g_assert_true (fl_drawing_editor_cancel (studio->drawing_editor));
  g_assert_true (fl_drawing_editor_get_drawing (studio->drawing_editor) == before);
  g_assert_false (fl_drawing_editor_finish (studio->drawing_editor));
}

static void
test_a_polygon_closes_on_its_first_point (Studio *studio, gconstpointer data)
{
  studio_use (studio, FL_TOOL_POLYGON, RED);
  g_object_set (studio->drawing_editor, "filled", TRUE, NULL);
  DRAG (studio, { 10, 10 }, { 40, 10 });
  CLICK (studio, 40, 40);
  CLICK (studio, 10, 11);
  g_assert_cmpint (studio->n_steps, ==, 1);
  assert_figure (studio, FL_SHAPE_POLYGON, 3);
  assert_pixel (studio, VISUAL, 35, 15, RED);
}

static void
test_shift_makes_squares_and_circles (Studio *studio, gconstpointer data)
{
  studio->modifiers = FL_MODIFIER_SHIFT;
  studio_use (studio, FL_TOOL_RECTANGLE, RED);
  DRAG (studio, { 10, 10 }, { 19, 12 });
  assert_bounds (studio, VISUAL, RED, 10, 10, 10, 20);
  assert_count (studio, VISUAL, RED, 56);
  studio_use (studio, FL_TOOL_ELLIPSE, GREEN);
  DRAG (studio, { 90, 90 }, { 88, 51 });
  assert_bounds (studio, VISUAL, GREEN, 71, 51, 20, 40);
  assert_pixel (studio, VISUAL, 90, 90, FL_CLEAR);
}

static void
test_corners_snap_to_band_edges (Studio *studio, gconstpointer data)
{
  g_object_set (studio->drawing_editor, "snap", TRUE, NULL);
  studio_block (studio, (FlRect){ 10, 98, 10, 8 }, RED);
  assert_bounds (studio, VISUAL, RED, 10, 96, 10, 12);
}

static void
test_tracing_keeps_few_points (Studio *studio, gconstpointer data)
{
  studio_use (studio, FL_TOOL_TRACE, RED);
  DRAG (studio, { 10, 10 }, { 20, 11 }, { 30, 10 }, { 40, 10 }, { 40, 30 }, { 40, 50 });
  assert_figure (studio, FL_SHAPE_LINE, 3);
}

static void
test_a_trace_that_returns_is_filled (Studio *studio, gconstpointer data)
{
  studio_use (studio, FL_TOOL_TRACE, RED);
  DRAG (studio, { 10, 10 }, { 25, 11 }, { 40, 10 }, { 40, 50 }, { 10, 50 }, { 10, 14 });
  assert_figure (studio, FL_SHAPE_POLYGON, 4);
  assert_count (studio, VISUAL, RED, 31 * 41);
}

static void
test_points_are_dragged_added_and_removed (Studio *studio, gconstpointer data)
{
  studio_use (studio, FL_TOOL_LINE, RED);
  DRAG (studio, { 10, 10 }, { 50, 10 });
  fl_drawing_editor_set_tool (studio->drawing_editor, FL_TOOL_POINTS);
  DRAG (studio, { 50, 10 }, { 70, 10 });
  assert_bounds (studio, VISUAL, RED, 10, 10, 61, 1);
  DRAG (studio, { 40, 10 }, { 40, 30 });
  assert_figure (studio, FL_SHAPE_LINE, 3);
  g_assert_true (fl_drawing_editor_nudge (studio->drawing_editor, (FlPoint){ 0, 1 }));
  assert_bounds (studio, VISUAL, RED, 10, 10, 61, 22);
  studio->button = FL_BUTTON_SECONDARY;
  CLICK (studio, 40, 31);
  assert_bounds (studio, VISUAL, RED, 10, 10, 61, 1);
  g_assert_true (fl_drawing_editor_delete (studio->drawing_editor));
  assert_count (studio, VISUAL, RED, 0);
}

static void
test_a_box_has_four_corners_until_it_gets_a_fifth (Studio *studio, gconstpointer data)
{
  studio_block (studio, (FlRect){ 10, 10, 21, 21 }, RED);
  fl_drawing_editor_set_tool (studio->drawing_editor, FL_TOOL_POINTS);
  DRAG (studio, { 30, 10 }, { 40, 5 });
  assert_count (studio, VISUAL, RED, 31 * 26);
  DRAG (studio, { 25, 30 }, { 25, 60 });
  assert_figure (studio, FL_SHAPE_POLYGON, 5);
  assert_pixel (studio, VISUAL, 25, 50, RED);
}

static void
test_an_imported_pictures_commands_are_edited (Studio *studio, gconstpointer data)
{
  static const guint8 before[] = { 0xF0, RED, 0xF6, 10, 10, 50, 10, 0xF6, 0, 90, 9, 90, 0xFF };
  static const guint8 after[] = { 0xF0, RED, 0xF6, 10, 10, 50, 40, 0xF6, 0, 90, 9, 90, 0xFF };
  g_autoptr (GBytes) picture = g_bytes_new_static (before, sizeof before);
  g_autoptr (GBytes) expected = g_bytes_new_static (after, sizeof after);
  g_autoptr (FlDrawing) drawing = fl_drawing_new_from_picture (picture, FL_RULES_AGI);

  studio_open (studio, fl_drawing_editor_new (), drawing);
  fl_drawing_editor_set_tool (studio->drawing_editor, FL_TOOL_POINTS);
  CLICK (studio, 30, 10);
  DRAG (studio, { 50, 10 }, { 50, 40 });
  g_assert_true (
      g_bytes_equal (fl_drawing_editor_get_shape (studio->drawing_editor)->picture, expected));
  DRAG (studio, { 30, 25 }, { 30, 70 });
  assert_pixel (studio, VISUAL, 30, 70, RED);
  fl_drawing_editor_delete (studio->drawing_editor);
  g_assert_true (
      g_bytes_equal (fl_drawing_editor_get_shape (studio->drawing_editor)->picture, expected));
  fl_drawing_editor_delete (studio->drawing_editor);
  assert_bounds (studio, VISUAL, RED, 0, 90, 10, 1);
}

static void
test_a_nudged_command_stops_whole_at_the_edge (Studio *studio, gconstpointer data)
{
  static const guint8 line[] = { 0xF0, RED, 0xF6, 1, 10, 50, 10, 0xFF };
  g_autoptr (GBytes) picture = g_bytes_new_static (line, sizeof line);
  g_autoptr (FlDrawing) drawing = fl_drawing_new_from_picture (picture, FL_RULES_AGI);

  studio_open (studio, fl_drawing_editor_new (), drawing);
  fl_drawing_editor_set_tool (studio->drawing_editor, FL_TOOL_POINTS);
  CLICK (studio, 30, 10);
  for (int i = 0; i < 5; i++)
    fl_drawing_editor_nudge (studio->drawing_editor, (FlPoint){ -1, 0 });
  assert_bounds (studio, VISUAL, RED, 0, 10, 50, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  studio_add_test ("/figures/a-drag-is-one-line", test_a_drag_is_one_line);
  studio_add_test ("/figures/clicks-make-a-polyline-in-one-step",
                   test_clicks_make_a_polyline_in_one_step);
  studio_add_test ("/figures/cancelling-leaves-nothing", test_cancelling_leaves_nothing);
  studio_add_test ("/figures/a-polygon-closes-on-its-first-point",
                   test_a_polygon_closes_on_its_first_point);
  studio_add_test ("/figures/shift-makes-squares-and-circles",
                   test_shift_makes_squares_and_circles);
  studio_add_test ("/figures/corners-snap-to-band-edges", test_corners_snap_to_band_edges);
  studio_add_test ("/figures/tracing-keeps-few-points", test_tracing_keeps_few_points);
  studio_add_test ("/figures/a-trace-that-returns-is-filled", test_a_trace_that_returns_is_filled);
  studio_add_test ("/figures/points-are-dragged-added-and-removed",
                   test_points_are_dragged_added_and_removed);
  studio_add_test ("/figures/a-box-has-four-corners-until-it-gets-a-fifth",
                   test_a_box_has_four_corners_until_it_gets_a_fifth);
  studio_add_test ("/figures/an-imported-pictures-commands-are-edited",
                   test_an_imported_pictures_commands_are_edited);
  studio_add_test ("/figures/a-nudged-command-stops-whole-at-the-edge",
                   test_a_nudged_command_stops_whole_at_the_edge);
  return g_test_run ();
}
