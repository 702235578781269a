#include "fl-entity.h"

#include "fl-floor-edit.h"
#include "fl-world.h"

#include <glib/gi18n.h>

#define MAX_AREAS 255
/* The rows between a door and where ego comes out of it. */
#define DOORSTEP 2
/* What stands in for a sprite that is missing, so that its actor can still be selected. */
#define FALLBACK_SIZE ((FlPoint){ 6, 12 })

gboolean
fl_entity_equal (FlEntityRef a, FlEntityRef b)
{
  return a.kind == b.kind && a.room == b.room && a.index == b.index;
}

static GPtrArray *
get_list (FlEntityRef self, const FlProject *project)
{
  const FlRoom *room = fl_project_get_room (project, self.room);

  return self.kind == FL_ENTITY_ACTOR  ? project->actors
         : self.kind == FL_ENTITY_DOOR ? room->doors
                                       : room->regions;
}

static GPtrArray *
edit_list (FlEntityRef self, FlProject *project)
{
  if (self.kind != FL_ENTITY_ACTOR)
    fl_project_edit_room (project, self.room);
  return get_list (self, project);
}

gconstpointer
fl_entity_get (FlEntityRef self, const FlProject *project)
{
  const FlRoom *room = fl_project_get_room (project, self.room);
  const GPtrArray *list;
  const FlActor *actor;

  if (room == NULL || self.kind == FL_ENTITY_ROOM)
    return room;
  list = get_list (self, project);
  if (self.index >= list->len)
    return NULL;
  if (self.kind != FL_ENTITY_ACTOR)
    return fl_list_get (list, self.index);
  actor = fl_actor_at (list, self.index);
  return actor->room == self.room || actor->room == 0 ? actor : NULL;
}

GArray *
fl_entity_list (const FlProject *project, int room)
{
  static const FlEntityKind kinds[] = { FL_ENTITY_REGION, FL_ENTITY_DOOR, FL_ENTITY_ACTOR };
  GArray *entities = g_array_new (FALSE, FALSE, sizeof (FlEntityRef));
  FlEntityRef entity = { FL_ENTITY_ROOM, room, 0 };

  g_array_append_val (entities, entity);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    for (entity = (FlEntityRef){ kinds[i], room, 0 };
         entity.index < get_list (entity, project)->len; entity.index++)
      if (fl_entity_get (entity, project) != NULL)
        g_array_append_val (entities, entity);
  return entities;
}

FlView *
fl_entity_decode_sprite (const FlProject *project, int number, const FlCel **cel)
{
  const FlSprite *sprite = fl_project_get_sprite (project, number);
  g_autoptr (FlView) view = sprite != NULL ? fl_view_decode (sprite->view, NULL) : NULL;

  *cel = view != NULL ? fl_view_get_cel (view, 0, 0) : NULL;
  return *cel != NULL ? g_steal_pointer (&view) : NULL;
}

static FlRect
move_inside (FlRect area)
{
  area.x = MAX (0, MIN (area.x, FL_ROOM_WIDTH - area.width));
  area.y = MIN (MAX (area.y, 0), FL_ROOM_HEIGHT - area.height);
  return area;
}

FlRect
fl_entity_get_sprite_rect (const FlProject *project, int sprite, FlPoint position)
{
  const FlCel *cel;
  g_autoptr (FlView) view = fl_entity_decode_sprite (project, sprite, &cel);
  const FlPoint size = view != NULL ? (FlPoint){ cel->width, cel->height } : FALLBACK_SIZE;

  return move_inside ((FlRect){ position.x, position.y - size.y + 1, size.x, size.y });
}

FlRect
fl_entity_get_area (FlEntityRef self, const FlProject *project)
{
  gconstpointer node = fl_entity_get (self, project);
  const FlActor *actor = node;

  if (self.kind == FL_ENTITY_DOOR)
    return ((const FlDoor *) node)->area;
  if (self.kind == FL_ENTITY_REGION)
    return ((const FlRegion *) node)->area;
  if (self.kind == FL_ENTITY_ACTOR && actor->room != 0)
    return fl_entity_get_sprite_rect (project, actor->sprite, actor->position);
  return (FlRect){ 0 };
}

gboolean
fl_entity_is_above_horizon (const FlProject *project, int room, FlPoint position)
{
  const FlRoom *found;

  g_return_val_if_fail (project != NULL, FALSE);

  found = fl_project_get_room (project, room);
  return room != 0 && found != NULL &&
         position.y <= fl_room_get_horizon (found, fl_project_get_rules (project));
}

