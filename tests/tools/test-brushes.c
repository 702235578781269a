#include "fl-ink-names.h"
#include "fl-tool-fixture.h"

static void
test_pencil_uses_every_sample_in_one_step (Studio *studio, gconstpointer data)
{
  FlSample samples[100];

  for (int i = 0; i < 100; i++)
    samples[i] = studio_sample (studio, (FlPoint){ 10 + i, i % 2 ? 20 : 30 });
  studio_use (studio, FL_TOOL_PENCIL, RED);
  fl_drawing_editor_press (studio->drawing_editor, &samples[0], FL_BUTTON_PRIMARY, 1);
  fl_drawing_editor_move (studio->drawing_editor, samples, 100);
  for (int i = 0; i < 100; i++)
    assert_pixel (studio, VISUAL, 10 + i, i % 2 ? 20 : 30, RED);
  g_assert_cmpint (studio->n_steps, ==, 0);
  fl_drawing_editor_release (studio->drawing_editor, &samples[99]);
  g_assert_cmpint (studio->n_steps, ==, 1);
}

static void
test_paint_does_not_pile_up_shapes (Studio *studio, gconstpointer data)
{
  for (int i = 0; i < 20; i++)
    CLICK (studio, 2 * i, 5);
  assert_count (studio, VISUAL, BLACK, 20);
  g_assert_cmpint (studio_get_object (studio)->shapes->len, ==, 1);
}

static void
test_a_lost_release_does_not_join_taps (Studio *studio, gconstpointer data)
{
  FlSample sample = studio_sample (studio, (FlPoint){ 5, 5 });

  fl_drawing_editor_press (studio->drawing_editor, &sample, FL_BUTTON_PRIMARY, 1);
  sample.x += 20;
  fl_drawing_editor_press (studio->drawing_editor, &sample, FL_BUTTON_PRIMARY, 2);
  fl_drawing_editor_release (studio->drawing_editor, &sample);
  assert_count (studio, VISUAL, BLACK, 2);
  g_assert_cmpint (studio->n_steps, ==, 2);
}

static void
test_pixel_perfect_drops_doubled_corners (Studio *studio, gconstpointer data)
{
  DRAG (studio, { 0, 0 }, { 1, 0 }, { 1, 1 }, { 2, 1 }, { 2, 2 });
  assert_count (studio, VISUAL, BLACK, 3);
  g_object_set (studio->drawing_editor, "pixel-perfect", FALSE, NULL);
  DRAG (studio, { 0, 0 }, { 1, 0 }, { 1, 1 }, { 2, 1 }, { 2, 2 });
  assert_count (studio, VISUAL, BLACK, 5);
}

static void
test_brushes_look_as_wide_as_they_are_tall (Studio *studio, gconstpointer data)
{
  g_object_set (studio->drawing_editor, "size", 12, NULL);
  CLICK (studio, 20, 20);
  assert_bounds (studio, VISUAL, BLACK, 18, 15, 6, 12);
  assert_pixel (studio, VISUAL, 18, 15, FL_CLEAR);
  g_object_set (studio->drawing_editor, "square", TRUE, NULL);
  CLICK (studio, 20, 20);
  assert_count (studio, VISUAL, BLACK, 72);
}

static void
test_pressure_sets_the_size (Studio *studio, gconstpointer data)
{
  g_object_set (studio->drawing_editor, "size", 20, NULL);
  studio->pressure = 0.2;
  DRAG (studio, { 20, 20 }, { 40, 20 });
  g_assert_cmpint (studio_get_bounds (studio, FL_LAYER_VISUAL, BLACK).height, ==, 4);
  g_object_set (studio->drawing_editor, "pressure", FALSE, NULL);
  DRAG (studio, { 20, 20 }, { 40, 20 });
  g_assert_cmpint (studio_get_bounds (studio, FL_LAYER_VISUAL, BLACK).height, ==, 20);
}

static void
test_the_stabiliser_is_off_until_asked_for (Studio *studio, gconstpointer data)
{
  DRAG (studio, { 10, 50 }, { 11, 53 }, { 12, 47 }, { 13, 50 }, { 40, 50 });
  g_assert_cmpint (studio_get_bounds (studio, FL_LAYER_VISUAL, BLACK).height, ==, 7);
  studio_undo (studio);
  g_object_set (studio->drawing_editor, "stabiliser", TRUE, NULL);
  DRAG (studio, { 10, 50 }, { 11, 53 }, { 12, 47 }, { 13, 50 }, { 40, 50 });
  assert_bounds (studio, VISUAL, BLACK, 10, 50, 31, 1);
}

