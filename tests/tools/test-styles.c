/* Outlines, widths, curves, text, gradients, stamps, mirrors and perspective. */

#include "fl-curve.h"
#include "fl-drawing-aids.h"
#include "fl-styling.h"
#include "fl-tool-fixture.h"
#include "fl-typing.h"

#define SET(studio, ...) g_object_set ((studio)->drawing_editor, __VA_ARGS__, NULL)

static const FlShape *
get_only_shape (Studio *studio)
{
  g_assert_cmpuint (studio_get_object (studio)->shapes->len, ==, 1);
  return fl_shape_at (studio_get_object (studio)->shapes, 0);
}

static void
set_second_ink (Studio *studio, guint8 value)
{
  fl_drawing_editor_set_ink (studio->drawing_editor, FL_INK_SECOND, FL_LAYER_VISUAL, value);
}

static void
test_a_figure_is_recoloured_and_stays_one (Studio *studio, gconstpointer data)
{
  set_second_ink (studio, RED);
  SET (studio, "fill-and-outline", TRUE, "line-width", 4);
  studio_use (studio, FL_TOOL_RECTANGLE, BLACK);
  DRAG (studio, { 10, 10 }, { 29, 49 });
  assert_bounds (studio, VISUAL, BLACK, 10, 10, 20, 40);
  assert_bounds (studio, VISUAL, RED, 12, 14, 16, 32);

  studio_use (studio, FL_TOOL_BUCKET, GREEN);
  CLICK (studio, 20, 30);
  studio_use (studio, FL_TOOL_BUCKET, BLUE);
  CLICK (studio, 10, 30);
  g_assert_cmpint (get_only_shape (studio)->fill.layer[FL_LAYER_VISUAL], ==, GREEN);
  g_assert_cmpint (get_only_shape (studio)->ink.layer[FL_LAYER_VISUAL], ==, BLUE);

  studio_use (studio, FL_TOOL_POINTS, BLUE);
  CLICK (studio, 20, 30);
  fl_drawing_editor_choose_ink (studio->drawing_editor, FL_INK_SECOND, FL_LAYER_VISUAL, BROWN);
  assert_count (studio, VISUAL, BROWN, 16 * 32);
  SET (studio, "line-width", 1);
  fl_drawing_editor_apply_line_width (studio->drawing_editor);
  assert_count (studio, VISUAL, BROWN, 18 * 38);
  g_assert_cmpint (get_only_shape (studio)->kind, ==, FL_SHAPE_RECTANGLE);
}

static void
test_the_bucket_fills_a_figure_unless_it_is_divided (Studio *studio, gconstpointer data)
{
  studio_use (studio, FL_TOOL_RECTANGLE, BLACK);
  DRAG (studio, { 10, 10 }, { 30, 31 });
  studio_use (studio, FL_TOOL_BUCKET, RED);
  CLICK (studio, 20, 20);
  g_assert_cmpint (get_only_shape (studio)->fill.layer[FL_LAYER_VISUAL], ==, RED);

  studio_use (studio, FL_TOOL_LINE, BLACK);
  DRAG (studio, { 20, 10 }, { 20, 31 });
  studio_use (studio, FL_TOOL_BUCKET, GREEN);
  CLICK (studio, 15, 20);
  assert_count (studio, VISUAL, GREEN, 9 * 20);
  assert_count (studio, VISUAL, RED, 9 * 20);
}

static void
test_the_control_bucket_takes_the_clicked_colour (Studio *studio, gconstpointer data)
{
  studio_block (studio, (FlRect){ 40, 100, 30, 20 }, BLUE);
  studio->pane = FL_LAYER_CONTROL;
  studio_use (studio, FL_TOOL_BUCKET, FL_CONTROL_WATER);
  CLICK (studio, 50, 110);
  assert_count (studio, CONTROL, FL_CONTROL_WATER, 30 * 20);
  SET (studio, "stop-at-colours", FALSE);
  studio_undo (studio);
  CLICK (studio, 50, 110);
  assert_count (studio, CONTROL, FL_CONTROL_WATER, FL_ROOM_PIXELS);
}

static void
test_outlines (Studio *studio, gconstpointer data)
{
  fl_drawing_editor_outline (studio->drawing_editor);
  assert_refused (studio, "no edge");
  studio_block (studio, (FlRect){ 10, 10, 5, 7 }, RED);
  studio_use (studio, FL_TOOL_MARQUEE, BLACK);
  fl_drawing_editor_outline (studio->drawing_editor);
  assert_count (studio, VISUAL, BLACK, 2 * (5 + 7));
  studio_use (studio, FL_TOOL_MARQUEE, BLUE);
  DRAG (studio, { 50, 50 }, { 59, 59 });
  fl_drawing_editor_outline (studio->drawing_editor);
  assert_bounds (studio, VISUAL, BLUE, 49, 49, 12, 12);
}

