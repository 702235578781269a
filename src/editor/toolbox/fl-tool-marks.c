#include "fl-tool-marks.h"

#include "fl-curve-edit.h"
#include "fl-input.h"
#include "fl-selection.h"
#include "fl-typing.h"

/* In a pane's pixels. A dash is a power of two. */
#define SELECTION_DASH 4
#define TIP_DASH 2
#define HANDLE_SIZE 6

#define CHOSEN_COLOUR 0x3584E4
#define STRING_COLOUR 0xFF2D95

/* Written straight into an image, for a dithered selection has too many edges for a path. */
typedef struct
{
  FlRect area; /* in the pane's pixels */
  guint32 *pixels;
  int dash;
} Outline;

/* Slanting stripes dash an outline whichever way it runs. They stand still, to use no CPU. */
static void
add_edge (const Outline *outline, FlRect edge)
{
  const FlRect area = outline->area, seen = fl_rect_intersect (edge, area);

  FL_FOR_EACH_PIXEL (at, seen)
    outline->pixels[(at.y - area.y) * area.width + at.x - area.x] =
        (at.x + at.y) & outline->dash ? 0xFFFFFFFF : 0xFF000000;
}

/* The edges lie outside the pixel, so that they hide none of the mask. */
static void
add_edges (const Outline *outline, const FlViewport *view, const FlMask *mask, FlPoint at)
{
  const gboolean left = !fl_mask_contains (mask, (FlPoint){ at.x - 1, at.y });
  const gboolean right = !fl_mask_contains (mask, (FlPoint){ at.x + 1, at.y });
  const gboolean top = !fl_mask_contains (mask, (FlPoint){ at.x, at.y - 1 });
  const gboolean bottom = !fl_mask_contains (mask, (FlPoint){ at.x, at.y + 1 });
  FlRect box;

  if (!left && !right && !top && !bottom)
    return;
  box = fl_viewport_map_rect (view, (FlRect){ at.x, at.y, 1, 1 });
  add_edge (outline, (FlRect){ box.x - 1, box.y, left, box.height });
  add_edge (outline, (FlRect){ box.x + box.width, box.y, right, box.height });
  add_edge (outline, (FlRect){ box.x, box.y - 1, box.width, top });
  add_edge (outline, (FlRect){ box.x, box.y + box.height, box.width, bottom });
}

static void
draw_outline (const FlViewport *view, const FlMask *mask, int dash)
{
  const FlRect box = fl_viewport_map_rect (view, mask->area);
  const FlRect area =
      fl_rect_intersect ((FlRect){ box.x - 1, box.y - 1, box.width + 2, box.height + 2 },
                         (FlRect){ 0, 0, view->width, view->height });
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  const Outline outline = { area, (guint32 *) cairo_image_surface_get_data (image), dash };

  FL_FOR_EACH_PIXEL (at, mask->area)
    if (*fl_mask_at (mask, at))
      add_edges (&outline, view, mask, at);
  cairo_surface_mark_dirty (image);
  cairo_set_source_surface (view->cr, image, area.x, area.y);
  cairo_pattern_set_filter (cairo_get_source (view->cr), CAIRO_FILTER_NEAREST);
  cairo_paint (view->cr);
}

/* Ties each handle of a curve to its anchor. */
static void
draw_tangents (const FlViewport *view, const GArray *points)
{
  for (guint i = 0; i < points->len; i++)
    {
      const FlPoint from = g_array_index (points, FlPoint, i);
      const FlPoint to = g_array_index (points, FlPoint, fl_curve_get_anchor (points, i));

      cairo_move_to (view->cr, fl_viewport_map_x (view, from.x + 0.5),
                     fl_viewport_map_y (view, from.y + 0.5));
      cairo_line_to (view->cr, fl_viewport_map_x (view, to.x + 0.5),
                     fl_viewport_map_y (view, to.y + 0.5));
    }
  fl_cairo_set_colour (view->cr, CHOSEN_COLOUR, 1);
  cairo_set_line_width (view->cr, 1);
  cairo_stroke (view->cr);
}

