#include "fl-depth.h"

#include "fl-ground-depth.h"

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

/* One row and one priority serve every column. */
static void
measure_level (const FlObject *object,
               const FlSurface *shapes,
               FlRect colour,
               const FlRules *rules,
               FlObjectDepth *depth)
{
  depth->base = object->has_baseline ? object->baseline : colour.y + colour.height - 1;
  depth->priority = object->depth == FL_DEPTH_FIXED ? object->priority
                                                    : fl_rules_get_priority (rules, depth->base);
  if (object->has_footprint)
    fl_depth_add_wall (depth,
                       measure_footprint (object, shapes,
                                          fl_rules_get_band (rules, depth->priority), depth->base));
  for (int x = 0; x < FL_ROOM_WIDTH; x++)
    {
      depth->columns[x].row = (gint16) depth->base;
      depth->columns[x].priority = depth->priority;
      depth->columns[x].is_on_ground = x >= colour.x && x < colour.x + colour.width;
    }
}

static void
measure_flat (FlRect colour, const FlRules *rules, FlObjectDepth *depth)
{
  depth->base = colour.y + colour.height - 1;
  depth->priority = rules->blank_priority;
  for (int x = 0; x < FL_ROOM_WIDTH; x++)
    depth->columns[x].priority = depth->priority;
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
  depth.footprint_covers_paint = object->footprint_covers_paint;
  if (object->depth == FL_DEPTH_BASE)
    fl_ground_measure_depth (object, shapes, rules, &depth);
  else if (object->depth == FL_DEPTH_NONE)
    measure_flat (colour, rules, &depth);
  else
    measure_level (object, shapes, colour, rules, &depth);
  return depth;
}

gboolean
fl_depth_is_in_footprint (const FlObjectDepth *depth, FlPoint point)
{
  g_return_val_if_fail (depth != NULL, FALSE);

  return fl_rect_contains (depth->footprint, point) &&
         (depth->columns[point.x].wall[point.y / 8] & 1U << point.y % 8) != 0;
}

void
fl_depth_add_wall (FlObjectDepth *depth, FlRect rect)
{
  g_return_if_fail (depth != NULL);

  rect = fl_rect_intersect (rect, FL_ROOM_RECT);
  depth->footprint = fl_rect_union (depth->footprint, rect);
  for (int x = rect.x; x < rect.x + rect.width; x++)
    for (int y = rect.y; y < rect.y + rect.height; y++)
      depth->columns[x].wall[y / 8] |= 1U << y % 8;
}

static void
apply_priorities (const FlObjectDepth *depth, FlSurface *surface)
{
  const FlRect area = surface->area;
  guint8 by_column[2 * FL_MAX_COORDINATE + 1];
  const int width = MIN (area.width, (int) G_N_ELEMENTS (by_column));

  for (int i = 0; i < width; i++)
    by_column[i] = depth->columns[CLAMP (area.x + i, 0, FL_ROOM_WIDTH - 1)].priority;
  for (int y = area.y; y < area.y + area.height; y++)
    {
      const FlPoint start = { area.x, y };
      const guint8 *restrict colours = fl_surface_at (surface, FL_LAYER_VISUAL, start);
      guint8 *restrict priorities = fl_surface_at (surface, FL_LAYER_PRIORITY, start);

      for (int i = 0; i < width; i++)
        {
          const guint8 painted = priorities[i], automatic = by_column[i];

          priorities[i] = colours[i] == FL_CLEAR ? painted : automatic;
        }
    }
}

static void
apply_footprint (const FlObjectDepth *depth, FlSurface *surface)
{
  const FlRect area = fl_rect_intersect (depth->footprint, surface->area);

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        guint8 *control = fl_surface_at (surface, FL_LAYER_CONTROL, (FlPoint){ x, y });
        const gboolean is_opening = *control == FL_CONTROL_NONE || *control == FL_CONTROL_GATE;

        if (fl_depth_is_in_footprint (depth, (FlPoint){ x, y }) &&
            (!is_opening || depth->footprint_covers_paint))
          *control = FL_CONTROL_WALL;
      }
}

FlSurface *
fl_depth_apply (const FlObjectDepth *depth, const FlSurface *shapes, FlRect clip)
{
  FlSurface *result = fl_surface_copy_area (
      shapes, fl_rect_intersect (fl_rect_union (shapes->area, depth->footprint), clip));

  if (depth->applies)
    apply_priorities (depth, result);
  apply_footprint (depth, result);
  return result;
}

void
fl_object_paint_depth (FlObject *object, const FlObjectDepth *depth, const FlSurface *shapes)
{
  g_return_if_fail (object != NULL && depth != NULL && shapes != NULL);

  g_autoptr (FlSurface) pixels =
      fl_depth_apply (depth, shapes, fl_rect_union (shapes->area, depth->footprint));

  memset (pixels->layer[FL_LAYER_VISUAL], FL_CLEAR,
          (gsize) pixels->area.width * pixels->area.height);
  fl_object_add_paint (object, pixels);
}

void
fl_object_bake_depth (FlObject *object, const FlRules *rules)
{
  g_return_if_fail (object != NULL && rules != NULL);

  g_autoptr (FlSurface) shapes = fl_object_draw_shapes (object, fl_object_get_bounds (object));
  g_autoptr (FlSurface) seen = fl_object_draw_shapes (object, FL_ROOM_RECT);
  const FlObjectDepth depth = fl_depth_measure (object, seen, rules);

  if (depth.applies)
    fl_object_paint_depth (object, &depth, shapes);
  object->depth = FL_DEPTH_PAINTED;
}
