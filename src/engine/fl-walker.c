#include "fl-walker.h"

FlPoint
fl_direction_get_offset (FlDirection direction)
{
  static const FlPoint offsets[] = {
    [FL_DIRECTION_N] = { 0, -1 }, [FL_DIRECTION_NE] = { 1, -1 },  [FL_DIRECTION_E] = { 1, 0 },
    [FL_DIRECTION_SE] = { 1, 1 }, [FL_DIRECTION_S] = { 0, 1 },    [FL_DIRECTION_SW] = { -1, 1 },
    [FL_DIRECTION_W] = { -1, 0 }, [FL_DIRECTION_NW] = { -1, -1 },
  };

  return offsets[direction < G_N_ELEMENTS (offsets) ? direction : FL_DIRECTION_NONE];
}

FlDirection
fl_direction_from_offset (FlPoint offset)
{
  static const FlDirection compass[3][3] = {
    { FL_DIRECTION_NW, FL_DIRECTION_N, FL_DIRECTION_NE },
    { FL_DIRECTION_W, FL_DIRECTION_NONE, FL_DIRECTION_E },
    { FL_DIRECTION_SW, FL_DIRECTION_S, FL_DIRECTION_SE },
  };

  return compass[CLAMP (offset.y, -1, 1) + 1][CLAMP (offset.x, -1, 1) + 1];
}

/* One bit for each FlControl under the foot-line. */
static guint
collect_controls (const FlWalker *self, FlPoint position)
{
  const int start = position.y * FL_ROOM_WIDTH + position.x;
  const guint8 *priority = &self->planes->layer[FL_LAYER_PRIORITY][start];
  const guint8 *control = &self->planes->layer[FL_LAYER_CONTROL][start];
  const int n_shared = self->rules->control_shares_priority ? FL_CONTROL_WATER + 1 : 0;
  guint found = 0;

  for (int x = 0; x < self->width; x++)
    found |= 1U << MIN (priority[x] < n_shared ? priority[x] : control[x], FL_CONTROL_NONE);
  return found;
}

static FlStandResult
test_foot_line (const FlWalker *self, FlPoint position)
{
  const guint found = collect_controls (self, position);
  FlStandResult ground = {
    .on_water = found == 1U << FL_CONTROL_WATER,
    .on_trigger = (found & 1U << FL_CONTROL_TRIGGER) != 0,
  };

  if (found & 1U << FL_CONTROL_WALL)
    ground.stop = FL_STOP_WALL;
  else if (found & 1U << FL_CONTROL_GATE && !self->passes_gates)
    ground.stop = FL_STOP_GATE;
  else if (self->footing == FL_FOOTING_LAND && ground.on_water)
    ground.stop = FL_STOP_WATER;
  else if (self->footing == FL_FOOTING_WATER && !ground.on_water)
    ground.stop = FL_STOP_LAND;
  return ground;
}

FlStandResult
fl_walker_stand (const FlWalker *self, FlPoint position)
{
  g_return_val_if_fail (self != NULL, (FlStandResult){ 0 });

  if (position.x < 0 || position.x + self->width > FL_ROOM_WIDTH ||
      position.y < MAX (self->height - 1, 0) || position.y >= FL_ROOM_HEIGHT)
    return (FlStandResult){ .stop = FL_STOP_EDGE };
  if (position.y <= self->horizon)
    return (FlStandResult){ .stop = FL_STOP_HORIZON };
  return self->flies ? (FlStandResult){ .stop = FL_STOP_NONE } : test_foot_line (self, position);
}

/* Moves @position back over any edge that it has passed. In a corner, top and bottom win. */
static FlEdgeCode
stop_at_edges (const FlWalker *self, FlPoint *position)
{
  const FlPoint wanted = *position;

  position->x = MAX (MIN (wanted.x, FL_ROOM_WIDTH - self->width), 0);
  if (wanted.y < self->height - 1)
    position->y = self->height - 1;
  else if (wanted.y >= FL_ROOM_HEIGHT)
    position->y = FL_ROOM_HEIGHT - 1;
  else if (wanted.y <= self->horizon)
    position->y = self->horizon + 1;

  if (position->y != wanted.y)
    return position->y > wanted.y ? FL_EDGE_CODE_TOP : FL_EDGE_CODE_BOTTOM;
  if (position->x != wanted.x)
    return position->x > wanted.x ? FL_EDGE_CODE_LEFT : FL_EDGE_CODE_RIGHT;
  return FL_EDGE_CODE_NONE;
}

FlStep
fl_walker_step (const FlWalker *self, FlPoint from, FlDirection direction, int size)
{
  const FlPoint offset = fl_direction_get_offset (direction);
  FlPoint to = { from.x + size * offset.x, from.y + size * offset.y };
  const FlEdgeCode edge = stop_at_edges (self, &to);
  const FlStandResult ground = fl_walker_stand (self, to);

  if (ground.stop != FL_STOP_NONE)
    return (FlStep){ from, FL_EDGE_CODE_NONE, ground };
  return (FlStep){ to, edge, ground };
}

gboolean
fl_walker_find_nearest (const FlWalker *self, FlPoint *position)
{
  const FlPoint centre = { CLAMP (position->x, 0, FL_ROOM_WIDTH - 1),
                           CLAMP (position->y, 0, FL_ROOM_HEIGHT - 1) };
  int best = G_MAXINT; /* a squared distance */

  /* Square rings, until one is farther away at its nearest than the best place so far. */
  for (int ring = 0; ring < FL_ROOM_HEIGHT && ring * ring < best; ring++)
    for (int dy = ring; dy >= -ring; dy--)
      for (int dx = -ring; dx <= ring; dx += ABS (dy) == ring ? 1 : 2 * ring)
        {
          const FlPoint candidate = { centre.x + dx, centre.y + dy };

          if (dx * dx + dy * dy < best && fl_walker_stand (self, candidate).stop == FL_STOP_NONE)
            {
              best = dx * dx + dy * dy;
              *position = candidate;
            }
        }
  return best != G_MAXINT;
}

guint8
fl_planes_get_depth (const FlPlanes *self, const FlRules *rules, FlPoint pixel)
{
  g_return_val_if_fail (self != NULL, 0);

  const guint8 *priority = self->layer[FL_LAYER_PRIORITY];
  int i = pixel.y * FL_ROOM_WIDTH + pixel.x;

  if (!rules->control_shares_priority)
    return priority[i];

  /* A control line has the depth of whatever is below it; water is a depth of its own. */
  while (i < FL_ROOM_PIXELS && priority[i] < FL_CONTROL_WATER)
    i += FL_ROOM_WIDTH;
  return i < FL_ROOM_PIXELS ? priority[i] : 0;
}
