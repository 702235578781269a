/* stuck-arrival */
#include "fl-check-context.h"

#include <glib/gi18n.h>

enum
{
  MAX_ENCLOSURE = 1200,    /* positions; a larger closed area is a room in its own right */
  MIN_ENCLOSURE_RATIO = 8, /* and so is one that makes up a fair part of the floor */
  MIN_DARK_PERCENT = 30,
  ALL_DARK_PERCENT = 75,
  MAX_BLACK_PERCENT = 60, /* of a floor, whose walls often run on into the frame */
};

typedef enum
{
  ARRIVAL_NONE,
  ARRIVAL_IN_WALL,
  ARRIVAL_OFF_SCREEN,
  ARRIVAL_SHUT_IN,
  ARRIVAL_SHUT_OUT,
} ArrivalProblem;

static int
count_positions (const FlTerrain *terrain, guint8 bits)
{
  int count = 0;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    count += (terrain->positions[i] & bits) == bits;
  return count;
}

static gboolean
has_way_out (const FlTerrain *terrain)
{
  for (FlSide side = 0; side < FL_N_SIDES; side++)
    if (fl_terrain_is_left_by (terrain, side))
      return TRUE;
  return count_positions (terrain, FL_POSITION_REACHED | FL_POSITION_DOOR) > 0 ||
         count_positions (terrain, FL_POSITION_REACHED | FL_POSITION_TRIGGER) > 0;
}

static gboolean
is_enclosure (const FlTerrain *terrain)
{
  const int size = count_positions (terrain, FL_POSITION_REACHED) * terrain->step * terrain->step;

  return size <= MAX_ENCLOSURE &&
         size * MIN_ENCLOSURE_RATIO <= count_positions (terrain, FL_POSITION_STANDABLE) &&
         !has_way_out (terrain);
}

static gboolean
is_shut_in (const FlCheckContext *self, FlPoint position)
{
  g_autofree FlTerrain *terrain = NULL;

  if (count_positions (self->terrain, FL_POSITION_ENTRANCE) == 1)
    return is_enclosure (self->terrain);
  terrain = g_memdup2 (self->terrain, sizeof *terrain);
  fl_terrain_forget_reach (terrain);
  fl_terrain_explore (terrain, position);
  return is_enclosure (terrain);
}

static FlPoint
get_feet (const FlCheckContext *self, FlPoint position)
{
  return (FlPoint){ position.x + self->terrain->walker.width / 2, position.y };
}

static gboolean
is_black (const FlCheckContext *self, FlPoint position)
{
  return fl_check_context_is_black (self, get_feet (self, position));
}

/* Interiors are often drawn inside a frame that is black, or that covers ego. */
static gboolean
is_dark (const FlCheckContext *self, FlPoint position)
{
  return is_black (self, position) ||
         fl_check_context_hides_at (self, get_feet (self, position), position);
}

static int
get_percent (const FlCheckContext *self,
             const FlComponent *area,
             gboolean (*test) (const FlCheckContext *, FlPoint))
{
  int count = 0;

  for (int i = 0; i < area->size; i++)
    count += test (self, fl_map_point (area->members[i]));
  return count * 100 / area->size;
}

/* Whether @area is a strip below the picture, or runs round it and up behind its walls. */
static gboolean
is_frame (const FlCheckContext *self, const FlComponent *area)
{
  const gboolean runs_round = area->bounds.y == self->terrain->bounds.y;

  return get_percent (self, area, is_dark) >= (runs_round ? MIN_DARK_PERCENT : ALL_DARK_PERCENT);
}

static gboolean
spans_middle (const FlComponent *area)
{
  return area->bounds.x < FL_ROOM_WIDTH / 2 &&
         area->bounds.x + area->bounds.width > FL_ROOM_WIDTH / 2;
}

/* The largest area that looks unlike @own, if any. One that meets the horizon may be the sky. */
static const FlComponent *
find_floor (const FlCheckContext *self,
            const FlComponents *areas,
            const FlComponent *own,
            gboolean may_meet_horizon)
{
  const gboolean own_is_black = get_percent (self, own, is_black) >= MIN_DARK_PERCENT;
  const FlComponent *best = NULL;

  for (guint label = 1; label <= areas->list->len; label++)
    {
      const FlComponent *area = fl_components_get (areas, label);

      if (area != own && spans_middle (area) &&
          (may_meet_horizon || area->bounds.y > self->terrain->bounds.y) &&
          area->size > (best != NULL ? best->size : MAX_ENCLOSURE) &&
          (!own_is_black || get_percent (self, area, is_black) < MAX_BLACK_PERCENT))
        best = area;
    }
  return best;
}

/*
 * An imported picture's start is in logic that is not read here. A wide floor that @own runs round,
 * or that has the triggers, is where that start must be; one that hides ego is a house's inside.
 */
static gboolean
is_imported_floor (const FlCheckContext *self, const FlComponent *floor, const FlComponent *own)
{
  return fl_check_context_is_imported (self) && floor->bounds.width >= FL_MIN_FLOOR_WIDTH &&
         get_percent (self, floor, is_dark) < MAX_BLACK_PERCENT &&
         (fl_rect_equal (own->bounds, self->terrain->bounds) ||
          (floor->size > own->size &&
           fl_terrain_find (self->terrain, floor->bounds, FL_POSITION_TRIGGER, NULL) &&
           count_positions (self->terrain, FL_POSITION_REACHED | FL_POSITION_TRIGGER) == 0));
}

