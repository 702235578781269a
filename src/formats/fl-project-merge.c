#include "fl-project-merge.h"

#include "fl-references.h"
#include "fl-sound.h"
#include "fl-stored-form.h"
#include "fl-world.h"

#include <glib/gi18n.h>

static const FlNode *
find_entry (const GPtrArray *list, int id)
{
  for (guint i = 0; i < list->len; i++)
    if (fl_node_get_id (list->pdata[i]) == id)
      return list->pdata[i];
  return NULL;
}

/* What version 1 added has only its number. With an id, references follow it to another. */
static void
identify_additions (GPtrArray *theirs, const GPtrArray *base, const GPtrArray *ours)
{
  for (guint i = 0; i < theirs->len; i++)
    {
      const FlNode *node = theirs->pdata[i], *twin;

      if (fl_node_has_random_id (node) || find_entry (base, fl_node_get_id (node)) != NULL)
        continue;
      twin = find_entry (ours, fl_node_get_id (node));
      if (twin == NULL || fl_node_equal (twin, node))
        continue;
      theirs->pdata[i] = fl_node_copy_with_new_id (node);
      fl_node_unref (node);
    }
}

static FlProject *
store_theirs (const FlProject *base, const FlProject *ours, const FlProject *theirs)
{
  g_autoptr (FlProject) draft = fl_project_copy (theirs);

  identify_additions (draft->rooms, base->rooms, ours->rooms);
  identify_additions (draft->sprites, base->sprites, ours->sprites);
  identify_additions (draft->actors, base->actors, ours->actors);
  return fl_project_to_stored (draft);
}

typedef struct
{
  FlFieldMeaning holds;
  int id;
  int n_found;
} Search;

static int
count_reference (gconstpointer node, const FlField *field, int value, gpointer data)
{
  Search *search = data;

  search->n_found += field->holds == search->holds && value == search->id;
  return value;
}

static gboolean
is_music (const FlProject *project, int id)
{
  for (guint i = 0; i < project->rooms->len; i++)
    if (fl_room_at (project->rooms, i)->music == id)
      return TRUE;
  return FALSE;
}

static gboolean
refers_to (const FlProject *stored, const FlNode *target)
{
  const gboolean is_room = target->type == &fl_room_type;
  g_autoptr (FlProject) draft = fl_project_copy (stored);
  Search search = { is_room ? FL_HOLDS_ROOM : FL_HOLDS_SPRITE, fl_node_get_id (target), 0 };

  if (target->type == &fl_sound_type)
    return is_music (stored, search.id);
  /* Room 0 stands for "nowhere". */
  if (!is_room || search.id != 0)
    fl_node_map_references (draft, count_reference, &search);
  return search.n_found > 0;
}

static GPtrArray *
get_list (const FlProject *project, const FlNodeType *type)
{
  if (type == &fl_sound_type)
    return project->sounds;
  return type == &fl_room_type ? project->rooms : project->sprites;
}

static void
report_removal (const FlNode *node, GPtrArray *conflicts)
{
  g_autofree char *text = fl_node_describe_removal (node);

  if (!g_ptr_array_find_with_equal_func (conflicts, text, g_str_equal, NULL))
    g_ptr_array_add (conflicts, g_steal_pointer (&text));
}

/* Deleting a room, sprite or sound conflicts with the other side's beginning to use it. */
static void
settle_removals (FlProject *draft,
                 const GPtrArray *base_entries,
                 const FlProject *preferred,
                 const FlProject *other,
                 GPtrArray *conflicts)
{
  for (guint i = 0; i < base_entries->len; i++)
    {
      const FlNode *node = base_entries->pdata[i], *kept;
      const int id = fl_node_get_id (node);

      if (find_entry (get_list (draft, node->type), id) != NULL || !refers_to (draft, node))
        continue;
      kept = find_entry (get_list (preferred, node->type), id);
      if (refers_to (kept != NULL ? other : preferred, node))
        continue; /* it was deleted while in use */
      report_removal (node, conflicts);
      if (kept != NULL)
        g_ptr_array_add (get_list (draft, node->type), fl_node_ref (kept));
      else if (node->type == &fl_room_type && draft->rooms->len > 0)
        fl_project_remove_room_references (draft, id);
      else if (node->type == &fl_sound_type)
        fl_project_remove_sound (draft, id);
    }
}

static FlProject *
merge_stored (const FlProject *base,
              const FlProject *ours,
              const FlProject *theirs,
              FlPrefer prefer,
              GPtrArray *conflicts)
{
  g_autoptr (FlProject) merged = fl_node_merge (base, ours, theirs, prefer, conflicts);
  const FlProject *preferred = prefer == FL_PREFER_OURS ? ours : theirs;
  const FlProject *other = prefer == FL_PREFER_OURS ? theirs : ours;
  FlProject *draft = fl_project_copy (merged);

  settle_removals (draft, base->rooms, preferred, other, conflicts);
  settle_removals (draft, base->sprites, preferred, other, conflicts);
  settle_removals (draft, base->sounds, preferred, other, conflicts);
  return draft;
}

FlProject *
fl_project_merge_full (const FlProject *base,
                       const FlProject *ours,
                       const FlProject *theirs,
                       FlPrefer prefer,
                       GPtrArray *conflicts,
                       GPtrArray *notes)
{
  g_autoptr (FlProject) stored_base = NULL;
  g_autoptr (FlProject) stored_ours = NULL;
  g_autoptr (FlProject) stored_theirs = NULL;
  g_autoptr (FlProject) stored = NULL;
  g_autoptr (FlProject) merged = NULL;

  g_return_val_if_fail (base != NULL && ours != NULL && theirs != NULL && conflicts != NULL, NULL);

  if (fl_node_equal (theirs, base) || fl_node_equal (theirs, ours))
    return fl_node_ref (ours);
  if (fl_node_equal (ours, base))
    return fl_node_share (theirs, ours);
  stored_base = fl_project_to_stored (base);
  stored_ours = fl_project_to_stored (ours);
  stored_theirs = store_theirs (base, ours, theirs);
  stored = merge_stored (stored_base, stored_ours, stored_theirs, prefer, conflicts);
  merged = stored->rooms->len > 0 ? fl_project_from_stored (stored, notes) : NULL;
  if (merged != NULL && fl_project_type.validate (merged, NULL))
    return fl_node_share (merged, ours);
  /* No room is left, or there are not numbers enough. */
  g_ptr_array_add (conflicts, g_strdup (_ ("the whole game")));
  return fl_node_share (prefer == FL_PREFER_OURS ? ours : theirs, ours);
}

FlProject *
fl_project_merge (const FlProject *base,
                  const FlProject *ours,
                  const FlProject *theirs,
                  FlPrefer prefer,
                  GPtrArray *conflicts)
{
  return fl_project_merge_full (base, ours, theirs, prefer, conflicts, NULL);
}