static void
test_shift_joins_to_the_last_point (Studio *studio, gconstpointer data)
{
  CLICK (studio, 10, 10);
  studio->modifiers = FL_MODIFIER_SHIFT;
  DRAG (studio, { 30, 90 }, { 50, 10 });
  assert_bounds (studio, VISUAL, BLACK, 10, 10, 41, 1);
  assert_count (studio, VISUAL, BLACK, 41);
}

static void
test_spray_scatters_within_its_tip (Studio *studio, gconstpointer data)
{
  FlRect bounds;

  studio_use (studio, FL_TOOL_SPRAY, RED);
  DRAG (studio, { 20, 50 }, { 80, 50 });
  bounds = studio_get_bounds (studio, FL_LAYER_VISUAL, RED);
  g_assert_cmpint (bounds.height, >, 6);
  g_assert_cmpint (bounds.height, <=, 12);
  g_assert_cmpint (studio_count (studio, FL_LAYER_VISUAL, RED), <,
                   bounds.width * bounds.height / 3);
}

static void
test_patterns_cover_their_share (Studio *studio, gconstpointer data)
{
  const int quarters[FL_N_PATTERNS] = { 4, 3, 2, 1, 2, 2 };

  for (int pattern = 0; pattern < FL_N_PATTERNS; pattern++)
    {
      g_object_set (studio->drawing_editor, "tool", FL_TOOL_BUCKET, "pattern", pattern, NULL);
      CLICK (studio, 1, 1);
      assert_count (studio, VISUAL, BLACK, FL_ROOM_PIXELS * quarters[pattern] / 4);
      studio_undo (studio);
    }
}

static void
test_the_right_button_has_its_own_ink (Studio *studio, gconstpointer data)
{
  fl_drawing_editor_set_ink (studio->drawing_editor, FL_INK_SECOND, FL_LAYER_VISUAL, GREEN);
  studio->button = FL_BUTTON_SECONDARY;
  CLICK (studio, 1, 1);
  assert_pixel (studio, VISUAL, 1, 1, GREEN);
}

static void
test_strokes_write_their_pane_or_the_chosen_layers (Studio *studio, gconstpointer data)
{
  studio->pane = FL_LAYER_CONTROL;
  CLICK (studio, 1, 1);
  assert_pixel (studio, CONTROL, 1, 1, FL_CONTROL_WALL);
  assert_pixel (studio, VISUAL, 1, 1, FL_CLEAR);
  g_assert_cmpint (fl_drawing_editor_get_layer (studio->drawing_editor), ==, FL_LAYER_CONTROL);

  studio->pane = FL_LAYER_VISUAL;
  g_object_set (studio->drawing_editor, "write-priority", TRUE, "write-control", TRUE, NULL);
  CLICK (studio, 2, 2);
  assert_pixel (studio, VISUAL, 2, 2, FL_CLEAR);
  assert_pixel (studio, PRIORITY, 2, 2, 9);
  assert_pixel (studio, CONTROL, 2, 2, FL_CONTROL_WALL);
}

static void
test_erasing_reveals_what_lies_beneath (Studio *studio, gconstpointer data)
{
  studio_block (studio, (FlRect){ 0, 0, 50, 50 }, GREEN);
  studio_add_object (studio, "Rock");
  studio_block (studio, (FlRect){ 10, 10, 20, 20 }, BROWN);
  studio->button = FL_BUTTON_ERASER;
  CLICK (studio, 20, 20);
  assert_pixel (studio, VISUAL, 20, 20, GREEN);
  g_assert_null (studio->refusal);

  CLICK (studio, 45, 45);
  g_assert_cmpint (studio->n_steps, ==, 4);
  assert_refused (studio, "belong to “Background”");
}

static void
test_alt_and_the_barrel_button_pick (Studio *studio, gconstpointer data)
{
  studio_block (studio, (FlRect){ 0, 0, 5, 5 }, GREEN);
  studio_use (studio, FL_TOOL_PICKER, RED);
  CLICK (studio, 1, 1);
  g_assert_cmpint (
      fl_drawing_editor_get_ink (studio->drawing_editor, FL_INK_FIRST).layer[FL_LAYER_VISUAL], ==,
      GREEN);
  studio_use (studio, FL_TOOL_PENCIL, RED);
  studio->modifiers = FL_MODIFIER_ALT;
  CLICK (studio, 9, 9);
  g_assert_cmpint (
      fl_drawing_editor_get_ink (studio->drawing_editor, FL_INK_FIRST).layer[FL_LAYER_VISUAL], ==,
      WHITE);
  studio->modifiers = 0;
  studio->button = FL_BUTTON_BARREL;
  CLICK (studio, 1, 1);
  g_assert_cmpint (
      fl_drawing_editor_get_ink (studio->drawing_editor, FL_INK_FIRST).layer[FL_LAYER_VISUAL], ==,
      GREEN);
  g_assert_cmpint (studio->n_steps, ==, 1);
}

