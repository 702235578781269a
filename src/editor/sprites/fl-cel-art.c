#include "fl-cel-art.h"

#include "fl-images.h"
#include "fl-view-edit.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  TILE_PADDING = 2,
  TILE_ZOOM = 2,
  N_DIRECTIONS = 4,
};

void
fl_cel_paint (const FlCel *cel, const FlViewport *view, FlPoint foot)
{
  g_autoptr (cairo_surface_t) image = NULL;

  if (cel->width == 0 || cel->height == 0)
    return;
  image = fl_image_new_colours (g_bytes_get_data (cel->pixels, NULL), cel->width, cel->height);
  fl_viewport_paint (view, image, (FlPoint){ foot.x, foot.y - cel->height + 1 }, 1);
}

FlViewport
fl_cel_fit (cairo_t *cr, FlRect box, FlPoint size, int max_zoom)
{
  const double fit =
      MIN ((double) box.width / (FL_PIXEL_ASPECT * size.x), (double) box.height / size.y);
  const double zoom = fit >= 1 ? MIN (floor (fit), max_zoom) : fit;

  return (FlViewport){ .cr = cr,
                       .x = floor (box.x + (box.width - FL_PIXEL_ASPECT * zoom * size.x) / 2),
                       .y = floor (box.y + box.height - zoom * size.y),
                       .zoom = zoom,
                       .width = box.x + box.width,
                       .height = box.y + box.height };
}

void
fl_cel_paint_tile (const FlCel *cel, cairo_t *cr, FlRect box, FlPoint size)
{
  const FlRect inside = { box.x + TILE_PADDING, box.y + TILE_PADDING, box.width - 2 * TILE_PADDING,
                          box.height - 2 * TILE_PADDING };
  FlViewport view = fl_cel_fit (cr, inside, size, TILE_ZOOM);

  view.y -= floor ((inside.height - view.zoom * size.y) / 2);
  fl_cairo_set_colour (cr, FL_TILE_COLOUR, 1);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_fill (cr);
  fl_cel_paint (cel, &view, (FlPoint){ 0, size.y - 1 });
}

char *
fl_loop_describe (const FlView *view, int loop)
{
  static const char *const directions[N_DIRECTIONS] = {
    N_ ("Loop 0: right"),
    N_ ("Loop 1: left"),
    N_ ("Loop 2: towards you"),
    N_ ("Loop 3: away"),
  };
  /* An actor turns by itself only if it has two to four loops, and up and down only with four. */
  const int n_loops = (int) view->loops->len;
  const gboolean faces =
      n_loops == N_DIRECTIONS || (n_loops > 1 && n_loops < N_DIRECTIONS && loop < 2);
  const int source = fl_view_get_mirror (view, loop);
  g_autofree char *name =
      faces ? g_strdup (_ (directions[loop])) : g_strdup_printf (_ ("Loop %d"), loop);

  if (source == FL_NOT_MIRRORED)
    return g_steal_pointer (&name);
  /* Translators: %s is such as "Loop 1: left". */
  return g_strdup_printf (_ ("%s (mirror of loop %d)"), name, source);
}
