#include "fl-ground-editor.h"
#include "fl-object-edits.h"
#include "fl-open.h"
#include "fl-session-fixture.h"

#include <glib/gstdio.h>

#define BROWN ((FlInk){ { 6, FL_CLEAR, FL_CLEAR } })

static FlDrawingEditor *
get_editor (FlSessionFixture *self)
{
  return fl_session_get_drawing_editor (self->session);
}

/* Adds and selects a new object made of rectangles, each given by two corners. */
static int
add_object (FlSessionFixture *self, const FlPoint *corners, guint n_corners)
{
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (fl_session_get_room (self->session)->drawing);
  FlObject *object = fl_drawing_editor_create_object (get_editor (self));
  const int id = fl_drawing_insert_object (drawing, -1, object);

  for (guint i = 0; i < n_corners; i += 2)
    g_ptr_array_add (object->shapes,
                     fl_shape_new (FL_SHAPE_RECTANGLE, &corners[i], 2, BROWN, BROWN));
  fl_object_commit_drawing (self->session, drawing, "Add");
  fl_drawing_editor_set_object (get_editor (self), id);
  return id;
}

static int
add_box (FlSessionFixture *self, FlPoint from, FlPoint to)
{
  return add_object (self, (FlPoint[]){ from, to }, 2);
}

static gboolean
is_wall (FlSessionFixture *self, int x, int y)
{
  return fl_session_fixture_get_pixel (self, FL_LAYER_CONTROL, (FlPoint){ x, y }) ==
         FL_CONTROL_WALL;
}

static FlSample
sample_at (FlPoint pixel)
{
  return (FlSample){ pixel.x + 0.5, pixel.y + 0.5, .reach = 2 };
}

static void
drag (FlGroundEditor *editor, FlPoint from, FlPoint to, FlButton button)
{
  const FlSample first = sample_at (from), last = sample_at (to);

  if (fl_ground_editor_press (editor, &first, button))
    fl_ground_editor_release (editor, &last);
}

static void
test_trunk_but_not_canopy (FlSessionFixture *self, gconstpointer data)
{
  add_object (self, (FlPoint[]){ { 20, 30 }, { 70, 70 }, { 42, 60 }, { 47, 104 } }, 4);
  g_assert_true (fl_rect_equal (fl_object_measure_selected (self->session).footprint,
                                (FlRect){ 42, 96, 6, 9 }));
}

static void
test_line_of_posts (FlSessionFixture *self, gconstpointer data)
{
  FlPoint corners[40];
  FlObjectDepth depth;

  for (int i = 0; i < 20; i++)
    {
      const int x = 20 + 3 * i, y = 150 - 2 * i;

      corners[i + i] = (FlPoint){ x, y - 20 };
      corners[i + i + 1] = (FlPoint){ x + 2, i % 3 == 0 ? y : y - 5 };
    }
  add_object (self, corners, G_N_ELEMENTS (corners));
  depth = fl_object_measure_selected (self->session);
  for (int x = 21; x < 76; x++)
    {
      g_assert_true (depth.columns[x].is_on_ground);
      g_assert_cmpint (ABS (depth.columns[x].row - (150 - 2 * (x - 21) / 3)), <=, 2);
    }
}

static void
test_one_drag_gives_depth (FlSessionFixture *self, gconstpointer data)
{
  g_autoptr (FlGroundEditor) editor = fl_ground_editor_new (self->session);
  g_autoptr (GPtrArray) ground = NULL;
  FlPoint handle;

  add_box (self, (FlPoint){ 40, 80 }, (FlPoint){ 70, 121 });
  ground = fl_ground_editor_dup_ground (editor);
  handle = fl_ground_locate (ground, FL_GROUND_DEPTH_HANDLE);
  g_assert_false (is_wall (self, 55, 105));
  drag (editor, handle, (FlPoint){ handle.x, handle.y - 16 }, FL_BUTTON_PRIMARY);
  g_assert_true (is_wall (self, 55, 105));
  g_assert_false (is_wall (self, 55, 104));
  fl_ground_editor_nudge (editor, (FlPoint){ 0, -1 });
  g_assert_true (is_wall (self, 55, 104));
  fl_session_undo (self->session);
  fl_session_undo (self->session);
  g_assert_cmpuint (fl_object_get_selected (self->session)->ground->len, ==, 0);
}

