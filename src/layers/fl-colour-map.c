#include "fl-colour-map.h"

#include "fl-mask.h"
#include "fl-transform.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  FlColourMap map;
} presets[FL_N_COLOUR_PRESETS] = {
  { N_ ("Unchanged"), { { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 } } },
  { N_ ("Night"), { { 0, 0, 1, 1, 0, 1, 8, 8, 0, 8, 3, 1, 5, 5, 7, 7 } } },
  { N_ ("Dusk"), { { 0, 1, 8, 5, 4, 5, 4, 8, 0, 5, 2, 12, 4, 5, 14, 14 } } },
  { N_ ("Autumn"), { { 0, 1, 4, 3, 4, 5, 6, 7, 8, 9, 14, 11, 12, 12, 6, 15 } } },
  { N_ ("Winter"), { { 0, 3, 7, 3, 4, 8, 6, 7, 8, 11, 15, 11, 7, 7, 15, 15 } } },
  { N_ ("Desert"), { { 0, 1, 6, 3, 4, 4, 6, 7, 8, 9, 14, 11, 12, 12, 15, 15 } } },
  { N_ ("Darker"), { { 0, 0, 8, 1, 0, 1, 4, 8, 0, 1, 2, 3, 4, 5, 6, 7 } } },
  { N_ ("Grey"), { { 0, 0, 8, 8, 8, 8, 8, 7, 8, 8, 7, 15, 7, 7, 15, 15 } } },
};

const char *
fl_colour_preset_get_name (FlColourPreset preset)
{
  g_return_val_if_fail (preset < FL_N_COLOUR_PRESETS, NULL);
  return _ (presets[preset].name);
}

FlColourMap
fl_colour_preset_get_map (FlColourPreset preset)
{
  g_return_val_if_fail (preset < FL_N_COLOUR_PRESETS, presets[0].map);
  return presets[preset].map;
}

gboolean
fl_colour_map_apply (const FlColourMap *self, guint8 *colours, gsize n_colours)
{
  gboolean changed = FALSE;

  g_return_val_if_fail (self != NULL, FALSE);

  for (gsize i = 0; i < n_colours; i++)
    if (colours[i] < FL_N_COLOURS && self->to[colours[i]] != colours[i])
      {
        colours[i] = self->to[colours[i]];
        changed = TRUE;
      }
  return changed;
}

/* Returns NULL if no colour changes. */
static FlShape *
remap_pixels (const FlShape *shape, const FlColourMap *map)
{
  g_autoptr (FlSurface) pixels = fl_shape_dup_pixels (shape);
  g_autoptr (FlPatch) patch = NULL;

  if (!fl_colour_map_apply (map, pixels->layer[FL_LAYER_VISUAL],
                            (gsize) pixels->area.width * pixels->area.height))
    return NULL;
  patch = fl_patch_new (pixels, shape->patch);
  return fl_shape_new_patch (patch);
}

static FlShape *
remap_inks (const FlShape *shape, const FlColourMap *map)
{
  FlShape *draft = fl_shape_copy (shape);

  fl_colour_map_apply (map, &draft->ink.layer[FL_LAYER_VISUAL], 1);
  fl_colour_map_apply (map, &draft->fill.layer[FL_LAYER_VISUAL], 1);
  return draft;
}

void
fl_object_remap_colours (FlObject *self, const FlColourMap *map)
{
  g_return_if_fail (self != NULL && map != NULL);

  for (guint i = 0; i < self->shapes->len; i++)
    {
      const FlShape *shape = fl_shape_at (self->shapes, i);
      g_autoptr (FlShape) remapped =
          shape->kind == FL_SHAPE_PATCH || shape->kind == FL_SHAPE_PICTURE
              ? remap_pixels (shape, map)
              : remap_inks (shape, map);

      if (remapped != NULL && !fl_node_equal (remapped, shape))
        fl_node_set (&g_ptr_array_index (self->shapes, i), remapped);
    }
}

static void
paint_where_clear (FlObject *object, FlRect area, guint8 colour)
{
  g_autoptr (FlSurface) drawn = fl_object_draw_shapes (object, area);
  g_autoptr (FlSurface) paint = fl_surface_new (area);

  FL_FOR_EACH_PIXEL (at, area)
    if (fl_surface_get (drawn, at).layer[FL_LAYER_VISUAL] == FL_CLEAR)
      *fl_surface_at (paint, FL_LAYER_VISUAL, at) = colour;
  fl_object_add_paint (object, paint);
}

void
fl_drawing_remap_colours (FlDrawing *self, const FlColourMap *map)
{
  g_return_if_fail (self != NULL && map != NULL);

  for (guint i = 0; i < self->objects->len; i++)
    fl_object_remap_colours (fl_object_edit_at (self->objects, i), map);
  if (map->to[FL_BLANK_COLOUR] != FL_BLANK_COLOUR)
    paint_where_clear (fl_object_edit_at (self->objects, 0), fl_drawing_get_area (self),
                       map->to[FL_BLANK_COLOUR]);
}
