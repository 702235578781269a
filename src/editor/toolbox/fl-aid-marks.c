#include "fl-aid-marks.h"

#include "fl-drawing-aids.h"

#define AXIS_COLOUR 0xFF2D95
#define GUIDE_COLOUR 0x3584E4
#define N_RAYS 24

static void
add_line (const FlViewport *view, double x1, double y1, double x2, double y2)
{
  cairo_move_to (view->cr, fl_viewport_map_x (view, x1) + 0.5, fl_viewport_map_y (view, y1) + 0.5);
  cairo_line_to (view->cr, fl_viewport_map_x (view, x2) + 0.5, fl_viewport_map_y (view, y2) + 0.5);
}

static void
stroke (const FlViewport *view, guint32 colour, double alpha)
{
  fl_cairo_set_colour (view->cr, colour, alpha);
  cairo_set_line_width (view->cr, 1);
  cairo_stroke (view->cr);
}

static void
draw_axes (const FlViewport *view, FlDrawingEditor *drawing_editor, FlMirror mirror)
{
  const FlDrawing *drawing = fl_drawing_editor_get_drawing (drawing_editor);
  const FlRect box = fl_drawing_editor_get_mirror_box (drawing_editor);

  if (mirror & FL_MIRROR_LEFT_RIGHT)
    add_line (view, box.width / 2.0, 0, box.width / 2.0, drawing->height);
  if (mirror & FL_MIRROR_TOP_BOTTOM)
    add_line (view, 0, box.height / 2.0, drawing->width, box.height / 2.0);
  stroke (view, AXIS_COLOUR, 1);
}

static void
draw_vanishing_point (const FlViewport *view, FlRect area, FlPoint point)
{
  const FlRect clip = fl_viewport_map_rect (view, area);
  const double x = point.x + 0.5, y = point.y + 0.5;
  const double reach = FL_PIXEL_ASPECT * (fabs (x) + area.width) + fabs (y) + area.height;

  cairo_save (view->cr);
  cairo_rectangle (view->cr, clip.x, clip.y, clip.width, clip.height);
  cairo_clip (view->cr);
  cairo_set_antialias (view->cr, CAIRO_ANTIALIAS_FAST);
  for (int i = 0; i < N_RAYS; i++)
    {
      const double angle = 2 * G_PI * i / N_RAYS;

      add_line (view, x, y, x + reach * cos (angle) / FL_PIXEL_ASPECT, y + reach * sin (angle));
    }
  stroke (view, GUIDE_COLOUR, 0.45);
  cairo_restore (view->cr);
  fl_viewport_frame (view, (FlRect){ point.x, point.y, 1, 1 }, GUIDE_COLOUR);
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer canvas)
{
  FlDrawingEditor *drawing_editor = fl_canvas_get_drawing_editor (canvas);
  const FlDrawing *drawing = fl_drawing_editor_get_drawing (drawing_editor);
  const FlOptionSet options = fl_tool_get_options (fl_drawing_editor_get_tool (drawing_editor));
  FlMirror mirror;

  if (phase != FL_DRAW_MARKS || view->layer != fl_drawing_editor_get_layer (drawing_editor))
    return;
  g_object_get (drawing_editor, "mirror", &mirror, NULL);
  if (options & FL_OPTION_MIRROR)
    draw_axes (view, drawing_editor, mirror);
  if (options & FL_OPTION_PERSPECTIVE)
    for (guint i = 0; i < fl_drawing_editor_count_vanishing_points (drawing_editor); i++)
      draw_vanishing_point (view, fl_drawing_get_area (drawing),
                            g_array_index (drawing->vanishing_points, FlPoint, i));
}

void
fl_aid_marks_add (FlCanvas *canvas)
{
  static const FlOverlay overlay = { .draw = draw };

  g_return_if_fail (FL_IS_CANVAS (canvas));

  fl_canvas_add_overlay (canvas, &overlay, canvas);
  g_signal_connect_object (fl_canvas_get_drawing_editor (canvas), "notify::mirror",
                           G_CALLBACK (fl_canvas_queue_draw), canvas, G_CONNECT_SWAPPED);
}