static void
test_points_are_added_and_removed (FlSessionFixture *self, gconstpointer data)
{
  g_autoptr (FlGroundEditor) editor = fl_ground_editor_new (self->session);

  add_box (self, (FlPoint){ 40, 80 }, (FlPoint){ 70, 121 });
  drag (editor, (FlPoint){ 100, 150 }, (FlPoint){ 100, 150 }, FL_BUTTON_PRIMARY);
  g_assert_cmpuint (fl_object_get_selected (self->session)->ground->len, ==, 0);
  drag (editor, (FlPoint){ 50, 121 }, (FlPoint){ 50, 140 }, FL_BUTTON_PRIMARY);
  g_assert_true (is_wall (self, 50, 140));
  drag (editor, (FlPoint){ 50, 140 }, (FlPoint){ 50, 140 }, FL_BUTTON_SECONDARY);
  g_assert_false (is_wall (self, 50, 140));
  drag (editor, (FlPoint){ 100, 150 }, (FlPoint){ 110, 150 }, FL_BUTTON_PRIMARY);
  fl_ground_editor_add_point (editor);
  g_assert_true (is_wall (self, 116, 150));
  fl_ground_editor_select_next (editor, -1);
  fl_ground_editor_select_next (editor, -1);
  fl_ground_editor_remove_point (editor);
  g_assert_false (is_wall (self, 105, 150));
  g_assert_true (is_wall (self, 112, 150));
}

static void
test_footprint_follows_step (FlSessionFixture *self, gconstpointer data)
{
  g_autoptr (FlProject) draft = fl_project_copy (fl_session_get_project (self->session));

  draft->step_size = 4;
  fl_session_commit (self->session, draft, "Step");
  add_box (self, (FlPoint){ 40, 80 }, (FlPoint){ 70, 120 });
  g_assert_cmpint (fl_object_measure_selected (self->session).footprint.height, ==, 4);
}

static void
test_far_goes_beneath_near (FlSessionFixture *self, gconstpointer data)
{
  const int near = add_box (self, (FlPoint){ 40, 80 }, (FlPoint){ 70, 140 });
  const int far = add_box (self, (FlPoint){ 60, 60 }, (FlPoint){ 90, 110 });
  const int window = add_box (self, (FlPoint){ 45, 90 }, (FlPoint){ 50, 100 });
  const FlDrawing *drawing = fl_session_get_room (self->session)->drawing;

  g_assert_cmpint (fl_drawing_find_object (drawing, far), ==, 1);
  g_assert_cmpint (fl_drawing_find_object (drawing, near), ==, 2);
  g_assert_cmpint (fl_drawing_find_object (drawing, window), ==, 3);
}

static void
test_painted_depth_keeps_pixels (FlSessionFixture *self, gconstpointer data)
{
  const FlRules *rules = fl_project_get_rules (fl_session_get_project (self->session));
  const int id =
      add_object (self, (FlPoint[]){ { 20, 30 }, { 70, 70 }, { 42, 60 }, { 47, 104 } }, 4);
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (fl_session_get_room (self->session)->drawing);
  g_autofree FlPlanes *before = g_new0 (FlPlanes, 1), *after = g_new0 (FlPlanes, 1);

  fl_drawing_render (drawing, rules, before);
  fl_object_bake_depth (fl_drawing_edit_object (drawing, id), rules);
  fl_drawing_render (drawing, rules, after);
  g_assert_cmpint (fl_drawing_get_object (drawing, id)->depth, ==, FL_DEPTH_PAINTED);
  g_assert_cmpmem (before, sizeof *before, after, sizeof *after);
}

static void
test_merging_keeps_both_grounds (FlSessionFixture *self, gconstpointer data)
{
  g_autoptr (FlGroundEditor) editor = fl_ground_editor_new (self->session);
  g_autoptr (FlDrawing) drawing = NULL;

  add_box (self, (FlPoint){ 10, 80 }, (FlPoint){ 30, 121 });
  add_box (self, (FlPoint){ 90, 80 }, (FlPoint){ 110, 121 });
  fl_ground_editor_nudge (editor, (FlPoint){ 0, -10 });
  drawing = fl_drawing_copy (fl_session_get_room (self->session)->drawing);
  fl_drawing_merge_down (drawing, 2, fl_drawing_editor_get_rules (get_editor (self)));
  fl_object_commit_drawing (self->session, drawing, "Merge");
  g_assert_true (is_wall (self, 20, 121));
  g_assert_true (is_wall (self, 100, 111));
}

