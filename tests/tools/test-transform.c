#include "fl-colour-map.h"
#include "fl-object-selection.h"
#include "fl-resample.h"
#include "fl-tool-fixture.h"
#include "fl-transforming.h"

static int
add_block (Studio *studio, FlRect rect, guint8 colour)
{
  const int id = studio_add_object (studio, "Block");

  studio_block (studio, rect, colour);
  fl_drawing_editor_set_tool (studio->drawing_editor, FL_TOOL_MOVE);
  return id;
}

static FlShapeKind
get_kind (Studio *studio)
{
  return fl_shape_at (studio_get_object (studio)->shapes, 0)->kind;
}

static guint
count_selected (Studio *studio)
{
  g_autoptr (GPtrArray) objects = fl_drawing_editor_dup_objects (studio->drawing_editor);

  return objects->len;
}

static void
shift_click (Studio *studio, int x, int y)
{
  studio->modifiers = FL_MODIFIER_SHIFT;
  CLICK (studio, x, y);
  studio->modifiers = 0;
}

static void
test_handle_scales (Studio *studio, gconstpointer data)
{
  int n_steps;

  add_block (studio, (FlRect){ 40, 60, 10, 20 }, RED);
  n_steps = studio->n_steps;
  DRAG (studio, { 50, 80 }, { 41, 61 }, { 60, 120 });
  assert_bounds (studio, VISUAL, RED, 40, 60, 20, 60);
  g_assert_cmpint (get_kind (studio), ==, FL_SHAPE_RECTANGLE);
  g_assert_cmpint (studio->n_steps, ==, n_steps + 1);
  studio_undo (studio);
  assert_bounds (studio, VISUAL, RED, 40, 60, 10, 20);
}

static void
test_handle_rotates_and_skews (Studio *studio, gconstpointer data)
{
  add_block (studio, (FlRect){ 40, 60, 10, 40 }, RED);
  studio->modifiers = FL_MODIFIER_SHIFT;
  DRAG (studio, { 45, 48 }, { 70, 80 });
  g_assert_cmpint (get_kind (studio), ==, FL_SHAPE_POLYGON);
  assert_pixel (studio, VISUAL, 36, 80, RED);
  assert_pixel (studio, VISUAL, 53, 80, RED);
  assert_pixel (studio, VISUAL, 45, 65, FL_CLEAR);

  studio_undo (studio);
  studio->modifiers = FL_MODIFIER_CONTROL;
  DRAG (studio, { 45, 59 }, { 65, 59 });
  assert_bounds (studio, VISUAL, RED, 40, 60, 30, 40);
  assert_pixel (studio, VISUAL, 42, 61, FL_CLEAR);
}

static void
scribble (Studio *studio)
{
  for (int i = 0; i < 12; i++)
    {
      studio_use (studio, FL_TOOL_PENCIL, i);
      DRAG (studio, { g_test_rand_int_range (60, 80), g_test_rand_int_range (60, 100) },
            { g_test_rand_int_range (60, 80), g_test_rand_int_range (60, 100) });
    }
}

static void
assert_series_loses_nothing (Studio *studio)
{
  FlDrawingEditor *editor = studio->drawing_editor;
  const FlRenderer *renderer = fl_drawing_editor_get_renderer (editor);
  g_autoptr (FlSurface) before = fl_surface_copy (fl_renderer_get_surface (renderer));
  const gsize size = (gsize) before->area.width * before->area.height;

  fl_drawing_editor_scale (editor, 0.25, 0.25);
  g_assert_cmpint (memcmp (before->layer[0], fl_renderer_get_surface (renderer)->layer[0], size),
                   !=, 0);
  for (int i = 0; i < 24; i++)
    fl_drawing_editor_rotate (editor, 15);
  fl_drawing_editor_skew (editor, 0.5);
  fl_drawing_editor_skew (editor, -0.5);
  fl_drawing_editor_scale (editor, 4, 4);
  g_assert_cmpmem (before->layer[0], size, fl_renderer_get_surface (renderer)->layer[0], size);
}

static void
test_series_on_object (Studio *studio, gconstpointer data)
{
  studio_add_object (studio, "Scribble");
  scribble (studio);
  assert_series_loses_nothing (studio);
}

static void
test_series_on_selection (Studio *studio, gconstpointer data)
{
  scribble (studio);
  studio_use (studio, FL_TOOL_MARQUEE, BLACK);
  DRAG (studio, { 55, 55 }, { 70, 90 });
  assert_series_loses_nothing (studio);
}

static void
test_series_on_cel (Studio *studio, gconstpointer data)
{
  g_autoptr (FlDrawing) cel = fl_drawing_new (90, 110);

  studio_open (studio, fl_drawing_editor_new_for_cel (), cel);
  scribble (studio);
  assert_series_loses_nothing (studio);
}

