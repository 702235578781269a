/* dead-edge, and unreachable exits */
#include "fl-check-context.h"

#include <glib/gi18n.h>

typedef struct
{
  FlCheckContext *context;
  FlSide side;
  const FlRoom *neighbour;
  const FlTerrain *beyond;
} Exit;

static FlPoint
get_heading (FlSide side)
{
  return fl_direction_get_offset (FL_DIRECTION_N + 2 * side);
}

static gboolean
is_level (FlSide side)
{
  return get_heading (side).x == 0;
}

static FlPoint
get_side_position (const Exit *exit, int along)
{
  return fl_terrain_get_side_position (exit->context->terrain, exit->side, along);
}

static FlPoint
get_arrival (const Exit *exit, int along)
{
  return fl_terrain_get_side_position (exit->beyond, fl_side_get_opposite (exit->side), along);
}

static gboolean
is_dead (const Exit *exit, int along)
{
  return exit->context->terrain->leaves[exit->side][along] &&
         !(fl_terrain_get (exit->beyond, get_arrival (exit, along)) & FL_POSITION_STANDABLE);
}

/* Gives this side the wall that ego would land in, so that the two rooms agree. */
static void
mirror_wall (const Exit *exit, FlFinding *finding, int along)
{
  const FlRect here =
      fl_check_context_get_foot_line (exit->context, get_side_position (exit, along));
  const FlPoint arrival = get_arrival (exit, along);
  const FlSurface *beyond = fl_renderer_get_surface (
      fl_reachability_render (exit->context->reachability, exit->neighbour));

  fl_finding_mark (finding, here);
  if (!is_level (exit->side))
    fl_quick_fix_paint (
        &finding->fix, (FlRect){ exit->side == FL_SIDE_LEFT ? 0 : FL_ROOM_WIDTH - 1, here.y, 1, 1 },
        FL_LAYER_CONTROL, FL_CONTROL_WALL);
  for (int x = here.x; is_level (exit->side) && x < here.x + here.width; x++)
    if (fl_surface_get (beyond, (FlPoint){ x, arrival.y }).layer[FL_LAYER_CONTROL] ==
        FL_CONTROL_WALL)
      fl_quick_fix_paint (&finding->fix, (FlRect){ x, here.y, 1, 1 }, FL_LAYER_CONTROL,
                          FL_CONTROL_WALL);
}

/* @dead lists the positions along one opening at which ego would land in a wall. */
static void
report_dead_edge (const Exit *exit, const GArray *dead)
{
  const FlPoint position = get_side_position (exit, g_array_index (dead, int, dead->len / 2));
  FlFinding *finding =
      fl_check_context_report (exit->context, FL_FINDING_DEAD_EDGE, position,
                               _ ("Ego can leave here but lands in a wall in “%s”; wall "
                                  "off this part of the edge, or open the other side."),
                               exit->neighbour->name);

  finding->route =
      fl_route_new_arriving (exit->context->terrain, position, get_heading (exit->side));
  finding->fix =
      (FlQuickFix){ FL_QUICK_FIX_PAINT, _ ("Wall Off"), FL_LAYER_CONTROL, .point = position };
  for (guint i = 0; i < dead->len; i++)
    mirror_wall (exit, finding, g_array_index (dead, int, i));
}

static void
check_openings (const Exit *exit)
{
  g_autoptr (GArray) dead = g_array_new (FALSE, FALSE, sizeof (int));

  for (int along = 0; along <= FL_ROOM_HEIGHT; along++)
    if (fl_terrain_get (exit->context->terrain, get_side_position (exit, along)) &
        FL_POSITION_STANDABLE)
      {
        if (is_dead (exit, along))
          g_array_append_val (dead, along);
      }
    else if (dead->len > 0)
      {
        report_dead_edge (exit, dead);
        g_array_set_size (dead, 0);
      }
}

static void
report_unreachable (const Exit *exit)
{
  const FlRect bounds = exit->context->terrain->bounds;
  const gboolean level = is_level (exit->side);
  const FlPoint position =
      get_side_position (exit, level ? bounds.width / 2 : bounds.y + bounds.height / 2);
  const FlPoint last = get_side_position (exit, level ? bounds.width - 1 : FL_ROOM_HEIGHT - 1);
  FlFinding *finding =
      fl_check_context_report (exit->context, FL_FINDING_UNREACHABLE, position,
                               _ ("Ego cannot get to the edge that leads to “%s”; open a "
                                  "way there, or close the exit on the world map."),
                               exit->neighbour->name);

  fl_finding_mark (finding, fl_rect_union (fl_check_context_get_foot_line (
                                               exit->context, get_side_position (exit, 0)),
                                           fl_check_context_get_foot_line (exit->context, last)));
  finding->route = fl_check_context_approach (exit->context, position);
}

void
fl_check_edges (FlCheckContext *self)
{
  for (FlSide side = 0; side < FL_N_SIDES; side++)
    {
      const FlSide opposite = fl_side_get_opposite (side);
      Exit exit = { self, side, fl_project_get_neighbour (self->project, self->room, side), NULL };

      if (exit.neighbour == NULL)
        continue;
      exit.beyond = fl_reachability_get_neighbour (self->reachability, exit.neighbour);
      /* If ego comes up against this side from beyond, that room has the finding. */
      if (fl_terrain_is_left_by (self->terrain, side))
        check_openings (&exit);
      else if (!fl_terrain_is_left_by (exit.beyond, opposite) ||
               fl_project_get_neighbour (self->project, exit.neighbour, opposite) != self->room)
        report_unreachable (&exit);
    }
}
