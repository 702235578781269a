#include "fl-transform-controls.h"

#include "fl-object-selection.h"
#include "fl-transforming.h"

/* In a pane's pixels. */
#define HANDLE_SIZE 6

#define SELECTED_COLOUR 0x99C1F1

/* What one press of a key does. */
#define SCALE_STEP 1.1
#define SKEW_STEP 0.125

static void
fill_edged (cairo_t *cr)
{
  fl_cairo_set_colour (cr, 0xFFFFFF, 1);
  cairo_fill_preserve (cr);
  fl_cairo_set_colour (cr, 0x000000, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

/* They lie outside the box, so that they hide none of the art. */
static void
draw_scaling_handles (const FlViewport *view, FlRect box)
{
  const FlRect shown = fl_viewport_map_rect (view, box);

  FL_FOR_EACH_PIXEL (side, ((FlRect){ 0, 0, 3, 3 }))
    {
      const int x = shown.x - HANDLE_SIZE - 1 + (shown.width + HANDLE_SIZE + 1) * side.x / 2;
      const int y = shown.y - HANDLE_SIZE - 1 + (shown.height + HANDLE_SIZE + 1) * side.y / 2;

      if (side.x != 1 || side.y != 1)
        cairo_rectangle (view->cr, x + 0.5, y + 0.5, HANDLE_SIZE, HANDLE_SIZE);
    }
  fill_edged (view->cr);
}

static void
frame_objects (const FlViewport *view, FlDrawingEditor *editor)
{
  g_autoptr (GPtrArray) objects = fl_drawing_editor_dup_objects (editor);

  for (guint i = 0; objects->len > 1 && i < objects->len; i++)
    fl_viewport_frame (view, fl_object_get_bounds (fl_object_at (objects, i)), SELECTED_COLOUR);
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer canvas)
{
  FlDrawingEditor *editor = fl_canvas_get_drawing_editor (canvas);
  const FlRect box =
      phase == FL_DRAW_MARKS ? fl_drawing_editor_get_transform_box (editor) : (FlRect){ 0 };
  const FlVector knob = fl_drawing_editor_get_rotation_handle (editor, box);

  if (fl_rect_is_empty (box))
    return;
  frame_objects (view, editor);
  draw_scaling_handles (view, box);
  cairo_arc (view->cr, fl_viewport_map_x (view, knob.x), fl_viewport_map_y (view, knob.y),
             HANDLE_SIZE * 0.75, 0, 2 * G_PI);
  fill_edged (view->cr);
}

/* The parameter is the steps across and the steps up. */
static void
scale (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  int x, y;

  g_variant_get (parameter, "(ii)", &x, &y);
  fl_drawing_editor_scale (editor, pow (SCALE_STEP, x), pow (SCALE_STEP, y));
}

static void
rotate (GSimpleAction *action, GVariant *degrees, gpointer editor)
{
  fl_drawing_editor_rotate (editor, g_variant_get_int32 (degrees));
}

static void
skew (GSimpleAction *action, GVariant *steps, gpointer editor)
{
  fl_drawing_editor_skew (editor, SKEW_STEP * g_variant_get_int32 (steps));
}

void
fl_transform_controls_add (FlCanvas *canvas, GActionMap *actions)
{
  static const FlOverlay overlay = { .draw = draw };
  static const GActionEntry entries[] = {
    { .name = "scale", .activate = scale, .parameter_type = "(ii)" },
    { .name = "rotate", .activate = rotate, .parameter_type = "i" },
    { .name = "skew", .activate = skew, .parameter_type = "i" },
  };

  g_return_if_fail (FL_IS_CANVAS (canvas));

  fl_canvas_add_overlay (canvas, &overlay, canvas);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries),
                                   fl_canvas_get_drawing_editor (canvas));
}
