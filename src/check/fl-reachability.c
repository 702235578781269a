#include "fl-reachability.h"

#include <string.h>

typedef struct
{
  const FlRoom *room; /* NULL if the project has none of this number */
  FlTerrain *terrain; /* nullable */
  GArray *arrivals;   /* of FlArrival */
  gboolean linked;    /* a way leads from or to it */
  gboolean entered;
} RoomState;

struct _FlReachability
{
  const FlProject *project;
  FlEgoSize ego;
  FlRenderer *renderer;
  RoomState room_states[FL_MAX_ROOM_NUMBER + 1];
};

FlReachability *
fl_reachability_new (void)
{
  FlReachability *self = g_new0 (FlReachability, 1);

  self->renderer = fl_renderer_new ();
  for (guint i = 0; i < G_N_ELEMENTS (self->room_states); i++)
    self->room_states[i].arrivals = g_array_new (FALSE, FALSE, sizeof (FlArrival));
  return self;
}

void
fl_reachability_free (FlReachability *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->room_states); i++)
    {
      g_clear_pointer (&self->room_states[i].terrain, fl_terrain_free);
      g_array_unref (self->room_states[i].arrivals);
    }
  fl_renderer_free (self->renderer);
  fl_node_unref (self->project);
  g_free (self);
}

static void
take_project (FlReachability *self, const FlProject *project)
{
  const FlEgoSize ego = fl_project_get_ego_size (project);
  const gboolean walks_alike = self->project != NULL && self->project->rules == project->rules &&
                               memcmp (&ego, &self->ego, sizeof ego) == 0;

  for (guint i = 0; i < G_N_ELEMENTS (self->room_states); i++)
    {
      RoomState *room_state = &self->room_states[i];
      const FlRoom *room = fl_project_get_room (project, i);

      if (room != room_state->room || !walks_alike)
        g_clear_pointer (&room_state->terrain, fl_terrain_free);
      *room_state = (RoomState){ room, room_state->terrain,
                                 g_array_set_size (room_state->arrivals, 0), FALSE, FALSE };
    }
  self->ego = ego;
  fl_node_set (&self->project, project);
}

static void
link_room (FlReachability *self, const FlRoom *room)
{
  RoomState *room_state = &self->room_states[room->number];

  if (room->has_start || room->number == self->project->first_room)
    g_array_prepend_vals (room_state->arrivals,
                          &(FlArrival){ fl_room_get_start (room), .implied = !room->has_start }, 1);
  for (guint i = 0; i < room->doors->len; i++)
    {
      const FlDoor *door = fl_door_at (room->doors, i);

      g_array_append_vals (self->room_states[door->target].arrivals,
                           &(FlArrival){ door->arrival, room, door, FALSE }, 1);
    }
  for (FlSide side = 0; side < FL_N_SIDES; side++)
    {
      const FlRoom *neighbour = fl_project_get_neighbour (self->project, room, side);

      if (neighbour != NULL)
        room_state->linked = self->room_states[neighbour->number].linked = TRUE;
    }
}

static void
load_planes (FlReachability *self, RoomState *room_state)
{
  FlPlanes *planes;

  if (room_state->terrain != NULL && room_state->terrain->painted != NULL)
    return;
  planes = g_new (FlPlanes, 1);
  fl_renderer_get_planes (fl_reachability_render (self, room_state->room), planes);
  if (room_state->terrain != NULL)
    fl_terrain_set_planes (room_state->terrain, planes);
  else
    room_state->terrain =
        fl_terrain_new (planes, fl_project_get_rules (self->project), room_state->room, self->ego);
}

/* The engine moves ego off a wall, so the exploring goes on from where that leaves it. */
static void
arrive (FlReachability *self, RoomState *room_state, FlPoint position)
{
  room_state->entered = TRUE;
  if (!(fl_terrain_get (room_state->terrain, position) & FL_POSITION_STANDABLE))
    {
      load_planes (self, room_state);
      if (!fl_walker_find_nearest (&room_state->terrain->walker, &position))
        return;
    }
  fl_terrain_explore (room_state->terrain, position);
}

