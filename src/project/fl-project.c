#include "fl-project.h"

#include "fl-error.h"
#include "fl-items.h"
#include "fl-pieces.h"
#include "fl-sound.h"
#include "fl-start-state.h"

#include <glib/gi18n.h>

#define OPTIONAL_SPRITE                                                                            \
  .min = FL_NO_SPRITE, .max = G_MAXUINT8, .initial = FL_NO_SPRITE, .holds = FL_HOLDS_SPRITE

static const FlField fields[] = {
  FL_FIELD (FlProject, title, "title", STRING),
  FL_FIELD (FlProject, game_id, "game-id", INT, .max = FL_MAX_ID),
  FL_FIELD (FlProject, rules, "rules", ENUM, .nicks = fl_rules_names),
  FL_FIELD (FlProject,
            first_room,
            "first-room",
            INT,
            .max = FL_MAX_ROOM_NUMBER,
            .initial = 1,
            .holds = FL_HOLDS_ROOM),
  FL_FIELD (FlProject, map_size.x, "map-columns", INT, .min = 1, .max = 32, .initial = 8),
  FL_FIELD (FlProject, map_size.y, "map-rows", INT, .min = 1, .max = 32, .initial = 6),
  FL_FIELD (FlProject, map_wraps, "map-wraps", BOOLEAN),
  FL_FIELD (FlProject, status_line, "status-line", BOOLEAN, .initial = TRUE),
  FL_FIELD (FlProject, actor_limit, "actor-limit", INT, .min = 1, .max = 16, .initial = 16),
  FL_FIELD (FlProject, step_size, "step-size", INT, .min = 1, .max = 16, .initial = 1),
  FL_FIELD (FlProject, ego_sprite, "ego-sprite", INT, .max = G_MAXUINT8, .holds = FL_HOLDS_SPRITE),
  FL_FIELD (FlProject, swim_sprite, "swim-sprite", INT, OPTIONAL_SPRITE),
  FL_FIELD (FlProject, jump_sprite, "jump-sprite", INT, OPTIONAL_SPRITE),
  FL_FIELD (FlProject, duck_sprite, "duck-sprite", INT, OPTIONAL_SPRITE),
  FL_FIELD (FlProject, logic, "logic", LOGIC),
  FL_LOGIC_FILE_FIELDS (FlProject),
  FL_FIELD (FlProject, rooms, "rooms", LIST, .max = 256, .type = &fl_room_type),
  FL_FIELD (FlProject, sprites, "sprites", LIST, .max = 256, .type = &fl_sprite_type),
  FL_FIELD (FlProject, sounds, "sounds", LIST, .max = 256, .type = &fl_sound_type),
  FL_FIELD (FlProject, actors, "actors", LIST, .max = 255, .type = &fl_actor_type),
  FL_FIELD (FlProject, items, "items", LIST, .max = 255, .type = &fl_item_type),
  FL_FIELD (
      FlProject, words, "words", LIST, .max = FL_MAX_SYNONYM_GROUPS, .type = &fl_synonyms_type),
  FL_FIELD (
      FlProject, start_states, "start-states", LIST, .max = 1000, .type = &fl_start_state_type),
  FL_FIELD (FlProject, pieces, "pieces", LIST, .max = FL_MAX_PIECES, .type = &fl_object_type),
  FL_FIELD (FlProject, source, "source", NODE, .type = &fl_agi_source_type),
  { 0 },
};

/* Returns a number, at @offset in each entry, that two entries of @list share; or -1. */
static int
find_shared_number (const GPtrArray *list, gsize offset)
{
  gboolean taken[G_MAXUINT8 + 1] = { FALSE };

  for (guint i = 0; i < list->len; i++)
    {
      const int number = G_STRUCT_MEMBER (int, fl_list_get (list, i), offset);

      if (taken[number])
        return number;
      taken[number] = TRUE;
    }
  return -1;
}

static gboolean
validate_numbers (const FlProject *self, GError **error)
{
  const int actor = find_shared_number (self->actors, G_STRUCT_OFFSET (FlActor, number));
  const int sprite = find_shared_number (self->sprites, G_STRUCT_OFFSET (FlSprite, number));
  const int sound = find_shared_number (self->sounds, G_STRUCT_OFFSET (FlSound, number));

  if (actor >= 0)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("two actors have the number %d"), actor);
  else if (sprite >= 0)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("two sprites have the number %d"), sprite);
  else if (sound >= 0)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("two sounds have the number %d"), sound);
  return actor < 0 && sprite < 0 && sound < 0;
}

