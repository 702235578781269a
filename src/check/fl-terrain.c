#include "fl-terrain.h"

#include "fl-mask.h"
#include "fl-region-effects.h"

#include <string.h>

static void
mark_doors (FlTerrain *self, const GPtrArray *doors)
{
  for (guint i = 0; i < doors->len; i++)
    {
      const FlRect area = fl_terrain_get_positions_in (self, fl_door_at (doors, i)->area);

      for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
          self->positions[fl_map_index ((FlPoint){ x, y })] |= FL_POSITION_DOOR;
    }
}

static void
mark_ground (FlTerrain *self)
{
  FlWalker kept_out = self->walker;

  kept_out.passes_gates = FALSE;
  for (int y = self->bounds.y; y < FL_ROOM_HEIGHT; y++)
    for (int x = 0; x < self->bounds.width; x++)
      {
        const FlStandResult ground = fl_walker_stand (&kept_out, (FlPoint){ x, y });

        if (ground.stop == FL_STOP_NONE || ground.stop == FL_STOP_GATE)
          self->positions[fl_map_index ((FlPoint){ x, y })] =
              FL_POSITION_STANDABLE | (ground.on_trigger ? FL_POSITION_TRIGGER : 0) |
              (ground.stop == FL_STOP_GATE ? FL_POSITION_GATE : 0);
      }
}

/* @held has 1 + the priority that an earlier region gives each position, or 0 if none holds it. */
static void
mark_region (FlTerrain *self, const FlRegion *region, guint8 *held)
{
  const FlRect area = fl_terrain_get_positions_in (self, region->area);
  const guint8 priority = fl_region_get_priority (region, self->painted, self->walker.rules);

  FL_FOR_EACH_PIXEL (position, area)
    {
      const int i = fl_map_index (position);

      if (held[i] != 0 && held[i] != 1 + priority)
        self->positions[i] |= FL_POSITION_TWO_LEVELS;
      held[i] = 1 + priority;
      self->region_priorities[i] = MAX (self->region_priorities[i], priority);
      if (region->opens_gates)
        self->positions[i] &= ~FL_POSITION_GATE;
    }
}

static void
mark_regions (FlTerrain *self, const GPtrArray *regions)
{
  guint8 held[FL_ROOM_PIXELS] = { 0 };

  for (guint i = 0; i < regions->len; i++)
    if (fl_region_has_effect (fl_region_at (regions, i)))
      mark_region (self, fl_region_at (regions, i), held);
}

FlTerrain *
fl_terrain_new (FlPlanes *painted, const FlRules *rules, const FlRoom *room, FlEgoSize ego)
{
  FlTerrain *self = g_new0 (FlTerrain, 1);
  const int horizon = fl_room_get_horizon (room, rules);
  const int top = MAX (horizon + 1, ego.height - 1);

  self->walker = (FlWalker){ NULL, rules, ego.width, ego.height, horizon, .passes_gates = TRUE };
  fl_terrain_set_planes (self, painted);
  self->step = ego.step;
  self->bounds = (FlRect){ 0, top, FL_ROOM_WIDTH - ego.width + 1, FL_ROOM_HEIGHT - top };

  mark_ground (self);
  mark_doors (self, room->doors);
  mark_regions (self, room->regions);
  return self;
}

void
fl_terrain_free (FlTerrain *self)
{
  fl_terrain_set_planes (self, NULL);
  g_free (self);
}

void
fl_terrain_set_planes (FlTerrain *self, FlPlanes *painted)
{
  g_free (self->painted);
  g_free (self->shipped);
  self->painted = painted;
  self->walker.planes = self->shipped = g_memdup2 (painted, sizeof *painted);
  if (painted != NULL)
    fl_planes_flatten (self->shipped, self->walker.rules);
}

void
fl_terrain_forget_reach (FlTerrain *self)
{
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    self->positions[i] &= ~(FL_POSITION_REACHED | FL_POSITION_ENTRANCE);
  memset (self->leaves, 0, sizeof self->leaves);
}

/* The engine settles where a step ends at the edges, and the map whether ego can stand there. */
static FlStep
step_near_edge (const FlTerrain *self, FlPoint from, FlDirection direction)
{
  FlWalker flier = self->walker;
  FlStep step;

  flier.flies = TRUE;
  step = fl_walker_step (&flier, from, direction, self->step);
  return fl_terrain_get (self, step.position) & FL_POSITION_STANDABLE
             ? step
             : (FlStep){ .position = from };
}

static gboolean
is_exit (const FlTerrain *self, const FlStep *step)
{
  return step->edge != FL_EDGE_CODE_NONE && self->leads_on[step->edge - FL_EDGE_CODE_TOP];
}

FlPoint
fl_terrain_step (const FlTerrain *self, FlPoint from, FlDirection direction)
{
  const FlPoint to = fl_map_advance (from, fl_direction_get_offset (direction), self->step);
  FlStep step;

  if (fl_rect_contains (self->bounds, to))
    return self->positions[fl_map_index (to)] & FL_POSITION_STANDABLE ? to : from;
  step = step_near_edge (self, from, direction);
  return is_exit (self, &step) ? from : step.position;
}