void
fl_entity_put (FlEntityRef self, FlProject *project, gconstpointer node)
{
  if (self.kind == FL_ENTITY_ROOM)
    fl_project_put_room (project, node);
  else
    fl_node_set (&g_ptr_array_index (edit_list (self, project), self.index), node);
}

void
fl_entity_set_area (FlEntityRef self, FlProject *project, FlRect area)
{
  const FlRect before = fl_entity_get_area (self, project);
  gpointer node;

  g_return_if_fail (self.kind != FL_ENTITY_ROOM);

  node = fl_list_edit (edit_list (self, project), self.index);
  area.width = self.kind == FL_ENTITY_ACTOR ? before.width : CLAMP (area.width, 1, FL_ROOM_WIDTH);
  area.height =
      self.kind == FL_ENTITY_ACTOR ? before.height : CLAMP (area.height, 1, FL_ROOM_HEIGHT);
  area = move_inside (area);
  if (self.kind == FL_ENTITY_DOOR)
    ((FlDoor *) node)->area = area;
  else if (self.kind == FL_ENTITY_REGION)
    ((FlRegion *) node)->area = area;
  else
    {
      FlActor *actor = node;

      actor->position = fl_sprite_rect_get_position (area);
      actor->ignores_horizon |= fl_entity_is_above_horizon (project, actor->room, actor->position);
    }
  if (self.kind == FL_ENTITY_DOOR)
    fl_project_open_floor_to_doors (project, self.room);
}

void
fl_entity_remove (FlEntityRef self, FlProject *project)
{
  g_return_if_fail (self.kind != FL_ENTITY_ROOM);

  g_ptr_array_remove_index (edit_list (self, project), self.index);
  if (self.kind == FL_ENTITY_DOOR)
    fl_project_open_floor_to_doors (project, self.room);
}

static const FlDoor *
find_door_to (const FlRoom *room, int target)
{
  for (guint i = 0; i < room->doors->len; i++)
    if (fl_door_at (room->doors, i)->target == target)
      return fl_door_at (room->doors, i);
  return NULL;
}

FlPoint
fl_entity_guess_arrival (const FlProject *project, int from, const FlRoom *target)
{
  g_return_val_if_fail (project != NULL, (FlPoint){ 0 });

  const FlDoor *back = find_door_to (target, from);
  const int width = fl_entity_get_sprite_rect (project, project->ego_sprite, (FlPoint){ 0 }).width;
  FlPoint at;

  if (back == NULL)
    return fl_room_get_start (target);
  at = (FlPoint){ back->area.x + (back->area.width - width) / 2,
                  back->area.y + back->area.height + DOORSTEP };
  if (at.y >= FL_ROOM_HEIGHT)
    at.y = back->area.y - 1 - DOORSTEP;
  return fl_sprite_rect_get_position (fl_entity_get_sprite_rect (project, project->ego_sprite, at));
}

/* A new door most likely leads back the way that ego came, or else into the newest interior. */
static const FlRoom *
guess_target (const FlProject *project, const FlRoom *room)
{
  const FlRoom *best = room;
  int best_score = -1;

  for (guint i = 0; i < project->rooms->len; i++)
    {
      const FlRoom *other = fl_room_at (project->rooms, i);
      const gboolean leads_here = find_door_to (other, room->number) != NULL;
      const int score =
          find_door_to (room, other->number) != NULL ? 0 : 1 + !other->on_map + 2 * leads_here;

      if (other != room && score >= best_score)
        {
          best = other;
          best_score = score;
        }
    }
  return best;
}

FlEntityRef
fl_entity_add (FlEntityKind kind, FlProject *project, int room, FlRect area)
{
  FlEntityRef entity = { kind, room, 0 };
  GPtrArray *list = edit_list (entity, project);
  g_autofree char *name =
      fl_list_dup_free_name (list, kind == FL_ENTITY_DOOR ? _ ("Door") : _ ("Region"));

  if (list->len >= MAX_AREAS)
    return (FlEntityRef){ FL_ENTITY_ROOM, room, 0 };
  entity.index = list->len;
  if (kind == FL_ENTITY_DOOR)
    {
      const FlRoom *target = guess_target (project, fl_project_get_room (project, room));
      FlDoor *door = fl_node_new (&fl_door_type);

      fl_node_set_string (&door->name, name);
      door->target = target->number;
      door->arrival = fl_entity_guess_arrival (project, room, target);
      g_ptr_array_add (list, door);
    }
  else
    {
      FlRegion *region = fl_node_new (&fl_region_type);

      fl_node_set_string (&region->name, name);
      g_ptr_array_add (list, region);
    }
  fl_entity_set_area (entity, project, area);
  return entity;
}