static gboolean
validate (gconstpointer node, GError **error)
{
  const FlProject *self = node;

  for (guint i = 1; i < self->rooms->len; i++)
    {
      const FlRoom *before = fl_room_at (self->rooms, i - 1), *room = fl_room_at (self->rooms, i);

      if (before->number >= room->number)
        {
          g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                       _ ("room “%s” needs a higher number than room “%s”"), room->name,
                       before->name);
          return FALSE;
        }
    }
  if (fl_project_get_room (self, self->first_room) == NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("the first room, number %d, is missing"),
                   self->first_room);
      return FALSE;
    }
  return validate_numbers (self, error);
}

const FlNodeType fl_project_type = { sizeof (FlProject), fields, validate };

int
fl_project_get_id (const FlProject *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->game_id != 0 ? self->game_id : 1 + (int) (g_str_hash (self->title) % FL_MAX_ID);
}

const FlRules *
fl_project_get_rules (const FlProject *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return fl_rules_get (self->rules);
}

/* Finds where room @number is, or where it would go. */
static gboolean
find_room (const FlProject *self, int number, guint *index)
{
  guint end = self->rooms->len;

  for (*index = 0; *index < end;)
    {
      const guint middle = (*index + end) / 2;

      if (fl_room_at (self->rooms, middle)->number < number)
        *index = middle + 1;
      else
        end = middle;
    }
  return end < self->rooms->len && fl_room_at (self->rooms, end)->number == number;
}

const FlRoom *
fl_project_get_room (const FlProject *self, int number)
{
  guint index;

  g_return_val_if_fail (self != NULL, NULL);

  return find_room (self, number, &index) ? fl_room_at (self->rooms, index) : NULL;
}

const FlRoom *
fl_project_get_room_at (const FlProject *self, FlPoint cell)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (!fl_rect_contains ((FlRect){ 0, 0, self->map_size.x, self->map_size.y }, cell))
    return NULL;
  for (guint i = 0; i < self->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (self->rooms, i);

      if (room->on_map && fl_point_equal (room->cell, cell))
        return room;
    }
  return NULL;
}

const FlSprite *
fl_project_get_sprite (const FlProject *self, int number)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = 0; i < self->sprites->len; i++)
    {
      const FlSprite *sprite = fl_sprite_at (self->sprites, i);

      if (sprite->number == number)
        return sprite;
    }
  return NULL;
}

void
fl_project_index_views (const FlProject *self, GBytes **views)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < self->sprites->len; i++)
    {
      const FlSprite *sprite = fl_sprite_at (self->sprites, i);

      views[sprite->number] = sprite->view;
    }
}

const FlRoom *
fl_project_get_neighbour (const FlProject *self, const FlRoom *room, FlSide side)
{
  g_return_val_if_fail (self != NULL, NULL);

  static const FlPoint steps[FL_N_SIDES] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  FlPoint cell = { room->cell.x + steps[side].x, room->cell.y + steps[side].y };
  const FlRoom *occupant = fl_project_get_room_at (self, room->cell);

  if (room->exits[side] != FL_EXIT_BY_MAP)
    return fl_project_get_room (self, room->exits[side]);
  if (occupant == NULL || occupant->number != room->number)
    return NULL;
  if (self->map_wraps)
    cell = (FlPoint){ (cell.x + self->map_size.x) % self->map_size.x,
                      (cell.y + self->map_size.y) % self->map_size.y };
  return fl_project_get_room_at (self, cell);
}

FlEgoSize
fl_project_get_ego_size (const FlProject *self)
{
  g_return_val_if_fail (self != NULL, (FlEgoSize){ 0 });

  const FlSprite *sprite = fl_project_get_sprite (self, self->ego_sprite);
  const FlSpriteExtent extent = fl_sprite_extent_measure (sprite != NULL ? sprite->view : NULL);

  return (FlEgoSize){ MAX (extent.width, 1), MAX (extent.height, 1), self->step_size };
}

