#include "fl-guides.h"

#include <math.h>

/* Below this, grid lines would hide the pixels between them. */
#define MIN_GRID_ZOOM 3
/* Between the cross-hair and its pixel, in the pane's pixels. */
#define CROSS_HAIR_GAP 6

static void
add_row_line (const FlViewport *view, FlRect area, int row)
{
  double left = fl_viewport_map_x (view, 0);

  cairo_rectangle (view->cr, left, fl_viewport_map_y (view, row),
                   fl_viewport_map_x (view, area.width) - left, 1);
}

void
fl_guides_draw_paper (const FlViewport *view, FlRect area)
{
  fl_viewport_fill (view, area, fl_palette[FL_BLANK_COLOUR], 1);
}

void
fl_guides_draw_chequers (const FlViewport *view, FlRect area)
{
  /* Neither grey is one of the 16 colours. */
  fl_viewport_fill (view, area, 0xDEDDDA, 1);
  for (int y = 0; y < area.height; y += 2)
    for (int x = y / 2 % 2; x < area.width; x += 2)
      fl_viewport_add_rect (view, (FlRect){ x, y, 1, MIN (2, area.height - y) });
  fl_cairo_set_colour (view->cr, 0xC8C7C4, 1);
  cairo_fill (view->cr);
}

void
fl_guides_draw_bands (const FlViewport *view, const FlRules *rules)
{
  for (int row = 1; row < FL_ROOM_HEIGHT; row++)
    if (rules->row_priority[row] != rules->row_priority[row - 1])
      add_row_line (view, FL_ROOM_RECT, row);
  /* The art is what the visual pane is for, so its lines are the faintest. */
  fl_cairo_set_colour (view->cr, 0x303030, view->layer == FL_LAYER_VISUAL ? 0.16 : 0.3);
  cairo_fill (view->cr);
}

void
fl_guides_draw_grid (const FlViewport *view, FlRect area)
{
  const double top = fl_viewport_map_y (view, 0), bottom = fl_viewport_map_y (view, area.height);

  if (view->zoom < MIN_GRID_ZOOM)
    return;
  fl_cairo_set_colour (view->cr, 0x707070, 0.35);
  for (int row = 1; row < area.height; row++)
    add_row_line (view, area, row);
  cairo_fill (view->cr);
  for (int column = 1; column < area.width; column++)
    cairo_rectangle (view->cr, fl_viewport_map_x (view, column), top, 1, bottom - top);
  cairo_fill (view->cr);
}

/* A light line beside a dark one, which shows on any colour. */
static void
draw_hair (cairo_t *cr, double x, double y, double width, double height)
{
  if (width <= 0 || height <= 0)
    return;
  cairo_rectangle (cr, x, y, width, height);
  fl_cairo_set_colour (cr, 0x000000, 0.4);
  cairo_fill (cr);
  cairo_rectangle (cr, x - (width == 1), y - (height == 1), width, height);
  fl_cairo_set_colour (cr, 0xFFFFFF, 0.4);
  cairo_fill (cr);
}

void
fl_guides_draw_cross_hair (const FlViewport *view, FlRect area, FlPoint pixel)
{
  const double left = fl_viewport_map_x (view, 0), right = fl_viewport_map_x (view, area.width);
  const double top = fl_viewport_map_y (view, 0), bottom = fl_viewport_map_y (view, area.height);
  const double x = fl_viewport_map_x (view, pixel.x + 0.5),
               y = fl_viewport_map_y (view, pixel.y + 0.5);
  const double gap = ceil (view->zoom) + CROSS_HAIR_GAP;

  if (!fl_rect_contains (area, pixel))
    return;
  draw_hair (view->cr, left, y, x - gap - left, 1);
  draw_hair (view->cr, x + gap, y, right - x - gap, 1);
  draw_hair (view->cr, x, top, 1, y - gap - top);
  draw_hair (view->cr, x, y + gap, 1, bottom - y - gap);
}
