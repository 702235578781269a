#include "fl-reachability.h"

#include <string.h>

typedef struct
{
  const FlRoom *room; /* NULL if the project has none of this number */
  FlTerrain *terrain; /* nullable */
  GArray *arrivals;   /* of FlArrival */
  gboolean linked;    /* a way leads from or to it */
  gboolean entered;
} Site;

struct _FlReachability
{
  const FlProject *project;
  FlEgoSize ego;
  FlRenderer *renderer;
  Site sites[FL_MAX_ROOM_NUMBER + 1];
};

FlReachability *
fl_reachability_new (void)
{
  FlReachability *self = g_new0 (FlReachability, 1);

  self->renderer = fl_renderer_new ();
  for (guint i = 0; i < G_N_ELEMENTS (self->sites); i++)
    self->sites[i].arrivals = g_array_new (FALSE, FALSE, sizeof (FlArrival));
  return self;
}

void
fl_reachability_free (FlReachability *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->sites); i++)
    {
      g_clear_pointer (&self->sites[i].terrain, fl_terrain_free);
      g_array_unref (self->sites[i].arrivals);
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

  for (guint i = 0; i < G_N_ELEMENTS (self->sites); i++)
    {
      Site *site = &self->sites[i];
      const FlRoom *room = fl_project_get_room (project, i);

      if (room != site->room || !walks_alike)
        g_clear_pointer (&site->terrain, fl_terrain_free);
      *site = (Site){ room, site->terrain, g_array_set_size (site->arrivals, 0), FALSE, FALSE };
    }
  self->ego = ego;
  fl_node_set (&self->project, project);
}

static void
link_room (FlReachability *self, const FlRoom *room)
{
  Site *site = &self->sites[room->number];

  if (room->has_start || room->number == self->project->first_room)
    g_array_prepend_vals (site->arrivals,
                          &(FlArrival){ fl_room_get_start (room), .implied = !room->has_start }, 1);
  for (guint i = 0; i < room->doors->len; i++)
    {
      const FlDoor *door = fl_door_at (room->doors, i);

      g_array_append_vals (self->sites[door->target].arrivals,
                           &(FlArrival){ door->arrival, room, door, FALSE }, 1);
    }
  for (FlSide side = 0; side < FL_N_SIDES; side++)
    {
      const FlRoom *neighbour = fl_project_get_neighbour (self->project, room, side);

      if (neighbour != NULL)
        site->linked = self->sites[neighbour->number].linked = TRUE;
    }
}

static void
load_planes (FlReachability *self, Site *site)
{
  FlPlanes *planes;

  if (site->terrain != NULL && site->terrain->painted != NULL)
    return;
  planes = g_new (FlPlanes, 1);
  fl_renderer_get_planes (fl_reachability_render (self, site->room), planes);
  if (site->terrain != NULL)
    fl_terrain_set_planes (site->terrain, planes);
  else
    site->terrain =
        fl_terrain_new (planes, fl_project_get_rules (self->project), site->room, self->ego);
}

/* The engine moves ego off a wall, so the exploring goes on from where that leaves it. */
static void
arrive (FlReachability *self, Site *site, FlPoint position)
{
  site->entered = TRUE;
  if (!(fl_terrain_get (site->terrain, position) & FL_POSITION_STAND))
    {
      load_planes (self, site);
      if (!fl_walker_find_nearest (&site->terrain->walker, &position))
        return;
    }
  fl_terrain_explore (site->terrain, position);
}

static void
open_site (FlReachability *self, Site *site)
{
  if (site->terrain == NULL)
    load_planes (self, site);
  fl_terrain_forget_reach (site->terrain);
  for (FlSide side = 0; side < FL_N_SIDES; side++)
    site->terrain->leads_on[side] =
        fl_project_get_neighbour (self->project, site->room, side) != NULL;
  for (guint i = 0; i < site->arrivals->len; i++)
    arrive (self, site, g_array_index (site->arrivals, FlArrival, i).position);
}

/* A room that nothing leads to may still be entered by logic, or played from the editor. */
static void
enter_somehow (FlReachability *self, Site *site)
{
  const FlArrival arrival = { fl_room_get_start (site->room), .implied = TRUE };

  g_array_append_val (site->arrivals, arrival);
  arrive (self, site, arrival.position);
}

/* Follows ego out of @site by @side. Returns whether it reaches anything new that way. */
static gboolean
cross_side (FlReachability *self, const Site *site, FlSide side)
{
  const FlRoom *room = fl_project_get_neighbour (self->project, site->room, side);
  Site *next = &self->sites[room->number];
  gboolean grew = FALSE;

  for (int along = 0; along < FL_ROOM_HEIGHT; along++)
    {
      const FlPoint place =
          fl_terrain_get_side_position (next->terrain, fl_side_get_opposite (side), along);

      if (site->terrain->leaves[side][along] &&
          fl_terrain_get (next->terrain, place) & FL_POSITION_STAND)
        grew |= fl_terrain_explore (next->terrain, place);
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
      for (guint i = 0; i < G_N_ELEMENTS (self->sites); i++)
        for (FlSide side = 0; self->sites[i].linked && self->sites[i].entered && side < FL_N_SIDES;
             side++)
          if (self->sites[i].terrain->leads_on[side])
            grew |= cross_side (self, &self->sites[i], side);
    }
}

void
fl_reachability_explore (FlReachability *self, const FlProject *project)
{
  Site *const end = self->sites + G_N_ELEMENTS (self->sites);

  take_project (self, project);
  for (guint i = 0; i < project->rooms->len; i++)
    link_room (self, fl_room_at (project->rooms, i));

  for (Site *site = self->sites; site < end; site++)
    if (site->linked)
      {
        open_site (self, site);
        fl_terrain_set_planes (site->terrain, NULL);
      }
  spread (self);
  for (Site *site = self->sites; site < end; site++)
    if (site->linked && !site->entered)
      {
        enter_somehow (self, site);
        fl_terrain_set_planes (site->terrain, NULL);
        spread (self);
      }
}

const FlTerrain *
fl_reachability_examine (FlReachability *self, const FlRoom *room)
{
  Site *site = &self->sites[room->number];

  for (Site *other = self->sites; other < self->sites + G_N_ELEMENTS (self->sites); other++)
    if (other != site && other->linked)
      fl_terrain_set_planes (other->terrain, NULL);
    else if (other != site)
      g_clear_pointer (&other->terrain, fl_terrain_free);

  load_planes (self, site);
  if (!site->linked)
    open_site (self, site);
  if (!site->entered)
    enter_somehow (self, site);
  return site->terrain;
}

const FlTerrain *
fl_reachability_get_neighbour (FlReachability *self, const FlRoom *room)
{
  return self->sites[room->number].terrain;
}

const GArray *
fl_reachability_get_arrivals (FlReachability *self, const FlRoom *room)
{
  return self->sites[room->number].arrivals;
}

const FlRenderer *
fl_reachability_render (FlReachability *self, const FlRoom *room)
{
  fl_renderer_update (self->renderer, room->drawing, fl_project_get_rules (self->project));
  return self->renderer;
}
