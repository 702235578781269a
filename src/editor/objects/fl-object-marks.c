#include "fl-object-marks.h"

#include "fl-object-edits.h"

#include <glib/gi18n.h>
#include <math.h>

/* In a pane's pixels. */
#define CORNER_LENGTH 6
#define TAB_SIZE 14
#define MARK_COLOUR 0xFFFFFF

struct _FlObjectMarks
{
  GObject parent_instance;
  FlSession *session;
  /* Where each pane last drew the tab, in the room's pixels. */
  graphene_rect_t tabs[FL_N_LAYERS];
  double grip; /* how far below the base the tab was taken */
};

G_DEFINE_FINAL_TYPE (FlObjectMarks, fl_object_marks, G_TYPE_OBJECT)

static gboolean
has_baseline (FlObjectMarks *self)
{
  const FlObject *object = fl_object_get_selected (self->session);

  return object->depth == FL_DEPTH_ROW && !object->hidden && !object->locked &&
         fl_object_measure_selected (self->session).applies;
}

static void
stroke_edged (cairo_t *cr)
{
  cairo_set_line_width (cr, 3);
  fl_cairo_set_colour (cr, 0x000000, 0.55);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, 1);
  fl_cairo_set_colour (cr, MARK_COLOUR, 1);
  cairo_stroke (cr);
}

static void
draw_corners (const FlViewport *view, FlRect bounds)
{
  for (int corner = 0; corner < 4; corner++)
    {
      const int right = corner % 2, below = corner / 2;
      const double x =
          fl_viewport_map_x (view, bounds.x + right * bounds.width) + (right ? 2.5 : -2.5);
      const double y =
          fl_viewport_map_y (view, bounds.y + below * bounds.height) + (below ? 2.5 : -2.5);

      cairo_move_to (view->cr, x + (right ? -CORNER_LENGTH : CORNER_LENGTH), y);
      cairo_line_to (view->cr, x, y);
      cairo_rel_line_to (view->cr, 0, below ? -CORNER_LENGTH : CORNER_LENGTH);
    }
  stroke_edged (view->cr);
}

/* The tab is at the room's edge, or the pane's, where it takes no stroke meant for the object. */
static void
draw_baseline (FlObjectMarks *self, const FlViewport *view, FlRect bounds)
{
  const FlObjectDepth depth = fl_object_measure_selected (self->session);
  const double y = fl_viewport_map_y (view, depth.base + 1) + 0.5;
  const double tip = MIN (fl_viewport_map_x (view, FL_ROOM_WIDTH), view->width - TAB_SIZE - 1);

  cairo_move_to (view->cr, fl_viewport_map_x (view, bounds.x), y);
  cairo_line_to (view->cr, tip, y);
  cairo_set_dash (view->cr, (const double[]){ 4, 4 }, 2, 0);
  stroke_edged (view->cr);
  cairo_set_dash (view->cr, NULL, 0, 0);

  cairo_move_to (view->cr, tip, y);
  cairo_rel_line_to (view->cr, TAB_SIZE / 2.0, -TAB_SIZE / 2.0);
  cairo_rel_line_to (view->cr, TAB_SIZE / 2.0 - 0.5, 0);
  cairo_rel_line_to (view->cr, 0, TAB_SIZE);
  cairo_rel_line_to (view->cr, 0.5 - TAB_SIZE / 2.0, 0);
  cairo_close_path (view->cr);
  fl_cairo_set_colour (view->cr, fl_palette[depth.priority], 1);
  cairo_fill_preserve (view->cr);
  stroke_edged (view->cr);

  self->tabs[view->layer] = GRAPHENE_RECT_INIT (
      (tip - view->x) / (FL_PIXEL_ASPECT * view->zoom), (y - TAB_SIZE / 2.0 - view->y) / view->zoom,
      TAB_SIZE / (FL_PIXEL_ASPECT * view->zoom), TAB_SIZE / view->zoom);
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer data)
{
  FlObjectMarks *self = data;
  FlDrawingEditor *drawing_editor = fl_session_get_drawing_editor (self->session);
  const int id = fl_drawing_editor_get_object (drawing_editor);
  FlRect bounds;

  if (phase != FL_DRAW_MARKS)
    return;
  bounds = fl_renderer_get_object (fl_drawing_editor_get_renderer (drawing_editor), id)->area;
  if (fl_drawing_find_object (fl_drawing_editor_get_drawing (drawing_editor), id) > 0 &&
      !fl_rect_is_empty (bounds))
    draw_corners (view, bounds);
  if (has_baseline (self))
    draw_baseline (self, view, bounds);
}

static gboolean
press (const FlSample *sample, FlButton button, gpointer data)
{
  FlObjectMarks *self = data;

  self->grip = sample->y - fl_object_measure_selected (self->session).base;
  return button == FL_BUTTON_PRIMARY && has_baseline (self) &&
         graphene_rect_contains_point (&self->tabs[sample->layer],
                                       &GRAPHENE_POINT_INIT (sample->x, sample->y));
}

static void
drag (const FlSample *sample, gpointer data)
{
  FlObjectMarks *self = data;
  const int row = CLAMP ((int) round (sample->y - self->grip), 0, FL_ROOM_HEIGHT - 1);
  g_autoptr (FlObject) draft = fl_object_copy (fl_object_get_selected (self->session));

  if (row == fl_object_measure_selected (self->session).base)
    return;
  draft->has_baseline = TRUE;
  draft->baseline = row;
  fl_object_show (self->session, draft);
}

static void
release (const FlSample *sample, gpointer data)
{
  FlObjectMarks *self = data;

  drag (sample, self);
  fl_session_commit (self->session, fl_session_get_project (self->session), _ ("Move Base Row"));
}

static void
fl_object_marks_class_init (FlObjectMarksClass *klass)
{
}

static void
fl_object_marks_init (FlObjectMarks *self)
{
}

FlObjectMarks *
fl_object_marks_new (FlSession *session, FlCanvas *canvas)
{
  static const FlOverlay overlay = { draw, press, drag, release };
  FlObjectMarks *self = g_object_new (FL_TYPE_OBJECT_MARKS, NULL);

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self->session = session;
  fl_canvas_add_overlay (canvas, &overlay, self);
  return self;
}