static void
open_fence (FlSessionFixture *self, int version, const char *ground, const char *more_shapes)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "fence.room", NULL);
  g_autofree char *text = g_strdup_printf (
      "{ 'format': 'footline-room', 'version': %d, 'rules': 'footline', 'drawing': { 'objects': ["
      "{ 'name': 'Background' }, { 'name': 'Fence', 'depth': 'base', 'has-footprint': true, %s"
      "'shapes': [ { 'kind': 'polygon', 'ink': '6..', 'fill': '6..',"
      "'points': '20,150 90,100 90,85 20,130' } %s ] } ] } }",
      version, ground, more_shapes);
  g_autoptr (FlProject) project = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (path, g_strdelimit (text, "'", '"'), -1, NULL));
  project = fl_open (path, NULL, NULL, &error);
  g_assert_no_error (error);
  fl_session_fixture_open (self, project);
  g_remove (path);
  g_rmdir (folder);
}

static int
get_priority (FlSessionFixture *self, int x, int y)
{
  return fl_session_fixture_get_pixel (self, FL_LAYER_PRIORITY, (FlPoint){ x, y });
}

static void
test_minimal_file (FlSessionFixture *self, gconstpointer data)
{
  open_fence (self, 2, "'ground': [ { 'points': '20,150 90,100' } ],", "");
  g_assert_cmpint (get_priority (self, 20, 140), ==, 13);
  g_assert_cmpint (get_priority (self, 90, 90), ==, 9);
  g_assert_true (is_wall (self, 90, 100));
}

/* Its footprint covers the gate that it has painted, too. */
static void
test_version_1_keeps_one_row (FlSessionFixture *self, gconstpointer data)
{
  open_fence (self, 1, "", ", { 'ink': '..1', 'points': '30,146' }");
  g_assert_cmpint (get_priority (self, 90, 90), ==, 13);
  g_assert_false (is_wall (self, 90, 100));
  g_assert_true (is_wall (self, 30, 146));
}

static void
test_open_floor_over_footprint (FlSessionFixture *self, gconstpointer data)
{
  FlDrawingEditor *editor = get_editor (self);

  for (int format = 1; format <= 2; format++)
    {
      open_fence (self, format, "", ", { 'ink': '..1', 'points': '22,146' }");
      fl_drawing_editor_set_object (
          editor, fl_drawing_get_background (fl_drawing_editor_get_drawing (editor))->id);
      fl_drawing_editor_set_layer (editor, FL_LAYER_CONTROL);
      fl_drawing_editor_set_ink (editor, FL_INK_FIRST, FL_LAYER_CONTROL, FL_CONTROL_NONE);
      g_assert_true (is_wall (self, 25, 145));
      fl_test_drag (editor, (FlPoint){ 25, 160 }, (FlPoint){ 25, 130 });
      g_assert_false (is_wall (self, 25, 145));
      g_assert_true (is_wall (self, 24, 145));
      g_assert_cmpint (is_wall (self, 22, 146), ==, format == 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fl_session_fixture_add_test ("/ground/trunk-but-not-canopy", test_trunk_but_not_canopy);
  fl_session_fixture_add_test ("/ground/line-of-posts", test_line_of_posts);
  fl_session_fixture_add_test ("/ground/one-drag-gives-depth", test_one_drag_gives_depth);
  fl_session_fixture_add_test ("/ground/points", test_points_are_added_and_removed);
  fl_session_fixture_add_test ("/ground/footprint-follows-step", test_footprint_follows_step);
  fl_session_fixture_add_test ("/ground/far-goes-beneath-near", test_far_goes_beneath_near);
  fl_session_fixture_add_test ("/ground/painted-depth", test_painted_depth_keeps_pixels);
  fl_session_fixture_add_test ("/ground/merging", test_merging_keeps_both_grounds);
  fl_session_fixture_add_test ("/ground/minimal-file", test_minimal_file);
  fl_session_fixture_add_test ("/ground/version-1", test_version_1_keeps_one_row);
  fl_session_fixture_add_test ("/ground/open-floor", test_open_floor_over_footprint);
  return g_test_run ();
}
