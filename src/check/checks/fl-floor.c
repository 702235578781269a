/*
 * An imported picture comes without the logic that takes ego away at its exits. Left to walk on
 * through a trigger, or into the black frame round an interior, ego gets behind the scenery, where
 * nobody drew walls and everything looks wrong.
 */
#include "fl-check-context.h"

enum
{
  MIN_FLOOR = 600, /* positions */
};

static void
mark_black_run (const FlCheckContext *self, FlPoint at, FlPoint offset, guint8 *frame)
{
  for (; fl_rect_contains (FL_ROOM_RECT, at) && fl_check_context_is_black (self, at);
       at = fl_map_advance (at, offset, 1))
    frame[fl_map_index (at)] = TRUE;
}

/* Marks the black that runs in from the edges, if the picture has it in all four corners. */
static void
map_frame (const FlCheckContext *self, guint8 *frame)
{
  for (int y = 0; y < FL_ROOM_HEIGHT; y += FL_ROOM_HEIGHT - 1)
    for (int x = 0; x < FL_ROOM_WIDTH; x += FL_ROOM_WIDTH - 1)
      if (!fl_check_context_is_black (self, (FlPoint){ x, y }))
        return;

  for (int y = 0; y < FL_ROOM_HEIGHT; y++)
    {
      mark_black_run (self, (FlPoint){ 0, y }, (FlPoint){ 1, 0 }, frame);
      mark_black_run (self, (FlPoint){ FL_ROOM_WIDTH - 1, y }, (FlPoint){ -1, 0 }, frame);
    }
  for (int x = 0; x < FL_ROOM_WIDTH; x++)
    mark_black_run (self, (FlPoint){ x, FL_ROOM_HEIGHT - 1 }, (FlPoint){ 0, -1 }, frame);
}

/* An outline that meets the frame is too thin to count as part of it. */
static gboolean
is_in_frame (const FlTerrain *terrain, const guint8 *frame, int position)
{
  const int middle = position + terrain->walker.width / 2;

  return frame[middle] && frame[MAX (middle - 1, 0)] && frame[MAX (middle - FL_ROOM_WIDTH, 0)];
}

/* The label of the sizeable area that lies nearest to @entrance, or FL_NO_COMPONENT. */
static guint
find_floor (const FlComponents *areas, FlPoint entrance)
{
  guint main_floor = FL_NO_COMPONENT;
  int best = G_MAXINT;

  for (guint label = 1; label <= areas->list->len; label++)
    {
      const FlComponent *area = fl_components_get (areas, label);

      for (int i = 0; area->size >= MIN_FLOOR && i < area->size; i++)
        if (fl_map_distance (fl_map_point (area->members[i]), entrance) < best)
          {
            best = fl_map_distance (fl_map_point (area->members[i]), entrance);
            main_floor = label;
          }
    }
  return main_floor;
}

/* An area that stays below @top was walled in for ego, wherever it lies. */
static gboolean
is_behind_scenery (const FlComponents *areas, guint label, guint main_floor, int top)
{
  return label == FL_NO_COMPONENT ||
         (label != main_floor && fl_components_get (areas, label)->bounds.y < top);
}

void
fl_check_context_limit_to_floor (FlCheckContext *self)
{
  const GArray *arrivals = fl_reachability_get_arrivals (self->reachability, self->room);
  guint8 frame[FL_ROOM_PIXELS] = { FALSE }, floor[FL_ROOM_PIXELS];
  g_autoptr (FlComponents) areas = NULL;
  int n_exits = 0, top;
  FlTerrain *terrain;
  guint8 exits; /* in an interior, a gate is a door */
  guint main_floor;

  if (!fl_check_context_is_imported (self) || arrivals->len != 1)
    return;
  map_frame (self, frame);
  exits = FL_POSITION_TRIGGER | (frame[0] ? FL_POSITION_GATE : 0);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      const gboolean is_reached = (self->terrain->positions[i] & FL_POSITION_REACHED) != 0;
      const gboolean is_exit = is_reached && (self->terrain->positions[i] & exits ||
                                              is_in_frame (self->terrain, frame, i));

      floor[i] = is_reached && !is_exit;
      n_exits += is_exit;
    }
  if (n_exits == 0)
    return;

  areas = fl_components_new (floor, TRUE,
                             self->terrain->step > 1 ? self->terrain->step : FL_JOIN_SIDES);
  main_floor = find_floor (areas, g_array_index (arrivals, FlArrival, 0).position);
  if (main_floor == FL_NO_COMPONENT)
    return;
  terrain = fl_check_context_edit_terrain (self);
  top = frame[0] ? fl_components_get (areas, main_floor)->bounds.y
                 : terrain->bounds.y + terrain->step;
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (is_behind_scenery (areas, areas->label[i], main_floor, top))
      terrain->positions[i] &= ~FL_POSITION_REACHED;
}