/* Whether walls keep ego at @start off the room's floor, whose middle then goes in @better. */
static gboolean
is_off_the_floor (const FlCheckContext *self, FlPoint start, gboolean shut_in, FlPoint *better)
{
  g_autoptr (FlComponents) areas = NULL;
  const FlComponent *own, *floor;
  guint8 plain[FL_ROOM_PIXELS];

  fl_terrain_map_plain_floor (self->terrain, plain);
  plain[fl_map_index (start)] = TRUE;
  areas = fl_components_new (plain, TRUE, FL_JOIN_SIDES);
  own = fl_components_get (areas, areas->label[fl_map_index (start)]);
  floor = find_floor (self, areas, own, FALSE);
  if (floor == NULL && (shut_in || own->bounds.y > self->terrain->bounds.y))
    floor = find_floor (self, areas, own, TRUE);
  if (floor == NULL || !(shut_in || (is_dark (self, start) && is_frame (self, own)) ||
                         is_imported_floor (self, floor, own)))
    return FALSE;
  *better = fl_component_get_centre (floor);
  return TRUE;
}

/* @better is set to where the start should be, if that is clear. */
static ArrivalProblem
classify_legal_start (const FlCheckContext *self,
                      const FlArrival *arrival,
                      FlPoint start,
                      FlPoint *better)
{
  if (is_shut_in (self, start))
    {
      is_off_the_floor (self, start, TRUE, better);
      return ARRIVAL_SHUT_IN;
    }
  if (!arrival->implied || !(is_dark (self, start) || fl_check_context_is_imported (self)))
    return ARRIVAL_NONE;
  return is_off_the_floor (self, start, FALSE, better) ? ARRIVAL_SHUT_OUT : ARRIVAL_NONE;
}

static const char *
describe_start (ArrivalProblem problem)
{
  if (problem == ARRIVAL_IN_WALL)
    return _ ("The start point is in a wall; move it to open ground.");
  if (problem == ARRIVAL_OFF_SCREEN)
    return _ ("The start point is past the horizon or the screen’s edge; move it to open ground.");
  if (problem == ARRIVAL_SHUT_IN)
    return _ ("The start point is shut in by walls; move it, or open a way out.");
  return _ ("With no start point, ego begins outside the walls round the floor; put the start "
            "inside them.");
}

static char *
describe (const FlArrival *arrival, ArrivalProblem problem)
{
  if (arrival->door == NULL)
    return g_strdup (describe_start (problem));
  return g_strdup_printf (
      problem == ARRIVAL_IN_WALL
          ? _ ("Door “%s” from “%s” puts ego in a wall; move its arrival point to open ground.")
      : problem == ARRIVAL_OFF_SCREEN ? _ ("Door “%s” from “%s” puts ego past the horizon or the "
                                           "screen’s edge; move its arrival point to open ground.")
                                      : _ ("Door “%s” from “%s” leaves ego shut in by walls; move "
                                           "its arrival point, or open a way out."),
      arrival->door->name, arrival->from->name);
}

static FlFinding *
report (FlCheckContext *self, const FlArrival *arrival, FlPoint position, ArrivalProblem problem)
{
  FlFinding *finding = fl_finding_new (FL_FINDING_STUCK_ARRIVAL, self->room->number, position,
                                       describe (arrival, problem));

  fl_finding_mark (finding, fl_check_context_get_foot_line (self, position));
  finding->area = fl_rect_union (
      finding->area,
      fl_rect_intersect (fl_check_context_get_ego_rect (self, position), FL_ROOM_RECT));
  finding->route = fl_route_new (position);
  g_ptr_array_add (self->findings, finding);
  return finding;
}

/* Returns whether ego can walk on from @arrival, once the engine has moved it off any wall. */
static gboolean
check_arrival (FlCheckContext *self, const FlArrival *arrival)
{
  const FlStop stop = fl_walker_stand (&self->terrain->walker, arrival->position).stop;
  FlPoint legal = arrival->position;
  const gboolean has_floor = fl_walker_find_nearest (&self->terrain->walker, &legal);
  FlPoint better = legal;
  const ArrivalProblem later =
      has_floor ? classify_legal_start (self, arrival, legal, &better) : ARRIVAL_SHUT_IN;
  FlFinding *finding;

  if (!has_floor || (stop != FL_STOP_NONE && !arrival->implied))
    finding = report (self, arrival, arrival->position,
                      stop == FL_STOP_WALL ? ARRIVAL_IN_WALL : ARRIVAL_OFF_SCREEN);
  else if (later != ARRIVAL_NONE)
    finding = report (self, arrival, legal, later);
  else
    return TRUE;

  if (arrival->door == NULL && (later == ARRIVAL_NONE || !fl_point_equal (better, legal)))
    finding->fix = (FlQuickFix){ FL_QUICK_FIX_MOVE_START, _ ("Move Start"), .point = better };
  return later == ARRIVAL_NONE || (fl_finding_is_dismissed_in (finding, self->room) && has_floor);
}

gboolean
fl_check_arrivals (FlCheckContext *self)
{
  const GArray *arrivals = fl_reachability_get_arrivals (self->reachability, self->room);
  gboolean any_free = count_positions (self->terrain, FL_POSITION_ENTRANCE) > (int) arrivals->len;

  for (guint i = 0; i < arrivals->len; i++)
    any_free |= check_arrival (self, &g_array_index (arrivals, FlArrival, i));
  return any_free;
}