static void
test_a_curve_is_bent_split_and_shortened (Studio *studio, gconstpointer data)
{
  studio_use (studio, FL_TOOL_CURVE, RED);
  DRAG (studio, { 10, 100 }, { 100, 100 });
  assert_bounds (studio, VISUAL, RED, 10, 100, 91, 1);
  DRAG (studio, { 40, 100 }, { 40, 60 });
  DRAG (studio, { 70, 100 }, { 70, 60 });
  assert_bounds (studio, VISUAL, RED, 10, 70, 91, 31);

  studio_use (studio, FL_TOOL_POINTS, RED);
  CLICK (studio, 55, 70);
  g_assert_cmpuint (get_only_shape (studio)->points->len, ==, 7);
  assert_bounds (studio, VISUAL, RED, 10, 70, 91, 31);
  studio->button = FL_BUTTON_SECONDARY;
  CLICK (studio, 10, 100);
  g_assert_cmpuint (get_only_shape (studio)->points->len, ==, 4);
  assert_pixel (studio, VISUAL, 10, 100, FL_CLEAR);
}

static void
test_a_closed_curve_is_filled (Studio *studio, gconstpointer data)
{
  SET (studio, "filled", TRUE);
  studio_use (studio, FL_TOOL_CURVE, RED);
  CLICK (studio, 30, 30);
  CLICK (studio, 70, 30);
  CLICK (studio, 50, 90);
  CLICK (studio, 30, 30);
  g_assert_true (fl_curve_is_closed (get_only_shape (studio)->points));
  assert_pixel (studio, VISUAL, 50, 50, RED);
  assert_pixel (studio, VISUAL, 50, 27, RED);
}

static void
test_text_is_edited_and_removed (Studio *studio, gconstpointer data)
{
  FlDrawingEditor *editor = studio->drawing_editor;

  SET (studio, "font", FL_FONT_TINY);
  studio_use (studio, FL_TOOL_TEXT, RED);
  CLICK (studio, 20, 20);
  fl_drawing_editor_type (editor, "H");
  fl_drawing_editor_type (editor, "Hi");
  fl_drawing_editor_finish (editor);
  assert_bounds (studio, VISUAL, RED, 20, 22, 5, 5);
  g_assert_cmpint (studio->n_steps, ==, 1);

  CLICK (studio, 21, 22);
  g_assert_cmpstr (fl_drawing_editor_get_typed_text (editor), ==, "Hi");
  fl_drawing_editor_type (editor, "Hü");
  fl_drawing_editor_finish (editor);
  assert_bounds (studio, VISUAL, RED, 20, 20, 7, 7);
  g_assert_cmpstr (get_only_shape (studio)->text, ==, "Hü");

  CLICK (studio, 21, 22);
  fl_drawing_editor_type (editor, "");
  fl_drawing_editor_finish (editor);
  g_assert_cmpuint (studio_get_object (studio)->shapes->len, ==, 0);
}

static void
test_a_gradient_stays_in_its_area (Studio *studio, gconstpointer data)
{
  studio_block (studio, (FlRect){ 0, 0, 40, 64 }, GREEN);
  set_second_ink (studio, RED);
  studio_use (studio, FL_TOOL_GRADIENT, BLUE);
  DRAG (studio, { 20, 16 }, { 30, 60 }, { 20, 48 });
  g_assert_cmpint (studio_count (studio, FL_LAYER_VISUAL, BLUE) +
                       studio_count (studio, FL_LAYER_VISUAL, RED),
                   ==, 40 * 64);
  /* The 16 rows past its end, and 56 of each 128 thresholds on the way there. */
  assert_count (studio, VISUAL, RED, 40 * 16 + 40 * 32 * 56 / 128);
  g_assert_cmpint (studio_get_bounds (studio, FL_LAYER_VISUAL, RED).y, >, 16);
  g_assert_cmpint (studio_get_bounds (studio, FL_LAYER_VISUAL, BLUE).height, <=, 48);
}

static void
test_a_custom_brush_lays_a_row (Studio *studio, gconstpointer data)
{
  studio_use (studio, FL_TOOL_CUSTOM_BRUSH, BLUE);
  CLICK (studio, 5, 5);
  assert_refused (studio, "no custom brush");
  studio_block (studio, (FlRect){ 10, 10, 5, 3 }, RED);
  studio_use (studio, FL_TOOL_MARQUEE, BLUE);
  DRAG (studio, { 5, 5 }, { 20, 20 });
  fl_drawing_editor_make_brush (studio->drawing_editor);
  DRAG (studio, { 50, 50 }, { 66, 50 });
  assert_count (studio, VISUAL, RED, 5 * 15);
}

static void
test_mirrored_strokes_are_symmetric (Studio *studio, gconstpointer data)
{
  static const FlToolId tools[] = { FL_TOOL_PENCIL, FL_TOOL_SPRAY, FL_TOOL_SCATTER,
                                    FL_TOOL_LINE,   FL_TOOL_CURVE, FL_TOOL_ELLIPSE };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  SET (studio, "mirror", FL_MIRROR_BOTH);
  for (guint i = 0; i < 4 * G_N_ELEMENTS (tools); i++)
    {
      studio_use (studio, tools[i % G_N_ELEMENTS (tools)], GREEN);
      SET (studio, "line-width", g_rand_int_range (random, 1, FL_MAX_LINE_WIDTH + 1));
      DRAG (studio, { g_rand_int_range (random, 0, 30), 20 },
            { 70, g_rand_int_range (random, 0, 160) });
      g_assert_cmpint (studio_count (studio, FL_LAYER_VISUAL, GREEN), >, 0);
      FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
        {
          const guint8 value = studio_get (studio, FL_LAYER_VISUAL, at.x, at.y);

          assert_pixel (studio, VISUAL, FL_ROOM_WIDTH - 1 - at.x, at.y, value);
          assert_pixel (studio, VISUAL, at.x, FL_ROOM_HEIGHT - 1 - at.y, value);
        }
      studio_undo (studio);
    }
}