static void
test_the_priority_brush_keeps_its_first_band_inside_a_colour (Studio *studio, gconstpointer data)
{
  studio_block (studio, (FlRect){ 50, 40, 3, 61 }, BROWN);
  g_object_set (studio->drawing_editor, "tool", FL_TOOL_DEPTH_BRUSH, "inside", FL_INSIDE_COLOUR,
                NULL);
  DRAG (studio, { 51, 100 }, { 51, 10 });
  assert_bounds (studio, PRIORITY, 9, 50, 40, 3, 61);
  assert_count (studio, PRIORITY, 9, 3 * 61);
  assert_count (studio, VISUAL, BROWN, 3 * 61);
}

static void
test_paint_kept_inside_an_object_goes_to_it (Studio *studio, gconstpointer data)
{
  int rock = studio_add_object (studio, "Rock");

  studio_block (studio, (FlRect){ 10, 10, 5, 5 }, BROWN);
  studio_block (studio, (FlRect){ 15, 10, 5, 5 }, GREEN);
  studio_add_object (studio, "Other");
  studio_use (studio, FL_TOOL_PENCIL, RED);
  g_object_set (studio->drawing_editor, "inside", FL_INSIDE_OBJECT, NULL);
  DRAG (studio, { 10, 12 }, { 90, 12 });
  assert_count (studio, VISUAL, RED, 10);
  g_assert_cmpint (fl_drawing_editor_get_object (studio->drawing_editor), ==, rock);
}

static void
test_locked_hidden_and_automatic_objects_say_why (Studio *studio, gconstpointer data)
{
  SET_FIELD (studio, locked, TRUE);
  CLICK (studio, 1, 1);
  assert_refused (studio, "locked");
  studio_undo (studio);
  SET_FIELD (studio, hidden, TRUE);
  CLICK (studio, 1, 1);
  assert_refused (studio, "hidden");
  studio_undo (studio);
  SET_FIELD (studio, depth, FL_DEPTH_BASE);
  studio->pane = FL_LAYER_PRIORITY;
  CLICK (studio, 1, 1);
  assert_refused (studio, "automatic depth");
  g_assert_cmpint (studio_get_object (studio)->shapes->len, ==, 0);
}

static void
test_the_bucket_recolours_what_any_object_drew (Studio *studio, gconstpointer data)
{
  int background = fl_drawing_editor_get_object (studio->drawing_editor);

  studio_block (studio, (FlRect){ 0, 0, 20, 10 }, GREEN);
  studio_add_object (studio, "Bush");
  studio_block (studio, (FlRect){ 10, 0, 20, 10 }, GREEN);
  fl_drawing_editor_set_object (studio->drawing_editor, background);
  studio_use (studio, FL_TOOL_BUCKET, RED);
  CLICK (studio, 25, 5);
  assert_count (studio, VISUAL, RED, 300);
  assert_count (studio, VISUAL, GREEN, 0);
}

static void
test_a_fill_does_not_leak_when_its_outline_opens (Studio *studio, gconstpointer data)
{
  studio_use (studio, FL_TOOL_RECTANGLE, BLACK);
  DRAG (studio, { 10, 10 }, { 21, 21 });
  studio_use (studio, FL_TOOL_BUCKET, RED);
  CLICK (studio, 15, 15);
  studio_use (studio, FL_TOOL_ERASER, RED);
  g_object_set (studio->drawing_editor, "size", 1, NULL);
  CLICK (studio, 10, 15);
  assert_count (studio, VISUAL, RED, 100);
}

static void
test_the_bucket_bridges_gaps_up_to_its_setting (Studio *studio, gconstpointer data)
{
  studio_use (studio, FL_TOOL_RECTANGLE, BLACK);
  DRAG (studio, { 10, 10 }, { 31, 31 });
  studio_use (studio, FL_TOOL_PENCIL, WHITE);
  DRAG (studio, { 15, 10 }, { 17, 10 });
  studio_use (studio, FL_TOOL_BUCKET, RED);
  g_object_set (studio->drawing_editor, "gap", 2, NULL);
  CLICK (studio, 11, 11);
  assert_pixel (studio, VISUAL, 100, 100, RED);
  studio_undo (studio);
  g_object_set (studio->drawing_editor, "gap", 3, NULL);
  CLICK (studio, 11, 11);
  g_assert_cmpint (studio_count (studio, FL_LAYER_VISUAL, RED), >=, 400);
  g_assert_cmpint (studio_count (studio, FL_LAYER_VISUAL, RED), <=, 403);
}

