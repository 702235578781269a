#include "fl-depth.h"

/*
 * Ego passes from behind the object to in front of it only by a step across the top of its band.
 * That step ends, or begins, less than one step below the top, so a wall on those rows under every
 * column that ego could overlap from there rules it out.
 */
int
fl_depth_get_footprint_height (FlRect band, int base, int step)
{
  return MAX (MIN (base - band.y + 1, band.height), step);
}

static FlRect
measure_footprint (const FlObject *object, const FlSurface *shapes, FlRect band, int base)
{
  const int height = fl_depth_get_footprint_height (band, base, object->ego.step);
  const int above = object->ego.height - 1;
  const FlRect within_reach = { shapes->area.x, band.y - above, shapes->area.width,
                                above + height };
  const FlRect columns = fl_surface_get_layer_bounds (shapes, FL_LAYER_VISUAL, within_reach);

  if (fl_rect_is_empty (band) || fl_rect_is_empty (columns))
    return (FlRect){ 0 };
  return (FlRect){ columns.x, band.y, columns.width, height };
}

FlObjectDepth
fl_depth_measure (const FlObject *object, const FlSurface *shapes, const FlRules *rules)
{
  FlObjectDepth depth = { 0 };
  FlRect colour;

  if (object->depth == FL_DEPTH_PAINTED)
    return depth;
  colour = fl_surface_get_layer_bounds (shapes, FL_LAYER_VISUAL, shapes->area);
  if (fl_rect_is_empty (colour))
    return depth;

  depth.applies = TRUE;
  depth.base = object->has_baseline ? object->baseline : colour.y + colour.height - 1;
  depth.priority = object->depth == FL_DEPTH_FIXED ? object->priority
                                                   : fl_rules_get_priority (rules, depth.base);
  if (object->has_footprint)
    depth.footprint =
        measure_footprint (object, shapes, fl_rules_get_band (rules, depth.priority), depth.base);
  return depth;
}

FlSurface *
fl_depth_apply (const FlObjectDepth *depth, const FlSurface *shapes, FlRect clip)
{
  FlSurface *result = fl_surface_copy_area (
      shapes, fl_rect_intersect (fl_rect_union (shapes->area, depth->footprint), clip));
  const guint8 *restrict colours = result->layer[FL_LAYER_VISUAL];
  guint8 *restrict priorities = result->layer[FL_LAYER_PRIORITY];
  const int n_pixels = depth->applies ? result->area.width * result->area.height : 0;
  const guint8 priority = depth->priority;

  for (int i = 0; i < n_pixels; i++)
    {
      guint8 painted = priorities[i];

      priorities[i] = colours[i] == FL_CLEAR ? painted : priority;
    }
  fl_surface_fill (result, depth->footprint, (FlInk){ { FL_CLEAR, FL_CLEAR, FL_CONTROL_WALL } });
  return result;
}
