#include "fl-names.h"

#include "fl-engine.h"
#include "fl-items.h"
#include "fl-lexer.h"
#include "fl-sound.h"

static void
add_name (FlNames *self, FlMeaning meaning, const char *name, int number)
{
  char *word = fl_word_from_name (name);

  if (g_hash_table_contains (self->tables[meaning], word))
    number = FL_NAME_AMBIGUOUS;
  g_hash_table_insert (self->tables[meaning], word, GINT_TO_POINTER (number));
}

static void
add_area (FlNames *self, const char *name, FlNamedArea place)
{
  g_autofree char *word = fl_word_from_name (name);
  GArray *places = g_hash_table_lookup (self->tables[FL_MEANING_AREA], word);

  if (places == NULL)
    {
      places = g_array_new (FALSE, FALSE, sizeof (FlNamedArea));
      g_hash_table_insert (self->tables[FL_MEANING_AREA], g_steal_pointer (&word), places);
    }
  g_array_append_val (places, place);
}

static void
add_room (FlNames *self, const FlRoom *room)
{
  add_name (self, FL_MEANING_ROOM, room->name, room->number);
  for (guint i = 0; i < room->regions->len; i++)
    {
      const FlRegion *region = fl_region_at (room->regions, i);

      add_area (self, region->name,
                (FlNamedArea){ room->number, region->area, fl_node_get_id (region) });
    }
  for (guint i = 0; i < room->doors->len; i++)
    {
      const FlDoor *door = fl_door_at (room->doors, i);

      add_area (self, door->name, (FlNamedArea){ room->number, door->area, fl_node_get_id (door) });
    }
}

static void
add_actor (FlNames *self, const FlActor *actor)
{
  g_autofree char *word = fl_word_from_name (actor->name);
  const int item = *word != '\0' ? fl_names_find (self, FL_MEANING_ITEM, word) : FL_NAME_UNKNOWN;

  self->actors[actor->number] = actor;
  add_name (self, FL_MEANING_ACTOR, actor->name, actor->number);
  if (item > FL_NO_ITEM && self->actor_of_item[item] == 0)
    {
      self->actor_of_item[item] = actor->number;
      self->item_of_actor[actor->number] = item;
    }
}

FlNames *
fl_names_new (const FlProject *project)
{
  FlNames *self = g_atomic_rc_box_new0 (FlNames);

  g_return_val_if_fail (project != NULL, NULL);

  self->project = fl_node_ref (project);
  for (FlMeaning meaning = FL_MEANING_ACTOR; meaning <= FL_MEANING_AREA; meaning++)
    self->tables[meaning] =
        g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                               meaning == FL_MEANING_AREA ? (GDestroyNotify) g_array_unref : NULL);

  for (guint i = 0; i < project->rooms->len; i++)
    add_room (self, fl_room_at (project->rooms, i));
  for (guint i = 0; i < project->items->len; i++)
    add_name (self, FL_MEANING_ITEM, fl_item_at (project->items, i)->name, i + 1);
  for (guint i = 0; i < project->actors->len; i++)
    add_actor (self, fl_actor_at (project->actors, i));
  for (guint i = 0; i < project->sprites->len; i++)
    {
      const FlSprite *sprite = fl_sprite_at (project->sprites, i);

      add_name (self, FL_MEANING_SPRITE, sprite->name, sprite->number);
    }
  for (guint i = 0; i < project->sounds->len; i++)
    {
      const FlSound *sound = fl_sound_at (project->sounds, i);

      add_name (self, FL_MEANING_SOUND, sound->name, sound->number);
    }
  g_hash_table_insert (self->tables[FL_MEANING_ACTOR], g_strdup ("ego"), GINT_TO_POINTER (FL_EGO));
  return self;
}

const FlNames *
fl_names_ref (const FlNames *self)
{
  return g_atomic_rc_box_acquire ((FlNames *) self);
}

static void
clear_names (gpointer data)
{
  FlNames *self = data;

  for (FlMeaning meaning = FL_MEANING_ACTOR; meaning <= FL_MEANING_AREA; meaning++)
    g_hash_table_unref (self->tables[meaning]);
  fl_node_unref (self->project);
}

void
fl_names_unref (const FlNames *self)
{
  g_atomic_rc_box_release_full ((FlNames *) self, clear_names);
}

int
fl_names_find (const FlNames *self, FlMeaning meaning, const char *word)
{
  gpointer number;

  g_return_val_if_fail (self != NULL, 0);

  return g_hash_table_lookup_extended (self->tables[meaning], word, NULL, &number)
             ? GPOINTER_TO_INT (number)
             : FL_NAME_UNKNOWN;
}

gboolean
fl_names_has_number (const FlNames *self, FlMeaning meaning, guint8 number)
{
  if (meaning == FL_MEANING_ACTOR)
    return number == FL_EGO || self->actors[number] != NULL;
  if (meaning == FL_MEANING_SOUND)
    return fl_project_get_sound_by_number (self->project, number) != NULL;
  if (meaning == FL_MEANING_SPRITE)
    return fl_project_get_sprite (self->project, number) != NULL;
  return meaning == FL_MEANING_ROOM && fl_project_get_room (self->project, number) != NULL;
}

const GArray *
fl_names_get_areas (const FlNames *self, const char *word)
{
  g_return_val_if_fail (self != NULL, NULL);
  return g_hash_table_lookup (self->tables[FL_MEANING_AREA], word);
}

gboolean
fl_names_has_area (const FlNames *self, const FlRoom *room, const char *word)
{
  const GArray *places = fl_names_get_areas (self, word);

  for (guint i = 0; places != NULL && i < places->len; i++)
    if (room == NULL || g_array_index (places, FlNamedArea, i).room == room->number)
      return TRUE;
  return FALSE;
}

FlActorOrItem
fl_names_get_item (const FlNames *self, guint8 item)
{
  g_return_val_if_fail (self != NULL, (FlActorOrItem){ 0 });

  return (FlActorOrItem){ self->actor_of_item[item] != 0 ? self->actor_of_item[item] : FL_NO_ACTOR,
                          item };
}

FlActorOrItem
fl_names_get_actor_or_item (const FlNames *self, const FlAstNode *node)
{
  g_return_val_if_fail (self != NULL, (FlActorOrItem){ 0 });

  if (node == NULL)
    return (FlActorOrItem){ FL_EGO, FL_NO_ITEM };
  if (node->meaning == FL_MEANING_ACTOR)
    return (FlActorOrItem){ node->number, self->item_of_actor[node->number] };
  return fl_names_get_item (self, node->meaning == FL_MEANING_ITEM ? node->number : FL_NO_ITEM);
}

guint8
fl_names_get_item_home (const FlNames *self, guint8 item)
{
  g_return_val_if_fail (self != NULL, 0);

  const FlItem *entry = fl_item_at (self->project->items, item - 1);
  const FlActor *actor = self->actors[self->actor_of_item[item]];

  return actor != NULL && actor->room != 0 && entry->room != FL_ITEM_CARRIED ? actor->room
                                                                             : entry->room;
}