static void
open_room (FlReachability *self, RoomState *room_state)
{
  if (room_state->terrain == NULL)
    load_planes (self, room_state);
  fl_terrain_forget_reach (room_state->terrain);
  for (FlSide side = 0; side < FL_N_SIDES; side++)
    room_state->terrain->leads_on[side] =
        fl_project_get_neighbour (self->project, room_state->room, side) != NULL;
  for (guint i = 0; i < room_state->arrivals->len; i++)
    arrive (self, room_state, g_array_index (room_state->arrivals, FlArrival, i).position);
}

/* A room that nothing leads to may still be entered by logic, or played from the editor. */
static void
enter_unlinked_room (FlReachability *self, RoomState *room_state)
{
  const FlArrival arrival = { fl_room_get_start (room_state->room), .implied = TRUE };

  g_array_append_val (room_state->arrivals, arrival);
  arrive (self, room_state, arrival.position);
}

/* Follows ego out of @room_state by @side. Returns whether it reaches anything new that way. */
static gboolean
cross_side (FlReachability *self, const RoomState *room_state, FlSide side)
{
  const FlRoom *room = fl_project_get_neighbour (self->project, room_state->room, side);
  RoomState *next = &self->room_states[room->number];
  gboolean grew = FALSE;

  for (int along = 0; along < FL_ROOM_HEIGHT; along++)
    {
      const FlPoint landing =
          fl_terrain_get_side_position (next->terrain, fl_side_get_opposite (side), along);

      if (room_state->terrain->leaves[side][along] &&
          fl_terrain_get (next->terrain, landing) & FL_POSITION_STANDABLE)
        grew |= fl_terrain_explore (next->terrain, landing);
    }
  next->entered |= grew;
  return grew;
}

static void
spread (FlReachability *self)
{
  for (gboolean grew = TRUE; grew;)
    {
      grew = FALSE;
      for (guint i = 0; i < G_N_ELEMENTS (self->room_states); i++)
        for (FlSide side = 0;
             self->room_states[i].linked && self->room_states[i].entered && side < FL_N_SIDES;
             side++)
          if (self->room_states[i].terrain->leads_on[side])
            grew |= cross_side (self, &self->room_states[i], side);
    }
}

void
fl_reachability_explore (FlReachability *self, const FlProject *project)
{
  RoomState *const end = self->room_states + G_N_ELEMENTS (self->room_states);

  take_project (self, project);
  for (guint i = 0; i < project->rooms->len; i++)
    link_room (self, fl_room_at (project->rooms, i));

  for (RoomState *room_state = self->room_states; room_state < end; room_state++)
    if (room_state->linked)
      {
        open_room (self, room_state);
        fl_terrain_set_planes (room_state->terrain, NULL);
      }
  spread (self);
  for (RoomState *room_state = self->room_states; room_state < end; room_state++)
    if (room_state->linked && !room_state->entered)
      {
        enter_unlinked_room (self, room_state);
        fl_terrain_set_planes (room_state->terrain, NULL);
        spread (self);
      }
}

const FlTerrain *
fl_reachability_examine (FlReachability *self, const FlRoom *room)
{
  RoomState *room_state = &self->room_states[room->number];

  for (RoomState *other = self->room_states;
       other < self->room_states + G_N_ELEMENTS (self->room_states); other++)
    if (other != room_state && other->linked)
      fl_terrain_set_planes (other->terrain, NULL);
    else if (other != room_state)
      g_clear_pointer (&other->terrain, fl_terrain_free);

  load_planes (self, room_state);
  if (!room_state->linked)
    open_room (self, room_state);
  if (!room_state->entered)
    enter_unlinked_room (self, room_state);
  return room_state->terrain;
}

const FlTerrain *
fl_reachability_get_neighbour (FlReachability *self, const FlRoom *room)
{
  return self->room_states[room->number].terrain;
}

const GArray *
fl_reachability_get_arrivals (FlReachability *self, const FlRoom *room)
{
  return self->room_states[room->number].arrivals;
}

const FlRenderer *
fl_reachability_render (FlReachability *self, const FlRoom *room)
{
  fl_renderer_update (self->renderer, room->drawing, fl_project_get_rules (self->project));
  return self->renderer;
}
