#include "fl-region-effects.h"

#include "fl-mask.h"
#include "fl-pixel-map.h"

gboolean
fl_region_has_effect (const FlRegion *self)
{
  g_return_val_if_fail (self != NULL, FALSE);
  return self->depth != FL_REGION_DEPTH_UNCHANGED || self->opens_gates;
}

static gboolean
spans_sideways (FlRect wide, FlRect tall)
{
  return wide.x < tall.x && tall.x + tall.width < wide.x + wide.width && tall.y < wide.y &&
         wide.y + wide.height < tall.y + tall.height;
}

gboolean
fl_region_crosses (const FlRegion *self, const FlRegion *other)
{
  g_return_val_if_fail (self != NULL && other != NULL, FALSE);
  return spans_sideways (self->area, other->area) || spans_sideways (other->area, self->area);
}

/*
 * The commonest priority that would hide ego's feet, so that a bough in front does not count. A
 * sloping or arched bridge has a run of bands, and then the nearest counts.
 */
static guint8
find_scenery_priority (FlRect area, const FlPlanes *planes, const FlRules *rules)
{
  const FlRect inside = fl_rect_intersect (area, FL_ROOM_RECT);
  guint counts[FL_MAX_PRIORITY + 1] = { 0 };
  guint8 best = 0;

  FL_FOR_EACH_PIXEL (point, inside)
    {
      const guint8 priority = planes->layer[FL_LAYER_PRIORITY][fl_map_index (point)];

      counts[priority] += priority > fl_rules_get_priority (rules, point.y);
    }
  for (int priority = 1; priority <= FL_N_BANDS; priority++)
    if (counts[priority] > counts[best])
      best = priority;
  while (best != 0 && best < FL_N_BANDS && counts[best + 1] > 0)
    best++;
  return best;
}

guint8
fl_region_get_priority (const FlRegion *self, const FlPlanes *planes, const FlRules *rules)
{
  g_return_val_if_fail (self != NULL && rules != NULL, 0);

  if (self->depth == FL_REGION_DEPTH_FIXED)
    return MAX (self->priority, rules->blank_priority);
  if (self->depth == FL_REGION_DEPTH_SCENERY)
    return find_scenery_priority (self->area, planes, rules);
  return 0;
}

gboolean
fl_room_has_region_on_scenery (const FlRoom *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (guint i = 0; i < self->regions->len; i++)
    if (fl_region_at (self->regions, i)->depth == FL_REGION_DEPTH_SCENERY)
      return TRUE;
  return FALSE;
}