static void
draw_handles (const FlViewport *view, FlDrawingEditor *drawing_editor)
{
  int chosen;
  g_autoptr (GArray) handles = fl_drawing_editor_dup_handles (drawing_editor, &chosen);

  if (handles != NULL && fl_drawing_editor_get_shape (drawing_editor)->kind == FL_SHAPE_CURVE)
    draw_tangents (view, handles);
  for (int i = 0; handles != NULL && i < (int) handles->len; i++)
    {
      const FlPoint at = g_array_index (handles, FlPoint, i);

      cairo_rectangle (view->cr, fl_viewport_map_x (view, at.x + 0.5) - (HANDLE_SIZE + 1) / 2.0,
                       fl_viewport_map_y (view, at.y + 0.5) - (HANDLE_SIZE + 1) / 2.0, HANDLE_SIZE,
                       HANDLE_SIZE);
      fl_cairo_set_colour (view->cr, i == chosen ? CHOSEN_COLOUR : 0xFFFFFF, 1);
      cairo_fill_preserve (view->cr);
      fl_cairo_set_colour (view->cr, 0x000000, 1);
      cairo_set_line_width (view->cr, 1);
      cairo_stroke (view->cr);
    }
}

static void
draw_string (const FlViewport *view, const FlSample *brush, const FlSample *pointer)
{
  cairo_move_to (view->cr, fl_viewport_map_x (view, brush->x), fl_viewport_map_y (view, brush->y));
  cairo_line_to (view->cr, fl_viewport_map_x (view, pointer->x),
                 fl_viewport_map_y (view, pointer->y));
  fl_cairo_set_colour (view->cr, STRING_COLOUR, 1);
  cairo_set_line_width (view->cr, 2);
  cairo_stroke (view->cr);
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer canvas)
{
  FlDrawingEditor *drawing_editor = fl_canvas_get_drawing_editor (canvas);
  const FlSample *pointer = fl_canvas_get_pointer (canvas);
  const FlToolId tool = fl_drawing_editor_get_tool (drawing_editor);
  g_autoptr (FlMask) tip = NULL;
  const FlShape *shape;

  if (phase != FL_DRAW_MARKS)
    return;
  shape = tool == FL_TOOL_CURVE || tool == FL_TOOL_TEXT
              ? fl_drawing_editor_get_shape (drawing_editor)
              : NULL;
  if (fl_drawing_editor_get_selection (drawing_editor) != NULL)
    draw_outline (view, fl_drawing_editor_get_selection (drawing_editor), SELECTION_DASH);
  if (tool == FL_TOOL_POINTS || tool == FL_TOOL_TRACE ||
      (tool == FL_TOOL_CURVE && shape != NULL && shape->kind == FL_SHAPE_CURVE))
    draw_handles (view, drawing_editor);
  if (shape != NULL && fl_drawing_editor_get_typed_text (drawing_editor) != NULL)
    fl_viewport_frame (view, fl_shape_get_bounds (shape), CHOSEN_COLOUR);
  if (pointer == NULL || pointer->layer != view->layer)
    return;
  if (fl_drawing_editor_get_stabilised (drawing_editor) != NULL)
    draw_string (view, fl_drawing_editor_get_stabilised (drawing_editor), pointer);
  tip = fl_drawing_editor_dup_tip (drawing_editor, pointer);
  if (tip != NULL)
    draw_outline (view, tip, TIP_DASH);
}

void
fl_tool_marks_add (FlCanvas *canvas)
{
  static const FlOverlay overlay = { .draw = draw };

  g_return_if_fail (FL_IS_CANVAS (canvas));

  fl_canvas_add_overlay (canvas, &overlay, canvas);
  g_signal_connect_object (fl_canvas_get_drawing_editor (canvas), "marks-changed",
                           G_CALLBACK (fl_canvas_queue_draw), canvas, G_CONNECT_SWAPPED);
}