typedef struct
{
  guint16 queue[FL_ROOM_PIXELS];
  int length;
} Frontier;

static inline void
reach (FlTerrain *self, Frontier *frontier, int from, int to)
{
  if ((self->positions[to] & (FL_POSITION_STANDABLE | FL_POSITION_REACHED)) !=
      FL_POSITION_STANDABLE)
    return;
  self->positions[to] |= FL_POSITION_REACHED;
  /* A door takes ego away, unless ego came into the room standing in it. */
  if (!(self->positions[to] & FL_POSITION_DOOR) || self->positions[from] & FL_POSITION_DOOR)
    frontier->queue[frontier->length++] = to;
}

static void
reach_near_edge (FlTerrain *self, Frontier *frontier, int from)
{
  for (FlDirection direction = FL_DIRECTION_N; direction <= FL_DIRECTION_NW; direction++)
    {
      const FlStep step = step_near_edge (self, fl_map_point (from), direction);
      const gboolean level = step.edge == FL_EDGE_CODE_TOP || step.edge == FL_EDGE_CODE_BOTTOM;

      if (is_exit (self, &step))
        self->leaves[step.edge - FL_EDGE_CODE_TOP][level ? step.position.x : step.position.y] =
            TRUE;
      else
        reach (self, frontier, from, fl_map_index (step.position));
    }
}

gboolean
fl_terrain_explore (FlTerrain *self, FlPoint entrance)
{
  const int step = self->step, seed = fl_map_index (entrance);
  const FlRect interior = { self->bounds.x + step, self->bounds.y + step,
                            self->bounds.width - 2 * step, self->bounds.height - 2 * step };
  Frontier frontier;

  frontier.length = 0;
  self->positions[seed] |= FL_POSITION_ENTRANCE;
  reach (self, &frontier, seed, seed);
  for (int i = 0; i < frontier.length; i++)
    {
      const int from = frontier.queue[i];

      /* Away from the edges, a step only asks whether ego can stand at its end. */
      if (fl_rect_contains (interior, fl_map_point (from)))
        for (int dy = -step; dy <= step; dy += step)
          for (int dx = -step; dx <= step; dx += step)
            reach (self, &frontier, from, from + dy * FL_ROOM_WIDTH + dx);
      else
        reach_near_edge (self, &frontier, from);
    }
  return frontier.length > 0;
}

gboolean
fl_terrain_is_left_by (const FlTerrain *self, FlSide side)
{
  for (int along = 0; along < FL_ROOM_HEIGHT; along++)
    if (self->leaves[side][along])
      return TRUE;
  return FALSE;
}

FlPoint
fl_terrain_get_side_position (const FlTerrain *self, FlSide side, int along)
{
  if (side == FL_SIDE_TOP || side == FL_SIDE_BOTTOM)
    return (FlPoint){ along, side == FL_SIDE_TOP ? self->bounds.y : FL_ROOM_HEIGHT - 1 };
  return (FlPoint){ side == FL_SIDE_LEFT ? 0 : self->bounds.width - 1,
                    MAX (along, self->bounds.y) };
}

FlRect
fl_terrain_get_positions_on (const FlTerrain *self, FlPoint pixel)
{
  const int width = self->walker.width;

  return fl_rect_intersect ((FlRect){ pixel.x - width + 1, pixel.y, width, 1 }, self->bounds);
}

FlRect
fl_terrain_get_positions_in (const FlTerrain *self, FlRect area)
{
  area.x -= self->walker.width / 2;
  return fl_rect_intersect (area, self->bounds);
}

gboolean
fl_terrain_find (const FlTerrain *self, FlRect area, guint8 bits, FlPoint *found)
{
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if ((fl_terrain_get (self, (FlPoint){ x, y }) & bits) == bits)
        {
          if (found != NULL)
            *found = (FlPoint){ x, y };
          return TRUE;
        }
  return FALSE;
}

void
fl_terrain_map_plain_floor (const FlTerrain *self, guint8 *map)
{
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    map[i] =
        (self->positions[i] & (FL_POSITION_STANDABLE | FL_POSITION_GATE | FL_POSITION_TRIGGER)) ==
        FL_POSITION_STANDABLE;
}

void
fl_terrain_map_reach (const FlTerrain *self, guint8 avoid, guint8 *map)
{
  g_autofree FlTerrain *copy = g_memdup2 (self, sizeof *self);

  fl_terrain_forget_reach (copy);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (copy->positions[i] & avoid)
      copy->positions[i] = 0;
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (self->positions[i] & FL_POSITION_ENTRANCE)
      fl_terrain_explore (copy, fl_map_point (i));
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    map[i] = (copy->positions[i] & FL_POSITION_REACHED) != 0;
}

FlControl
fl_terrain_get_control (const FlTerrain *self, FlPoint pixel)
{
  return fl_rect_contains (FL_ROOM_RECT, pixel)
             ? self->painted->layer[FL_LAYER_CONTROL][fl_map_index (pixel)]
             : FL_CONTROL_NONE;
}
