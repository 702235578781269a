#include "fl-tool-marks.h"

#include "fl-selection.h"

/* In a pane's pixels. */
#define SELECTION_DASH 4
#define TIP_DASH 1
#define HANDLE_SIZE 6

#define CHOSEN_COLOUR 0x3584E4
#define STRING_COLOUR 0xFF2D95

/* Whether @mask has the pixel at @at, but not its neighbour on the side @out. */
static inline gboolean
is_edge (const FlMask *mask, FlPoint at, FlPoint out)
{
  return fl_mask_contains (mask, at) &&
         !fl_mask_contains (mask, (FlPoint){ at.x + out.x, at.y + out.y });
}

/* Adds a strip, one screen pixel thick, on the side @out of the pixels in @run. */
static void
add_strip (const FlViewport *view, FlRect run, FlPoint out)
{
  const double left = fl_viewport_map_x (view, run.x), top = fl_viewport_map_y (view, run.y);
  const double right = fl_viewport_map_x (view, run.x + run.width);
  const double bottom = fl_viewport_map_y (view, run.y + run.height);

  if (right < 0 || bottom < 0 || left > view->width || top > view->height)
    return;
  if (out.y != 0)
    cairo_rectangle (view->cr, left, out.y < 0 ? top - 1 : bottom, right - left, 1);
  else
    cairo_rectangle (view->cr, out.x < 0 ? left - 1 : right, top, 1, bottom - top);
}

/* The outline lies outside the pixels, so that it hides none of them. */
static void
add_outline (const FlViewport *view, const FlMask *mask)
{
  static const FlPoint sides[] = { { 0, -1 }, { 0, 1 }, { -1, 0 }, { 1, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      const FlPoint out = sides[i], along = { ABS (out.y), ABS (out.x) };

      FL_FOR_EACH_PIXEL (start, mask->area)
        {
          FlPoint end = start;

          if (!is_edge (mask, start, out) ||
              is_edge (mask, (FlPoint){ start.x - along.x, start.y - along.y }, out))
            continue;
          while (is_edge (mask, (FlPoint){ end.x + along.x, end.y + along.y }, out))
            end = (FlPoint){ end.x + along.x, end.y + along.y };
          add_strip (view, fl_rect_from_corners (start, end), out);
        }
    }
}

/* Slanting stripes dash an outline whichever way it runs. They stand still, to use no CPU. */
static void
draw_outline (const FlViewport *view, const FlMask *mask, int dash)
{
  g_autoptr (cairo_surface_t) tile =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, 2 * dash, 2 * dash);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (tile);

  FL_FOR_EACH_PIXEL (at, ((FlRect){ 0, 0, 2 * dash, 2 * dash }))
    *pixels++ = (at.x + at.y) / dash % 2 ? 0xFFFFFFFF : 0xFF000000;
  cairo_surface_mark_dirty (tile);
  cairo_set_source_surface (view->cr, tile, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (view->cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (view->cr), CAIRO_FILTER_NEAREST);
  add_outline (view, mask);
  cairo_fill (view->cr);
}

static void
draw_handles (const FlViewport *view, FlEasel *easel)
{
  int chosen;
  g_autoptr (GArray) handles = fl_easel_dup_handles (easel, &chosen);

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
draw (const FlViewport *view, FlStage stage, gpointer canvas)
{
  FlEasel *easel = fl_canvas_get_easel (canvas);
  const FlSample *pointer = fl_canvas_get_pointer (canvas);
  const FlToolId tool = fl_easel_get_tool (easel);
  g_autoptr (FlMask) tip = NULL;

  if (stage != FL_STAGE_MARKS)
    return;
  if (fl_easel_get_selection (easel) != NULL)
    draw_outline (view, fl_easel_get_selection (easel), SELECTION_DASH);
  if (tool == FL_TOOL_POINTS || tool == FL_TOOL_TRACE)
    draw_handles (view, easel);
  if (pointer == NULL || pointer->layer != view->layer)
    return;
  if (fl_easel_get_steadied (easel) != NULL)
    draw_string (view, fl_easel_get_steadied (easel), pointer);
  tip = fl_easel_dup_tip (easel, pointer);
  if (tip != NULL)
    draw_outline (view, tip, TIP_DASH);
}

void
fl_tool_marks_add (FlCanvas *canvas)
{
  static const FlOverlay overlay = { .draw = draw };

  fl_canvas_add_overlay (canvas, &overlay, canvas);
  g_signal_connect_object (fl_canvas_get_easel (canvas), "marks-changed",
                           G_CALLBACK (fl_canvas_queue_draw), canvas, G_CONNECT_SWAPPED);
}