int
fl_project_get_free_room_number (const FlProject *self)
{
  g_return_val_if_fail (self != NULL, 0);

  const FlResourceNumbers pictures = fl_agi_source_list (self->source, FL_RESOURCE_PICTURE);
  const FlResourceNumbers logics = fl_agi_source_list (self->source, FL_RESOURCE_LOGIC);

  /* To AGI, an item in room 255 is carried. */
  for (int number = 1; number < FL_MAX_ROOM_NUMBER; number++)
    if (fl_project_get_room (self, number) == NULL && !pictures.has[number] && !logics.has[number])
      return number;
  return FL_NO_ROOM;
}

int
fl_project_get_free_sprite_number (const FlProject *self)
{
  FlResourceNumbers views;

  g_return_val_if_fail (self != NULL, FL_NO_SPRITE);

  views = fl_agi_source_list (self->source, FL_RESOURCE_VIEW);
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if (fl_project_get_sprite (self, number) == NULL && !views.has[number])
      return number;
  return FL_NO_SPRITE;
}

FlRoom *
fl_project_edit_room (FlProject *self, int number)
{
  guint index;

  g_return_val_if_fail (self != NULL, NULL);

  return find_room (self, number, &index) ? fl_room_edit_at (self->rooms, index) : NULL;
}

void
fl_project_put_room (FlProject *self, const FlRoom *room)
{
  guint index;

  g_return_if_fail (self != NULL);

  if (find_room (self, room->number, &index))
    fl_node_set (&g_ptr_array_index (self->rooms, index), room);
  else
    g_ptr_array_insert (self->rooms, index, fl_node_ref (room));
}

static void
remove_ways_to (FlProject *self, const FlRoom *room, int number)
{
  g_autoptr (FlRoom) draft = fl_room_copy (room);

  for (int side = 0; side < FL_N_SIDES; side++)
    if (draft->exits[side] == number)
      draft->exits[side] = FL_EXIT_CLOSED;
  for (guint i = draft->doors->len; i-- > 0;)
    if (fl_door_at (draft->doors, i)->target == number)
      g_ptr_array_remove_index (draft->doors, i);
  if (!fl_node_equal (draft, room))
    fl_project_put_room (self, draft);
}

static void
remove_from_start_state (FlProject *self, guint index, int number)
{
  const FlStartState *state = fl_start_state_at (self->start_states, index);

  if (state->saved_game == NULL && state->room == number)
    {
      g_ptr_array_remove_index (self->start_states, index);
      return;
    }
  for (guint i = 0; i < state->values->len; i++)
    {
      const FlSavedValue *saved = fl_saved_value_at (state->values, i);

      if (saved->kind == FL_VALUE_ITEM && saved->value == number && number != FL_ITEM_CARRIED)
        {
          FlStartState *draft = fl_start_state_edit_at (self->start_states, index);

          fl_saved_value_edit_at (draft->values, i)->value = FL_ITEM_NOWHERE;
          state = draft;
        }
    }
}

void
fl_project_remove_room (FlProject *self, int number)
{
  guint index;

  g_return_if_fail (self->rooms->len > 1);

  if (!find_room (self, number, &index))
    return;
  g_ptr_array_remove_index (self->rooms, index);

  /* A later room may be given the same number, and must not inherit what led to this one. */
  fl_project_remove_room_references (self, number);
}

void
fl_project_remove_room_references (FlProject *self, int number)
{
  g_return_if_fail (self != NULL && self->rooms->len > 0);

  for (guint i = 0; i < self->rooms->len; i++)
    remove_ways_to (self, fl_room_at (self->rooms, i), number);
  for (guint i = 0; i < self->actors->len; i++)
    if (fl_actor_at (self->actors, i)->room == number)
      fl_actor_edit_at (self->actors, i)->room = 0;
  for (guint i = 0; i < self->items->len; i++)
    if (fl_item_at (self->items, i)->room == number)
      fl_item_edit_at (self->items, i)->room = 0;
  for (guint i = self->start_states->len; i-- > 0;)
    remove_from_start_state (self, i, number);
  if (self->first_room == number)
    self->first_room = fl_room_at (self->rooms, 0)->number;
}