static void
test_the_bucket_replaces_a_colour_everywhere (Studio *studio, gconstpointer data)
{
  studio_block (studio, (FlRect){ 0, 0, 5, 5 }, GREEN);
  studio_block (studio, (FlRect){ 50, 50, 5, 5 }, GREEN);
  studio_use (studio, FL_TOOL_BUCKET, RED);
  g_object_set (studio->drawing_editor, "everywhere", TRUE, NULL);
  CLICK (studio, 1, 1);
  assert_count (studio, VISUAL, RED, 50);
}

static void
test_a_cel_tells_white_from_transparent (Studio *studio, gconstpointer data)
{
  g_autoptr (FlDrawing) cel = fl_drawing_new (7, 9);

  studio_open (studio, fl_drawing_editor_new_for_cel (), cel);
  studio_use (studio, FL_TOOL_PENCIL, WHITE);
  DRAG (studio, { -5, 4 }, { 30, 4 });
  studio_use (studio, FL_TOOL_BUCKET, RED);
  CLICK (studio, 0, 0);
  assert_count (studio, VISUAL, RED, 28);
  studio_use (studio, FL_TOOL_ERASER, RED);
  CLICK (studio, 3, 4);
  assert_count (studio, VISUAL, WHITE, 6);
  assert_pixel (studio, VISUAL, 3, 4, FL_CLEAR);
}

static void
add_steps (FlDrawingEditor *drawing_editor, int steps, int *zoom)
{
  *zoom += steps;
}

static void
test_the_zoom_tool_asks_to_zoom (Studio *studio, gconstpointer data)
{
  int zoom = 0;

  g_signal_connect (studio->drawing_editor, "zoom", G_CALLBACK (add_steps), &zoom);
  fl_drawing_editor_set_tool (studio->drawing_editor, FL_TOOL_ZOOM);
  CLICK (studio, 1, 1);
  g_assert_cmpint (zoom, ==, 1);
  studio->button = FL_BUTTON_SECONDARY;
  CLICK (studio, 1, 1);
  g_assert_cmpint (zoom, ==, 0);
}

static void
test_inks_have_names (Studio *studio, gconstpointer data)
{
  const FlRules *rules = fl_drawing_editor_get_rules (studio->drawing_editor);
  g_autofree char *band = fl_ink_dup_name (FL_LAYER_PRIORITY, 9, rules);
  g_autofree char *water = fl_ink_dup_name (FL_LAYER_CONTROL, FL_CONTROL_WATER, rules);
  g_autofree char *far = fl_ink_dup_name (FL_LAYER_PRIORITY, 2, fl_rules_get (FL_RULES_AGI));

  g_assert_cmpstr (band, ==, "Band 9: rows 96–107");
  g_assert_cmpstr (water, ==, "Water");
  g_assert_cmpstr (far, ==, "Band 2: acts as band 4");
}

static void
test_the_selected_object_takes_only_fills_of_its_own_outline (Studio *studio, gconstpointer data)
{
  studio_block (studio, (FlRect){ 0, 0, FL_ROOM_WIDTH, FL_ROOM_HEIGHT }, GREEN);
  studio_add_object (studio, "Hut");
  SET_FIELD (studio, depth, FL_DEPTH_BASE);
  g_object_set (studio->drawing_editor, "filled", FALSE, NULL);
  studio_use (studio, FL_TOOL_RECTANGLE, BLACK);
  DRAG (studio, { 20, 20 }, { 40, 50 });

  studio_use (studio, FL_TOOL_BUCKET, BROWN);
  CLICK (studio, 30, 30);
  studio_use (studio, FL_TOOL_BUCKET, RED);
  CLICK (studio, 100, 100);
  studio->pane = FL_LAYER_CONTROL;
  g_object_set (studio->drawing_editor, "stop-at-colours", FALSE, NULL);
  studio_use (studio, FL_TOOL_BUCKET, FL_CONTROL_WATER);
  CLICK (studio, 100, 100);
  assert_pixel (studio, VISUAL, 100, 100, RED);
  assert_bounds (studio, PRIORITY, 5, 20, 20, 21, 31);
  assert_count (studio, PRIORITY, 5, 21 * 31);

  SET_FIELD (studio, hidden, TRUE);
  assert_count (studio, VISUAL, BROWN, 0);
  assert_count (studio, CONTROL, FL_CONTROL_WATER, FL_ROOM_PIXELS);
}