static void
test_paint_meets_outline (Studio *studio, gconstpointer data)
{
  studio_add_object (studio, "Sign");
  studio_use (studio, FL_TOOL_RECTANGLE, BLACK);
  DRAG (studio, { 70, 80 }, { 79, 99 });
  studio_use (studio, FL_TOOL_BUCKET, GREEN);
  CLICK (studio, 75, 90);
  fl_drawing_editor_scale (studio->drawing_editor, 3, 3);
  assert_bounds (studio, VISUAL, BLACK, 60, 40, 30, 60);
  assert_count (studio, VISUAL, GREEN, 28 * 58);
}

static void
test_refusals (Studio *studio, gconstpointer data)
{
  fl_drawing_editor_rotate (studio->drawing_editor, 15);
  assert_refused (studio, "Select an object");
  add_block (studio, (FlRect){ 40, 60, 10, 20 }, RED);
  fl_drawing_editor_scale (studio->drawing_editor, 100, 100);
  assert_refused (studio, "twice a room");
  SET_FIELD (studio, locked, TRUE);
  fl_drawing_editor_scale (studio->drawing_editor, 2, 2);
  assert_refused (studio, "locked");
  assert_bounds (studio, VISUAL, RED, 40, 60, 10, 20);
}

static void
test_distance (Studio *studio, gconstpointer data)
{
  add_block (studio, (FlRect){ 40, 120, 20, 40 }, RED);
  fl_drawing_editor_set_scales_with_distance (studio->drawing_editor, TRUE);
  DRAG (studio, { 50, 150 }, { 60, 70 });
  assert_bounds (studio, VISUAL, RED, 55, 60, 10, 20);
  DRAG (studio, { 60, 70 }, { 50, 150 });
  assert_bounds (studio, VISUAL, RED, 40, 120, 20, 40);
}

static void
test_distance_switched_on_during_a_drag (Studio *studio, gconstpointer data)
{
  const FlSample from = studio_sample (studio, (FlPoint){ 50, 150 });
  const FlSample to = studio_sample (studio, (FlPoint){ 50, 70 });

  add_block (studio, (FlRect){ 40, 120, 20, 40 }, RED);
  fl_drawing_editor_press (studio->drawing_editor, &from, FL_BUTTON_PRIMARY, 1);
  fl_drawing_editor_move (studio->drawing_editor, &to, 1);
  fl_drawing_editor_set_scales_with_distance (studio->drawing_editor, TRUE);
  fl_drawing_editor_release (studio->drawing_editor, &to);
  assert_bounds (studio, VISUAL, RED, 40, 40, 20, 40);
}

static void
test_several_objects (Studio *studio, gconstpointer data)
{
  FlDrawingEditor *editor = studio->drawing_editor;

  add_block (studio, (FlRect){ 100, 20, 10, 10 }, BLUE);
  add_block (studio, (FlRect){ 10, 20, 10, 10 }, RED);
  add_block (studio, (FlRect){ 40, 60, 20, 10 }, GREEN);
  shift_click (studio, 15, 25);
  DRAG (studio, { 15, 25 }, { 20, 35 });
  fl_drawing_editor_nudge (editor, (FlPoint){ 1, 0 });
  assert_bounds (studio, VISUAL, RED, 16, 30, 10, 10);
  assert_bounds (studio, VISUAL, GREEN, 46, 70, 20, 10);

  fl_drawing_editor_flip_objects (editor, TRUE);
  assert_bounds (studio, VISUAL, RED, 56, 30, 10, 10);
  assert_bounds (studio, VISUAL, GREEN, 16, 70, 20, 10);
  shift_click (studio, 60, 35);
  g_assert_cmpuint (count_selected (studio), ==, 1);
  shift_click (studio, 60, 35);
  fl_drawing_editor_delete_objects (editor);
  g_assert_cmpuint (fl_drawing_editor_get_drawing (editor)->objects->len, ==, 2);
  assert_bounds (studio, VISUAL, BLUE, 100, 20, 10, 10);
}

static void
test_groups (Studio *studio, gconstpointer data)
{
  FlDrawingEditor *editor = studio->drawing_editor;
  g_autoptr (GPtrArray) copies = NULL;

  add_block (studio, (FlRect){ 100, 20, 10, 10 }, BLUE);
  add_block (studio, (FlRect){ 10, 20, 10, 10 }, RED);
  add_block (studio, (FlRect){ 40, 60, 20, 10 }, GREEN);
  shift_click (studio, 15, 25);
  fl_drawing_editor_set_grouped (editor, TRUE);
  CLICK (studio, 105, 25);
  g_assert_cmpuint (count_selected (studio), ==, 1);
  DRAG (studio, { 15, 25 }, { 15, 35 });
  assert_bounds (studio, VISUAL, GREEN, 40, 70, 20, 10);

  copies = fl_drawing_editor_dup_objects (editor);
  for (guint i = 0; i < copies->len; i++)
    copies->pdata[i] = fl_object_copy (fl_object_at (copies, i));
  g_ptr_array_set_free_func (copies, (GDestroyNotify) fl_node_unref);
  fl_drawing_editor_insert_objects (editor, copies, "Paste");
  g_assert_cmpuint (count_selected (studio), ==, 2);

  fl_drawing_editor_set_grouped (editor, FALSE);
  CLICK (studio, 105, 25);
  CLICK (studio, 15, 35);
  g_assert_cmpuint (count_selected (studio), ==, 1);
}

