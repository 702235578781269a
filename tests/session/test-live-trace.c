#include "fl-edge-map.h"
#include "fl-framing.h"
#include "fl-pixel-map.h"
#include "fl-placing.h"
#include "fl-scribble-selection.h"
#include "fl-selection.h"
#include "fl-session-fixture.h"
#include "fl-trace-editor.h"

static const FlPoint left = { 30, 80 }, right = { 130, 80 };

/* Paper that is twice as tall as a room, with a black line down the middle. */
static GdkPixbuf *
create_drawing (void)
{
  GdkPixbuf *image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 640, 672);
  g_autoptr (GdkPixbuf) line = gdk_pixbuf_new_subpixbuf (image, 320, 0, 4, 672);

  gdk_pixbuf_fill (image, 0xFFFFFFFF);
  gdk_pixbuf_fill (line, 0x000000FF);
  return image;
}

static void
wait_until_idle (FlTraceEditor *editor)
{
  while (fl_underlay_loader_is_reading (fl_trace_editor_get_underlay_loader (editor)) ||
         fl_trace_editor_is_busy (editor))
    g_main_context_iteration (NULL, TRUE);
}

static FlTraceEditor *
convert (FlSessionFixture *self)
{
  const FlTraceSettings settings = fl_trace_settings_get_default (FL_TRACE_COLOUR);
  FlUnderlayLoader *loader = fl_session_get_underlay_loader (self->session);
  FlTraceEditor *editor = fl_trace_editor_new (loader);
  g_autoptr (GdkPixbuf) image = create_drawing ();
  g_autoptr (GBytes) file = NULL;
  char *data;
  gsize size;

  g_assert_true (gdk_pixbuf_save_to_buffer (image, &data, &size, "png", NULL, NULL));
  file = g_bytes_new_take (data, size);
  fl_underlay_loader_open_bytes (loader, file);
  wait_until_idle (editor);
  fl_trace_editor_convert (editor, &settings);
  wait_until_idle (editor);
  return editor;
}

static void
dab (FlTraceEditor *editor, FlPoint at, guint8 ink)
{
  g_autoptr (FlUnderlay) draft = fl_underlay_copy (fl_trace_editor_get_underlay (editor));
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (FlPoint));

  g_array_append_val (path, at);
  fl_underlay_add_scribble (draft, ink, path);
  fl_trace_editor_commit (editor, draft, "Scribble", NULL);
  wait_until_idle (editor);
}

static guint8
get_colour (FlSessionFixture *self, FlPoint at)
{
  return fl_session_fixture_get_pixel (self, FL_LAYER_VISUAL, at);
}

static void
test_scribbles_undo_and_erase (FlSessionFixture *self, gconstpointer data)
{
  g_autoptr (FlTraceEditor) editor = convert (self);
  g_autoptr (FlUnderlay) draft = NULL;

  g_assert_cmpint (get_colour (self, (FlPoint){ 80, 80 }), ==, 0);
  dab (editor, (FlPoint){ 10, 10 }, 2);
  dab (editor, (FlPoint){ 150, 10 }, 4);
  g_assert_cmpint (get_colour (self, left), ==, 2);
  g_assert_cmpint (get_colour (self, right), ==, 4);
  fl_session_undo (self->session);
  g_assert_cmpint (get_colour (self, right), !=, 4);
  fl_session_redo (self->session);

  draft = fl_underlay_copy (fl_trace_editor_get_underlay (editor));
  fl_underlay_remove_scribbles (draft, (FlPoint){ 11, 10 }, 3);
  g_assert_cmpuint (draft->trace->scribbles->len, ==, 1);
  fl_trace_editor_commit (editor, draft, "Erase", NULL);
  g_assert_cmpint (get_colour (self, left), !=, 2);
  g_assert_cmpint (get_colour (self, right), ==, 4);
}

static void
test_paint_outlasts_changes (FlSessionFixture *self, gconstpointer data)
{
  g_autoptr (FlTraceEditor) editor = convert (self);
  FlDrawingEditor *drawing_editor = fl_session_get_drawing_editor (self->session);

  fl_drawing_editor_set_tool (drawing_editor, FL_TOOL_PENCIL);
  fl_drawing_editor_pick (drawing_editor, FL_LAYER_VISUAL, 5);
  fl_test_drag (drawing_editor, left, left);
  dab (editor, (FlPoint){ 10, 10 }, 5);
  dab (editor, (FlPoint){ 10, 10 }, 2);
  g_assert_cmpint (get_colour (self, left), ==, 5);
  g_assert_cmpint (get_colour (self, (FlPoint){ left.x + 1, left.y }), ==, 2);
}

static void
test_placing_is_one_step (FlSessionFixture *self, gconstpointer data)
{
  g_autoptr (FlTraceEditor) editor = convert (self);
  g_autoptr (FlUnderlay) draft = NULL;

  dab (editor, (FlPoint){ 70, 80 }, 2);
  dab (editor, (FlPoint){ 90, 80 }, 4);
  draft = fl_underlay_copy (fl_trace_editor_get_underlay (editor));
  g_assert_true (fl_quad_adjust (&draft->room, (FlAdjustment){ .offset = { 30, 0 }, .scale = 1 }));
  fl_trace_editor_commit (editor, draft, "Place", NULL);
  wait_until_idle (editor);
  g_assert_cmpint (get_colour (self, (FlPoint){ 95, 20 }), ==, 2);
  g_assert_cmpint (get_colour (self, (FlPoint){ 80, 20 }), ==, 2);
  g_assert_cmpint (get_colour (self, right), ==, 4);
  fl_session_undo (self->session);
  g_assert_cmpint (get_colour (self, (FlPoint){ 95, 20 }), ==, 4);
  g_assert_true (fl_quad_is_inside (&fl_trace_editor_get_underlay (editor)->room));
}

