/* unreachable, for doors and triggers */
#include "fl-check-context.h"

#include <glib/gi18n.h>

enum
{
  TRIGGER_REACH = 3, /* joins the dashes of one line */
};

static void
check_door (FlCheckContext *self, const FlDoor *door)
{
  const FlPoint middle = { door->area.x + door->area.width / 2,
                           door->area.y + door->area.height / 2 };
  FlFinding *finding;

  if (fl_terrain_find (self->terrain, fl_terrain_get_positions_in (self->terrain, door->area),
                       FL_POSITION_REACHED, NULL))
    return;
  finding = fl_check_context_report (
      self, FL_FINDING_UNREACHABLE, middle,
      _ ("Ego cannot get to door “%s”; open a way to it, or move it."), door->name);
  fl_finding_mark (finding, door->area);
  finding->route = fl_check_context_approach (self, middle);
}

/* Finds a position with @bits from which ego's foot-line touches @trigger. */
static gboolean
find_position_on (const FlTerrain *terrain, const FlComponent *trigger, guint8 bits, FlPoint *found)
{
  for (int i = 0; i < trigger->size; i++)
    if (fl_terrain_find (terrain,
                         fl_terrain_get_positions_on (terrain, fl_map_point (trigger->members[i])),
                         bits, found))
      return TRUE;
  return FALSE;
}

/* An imported game's logic may bring ego in by any edge, or put it on any wide floor. */
static gboolean
may_have_own_entrance (const FlCheckContext *self, const FlComponent *area)
{
  const FlRect all = self->terrain->bounds, own = area->bounds;

  return fl_check_context_is_imported (self) && !self->room->has_start &&
         (own.x == 0 || own.x + own.width == all.width || own.y + own.height == FL_ROOM_HEIGHT ||
          own.width >= FL_MIN_FLOOR_WIDTH);
}

/* All the triggers in one closed area have one cause, and share a finding in @by_area. */
static void
report_trigger (FlCheckContext *self,
                const FlComponent *trigger,
                const FlComponents *areas,
                FlFinding **by_area)
{
  FlPoint position;
  const guint area = find_position_on (self->terrain, trigger, FL_POSITION_STANDABLE, &position)
                         ? areas->label[fl_map_index (position)]
                         : FL_NO_COMPONENT;

  if (area != FL_NO_COMPONENT && may_have_own_entrance (self, fl_components_get (areas, area)))
    return;
  if (by_area[area] == NULL)
    {
      by_area[area] = fl_check_context_report (
          self, FL_FINDING_UNREACHABLE, fl_component_get_centre (trigger),
          area != FL_NO_COMPONENT
              ? _ ("Ego cannot get to this trigger; open a way to it, or erase it.")
              : _ ("Ego has no room to stand on this trigger; move it, or erase it."));
      by_area[area]->route = fl_check_context_approach (self, by_area[area]->position);
    }
  for (int i = 0; i < trigger->size; i++)
    fl_finding_mark (by_area[area], fl_map_pixel (trigger->members[i]));
}

static void
check_triggers (FlCheckContext *self)
{
  g_autoptr (FlComponents) triggers = fl_check_context_find_triggers (self, TRIGGER_REACH);
  g_autoptr (FlComponents) areas = NULL;
  g_autofree FlFinding **by_area = NULL;

  for (guint label = 1; label <= triggers->list->len; label++)
    {
      if (find_position_on (self->terrain, fl_components_get (triggers, label), FL_POSITION_REACHED,
                            NULL))
        continue;
      if (areas == NULL)
        {
          areas = fl_components_new (self->terrain->positions, FL_POSITION_STANDABLE, 1);
          by_area = g_new0 (FlFinding *, areas->list->len + 1);
        }
      report_trigger (self, fl_components_get (triggers, label), areas, by_area);
    }
}

void
fl_check_goals (FlCheckContext *self)
{
  for (guint i = 0; i < self->room->doors->len; i++)
    check_door (self, fl_door_at (self->room->doors, i));
  check_triggers (self);
}
