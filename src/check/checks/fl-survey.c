#include "fl-survey.h"

FlFinding *
fl_survey_report (FlSurvey *self, FlFindingKind kind, FlPoint position, const char *format, ...)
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
fl_survey_edit_terrain (FlSurvey *self)
{
  if (self->own_terrain == NULL)
    self->terrain = self->own_terrain = g_memdup2 (self->terrain, sizeof (FlTerrain));
  return self->own_terrain;
}

FlRect
fl_survey_get_foot_line (const FlSurvey *self, FlPoint position)
{
  return (FlRect){ position.x, position.y, self->terrain->walker.width, 1 };
}

FlIslands *
fl_survey_find_triggers (const FlSurvey *self, int reach)
{
  guint8 map[FL_ROOM_PIXELS];

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    map[i] = self->terrain->painted->layer[FL_LAYER_CONTROL][i] == FL_CONTROL_TRIGGER;
  return fl_islands_new (map, TRUE, reach);
}

GArray *
fl_survey_approach (const FlSurvey *self, FlPoint target)
{
  const FlTerrain *terrain = self->terrain;
  int best = G_MAXINT;
  FlPoint nearest;

  target.x -= terrain->walker.width / 2;
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if ((terrain->places[i] & (FL_PLACE_REACHED | FL_PLACE_DOOR)) == FL_PLACE_REACHED &&
        fl_map_distance (fl_map_point (i), target) < best)
      {
        nearest = fl_map_point (i);
        best = fl_map_distance (nearest, target);
      }
  return best != G_MAXINT
             ? fl_route_new_arriving (terrain, nearest, fl_map_advance (target, nearest, -1))
             : NULL;
}
