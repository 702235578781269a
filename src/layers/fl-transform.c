#include "fl-transform.h"

#include "fl-resample.h"

#include <math.h>

FlSurface *
fl_shape_dup_pixels (const FlShape *shape)
{
  FlSurface *pixels;

  g_return_val_if_fail (shape != NULL, NULL);

  if (shape->kind == FL_SHAPE_PATCH)
    return fl_patch_unpack (shape->patch, (FlRect){ 0 });
  pixels = fl_surface_new (fl_shape_get_bounds (shape));
  fl_shape_draw (shape, pixels);
  return pixels;
}

static double
get_spread (int size, double stretch)
{
  return size > 1 ? MAX (size - 1 / stretch, 0) / (size - 1) : 1;
}

/* Lines stay thin, so points must move out a little further for a figure to fill the scaled @box.
 */
static FlAffine
adapt_to_points (const FlAffine *affine, FlRect box)
{
  const FlVector stretch = fl_affine_get_stretch (affine);
  const FlVector middle = { box.x + box.width / 2.0, box.y + box.height / 2.0 };

  if (!fl_affine_keeps_axes (affine))
    return *affine;
  return fl_affine_then (fl_affine_scale (middle, get_spread (box.width, stretch.x),
                                          get_spread (box.height, stretch.y)),
                         *affine);
}

static FlPoint
map_ground_point (FlPoint point, gconstpointer affine)
{
  return fl_affine_map_pixel (affine, point);
}

static FlPoint
map_shape_point (FlPoint point, gpointer affine)
{
  return fl_affine_map_pixel (affine, point);
}

/* Returns NULL if nothing is left of it. */
static FlShape *
transform_shape (const FlShape *shape, const FlAffine *affine, FlAffine for_points)
{
  g_autoptr (FlShape) draft = fl_shape_copy (shape);
  g_autoptr (FlSurface) pixels = NULL;
  g_autoptr (FlSurface) resampled = NULL;
  g_autoptr (FlPatch) patch = NULL;

  if (fl_shape_map_points (draft, map_shape_point, &for_points, fl_affine_keeps_axes (affine)))
    return g_steal_pointer (&draft);
  pixels = fl_shape_dup_pixels (shape);
  resampled = fl_surface_transform (pixels, affine);
  patch = fl_patch_new (resampled, NULL);
  return patch != NULL ? fl_shape_new_patch (patch) : NULL;
}

static gboolean
has_paint_and_figures (const FlObject *object)
{
  const GPtrArray *shapes = object->shapes;

  if (shapes->len < 2 || fl_shape_at (shapes, shapes->len - 1)->kind != FL_SHAPE_PATCH)
    return FALSE;
  for (guint i = 0; i < shapes->len; i++)
    if (fl_shape_has_points (fl_shape_at (shapes, i)))
      return TRUE;
  return FALSE;
}

static inline guint8
get_colour (const FlSurface *surface, FlPoint at)
{
  return fl_rect_contains (surface->area, at) ? *fl_surface_at (surface, FL_LAYER_VISUAL, at)
                                              : FL_CLEAR;
}

/* Of FlPoint: the pixels that have no colour in @after, but came from one that had in @before. */
static GArray *
find_gaps (const FlSurface *before, const FlSurface *after, const FlAffine *affine)
{
  const FlAffine inverse = fl_affine_invert (*affine);
  GArray *gaps = g_array_new (FALSE, FALSE, sizeof (FlPoint));

  FL_FOR_EACH_PIXEL (at, after->area)
    if (get_colour (after, at) == FL_CLEAR &&
        get_colour (before, fl_affine_map_pixel (&inverse, at)) != FL_CLEAR)
      g_array_append_val (gaps, at);
  return gaps;
}

/* Spreads @paint into the @gaps that it touches. Returns whether there were any. */
static gboolean
spread_paint (FlSurface *paint, GArray *gaps)
{
  static const FlPoint steps[] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
  const guint n_before = gaps->len;

  for (guint i = gaps->len; i-- > 0;)
    for (guint step = 0; step < G_N_ELEMENTS (steps); step++)
      {
        const FlPoint at = g_array_index (gaps, FlPoint, i);
        const guint8 colour =
            get_colour (paint, (FlPoint){ at.x + steps[step].x, at.y + steps[step].y });

        if (colour < FL_N_COLOURS)
          {
            *fl_surface_at (paint, FL_LAYER_VISUAL, at) = colour;
            g_array_remove_index_fast (gaps, i);
            break;
          }
      }
  return gaps->len < n_before;
}

/* A redrawn outline is as thin as it was, so the paint inside it must grow to meet it. */
static void
close_gaps (FlObject *self, const FlSurface *before, const FlAffine *affine)
{
  g_autoptr (FlSurface) after = fl_object_draw_shapes (self, fl_object_get_bounds (self));
  g_autoptr (GArray) gaps = find_gaps (before, after, affine);
  g_autoptr (FlSurface) paint = fl_object_dup_paint (self, after->area);
  const FlVector stretch = fl_affine_get_stretch (affine);
  int n_rounds = (int) ceil (MAX (stretch.x, stretch.y));

  while (n_rounds > 0 && spread_paint (paint, gaps))
    n_rounds--;
  fl_object_set_paint (self, paint);
}

static void
transform_shapes (FlObject *self, const FlAffine *affine, FlAffine for_points)
{
  g_autoptr (FlSurface) before = has_paint_and_figures (self)
                                     ? fl_object_draw_shapes (self, fl_object_get_bounds (self))
                                     : NULL;

  for (guint i = self->shapes->len; i-- > 0;)
    {
      g_autoptr (FlShape) shape =
          transform_shape (fl_shape_at (self->shapes, i), affine, for_points);

      if (shape != NULL)
        fl_node_set (&g_ptr_array_index (self->shapes, i), shape);
      else
        g_ptr_array_remove_index (self->shapes, i);
    }
  if (before != NULL)
    close_gaps (self, before, affine);
}

void
fl_object_transform (FlObject *self, const FlAffine *affine)
{
  g_return_if_fail (self != NULL && affine != NULL);

  const FlRect box = fl_object_get_bounds (self);
  const FlAffine for_points = adapt_to_points (affine, box);

  if (fl_affine_is_translation (affine))
    {
      fl_object_move (self, fl_affine_map_pixel (affine, (FlPoint){ 0, 0 }));
      return;
    }
  transform_shapes (self, affine, for_points);
  /* Or every copy of the piece, in every room, would take this size and angle. */
  self->piece = 0;

  /* Turned over, it stands on what was its top, so its ground and base are worked out anew. */
  if (affine->yy <= 0)
    {
      g_ptr_array_set_size (self->ground, 0);
      self->has_baseline = FALSE;
    }
  fl_ground_transform (self->ground, map_ground_point, &for_points);
  if (self->has_baseline)
    {
      const FlPoint base =
          fl_affine_map_pixel (&for_points, (FlPoint){ box.x + box.width / 2, self->baseline });

      self->baseline = CLAMP (base.y, -FL_MAX_COORDINATE, FL_MAX_COORDINATE);
    }
}
