#include "fl-room.h"

#include "fl-dismissal.h"
#include "fl-error.h"

#include <glib/gi18n.h>

#define EXIT_RANGE                                                                                 \
  .min = FL_EXIT_CLOSED, .max = FL_MAX_ROOM_NUMBER, .initial = FL_EXIT_BY_MAP,                     \
  .holds = FL_HOLDS_ROOM

static const FlField door_fields[] = {
  FL_ID_FIELD (FlDoor),
  FL_FIELD (FlDoor, name, "name", STRING),
  FL_FIELD (FlDoor, area, "area", RECT, .max = FL_ROOM_HEIGHT),
  FL_FIELD (FlDoor, target, "target", INT, .max = FL_MAX_ROOM_NUMBER, .holds = FL_HOLDS_ROOM),
  FL_FIELD (FlDoor, arrival, "arrival", POINT, .max = FL_ROOM_HEIGHT - 1),
  { 0 },
};

static const char *const depth_nicks[] = { "unchanged", "scenery", "fixed", NULL };

static const FlField region_fields[] = {
  FL_ID_FIELD (FlRegion),
  FL_FIELD (FlRegion, name, "name", STRING),
  FL_FIELD (FlRegion, area, "area", RECT, .max = FL_ROOM_HEIGHT),
  FL_FIELD (FlRegion, depth, "depth", ENUM, .nicks = depth_nicks),
  /* At priority 15 ego would pass through walls. */
  FL_FIELD (
      FlRegion, priority, "priority", INT, .min = 1, .max = FL_N_BANDS, .initial = FL_N_BANDS),
  FL_FIELD (FlRegion, opens_gates, "opens-gates", BOOLEAN),
  { 0 },
};

static const FlField room_fields[] = {
  FL_ID_FIELD (FlRoom),
  FL_FIELD (FlRoom,
            number,
            "number",
            INT,
            .max = FL_MAX_ROOM_NUMBER,
            .initial = 1,
            .holds = FL_HOLDS_NUMBER),
  FL_FIELD (FlRoom, name, "name", STRING),
  FL_FIELD (FlRoom, has_start, "has-start", BOOLEAN),
  FL_FIELD (FlRoom, start, "start", POINT, .max = FL_ROOM_HEIGHT - 1),
  FL_FIELD (FlRoom,
            horizon,
            "horizon",
            INT,
            .min = FL_HORIZON_BY_RULES,
            .max = FL_ROOM_HEIGHT - 2,
            .initial = FL_HORIZON_BY_RULES),
  FL_FIELD (
      FlRoom, music, "music", INT, .min = FL_NO_SOUND, .max = FL_MAX_ID, .initial = FL_NO_SOUND),
  FL_FIELD (FlRoom, on_map, "on-map", BOOLEAN),
  FL_FIELD (FlRoom, cell, "cell", POINT, .max = FL_MAX_ROOM_NUMBER),
  FL_FIELD (FlRoom, exits[FL_SIDE_TOP], "exit-top", INT, EXIT_RANGE),
  FL_FIELD (FlRoom, exits[FL_SIDE_RIGHT], "exit-right", INT, EXIT_RANGE),
  FL_FIELD (FlRoom, exits[FL_SIDE_BOTTOM], "exit-bottom", INT, EXIT_RANGE),
  FL_FIELD (FlRoom, exits[FL_SIDE_LEFT], "exit-left", INT, EXIT_RANGE),
  FL_FIELD (FlRoom, doors, "doors", LIST, .max = 255, .type = &fl_door_type),
  FL_FIELD (FlRoom, regions, "regions", LIST, .max = 255, .type = &fl_region_type),
  FL_FIELD (FlRoom, logic, "logic", LOGIC),
  FL_LOGIC_FILE_FIELDS (FlRoom),
  FL_FIELD (FlRoom, underlay, "underlay", NODE, .type = &fl_underlay_type),
  FL_FIELD (FlRoom, links, "links", LIST, .max = FL_N_LAYERS, .type = &fl_link_type),
  FL_FIELD (FlRoom, dismissals, "dismissals", LIST, .max = 10000, .type = &fl_dismissal_type),
  FL_FIELD (FlRoom, drawing, "drawing", NODE, .type = &fl_drawing_type),
  { 0 },
};

static gboolean
validate_room (gconstpointer node, GError **error)
{
  const FlRoom *self = node;

  if (self->drawing != NULL && fl_rect_equal (fl_drawing_get_area (self->drawing), FL_ROOM_RECT))
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("a room needs a drawing of %d × %d pixels"),
               FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  return FALSE;
}

const FlNodeType fl_door_type = { sizeof (FlDoor), door_fields, NULL };
const FlNodeType fl_region_type = { sizeof (FlRegion), region_fields, NULL };
const FlNodeType fl_room_type = { sizeof (FlRoom), room_fields, validate_room };

FlRoom *
fl_room_new (const char *name, const FlDrawing *drawing)
{
  FlRoom *self = fl_node_new (&fl_room_type);

  fl_node_set_string (&self->name, name);
  self->drawing =
      drawing != NULL ? fl_node_ref (drawing) : fl_drawing_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  return self;
}

int
fl_room_get_horizon (const FlRoom *self, const FlRules *rules)
{
  g_return_val_if_fail (self != NULL, 0);
  return self->horizon == FL_HORIZON_BY_RULES ? rules->default_horizon : self->horizon;
}

FlPoint
fl_room_get_start (const FlRoom *self)
{
  g_return_val_if_fail (self != NULL, (FlPoint){ 0 });
  return self->has_start ? self->start : (FlPoint){ 80, 160 };
}

int
fl_room_find_link (const FlRoom *self, FlLayer layer)
{
  g_return_val_if_fail (self != NULL, 0);

  for (guint i = 0; i < self->links->len; i++)
    if (fl_link_at (self->links, i)->layer == layer)
      return (int) i;
  return -1;
}
