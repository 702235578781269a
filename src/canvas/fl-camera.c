#include "fl-camera.h"

#include <math.h>

/* Room to begin a stroke outside the drawing, and to see its neighbours, in its own pixels. */
#define MARGIN 3
/* Pixels of even size are worth this much of the space. */
#define MIN_EVEN_SHARE 0.85

static const double zoom_levels[] = { 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48 };

static double
get_fitting_zoom (FlRect drawing, const FlViewport *view)
{
  double fit = MIN (view->width / (FL_PIXEL_ASPECT * (drawing.width + 2.0 * MARGIN)),
                    view->height / (drawing.height + 2.0 * MARGIN));
  const double density = MAX (view->density, 1);
  const double whole = floor (fit * density);

  return whole / density >= fit * MIN_EVEN_SHARE ? MAX (whole, 1) / density : fit;
}

/* Keeps the drawing in sight: centred where it is smaller than the pane. */
static double
limit_centre (double centre, int start, int size, double visible)
{
  const double slack = MAX (0, size / 2.0 + 4 * MARGIN - visible / 2);

  return CLAMP (centre, start + size / 2.0 - slack, start + size / 2.0 + slack);
}

void
fl_camera_update_viewport (const FlCamera *self, FlRect drawing, int density, FlViewport *view)
{
  double x = drawing.x + drawing.width / 2.0, y = drawing.y + drawing.height / 2.0;

  g_return_if_fail (self != NULL);

  view->density = density;
  view->zoom = self->zoom > 0 ? self->zoom : get_fitting_zoom (drawing, view);
  if (self->zoom > 0)
    {
      x = limit_centre (self->centre_x, drawing.x, drawing.width,
                        view->width / (FL_PIXEL_ASPECT * view->zoom));
      y = limit_centre (self->centre_y, drawing.y, drawing.height, view->height / view->zoom);
    }
  view->x = floor ((view->width / 2.0 - FL_PIXEL_ASPECT * view->zoom * x) * density) / density;
  view->y = floor ((view->height / 2.0 - view->zoom * y) * density) / density;
}

static double
step_zoom (double zoom, gboolean in)
{
  for (guint i = 0; i < G_N_ELEMENTS (zoom_levels); i++)
    {
      double level = zoom_levels[in ? i : G_N_ELEMENTS (zoom_levels) - 1 - i];

      if (in ? level > zoom : level < zoom)
        return level;
    }
  return in ? zoom : 0;
}

void
fl_camera_zoom (
    FlCamera *self, FlRect drawing, const FlViewport *view, int steps, double x, double y)
{
  double zoom = view->zoom;

  for (int i = 0; i < ABS (steps); i++)
    zoom = step_zoom (zoom, steps > 0);
  if (zoom <= get_fitting_zoom (drawing, view))
    {
      *self = (FlCamera){ 0 };
      return;
    }
  /* The middle of the pixel goes to that place, so that no rounding can put another there. */
  self->zoom = zoom;
  self->centre_x =
      floor (x) + 0.5 -
      (view->x + FL_PIXEL_ASPECT * view->zoom * x - view->width / 2.0) / (FL_PIXEL_ASPECT * zoom);
  self->centre_y = floor (y) + 0.5 - (view->y + view->zoom * y - view->height / 2.0) / zoom;
}

void
fl_camera_pan (FlCamera *self, FlRect drawing, const FlViewport *view, double dx, double dy)
{
  if (self->zoom == 0)
    return;
  self->centre_x = limit_centre (self->centre_x - dx / (FL_PIXEL_ASPECT * self->zoom), drawing.x,
                                 drawing.width, view->width / (FL_PIXEL_ASPECT * self->zoom));
  self->centre_y = limit_centre (self->centre_y - dy / self->zoom, drawing.y, drawing.height,
                                 view->height / self->zoom);
}