static void
test_lines_snap_to_a_vanishing_point (Studio *studio, gconstpointer data)
{
  fl_drawing_editor_set_perspective (studio->drawing_editor, 1);
  studio_use (studio, FL_TOOL_GUIDES, RED);
  DRAG (studio, { 80, 56 }, { 80, 40 });
  studio_use (studio, FL_TOOL_LINE, RED);
  DRAG (studio, { 0, 120 }, { 41, 82 });
  assert_bounds (studio, VISUAL, RED, 0, 80, 41, 41);
  studio_undo (studio);
  studio->modifiers = FL_MODIFIER_CONTROL;
  DRAG (studio, { 0, 120 }, { 41, 82 });
  assert_bounds (studio, VISUAL, RED, 0, 82, 42, 39);
}

static void
assert_shapes_are_valid (Studio *studio)
{
  const GPtrArray *shapes = studio_get_object (studio)->shapes;

  for (guint i = 0; i < shapes->len; i++)
    g_assert_true (fl_shape_type.validate (fl_shape_at (shapes, i), NULL));
}

/* Points fall on a coarse grid, so that they often meet handles, edges and each other. */
static FlPoint
pick_point (GRand *random)
{
  const int x = 8 * g_rand_int_range (random, -1, 5);

  return (FlPoint){ x, 12 * g_rand_int_range (random, -1, 5) };
}

static void
test_any_gestures_leave_valid_shapes (Studio *studio, gconstpointer data)
{
  static const FlToolId tools[] = { FL_TOOL_CURVE,   FL_TOOL_CURVE,  FL_TOOL_POINTS,
                                    FL_TOOL_POINTS,  FL_TOOL_POINTS, FL_TOOL_TEXT,
                                    FL_TOOL_POLYGON, FL_TOOL_BUCKET, FL_TOOL_GRADIENT,
                                    FL_TOOL_GUIDES };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 2000; i++)
    {
      const FlPoint from = pick_point (random), to = pick_point (random);

      if (i % 100 == 0)
        {
          g_autoptr (FlDrawing) blank = fl_drawing_new (30, 50);

          studio_open (studio, fl_drawing_editor_new_for_cel (), blank);
          fl_drawing_editor_set_perspective (studio->drawing_editor, i % 3);
          SET (studio, "line-width", 1 + i % 7, "fill-and-outline", i % 200 == 0);
        }
      if (i % 5 == 0)
        studio_use (studio, tools[g_rand_int_range (random, 0, G_N_ELEMENTS (tools))], i % 16);
      studio->button =
          g_rand_int_range (random, 0, 6) == 0 ? FL_BUTTON_SECONDARY : FL_BUTTON_PRIMARY;
      studio->modifiers = g_rand_int_range (random, 0, 6) == 0 ? FL_MODIFIER_CONTROL : 0;
      DRAG (studio, from, g_rand_boolean (random) ? from : to);
      fl_drawing_editor_type (studio->drawing_editor, i % 4 == 0 ? "" : "Åi̇森");
      assert_shapes_are_valid (studio);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  studio_add_test ("/styles/a-figure-is-recoloured-and-stays-one",
                   test_a_figure_is_recoloured_and_stays_one);
  studio_add_test ("/styles/the-bucket-fills-a-figure-unless-it-is-divided",
                   test_the_bucket_fills_a_figure_unless_it_is_divided);
  studio_add_test ("/styles/the-control-bucket-takes-the-clicked-colour",
                   test_the_control_bucket_takes_the_clicked_colour);
  studio_add_test ("/styles/outlines", test_outlines);
  studio_add_test ("/styles/a-curve-is-bent-split-and-shortened",
                   test_a_curve_is_bent_split_and_shortened);
  studio_add_test ("/styles/a-closed-curve-is-filled", test_a_closed_curve_is_filled);
  studio_add_test ("/styles/text-is-edited-and-removed", test_text_is_edited_and_removed);
  studio_add_test ("/styles/a-gradient-stays-in-its-area", test_a_gradient_stays_in_its_area);
  studio_add_test ("/styles/a-custom-brush-lays-a-row", test_a_custom_brush_lays_a_row);
  studio_add_test ("/styles/mirrored-strokes-are-symmetric", test_mirrored_strokes_are_symmetric);
  studio_add_test ("/styles/lines-snap-to-a-vanishing-point", test_lines_snap_to_a_vanishing_point);
  studio_add_test ("/styles/any-gestures-leave-valid-shapes", test_any_gestures_leave_valid_shapes);
  return g_test_run ();
}