static void
test_polylines_keep_the_pixels (FlSessionFixture *self, gconstpointer data)
{
  g_autoptr (FlTraceEditor) editor = convert (self);
  g_autofree FlPlanes *before = NULL;
  const FlRoom *room;

  dab (editor, left, 2);
  dab (editor, right, 4);
  before = g_memdup2 (fl_session_get_planes (self->session), sizeof (FlPlanes));
  fl_trace_editor_make_polylines (editor);
  room = fl_session_get_room (self->session);
  g_assert_true (fl_planes_equal (before, fl_session_get_planes (self->session)));
  g_assert_null (room->underlay->trace);
  g_assert_cmpint (fl_shape_at (fl_object_at (room->drawing->objects, 1)->shapes, 0)->kind, ==,
                   FL_SHAPE_LINE);
}

static void
test_scribbles_select (FlSessionFixture *self, gconstpointer data)
{
  g_autoptr (FlTraceEditor) editor = convert (self);
  FlDrawingEditor *drawing_editor = fl_session_get_drawing_editor (self->session);
  g_autoptr (FlScribbleSelection) scribbles = NULL;

  dab (editor, left, 2);
  dab (editor, right, 4);
  scribbles = fl_scribble_selection_new (drawing_editor);
  fl_scribble_selection_add (scribbles, left, (FlPoint){ 40, 90 }, FL_SCRIBBLE_OVER);
  fl_scribble_selection_add (scribbles, right, right, FL_SCRIBBLE_BESIDE);
  fl_scribble_selection_apply (scribbles);
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    if (get_colour (self, at) != 0)
      g_assert_cmpint (fl_mask_contains (fl_drawing_editor_get_selection (drawing_editor), at), ==,
                       get_colour (self, at) == 2);
  g_assert_true (
      fl_mask_contains (fl_drawing_editor_get_selection (drawing_editor), (FlPoint){ 80, 80 }));
}

static void
test_selection_has_no_holes (FlSessionFixture *self, gconstpointer data)
{
  const FlRect house = { 40, 40, 60, 80 };
  FlDrawingEditor *drawing_editor = fl_session_get_drawing_editor (self->session);
  g_autoptr (FlSurface) pixels = fl_surface_new (FL_ROOM_RECT);
  g_autoptr (FlDrawing) drawing = NULL;
  g_autoptr (FlScribbleSelection) scribbles = NULL;

  fl_surface_fill (pixels, house, (FlInk){ { 4, FL_CLEAR, FL_CLEAR } });
  fl_surface_fill (pixels, (FlRect){ 60, 60, 15, 25 }, (FlInk){ { 9, FL_CLEAR, FL_CLEAR } });
  drawing = fl_drawing_new_from_surface (pixels);
  fl_drawing_editor_commit (drawing_editor, drawing, "Draw");
  scribbles = fl_scribble_selection_new (drawing_editor);
  fl_scribble_selection_add (scribbles, (FlPoint){ 45, 50 }, (FlPoint){ 45, 60 }, FL_SCRIBBLE_OVER);
  fl_scribble_selection_apply (scribbles);
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    g_assert_cmpint (fl_mask_contains (fl_drawing_editor_get_selection (drawing_editor), at), ==,
                     fl_rect_contains (house, at));
}

static void
test_edges_attract (void)
{
  g_autoptr (GdkPixbuf) image = create_drawing ();
  g_autoptr (FlPhoto) photo = fl_photo_new_from_pixbuf (image);
  const FlQuad fill = fl_photo_get_fill (photo);
  FlEdgeMap *edges = fl_edge_map_new (photo, &fill);

  for (int x = 78; x <= 82; x++)
    g_assert_true (
        fl_point_equal (fl_edge_map_snap (edges, (FlPoint){ x, 50 }), (FlPoint){ 80, 50 }));
  g_assert_true (fl_point_equal (fl_edge_map_snap (edges, left), left));
  fl_edge_map_free (edges);
}

static void
test_crops_stay_inside (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 50; round++)
    {
      const FlImagePoint offset = { g_rand_double_range (rand, -500, 500), 500 };
      FlQuad crop = fl_quad_from_box (0, 0.2, 1, g_rand_double_range (rand, 0.2, 0.8));

      fl_quad_adjust (&crop, (FlAdjustment){ .offset = offset, .scale = 1 });
      g_assert_false (fl_quad_is_inside (&crop));
      fl_quad_push_inside (&crop);
      g_assert_true (fl_quad_is_inside (&crop));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fl_session_fixture_add_test ("/live-trace/scribbles-undo-and-erase",
                               test_scribbles_undo_and_erase);
  fl_session_fixture_add_test ("/live-trace/paint-outlasts-changes", test_paint_outlasts_changes);
  fl_session_fixture_add_test ("/live-trace/placing-is-one-step", test_placing_is_one_step);
  fl_session_fixture_add_test ("/live-trace/polylines-keep-the-pixels",
                               test_polylines_keep_the_pixels);
  fl_session_fixture_add_test ("/live-trace/scribbles-select", test_scribbles_select);
  fl_session_fixture_add_test ("/live-trace/selection-has-no-holes", test_selection_has_no_holes);
  g_test_add_func ("/live-trace/edges-attract", test_edges_attract);
  g_test_add_func ("/live-trace/crops-stay-inside", test_crops_stay_inside);
  return g_test_run ();
}
