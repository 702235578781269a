#include "fl-resample.h"

#include <math.h>

enum
{
  ENLARGEMENT = 8,
};

/* One layer of a surface. Beyond it, its edge pixels repeat. */
typedef struct
{
  int width, height;
  guint8 *pixels;
} Grid;

static inline guint8
get (const Grid *grid, int x, int y)
{
  return grid->pixels[CLAMP (y, 0, grid->height - 1) * grid->width + CLAMP (x, 0, grid->width - 1)];
}

/* Pixel (@x, @y) of the grid at twice its size, by Scale2x's rule. */
static inline guint8
get_doubled (const Grid *grid, int x, int y)
{
  const int column = x / 2, row = y / 2, dx = x % 2 ? 1 : -1, dy = y % 2 ? 1 : -1;
  const guint8 beside = get (grid, column + dx, row);

  return beside == get (grid, column, row + dy) && beside != get (grid, column - dx, row) &&
                 beside != get (grid, column, row - dy)
             ? beside
             : grid->pixels[row * grid->width + column];
}

static Grid
double_grid (const Grid *grid)
{
  const Grid doubled = { 2 * grid->width, 2 * grid->height,
                         g_malloc_n (4 * (gsize) grid->width, grid->height) };

  for (int y = 0; y < doubled.height; y++)
    for (int x = 0; x < doubled.width; x++)
      doubled.pixels[y * doubled.width + x] = get_doubled (grid, x, y);
  return doubled;
}

/* Flips and skews only rearrange whole pixels, which is best done without smoothing. */
static gboolean
rearranges (const FlAffine *affine)
{
  return fabs (fabs (affine->xx) - 1) + fabs (fabs (affine->yy) - 1) +
             fabs (affine->xy * affine->yx) <
         1e-6;
}

/* The last doubling is made only for the pixels that are sampled. */
static void
sample_smoothly (FlSurface *to, const FlSurface *from, FlLayer layer, const FlAffine *inverse)
{
  const FlRect area = from->area;
  const Grid twice = double_grid (&(Grid){ area.width, area.height, from->layer[layer] });
  const Grid four_times = double_grid (&twice);

  FL_FOR_EACH_PIXEL (at, to->area)
    {
      const FlVector source = fl_affine_map (inverse, (FlVector){ at.x + 0.5, at.y + 0.5 });
      const double x = source.x - area.x, y = source.y - area.y;

      if (x >= 0 && y >= 0 && x < area.width && y < area.height)
        *fl_surface_at (to, layer, at) =
            get_doubled (&four_times, (int) (x * ENLARGEMENT), (int) (y * ENLARGEMENT));
    }
  g_free (twice.pixels);
  g_free (four_times.pixels);
}

static inline guint8
get_value (const FlSurface *surface, FlLayer layer, FlPoint at)
{
  return fl_rect_contains (surface->area, at) ? *fl_surface_at (surface, layer, at) : FL_CLEAR;
}

static void
sample_nearest (FlSurface *to, const FlSurface *from, FlLayer layer, const FlAffine *inverse)
{
  FL_FOR_EACH_PIXEL (at, to->area)
    *fl_surface_at (to, layer, at) = get_value (from, layer, fl_affine_map_pixel (inverse, at));
}

/* The last colour on the way from @inside to @outside, before the art ends. */
static guint8
find_edge_colour (const FlSurface *art, FlPoint inside, FlPoint outside)
{
  FlLine line = fl_line_start (inside, outside);
  guint8 colour = FL_CLEAR;

  while (get_value (art, FL_LAYER_VISUAL, line.at) != FL_CLEAR)
    {
      colour = get_value (art, FL_LAYER_VISUAL, line.at);
      if (!fl_line_next (&line))
        break;
    }
  return colour;
}

/* Sampling skips pixels, and art that loses parts of its outline looks ragged. */
static void
keep_outline (FlSurface *to, const FlSurface *from, const FlAffine *inverse)
{
  static const FlPoint steps[] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

  FL_FOR_EACH_PIXEL (at, to->area)
    for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
      {
        const FlPoint next = { at.x + steps[i].x, at.y + steps[i].y };
        guint8 *pixel = fl_surface_at (to, FL_LAYER_VISUAL, at);
        guint8 colour;

        if (*pixel == FL_CLEAR || get_value (to, FL_LAYER_VISUAL, next) != FL_CLEAR)
          continue;
        colour = find_edge_colour (from, fl_affine_map_pixel (inverse, at),
                                   fl_affine_map_pixel (inverse, next));
        if (colour < FL_N_COLOURS)
          *pixel = colour;
      }
}

static void
draw_control_line (FlSurface *surface, FlPoint from, FlPoint to, guint8 value)
{
  const FlRect area = surface->area;
  FlLine line = fl_line_start (from, to);

  do
    *fl_surface_at (surface, FL_LAYER_CONTROL,
                    (FlPoint){ CLAMP (line.at.x, area.x, area.x + area.width - 1),
                               CLAMP (line.at.y, area.y, area.y + area.height - 1) }) = value;
  while (fl_line_next (&line));
}

/* Ego would walk through a wall that had lost a pixel. Water is an area, and needs no help. */
static void
keep_control_lines (FlSurface *to, const FlSurface *from, const FlAffine *affine)
{
  static const FlPoint steps[] = { { 1, 0 }, { -1, 1 }, { 0, 1 }, { 1, 1 } };

  FL_FOR_EACH_PIXEL (at, from->area)
    {
      const guint8 value = *fl_surface_at (from, FL_LAYER_CONTROL, at);

      for (guint i = 0; value < FL_CONTROL_WATER && i < G_N_ELEMENTS (steps); i++)
        {
          const FlPoint next = { at.x + steps[i].x, at.y + steps[i].y };

          if (get_value (from, FL_LAYER_CONTROL, next) < FL_CONTROL_WATER)
            draw_control_line (to, fl_affine_map_pixel (affine, at),
                               fl_affine_map_pixel (affine, next), value);
        }
    }
}

FlSurface *
fl_surface_transform (const FlSurface *self, const FlAffine *affine)
{
  g_return_val_if_fail (self != NULL && affine != NULL, NULL);

  const FlAffine inverse = fl_affine_invert (*affine);
  FlSurface *result = fl_surface_new (fl_affine_map_rect (affine, self->area));

  for (FlLayer layer = 0; layer <= FL_LAYER_CONTROL; layer++)
    if (!fl_rect_is_empty (fl_surface_get_layer_bounds (self, layer, self->area)))
      (rearranges (affine) ? sample_nearest : sample_smoothly) (result, self, layer, &inverse);
  if (!rearranges (affine))
    keep_outline (result, self, &inverse);
  if (!rearranges (affine) || !fl_affine_keeps_axes (affine))
    keep_control_lines (result, self, affine);
  return result;
}

FlMask *
fl_mask_transform (const FlMask *self, const FlAffine *affine)
{
  g_return_val_if_fail (self != NULL && affine != NULL, NULL);

  const FlAffine inverse = fl_affine_invert (*affine);
  FlMask *result = fl_mask_new (fl_affine_map_rect (affine, self->area));

  FL_FOR_EACH_PIXEL (at, result->area)
    *fl_mask_at (result, at) = fl_mask_contains (self, fl_affine_map_pixel (&inverse, at));
  return result;
}
