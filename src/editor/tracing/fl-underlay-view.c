/*
 * What the pane shows of the photograph is scanned once, in the background, to the screen's own
 * pixels. Painting then costs the same whatever the photograph's size.
 */

#include "fl-underlay-view.h"

#include "fl-placing.h"
#include "fl-scanning.h"

#include <math.h>

/* Everything that decides a scan's pixels, but for the photograph. */
typedef struct
{
  FlQuad quad;
  FlPoint size;
  graphene_rect_t area; /* as a part of the room, which is the unit square */
} Sight;

struct _FlUnderlayView
{
  GObject parent_instance;

  FlUnderlayLoader *underlay_loader;
  FlCanvas *canvas;
  GtkWidget *widget; /* which owns this */

  FlPhoto *photo;
  cairo_surface_t *image; /* nullable */
  Sight shown, asked;
  FlJob *scanning;
};

G_DEFINE_FINAL_TYPE (FlUnderlayView, fl_underlay_view, G_TYPE_OBJECT)

static Sight
get_sight (FlUnderlayView *self, const FlViewport *view, const FlUnderlay *underlay)
{
  const int density = gtk_widget_get_scale_factor (self->widget);
  const FlRect room = fl_viewport_map_rect (view, FL_ROOM_RECT);
  const FlRect seen = fl_rect_intersect (room, (FlRect){ 0, 0, view->width, view->height });
  const graphene_rect_t area = GRAPHENE_RECT_INIT (
      (double) (seen.x - room.x) / room.width, (double) (seen.y - room.y) / room.height,
      (double) seen.width / room.width, (double) seen.height / room.height);
  const FlQuad part =
      fl_quad_from_box (area.origin.x, area.origin.y, area.size.width, area.size.height);

  return (Sight){ fl_quad_get_part (&underlay->room, &part),
                  { seen.width * density, seen.height * density },
                  area };
}

static gboolean
sight_equal (const Sight *a, const Sight *b)
{
  return fl_quad_equal (&a->quad, &b->quad) && fl_point_equal (a->size, b->size) &&
         graphene_rect_equal (&a->area, &b->area);
}

static void
on_scanned (gpointer owner, cairo_surface_t *image)
{
  FlUnderlayView *self = owner;

  g_clear_pointer (&self->image, cairo_surface_destroy);
  self->image = image;
  self->shown = self->asked;
  fl_canvas_queue_draw (self->canvas);
}

static void
ask_for (FlUnderlayView *self, Sight sight)
{
  if (self->scanning != NULL || sight.size.x == 0 ||
      (self->image != NULL && sight_equal (&sight, &self->shown)))
    return;
  self->asked = sight;
  fl_scan_start (&self->scanning, self, self->photo, &sight.quad, sight.size, on_scanned);
}

/* After a zoom or a pan, the last scan is stretched to its new place until the next is ready. */
static void
paint (FlUnderlayView *self, const FlViewport *view, double alpha)
{
  const FlRect room = fl_viewport_map_rect (view, FL_ROOM_RECT);
  const graphene_rect_t *area = &self->shown.area;

  cairo_translate (view->cr, room.x + roundf (area->origin.x * room.width),
                   room.y + roundf (area->origin.y * room.height));
  cairo_scale (view->cr, MAX (roundf (area->size.width * room.width), 1.0) / self->shown.size.x,
               MAX (roundf (area->size.height * room.height), 1.0) / self->shown.size.y);
  cairo_set_source_surface (view->cr, self->image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (view->cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha (view->cr, alpha);
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer data)
{
  FlUnderlayView *self = data;
  const FlUnderlay *underlay = fl_underlay_loader_get_underlay (self->underlay_loader);
  const gboolean is_being_placed =
      fl_drawing_editor_get_tool (fl_canvas_get_drawing_editor (self->canvas)) == FL_TOOL_UNDERLAY;

  if (self->photo == NULL || view->layer != FL_LAYER_VISUAL || underlay->done ||
      (underlay->hidden && !is_being_placed) ||
      phase != (underlay->over_art ? FL_DRAW_OVER_ART : FL_DRAW_UNDER_ART))
    return;
  ask_for (self, get_sight (self, view, underlay));
  if (self->image != NULL)
    paint (self, view, underlay->opacity / 100.0);
}

static void
on_underlay_loader_changed (FlUnderlayView *self)
{
  FlPhoto *photo = fl_underlay_loader_get_photo (self->underlay_loader);

  if (photo != self->photo)
    {
      g_clear_pointer (&self->photo, fl_photo_unref);
      g_clear_pointer (&self->image, cairo_surface_destroy);
      self->photo = photo != NULL ? fl_photo_ref (photo) : NULL;
      fl_job_cancel (&self->scanning);
    }
  fl_canvas_queue_draw (self->canvas);
}

static void
fl_underlay_view_finalize (GObject *object)
{
  FlUnderlayView *self = FL_UNDERLAY_VIEW (object);

  g_clear_pointer (&self->photo, fl_photo_unref);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_object_unref (self->underlay_loader);
  g_object_unref (self->canvas);
  G_OBJECT_CLASS (fl_underlay_view_parent_class)->finalize (object);
}

static void
fl_underlay_view_class_init (FlUnderlayViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_underlay_view_finalize;
}

static void
fl_underlay_view_init (FlUnderlayView *self)
{
}

FlUnderlayView *
fl_underlay_view_new (FlUnderlayLoader *underlay_loader, FlCanvas *canvas, GtkWidget *widget)
{
  static const FlOverlay overlay = { .draw = draw };
  FlUnderlayView *self = g_object_new (FL_TYPE_UNDERLAY_VIEW, NULL);

  g_return_val_if_fail (FL_IS_UNDERLAY_LOADER (underlay_loader), NULL);

  self->canvas = g_object_ref (canvas);
  self->underlay_loader = g_object_ref (underlay_loader);
  self->widget = widget;
  fl_canvas_add_overlay (self->canvas, &overlay, self);
  g_signal_connect_object (underlay_loader, "changed", G_CALLBACK (on_underlay_loader_changed),
                           self, G_CONNECT_SWAPPED);
  return self;
}