static void
test_a_fill_goes_on_behind_objects (Studio *studio, gconstpointer data)
{
  studio_block (studio, (FlRect){ 0, 0, FL_ROOM_WIDTH, FL_ROOM_HEIGHT }, GREEN);
  studio_block (studio, (FlRect){ 0, 80, FL_ROOM_WIDTH, 1 }, BLACK);
  studio_add_object (studio, "Tree");
  studio_block (studio, (FlRect){ 40, 60, 10, 60 }, BROWN);

  studio_use (studio, FL_TOOL_BUCKET, RED);
  CLICK (studio, 100, 100);
  assert_count (studio, VISUAL, BROWN, 10 * 60);
  SET_FIELD (studio, hidden, TRUE);
  assert_count (studio, VISUAL, GREEN, 80 * FL_ROOM_WIDTH);
  assert_count (studio, VISUAL, RED, 87 * FL_ROOM_WIDTH);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  studio_add_test ("/brushes/pencil-uses-every-sample-in-one-step",
                   test_pencil_uses_every_sample_in_one_step);
  studio_add_test ("/brushes/paint-does-not-pile-up-shapes", test_paint_does_not_pile_up_shapes);
  studio_add_test ("/brushes/a-lost-release-does-not-join-taps",
                   test_a_lost_release_does_not_join_taps);
  studio_add_test ("/brushes/pixel-perfect-drops-doubled-corners",
                   test_pixel_perfect_drops_doubled_corners);
  studio_add_test ("/brushes/brushes-look-as-wide-as-they-are-tall",
                   test_brushes_look_as_wide_as_they_are_tall);
  studio_add_test ("/brushes/pressure-sets-the-size", test_pressure_sets_the_size);
  studio_add_test ("/brushes/the-stabiliser-is-off-until-asked-for",
                   test_the_stabiliser_is_off_until_asked_for);
  studio_add_test ("/brushes/shift-joins-to-the-last-point", test_shift_joins_to_the_last_point);
  studio_add_test ("/brushes/spray-scatters-within-its-tip", test_spray_scatters_within_its_tip);
  studio_add_test ("/brushes/patterns-cover-their-share", test_patterns_cover_their_share);
  studio_add_test ("/brushes/the-right-button-has-its-own-ink",
                   test_the_right_button_has_its_own_ink);
  studio_add_test ("/brushes/strokes-write-their-pane-or-the-chosen-layers",
                   test_strokes_write_their_pane_or_the_chosen_layers);
  studio_add_test ("/brushes/erasing-reveals-what-lies-beneath",
                   test_erasing_reveals_what_lies_beneath);
  studio_add_test ("/brushes/alt-and-the-barrel-button-pick", test_alt_and_the_barrel_button_pick);
  studio_add_test ("/brushes/the-priority-brush-keeps-its-first-band-inside-a-colour",
                   test_the_priority_brush_keeps_its_first_band_inside_a_colour);
  studio_add_test ("/brushes/paint-kept-inside-an-object-goes-to-it",
                   test_paint_kept_inside_an_object_goes_to_it);
  studio_add_test ("/brushes/locked-hidden-and-automatic-objects-say-why",
                   test_locked_hidden_and_automatic_objects_say_why);
  studio_add_test ("/brushes/the-bucket-recolours-what-any-object-drew",
                   test_the_bucket_recolours_what_any_object_drew);
  studio_add_test ("/brushes/a-fill-does-not-leak-when-its-outline-opens",
                   test_a_fill_does_not_leak_when_its_outline_opens);
  studio_add_test ("/brushes/the-bucket-bridges-gaps-up-to-its-setting",
                   test_the_bucket_bridges_gaps_up_to_its_setting);
  studio_add_test ("/brushes/the-bucket-replaces-a-colour-everywhere",
                   test_the_bucket_replaces_a_colour_everywhere);
  studio_add_test ("/brushes/a-cel-tells-white-from-transparent",
                   test_a_cel_tells_white_from_transparent);
  studio_add_test ("/brushes/the-zoom-tool-asks-to-zoom", test_the_zoom_tool_asks_to_zoom);
  studio_add_test ("/brushes/inks-have-names", test_inks_have_names);
  studio_add_test ("/brushes/the-selected-object-takes-only-fills-of-its-own-outline",
                   test_the_selected_object_takes_only_fills_of_its_own_outline);
  studio_add_test ("/brushes/a-fill-goes-on-behind-objects", test_a_fill_goes_on_behind_objects);
  return g_test_run ();
}