static void
test_remap (Studio *studio, gconstpointer data)
{
  FlDrawingEditor *editor = studio->drawing_editor;
  FlColourMap map = fl_colour_preset_get_map (FL_COLOUR_PRESET_UNCHANGED);
  g_autoptr (FlDrawing) draft = NULL;

  add_block (studio, (FlRect){ 10, 20, 10, 10 }, RED);
  studio_use (studio, FL_TOOL_PENCIL, GREEN);
  CLICK (studio, 30, 30);
  map.to[RED] = GREEN;
  map.to[GREEN] = RED;
  map.to[WHITE] = BLUE;
  draft = fl_drawing_copy (fl_drawing_editor_get_drawing (editor));
  fl_drawing_remap_colours (draft, &map);
  fl_drawing_editor_commit (editor, draft, "Remap");
  assert_count (studio, VISUAL, GREEN, 100);
  assert_count (studio, VISUAL, RED, 1);
  assert_count (studio, VISUAL, BLUE, FL_ROOM_PIXELS - 101);
  g_assert_cmpint (get_kind (studio), ==, FL_SHAPE_RECTANGLE);
}

static void
test_enlarging_smooths_stairs (void)
{
  g_autoptr (FlSurface) art = fl_surface_new ((FlRect){ 0, 0, 8, 8 });
  const FlAffine affine = fl_affine_scale ((FlVector){ 0, 0 }, 4, 4);
  g_autoptr (FlSurface) large = NULL;
  int previous = 0;

  FL_FOR_EACH_PIXEL (at, art->area)
    *fl_surface_at (art, FL_LAYER_VISUAL, at) = at.x <= at.y ? RED : BLUE;
  large = fl_surface_transform (art, &affine);
  for (int y = 8; y < 24; y++)
    {
      int x = 0;

      while (*fl_surface_at (large, FL_LAYER_VISUAL, (FlPoint){ x, y }) == RED)
        x++;
      g_assert_true (y == 8 || ABS (x - previous) <= 2);
      previous = x;
    }
}

/* A ring of wall has a black outline, and must keep ego out at any size and angle. */
static void
test_walls_and_outlines_survive (void)
{
  const FlVector middle = { 30, 50 };
  g_autoptr (FlSurface) art = fl_surface_new ((FlRect){ 0, 0, 60, 100 });

  fl_surface_fill (art, art->area, (FlInk){ { BLACK, FL_CLEAR, FL_CONTROL_WALL } });
  fl_surface_clear (art, (FlRect){ 1, 1, 58, 98 });
  fl_surface_fill (art, (FlRect){ 1, 1, 58, 98 }, (FlInk){ { GREEN, FL_CLEAR, FL_CLEAR } });
  for (int i = 0; i < 30; i++)
    {
      const double scale = g_test_rand_double_range (0.2, 1.5);
      const FlAffine affine =
          fl_affine_then (fl_affine_scale (middle, scale, scale),
                          fl_affine_rotate (middle, i % 2 * g_test_rand_double_range (0, 360)));
      g_autoptr (FlSurface) turned = fl_surface_transform (art, &affine);
      g_autoptr (FlSurface) wide = fl_surface_copy_area (turned, (FlRect){ -60, -90, 180, 280 });
      g_autoptr (FlMask) open = fl_mask_new_from_value (wide, FL_LAYER_CONTROL, FL_CLEAR);
      g_autoptr (FlMask) inside = fl_mask_flood (open, (FlPoint){ 30, 50 }, 0);
      FlPoint edge = { -60, 50 };

      g_assert_true (fl_mask_contains (inside, (FlPoint){ 30, 50 }));
      g_assert_false (fl_mask_contains (inside, edge));
      while (*fl_surface_at (wide, FL_LAYER_VISUAL, edge) == FL_CLEAR)
        edge.x++;
      g_assert_cmpint (*fl_surface_at (wide, FL_LAYER_VISUAL, edge), ==, BLACK);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  studio_add_test ("/transform/handle-scales", test_handle_scales);
  studio_add_test ("/transform/handle-rotates-and-skews", test_handle_rotates_and_skews);
  studio_add_test ("/transform/series-on-object", test_series_on_object);
  studio_add_test ("/transform/series-on-selection", test_series_on_selection);
  studio_add_test ("/transform/series-on-cel", test_series_on_cel);
  studio_add_test ("/transform/paint-meets-outline", test_paint_meets_outline);
  studio_add_test ("/transform/refusals", test_refusals);
  studio_add_test ("/transform/distance", test_distance);
  studio_add_test ("/transform/distance-during-a-drag", test_distance_switched_on_during_a_drag);
  studio_add_test ("/objects/several", test_several_objects);
  studio_add_test ("/objects/groups", test_groups);
  studio_add_test ("/colours/remap", test_remap);
  g_test_add_func ("/resample/smooths-stairs", test_enlarging_smooths_stairs);
  g_test_add_func ("/resample/walls-and-outlines", test_walls_and_outlines_survive);
  return g_test_run ();
}
