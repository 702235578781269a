#include "fl-tiles.h"

enum
{
  TILE_WIDTH = 40,
  TILE_HEIGHT = 12,
};

static int
round_down (int value, int step)
{
  return value - ((value % step) + step) % step;
}

static FlShape *
copy_with_pixels (const FlShape *shape, const FlSurface *pixels)
{
  FlPatch *patch = fl_patch_new (pixels, NULL);
  FlShape *copy;

  if (patch == NULL)
    return NULL;
  copy = fl_shape_copy (shape);
  fl_patch_unref (copy->patch);
  copy->patch = patch;
  return copy;
}

GPtrArray *
fl_tiles_split (const FlShape *shape)
{
  g_autoptr (FlSurface) whole = NULL;
  GPtrArray *tiles;
  FlRect area;

  g_return_val_if_fail (shape != NULL && shape->patch != NULL, NULL);

  tiles = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_node_unref);
  area = fl_patch_get_area (shape->patch);
  whole = fl_patch_unpack (shape->patch, area);
  for (int y = round_down (area.y, TILE_HEIGHT); y < area.y + area.height; y += TILE_HEIGHT)
    for (int x = round_down (area.x, TILE_WIDTH); x < area.x + area.width; x += TILE_WIDTH)
      {
        g_autoptr (FlSurface) pixels =
            fl_surface_copy_area (whole, (FlRect){ x, y, TILE_WIDTH, TILE_HEIGHT });
        FlShape *tile = copy_with_pixels (shape, pixels);

        if (tile != NULL)
          g_ptr_array_add (tiles, tile);
      }
  return tiles;
}

FlRect
fl_tiles_get_area (const GPtrArray *shapes, guint start)
{
  FlRect area = { 0 };

  g_return_val_if_fail (shapes != NULL, area);

  for (guint i = start; i < shapes->len; i++)
    area = fl_rect_union (area, fl_shape_get_bounds (fl_shape_at (shapes, i)));
  return area;
}

static gboolean
covers_other_pixels (const FlSurface *tile, const FlSurface *whole)
{
  if (fl_rect_is_empty (fl_surface_get_layer_bounds (whole, FL_LAYER_VISUAL, tile->area)) &&
      fl_rect_is_empty (fl_surface_get_layer_bounds (whole, FL_LAYER_PRIORITY, tile->area)) &&
      fl_rect_is_empty (fl_surface_get_layer_bounds (whole, FL_LAYER_CONTROL, tile->area)))
    return FALSE;
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (int i = 0; i < tile->area.width * tile->area.height; i++)
      {
        const FlPoint at = { tile->area.x + i % tile->area.width,
                             tile->area.y + i / tile->area.width };
        const guint8 above = tile->layer[layer][i], below = *fl_surface_at (whole, layer, at);

        if (above != FL_CLEAR && below != FL_CLEAR && above != below)
          return TRUE;
      }
  return FALSE;
}

gboolean
fl_tiles_join (GPtrArray *shapes, guint start)
{
  g_autoptr (FlSurface) whole = NULL;
  gboolean overlaps = FALSE;
  FlShape *joined;

  g_return_val_if_fail (shapes != NULL && start < shapes->len, FALSE);

  whole = fl_surface_new (fl_tiles_get_area (shapes, start));
  for (guint i = start; i < shapes->len; i++)
    {
      const FlPatch *patch = fl_shape_at (shapes, i)->patch;
      g_autoptr (FlSurface) tile = fl_patch_unpack (patch, fl_patch_get_area (patch));

      overlaps = overlaps || covers_other_pixels (tile, whole);
      fl_surface_paste (whole, tile, tile->area);
    }
  joined = copy_with_pixels (fl_shape_at (shapes, start), whole);
  g_ptr_array_set_size (shapes, start);
  g_ptr_array_add (shapes, joined);
  return overlaps;
}
