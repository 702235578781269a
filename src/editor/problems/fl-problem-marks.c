#include "fl-problem-marks.h"

#include "fl-route.h"
#include "fl-sample.h"

#define FAULT_COLOUR 0xFF2D95
#define REACH_COLOUR 0x3584E4
#define STANDING_COLOUR 0xF6D32D
#define TINT_ALPHA 0.45
#define FAULT_ALPHA 0.8

enum
{
  FRAME_MARGIN = 2, /* pixels across, and twice as many down */
};

struct _FlProblemMarks
{
  GObject parent_instance;
  FlCanvas *canvas;
  const FlReport *report;
  const FlFinding *finding;
  gboolean show_standing, show_reach;
  cairo_surface_t *floor, *fault; /* drawn when they are first needed */
};

G_DEFINE_FINAL_TYPE (FlProblemMarks, fl_problem_marks, G_TYPE_OBJECT)

enum
{
  PROP_SHOW_STANDING = 1,
  PROP_SHOW_REACH,
};

static cairo_surface_t *
new_image (guint32 **pixels)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, FL_ROOM_WIDTH, FL_ROOM_HEIGHT);

  *pixels = (guint32 *) cairo_image_surface_get_data (image);
  return image;
}

static guint32
make_opaque (guint32 colour)
{
  return 0xFF000000 | colour;
}

/* Tints every pixel that ego's foot-line covers from a position that has @bit. */
static void
tint_positions (const FlReport *report, FlPositionFlags bit, guint32 colour, guint32 *pixels)
{
  int remaining = 0;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      remaining = report->positions[i] & bit ? report->ego_width : remaining - 1;
      if (remaining > 0)
        pixels[i] = make_opaque (colour);
    }
}

static cairo_surface_t *
draw_floor (const FlProblemMarks *self)
{
  guint32 *pixels;
  cairo_surface_t *image = new_image (&pixels);

  if (self->show_standing)
    tint_positions (self->report, FL_POSITION_STANDABLE, STANDING_COLOUR, pixels);
  if (self->show_reach)
    tint_positions (self->report, FL_POSITION_REACHED, REACH_COLOUR, pixels);
  cairo_surface_mark_dirty (image);
  return image;
}

static cairo_surface_t *
draw_fault (const FlFinding *finding)
{
  guint32 *pixels;
  cairo_surface_t *image = new_image (&pixels);

  for (guint i = 0; i < finding->pixels->len; i++)
    pixels[fl_map_index (g_array_index (finding->pixels, FlPoint, i))] = make_opaque (FAULT_COLOUR);
  cairo_surface_mark_dirty (image);
  return image;
}

/* The way that the middle of ego's foot-line takes. */
static void
draw_route (const FlViewport *view, const GArray *route, int ego_width)
{
  static const double dashes[] = { 4, 3 };

  for (guint i = 0; i < route->len; i++)
    {
      const double x =
          view->x + (fl_route_get (route, i).x + ego_width / 2.0) * FL_PIXEL_ASPECT * view->zoom;
      const double y = view->y + (fl_route_get (route, i).y + 0.5) * view->zoom;

      cairo_line_to (view->cr, x, y);
    }
  cairo_save (view->cr);
  cairo_set_line_width (view->cr, 3);
  fl_cairo_set_colour (view->cr, 0x000000, 0.6);
  cairo_stroke_preserve (view->cr);
  cairo_set_line_width (view->cr, 1.5);
  cairo_set_dash (view->cr, dashes, G_N_ELEMENTS (dashes), 0);
  fl_cairo_set_colour (view->cr, 0xFFFFFF, 1);
  cairo_stroke (view->cr);
  cairo_restore (view->cr);
}

static void
draw_finding (FlProblemMarks *self, const FlViewport *view)
{
  const FlRect area = self->finding->area;

  if (self->fault == NULL)
    self->fault = draw_fault (self->finding);
  if (self->finding->route != NULL)
    draw_route (view, self->finding->route, self->report->ego_width);
  fl_viewport_paint (view, self->fault, (FlPoint){ 0, 0 }, FAULT_ALPHA);
  fl_viewport_frame (
      view,
      fl_rect_intersect ((FlRect){ area.x - FRAME_MARGIN, area.y - 2 * FRAME_MARGIN,
                                   area.width + 2 * FRAME_MARGIN, area.height + 4 * FRAME_MARGIN },
                         FL_ROOM_RECT),
      FAULT_COLOUR);
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer user_data)
{
  FlProblemMarks *self = user_data;

  if (phase == FL_DRAW_MARKS && self->finding != NULL)
    draw_finding (self, view);
  if (phase != FL_DRAW_TINTS || self->report == NULL || !(self->show_standing || self->show_reach))
    return;
  if (self->floor == NULL)
    self->floor = draw_floor (self);
  fl_viewport_paint (view, self->floor, (FlPoint){ 0, 0 }, TINT_ALPHA);
}

static void
forget_images (FlProblemMarks *self)
{
  g_clear_pointer (&self->floor, cairo_surface_destroy);
  g_clear_pointer (&self->fault, cairo_surface_destroy);
}

void
fl_problem_marks_set (FlProblemMarks *self, const FlReport *report, const FlFinding *finding)
{
  g_return_if_fail (FL_IS_PROBLEM_MARKS (self));

  if (self->finding != NULL || finding != NULL || self->show_standing || self->show_reach)
    fl_canvas_queue_draw (self->canvas);
  self->report = report;
  self->finding = finding;
  forget_images (self);
}

static gboolean *
get_switch (GObject *object, guint id)
{
  FlProblemMarks *self = FL_PROBLEM_MARKS (object);

  return id == PROP_SHOW_STANDING ? &self->show_standing : &self->show_reach;
}

static void
fl_problem_marks_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, *get_switch (object, id));
}

static void
fl_problem_marks_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  *get_switch (object, id) = g_value_get_boolean (value);
  forget_images (FL_PROBLEM_MARKS (object));
  fl_canvas_queue_draw (FL_PROBLEM_MARKS (object)->canvas);
}

static void
fl_problem_marks_finalize (GObject *object)
{
  forget_images (FL_PROBLEM_MARKS (object));
  g_object_unref (FL_PROBLEM_MARKS (object)->canvas);
  G_OBJECT_CLASS (fl_problem_marks_parent_class)->finalize (object);
}

static void
fl_problem_marks_class_init (FlProblemMarksClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fl_problem_marks_get_property;
  object_class->set_property = fl_problem_marks_set_property;
  object_class->finalize = fl_problem_marks_finalize;
  g_object_class_install_property (
      object_class, PROP_SHOW_STANDING,
      g_param_spec_boolean ("show-standing", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_SHOW_REACH,
                                   g_param_spec_boolean ("show-reach", NULL, NULL, FALSE, flags));
}

static void
fl_problem_marks_init (FlProblemMarks *self)
{
}

FlProblemMarks *
fl_problem_marks_new (FlCanvas *canvas)
{
  static const FlOverlay overlay = { .draw = draw };
  FlProblemMarks *self = g_object_new (FL_TYPE_PROBLEM_MARKS, NULL);

  g_return_val_if_fail (FL_IS_CANVAS (canvas), NULL);

  self->canvas = g_object_ref (canvas);
  fl_canvas_add_overlay (canvas, &overlay, self);
  return self;
}
