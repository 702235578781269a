/* depth-pop, where ego's priority changes because it steps into or out of a region. */
#include "fl-check-context.h"
#include "fl-mask.h"

#include <glib/gi18n.h>

/* Counts the pixels of ego that a step uncovers, and marks them in @finding (nullable). */
static int
count_flipped (const FlCheckContext *self, FlPoint from, FlPoint to, FlFinding *finding)
{
  const FlRect common = fl_rect_intersect (fl_check_context_get_ego_rect (self, from),
                                           fl_check_context_get_ego_rect (self, to));
  int count = 0;

  FL_FOR_EACH_PIXEL (pixel, common)
    if (fl_check_context_covers (self, from, pixel) && fl_check_context_covers (self, to, pixel) &&
        fl_check_context_hides_at (self, pixel, from) !=
            fl_check_context_hides_at (self, pixel, to))
      {
        count++;
        if (finding != NULL)
          fl_finding_mark (finding, fl_rect_from_corners (pixel, pixel));
      }
  return count;
}

static gboolean
has_one_level (const FlTerrain *terrain, FlPoint position)
{
  return (fl_terrain_get (terrain, position) &
          (FL_POSITION_REACHED | FL_POSITION_DOOR | FL_POSITION_TWO_LEVELS)) == FL_POSITION_REACHED;
}

static void
check_region (FlCheckContext *self, const FlRegion *region)
{
  const FlTerrain *terrain = self->terrain;
  const FlRect inside = fl_terrain_get_positions_in (terrain, region->area);
  FlPoint worst_from = { 0 }, worst_to = { 0 };
  int most = 0;
  FlFinding *finding;

  FL_FOR_EACH_PIXEL (to, inside)
    for (FlDirection way = FL_DIRECTION_N; has_one_level (terrain, to) && way <= FL_DIRECTION_NW;
         way++)
      {
        const FlPoint from = fl_terrain_step (terrain, to, way);
        const int count = !fl_rect_contains (inside, from) && has_one_level (terrain, from)
                              ? count_flipped (self, from, to, NULL)
                              : 0;

        if (count > most)
          {
            most = count;
            worst_from = from;
            worst_to = to;
          }
      }
  if (most < FL_MIN_NOTICED_PIXELS)
    return;
  finding = fl_check_context_report (
      self, FL_FINDING_DEPTH_POP, worst_to,
      _ ("Ego pops through scenery at the edge of the region “%s”; extend the region to where ego "
         "is clear of it."),
      region->name);
  finding->route = fl_route_new_step (terrain, worst_from, worst_to, 0);
  count_flipped (self, worst_from, worst_to, finding);
}

void
fl_check_regions (FlCheckContext *self)
{
  for (guint i = 0; i < self->room->regions->len; i++)
    if (fl_region_at (self->room->regions, i)->depth != FL_REGION_DEPTH_UNCHANGED)
      check_region (self, fl_region_at (self->room->regions, i));
}
