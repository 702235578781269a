#include "fl-check-context.h"

FlFinding *
fl_check_context_report (
    FlCheckContext *self, FlFindingKind kind, FlPoint position, const char *format, ...)
{
  FlFinding *finding;
  va_list arguments;

  va_start (arguments, format);
  finding =
      fl_finding_new (kind, self->room->number, position, g_strdup_vprintf (format, arguments));
  va_end (arguments);
  g_ptr_array_add (self->findings, finding);
  return finding;
}

FlTerrain *
fl_check_context_edit_terrain (FlCheckContext *self)
{
  if (self->own_terrain == NULL)
    self->terrain = self->own_terrain = g_memdup2 (self->terrain, sizeof (FlTerrain));
  return self->own_terrain;
}

FlRect
fl_check_context_get_foot_line (const FlCheckContext *self, FlPoint position)
{
  return (FlRect){ position.x, position.y, self->terrain->walker.width, 1 };
}

FlComponents *
fl_check_context_find_triggers (const FlCheckContext *self, int reach)
{
  guint8 map[FL_ROOM_PIXELS];

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    map[i] = self->terrain->painted->layer[FL_LAYER_CONTROL][i] == FL_CONTROL_TRIGGER;
  return fl_components_new (map, TRUE, reach);
}

GArray *
fl_check_context_approach (const FlCheckContext *self, FlPoint target)
{
  const FlTerrain *terrain = self->terrain;
  int best = G_MAXINT;
  FlPoint nearest;

  target.x -= terrain->walker.width / 2;
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if ((terrain->positions[i] & (FL_POSITION_REACHED | FL_POSITION_DOOR)) == FL_POSITION_REACHED &&
        fl_map_distance (fl_map_point (i), target) < best)
      {
        nearest = fl_map_point (i);
        best = fl_map_distance (nearest, target);
      }
  return best != G_MAXINT
             ? fl_route_new_arriving (terrain, nearest, fl_map_advance (target, nearest, -1))
             : NULL;
}
