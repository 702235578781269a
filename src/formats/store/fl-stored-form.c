#include "fl-stored-form.h"

#include "fl-clashes.h"
#include "fl-mentions.h"
#include "fl-notes.h"
#include "fl-references.h"
#include "fl-world.h"

#include <glib/gi18n.h>

static int
get_target_id (const FlProject *project, const FlField *field, int number)
{
  const FlRoom *room = field->holds == FL_HOLDS_ROOM ? fl_project_get_room (project, number) : NULL;
  const FlSprite *sprite =
      field->holds == FL_HOLDS_SPRITE ? fl_project_get_sprite (project, number) : NULL;

  return room != NULL ? room->id : sprite != NULL ? sprite->id : 0;
}

static int
number_to_id (gconstpointer node, const FlField *field, int number, gpointer project)
{
  const int id = get_target_id (project, field, number);

  return id >= FL_MIN_RANDOM_ID ? id : number;
}

FlProject *
fl_project_to_stored (const FlProject *project)
{
  FlProject *stored;

  g_return_val_if_fail (project != NULL, NULL);

  stored = fl_project_copy (project);
  fl_mentions_record (stored);
  fl_node_map_references (stored, number_to_id, (gpointer) project);
  return stored;
}

typedef struct
{
  const FlProject *project;
  GHashTable *numbers; /* of rooms by their ids, and of sprites by their ids negated */
  GArray *lost_rooms;  /* ids */
  GPtrArray *notes;
} Resolver;

static void
index_numbers (Resolver *self)
{
  for (guint i = 0; i < self->project->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (self->project->rooms, i);

      g_hash_table_insert (self->numbers, GINT_TO_POINTER (room->id),
                           GINT_TO_POINTER (room->number));
    }
  for (guint i = 0; i < self->project->sprites->len; i++)
    {
      const FlSprite *sprite = fl_sprite_at (self->project->sprites, i);

      g_hash_table_insert (self->numbers, GINT_TO_POINTER (-sprite->id),
                           GINT_TO_POINTER (sprite->number));
    }
}

static const char *
get_owner_name (const Resolver *self, gconstpointer node)
{
  return ((const FlNode *) node)->type == &fl_project_type ? self->project->title
                                                           : fl_node_get_name (node);
}

/* The number may have been that of something that was deleted in the other half of a merge. */
static void
note_reused_number (Resolver *self, const char *owner, const FlField *field, int number)
{
  if (field->holds == FL_HOLDS_ROOM)
    fl_notes_add (self->notes,
                  _ ("“%s” refers to room %d by its number alone, which now means “%s”."), owner,
                  number, fl_project_get_room (self->project, number)->name);
  else
    fl_notes_add (self->notes,
                  _ ("“%s” refers to sprite %d by its number alone, which now means “%s”."), owner,
                  number, fl_project_get_sprite (self->project, number)->name);
}

static int
id_to_number (gconstpointer node, const FlField *field, int value, gpointer data)
{
  Resolver *self = data;
  const gboolean is_room = field->holds == FL_HOLDS_ROOM;
  gpointer number;

  if (value < FL_MIN_RANDOM_ID)
    {
      if (get_target_id (self->project, field, value) >= FL_MIN_RANDOM_ID)
        note_reused_number (self, get_owner_name (self, node), field, value);
      return value;
    }
  if (g_hash_table_lookup_extended (self->numbers, GINT_TO_POINTER (is_room ? value : -value), NULL,
                                    &number))
    return GPOINTER_TO_INT (number);
  if (!is_room)
    {
      fl_notes_add (self->notes, _ ("“%s” had a sprite that the project no longer has."),
                    get_owner_name (self, node));
      return field->initial;
    }
  fl_notes_add (
      self->notes,
      _ ("“%s” referred to a room that the project no longer has, so that reference is removed."),
      get_owner_name (self, node));
  g_array_append_val (self->lost_rooms, value);
  return value;
}

static void
resolve_references (FlProject *draft, GPtrArray *notes)
{
  g_autoptr (FlProject) before = fl_project_copy (draft);
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) lost_rooms = g_array_new (FALSE, FALSE, sizeof (int));
  Resolver self = { before, numbers, lost_rooms, notes };

  index_numbers (&self);
  fl_node_map_references (draft, id_to_number, &self);
  for (guint i = 0; draft->rooms->len > 0 && i < lost_rooms->len; i++)
    fl_project_remove_room_references (draft, g_array_index (lost_rooms, int, i));
}

static void
drop_mentions (FlProject *draft)
{
  g_ptr_array_set_size (draft->mentions, 0);
  for (guint i = 0; i < draft->rooms->len; i++)
    if (fl_room_at (draft->rooms, i)->mentions->len > 0)
      g_ptr_array_set_size (fl_room_edit_at (draft->rooms, i)->mentions, 0);
}

FlProject *
fl_project_from_stored (const FlProject *stored, GPtrArray *notes)
{
  g_autoptr (GPtrArray) kept = NULL;
  FlProject *draft;

  g_return_val_if_fail (stored != NULL, NULL);

  kept = notes != NULL ? g_ptr_array_ref (notes) : fl_notes_new ();
  draft = fl_project_copy (stored);
  fl_clashes_settle (draft, kept);
  resolve_references (draft, kept);
  drop_mentions (draft);
  return draft;
}
