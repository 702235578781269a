#include "fl-room-edit.h"

#include "fl-dismissal.h"
#include "fl-renderer.h"
#include "fl-start-state.h"

#include <glib/gi18n.h>

/* @x is the left edge of something @width wide. */
static void
mirror_x (int *x, int width)
{
  *x = CLAMP (FL_ROOM_WIDTH - *x - width, 0, FL_ROOM_WIDTH - 1);
}

static void
mirror_area (FlRect *area)
{
  mirror_x (&area->x, area->width);
}

static void
mirror_drawing (FlDrawing *drawing)
{
  g_autoptr (GArray) points = drawing->vanishing_points;

  for (guint i = 0; i < drawing->objects->len; i++)
    fl_object_mirror (fl_object_edit_at (drawing->objects, i), FL_ROOM_RECT, TRUE, FALSE);
  if (points == NULL)
    return;
  drawing->vanishing_points = g_array_copy (points);
  for (guint i = 0; i < points->len; i++)
    {
      FlPoint *point = &g_array_index (drawing->vanishing_points, FlPoint, i);

      point->x = MIN (FL_ROOM_WIDTH - 1 - point->x, FL_MAX_COORDINATE);
    }
}

static void
mirror_contents (FlRoom *room, int ego_width)
{
  mirror_drawing (fl_node_edit (&room->drawing));
  if (room->has_start)
    mirror_x (&room->start.x, ego_width);
  for (guint i = 0; i < room->doors->len; i++)
    mirror_area (&fl_door_edit_at (room->doors, i)->area);
  for (guint i = 0; i < room->regions->len; i++)
    mirror_area (&fl_region_edit_at (room->regions, i)->area);
  for (guint i = 0; i < room->dismissals->len; i++)
    if (!fl_rect_is_empty (fl_dismissal_at (room->dismissals, i)->area))
      mirror_area (&fl_dismissal_edit_at (room->dismissals, i)->area);
}

static void
mirror_arrivals (FlProject *self, int number, int ego_width)
{
  for (guint i = 0; i < self->rooms->len; i++)
    for (guint door = 0; door < fl_room_at (self->rooms, i)->doors->len; door++)
      if (fl_door_at (fl_room_at (self->rooms, i)->doors, door)->target == number)
        mirror_x (&fl_door_edit_at (fl_room_edit_at (self->rooms, i)->doors, door)->arrival.x,
                  ego_width);
  for (guint i = 0; i < self->start_states->len; i++)
    if (fl_start_state_at (self->start_states, i)->room == number)
      mirror_x (&fl_start_state_edit_at (self->start_states, i)->position.x, ego_width);
}

static void
mirror_actor (const FlProject *self, FlActor *actor)
{
  const FlSprite *sprite = fl_project_get_sprite (self, actor->sprite);
  const int width = fl_sprite_extent_measure (sprite != NULL ? sprite->view : NULL).width;

  mirror_x (&actor->position.x, width);
  if (actor->behaviour == FL_BEHAVIOUR_GO)
    mirror_x (&actor->target.x, width);
}

void
fl_project_mirror_room (FlProject *self, int number)
{
  g_return_if_fail (fl_project_get_room (self, number) != NULL);

  const int ego_width = fl_project_get_ego_size (self).width;

  mirror_contents (fl_project_edit_room (self, number), ego_width);
  mirror_arrivals (self, number, ego_width);
  for (guint i = 0; i < self->actors->len; i++)
    if (fl_actor_at (self->actors, i)->room == number && number != 0)
      mirror_actor (self, fl_actor_edit_at (self->actors, i));
}

/* Ego comes in at the top just below the horizon, but at the sides row for row. */
static int
get_first_row (const FlRoom *room, const FlRules *rules)
{
  return MIN (fl_room_get_horizon (room, rules) + 1, FL_ROOM_HEIGHT - FL_EDGE_ROWS);
}

FlSurface *
fl_room_cut_edge (const FlRoom *neighbour,
                  const FlPlanes *planes,
                  const FlRules *rules,
                  FlSide side)
{
  g_return_val_if_fail (neighbour != NULL && planes != NULL, NULL);

  const FlRect from[FL_N_SIDES] = {
    { 0, FL_ROOM_HEIGHT - FL_EDGE_ROWS, FL_ROOM_WIDTH, FL_EDGE_ROWS },
    { 0, 0, FL_EDGE_COLUMNS, FL_ROOM_HEIGHT },
    { 0, get_first_row (neighbour, rules), FL_ROOM_WIDTH, FL_EDGE_ROWS },
    { FL_ROOM_WIDTH - FL_EDGE_COLUMNS, 0, FL_EDGE_COLUMNS, FL_ROOM_HEIGHT },
  };
  static const FlPoint to[FL_N_SIDES] = {
    { 0, -FL_EDGE_ROWS }, { FL_ROOM_WIDTH, 0 }, { 0, FL_ROOM_HEIGHT }, { -FL_EDGE_COLUMNS, 0 }
  };
  g_autoptr (FlSurface) whole = fl_surface_new_from_planes (planes, rules);
  FlSurface *edge = fl_surface_copy_area (whole, from[side]);

  for (int i = 0; i < from[side].width * from[side].height; i++)
    edge->layer[FL_LAYER_VISUAL][i] = MIN (edge->layer[FL_LAYER_VISUAL][i], FL_BLANK_COLOUR);
  edge->area.x = to[side].x;
  edge->area.y = to[side].y;
  return edge;
}

static void
reflect_into_room (FlSurface *edge, FlSide side, int first_row)
{
  const gboolean is_beside = side == FL_SIDE_LEFT || side == FL_SIDE_RIGHT;

  fl_surface_flip (edge, is_beside, !is_beside);
  if (is_beside)
    {
      edge->area.x = side == FL_SIDE_LEFT ? 0 : FL_ROOM_WIDTH - FL_EDGE_COLUMNS;
      return;
    }
  edge->area.y = side == FL_SIDE_TOP ? first_row : FL_ROOM_HEIGHT - FL_EDGE_ROWS;
  /* The neighbour's depths are those of other rows. */
  memset (edge->layer[FL_LAYER_PRIORITY], FL_CLEAR, (gsize) FL_ROOM_WIDTH * FL_EDGE_ROWS);
}

int
fl_project_continue_edge (FlProject *self, int number, FlSide side)
{
  const FlRoom *room = fl_project_get_room (self, number);
  const FlRules *rules = fl_project_get_rules (self);
  g_autofree FlPlanes *planes = NULL;
  g_autoptr (FlSurface) edge = NULL;
  g_autofree char *name = NULL;
  const FlRoom *neighbour;
  FlObject *object;

  g_return_val_if_fail (room != NULL, FL_NO_ID);

  neighbour = fl_project_get_neighbour (self, room, side);
  if (neighbour == NULL || room->drawing->objects->len >= FL_MAX_OBJECTS)
    return FL_NO_ID;
  planes = g_new (FlPlanes, 1);
  fl_drawing_render (neighbour->drawing, rules, planes);
  edge = fl_room_cut_edge (neighbour, planes, rules, side);
  reflect_into_room (edge, side, get_first_row (room, rules));
  /* Translators: %s is the name of a room. */
  name = g_strdup_printf (_ ("Edge of %s"), neighbour->name);
  object = fl_object_new (name);
  fl_object_set_paint (object, edge);
  return fl_drawing_insert_object (fl_node_edit (&fl_project_edit_room (self, number)->drawing), 1,
                                   object);
}
