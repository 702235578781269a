#include "fl-world.h"

static FlRect
get_map_area (const FlProject *self)
{
  return (FlRect){ 0, 0, self->map_size.x, self->map_size.y };
}

gboolean
fl_world_is_on_map (const FlProject *self, const FlRoom *room)
{
  return fl_project_get_room_at (self, room->cell) == room;
}

gboolean
fl_world_find_free_cell (const FlProject *self, FlPoint *cell)
{
  const FlPoint from = *cell;
  int least = G_MAXINT;

  g_return_val_if_fail (self != NULL, FALSE);

  for (int y = 0; y < self->map_size.y; y++)
    for (int x = 0; x < self->map_size.x; x++)
      {
        /* Of equally near cells, one to the right is best, and then one below. */
        const int cost = 8 * (ABS (x - from.x) + ABS (y - from.y)) + (y != from.y) +
                         2 * (x < from.x || y < from.y);

        if (cost < least && fl_project_get_room_at (self, (FlPoint){ x, y }) == NULL)
          {
            least = cost;
            *cell = (FlPoint){ x, y };
          }
      }
  return least < G_MAXINT;
}

FlPoint
fl_world_get_min_size (const FlProject *self)
{
  FlPoint size = { 1, 1 };

  g_return_val_if_fail (self != NULL, (FlPoint){ 0 });

  for (guint i = 0; i < self->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (self->rooms, i);

      if (fl_world_is_on_map (self, room))
        size = (FlPoint){ MAX (size.x, room->cell.x + 1), MAX (size.y, room->cell.y + 1) };
    }
  return size;
}

gboolean
fl_world_can_add_actor (const FlProject *self, int room)
{
  int n_actors = 1; /* ego */

  g_return_val_if_fail (self != NULL, FALSE);

  for (guint i = 0; i < self->actors->len; i++)
    n_actors += fl_actor_at (self->actors, i)->room == room;
  return n_actors < self->actor_limit;
}

const FlActor *
fl_world_get_actor (const FlProject *self, int number)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = 0; i < self->actors->len; i++)
    {
      const FlActor *actor = fl_actor_at (self->actors, i);

      if (actor->number == number)
        return actor;
    }
  return NULL;
}

int
fl_world_get_free_actor_number (const FlProject *self)
{
  g_return_val_if_fail (self != NULL, -1);

  for (int number = 1; number <= FL_MAX_ACTOR_NUMBER; number++)
    if (fl_world_get_actor (self, number) == NULL)
      return number;
  return -1;
}

static const char **
get_name_slot (const FlNode *node)
{
  const FlField *field = node->type->fields;

  while (field->name != NULL && !g_str_equal (field->name, "name"))
    field++;
  g_assert (field->name != NULL);
  return G_STRUCT_MEMBER_P (node, field->offset);
}

const char *
fl_node_get_name (gconstpointer node)
{
  return *get_name_slot (node);
}

void
fl_node_set_name (gpointer draft, const char *name)
{
  g_return_if_fail (draft != NULL && name != NULL);

  fl_node_set_string (get_name_slot (draft), name);
}

static gboolean
has_name (gconstpointer node, gconstpointer name)
{
  return g_ascii_strcasecmp (fl_node_get_name (node), name) == 0;
}

char *
fl_list_dup_free_name (const GPtrArray *list, const char *name)
{
  const char *space = strrchr (name, ' ');
  const gboolean numbered =
      space != NULL && g_ascii_string_to_unsigned (space + 1, 10, 0, G_MAXINT, NULL, NULL);
  const int stem_length = numbered ? space - name : (int) strlen (name);
  char *candidate = g_strdup (name);

  for (int i = 2; g_ptr_array_find_with_equal_func ((GPtrArray *) list, candidate, has_name, NULL);
       i++)
    {
      g_free (candidate);
      candidate = g_strdup_printf ("%.*s %d", stem_length, name, i);
    }
  return candidate;
}

static void
put_in_cell (FlRoom *draft, const FlPoint *cell)
{
  draft->on_map = cell != NULL;
  draft->cell = cell != NULL ? *cell : (FlPoint){ 0 };
}

int
fl_world_add_room (FlProject *self, const FlRoom *model, const FlPoint *cell)
{
  g_return_val_if_fail (self != NULL, 0);

  g_autoptr (FlRoom) room = fl_room_copy (model);
  g_autofree char *name = fl_list_dup_free_name (self->rooms, model->name);

  room->number = fl_project_get_free_room_number (self);
  if (room->number == FL_NO_ROOM)
    return FL_NO_ROOM;
  /* The logic's mentions of doors and regions need their ids to be unique in the project. */
  room->id = fl_id_new ();
  for (guint i = 0; i < room->doors->len; i++)
    fl_door_edit_at (room->doors, i)->id = fl_id_new ();
  for (guint i = 0; i < room->regions->len; i++)
    fl_region_edit_at (room->regions, i)->id = fl_id_new ();
  fl_node_set_string (&room->name, name);
  put_in_cell (room, NULL);
  fl_project_put_room (self, room);
  fl_world_move_room (self, room->number, cell);
  return room->number;
}

void
fl_world_move_room (FlProject *self, int number, const FlPoint *cell)
{
  const FlRoom *room = fl_project_get_room (self, number);
  const FlRoom *occupant = cell != NULL ? fl_project_get_room_at (self, *cell) : NULL;
  const FlPoint from = room->cell;

  g_return_if_fail (cell == NULL || fl_rect_contains (get_map_area (self), *cell));

  if (occupant != NULL && occupant != room)
    {
      const gboolean was_on_map = fl_world_is_on_map (self, room);

      put_in_cell (fl_project_edit_room (self, occupant->number), was_on_map ? &from : NULL);
    }
  put_in_cell (fl_project_edit_room (self, number), cell);
}

gboolean
fl_world_add_actor (FlProject *self, const FlSprite *sprite, int room, FlPoint position)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_autoptr (FlActor) actor = fl_node_new (&fl_actor_type);
  g_autofree char *name = fl_list_dup_free_name (self->actors, sprite->name);

  actor->number = fl_world_get_free_actor_number (self);
  if (actor->number < 0)
    return FALSE;
  fl_node_set_string (&actor->name, name);
  actor->id = fl_id_new ();
  actor->sprite = sprite->number;
  actor->room = room;
  actor->position = position;
  g_ptr_array_add (self->actors, g_steal_pointer (&actor));
  return TRUE;
}
