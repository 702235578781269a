/* Keeps our order, and puts each entry that they added or moved after its predecessor. */

#include "fl-diff.h"
#include "fl-merger.h"

#include <glib/gi18n.h>

typedef enum
{
  OURS,
  THEIRS,
  N_SIDES,
} Side;

/* One thing in the list, in each version that has it. */
typedef struct _Entry Entry;

struct _Entry
{
  gconstpointer base, versions[N_SIDES];
  gboolean moved[N_SIDES];
  const Entry *follows[N_SIDES]; /* the nearest one before it that is in the base */
  GList *link;                   /* in the result */
};

typedef struct
{
  const FlMerger *merger;
  Entry *entries; /* those of the base come first */
  guint n_entries, n_in_base;
  GQueue order;
  GPtrArray *copies; /* owns the versions that were given new ids */
} Merging;

static gboolean
is_same (gconstpointer a, gconstpointer b)
{
  return a == b;
}

static void
mark_moves (Merging *self, const GPtrArray *entries, Side side)
{
  g_autoptr (GPtrArray) before = g_ptr_array_new ();
  g_autoptr (GPtrArray) after = g_ptr_array_new ();
  g_autoptr (GArray) hunks = NULL;

  for (guint i = 0; i < self->n_in_base; i++)
    if (self->entries[i].versions[side] != NULL)
      g_ptr_array_add (before, &self->entries[i]);
  for (guint i = 0; i < entries->len; i++)
    {
      Entry *entry = entries->pdata[i];

      entry->follows[side] = after->len > 0 ? after->pdata[after->len - 1] : NULL;
      if (entry->base != NULL)
        g_ptr_array_add (after, entry);
    }
  hunks = fl_diff (before, after, is_same);
  for (guint i = 0; i < hunks->len; i++)
    for (FlRange range = g_array_index (hunks, FlHunk, i).after; range.start < range.end;)
      ((Entry *) after->pdata[range.start++])->moved[side] = TRUE;
}

/* Returns the entries in the order of @list. */
static GPtrArray *
read_side (Merging *self, const GPtrArray *base, const GPtrArray *list, Side side)
{
  g_autofree int *origins = fl_list_match (base, list);
  GPtrArray *entries = g_ptr_array_sized_new (list->len);

  for (guint i = 0; i < list->len; i++)
    {
      Entry *entry = &self->entries[origins[i] >= 0 ? (guint) origins[i] : self->n_entries++];

      entry->versions[side] = list->pdata[i];
      g_ptr_array_add (entries, entry);
    }
  mark_moves (self, entries, side);
  return entries;
}

static GPtrArray *
list_additions (const GPtrArray *entries, Side side, GPtrArray *indices)
{
  GPtrArray *nodes = g_ptr_array_new ();

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = entries->pdata[i];

      if (entry->base != NULL)
        continue;
      g_ptr_array_add (nodes, (gpointer) entry->versions[side]);
      g_ptr_array_add (indices, &entries->pdata[i]);
    }
  return nodes;
}

/* @theirs is a place in the array of their entries. */
static void
join (Entry *ours, Entry **theirs)
{
  ours->versions[THEIRS] = (*theirs)->versions[THEIRS];
  *theirs = ours;
}

static gboolean
is_new_paint (const Entry *entry, Side side)
{
  const FlShape *shape = entry->versions[side];

  return entry->base == NULL && entry->versions[!side] == NULL &&
         shape->node.type == &fl_shape_type && shape->kind == FL_SHAPE_PATCH;
}

/* Ids that are not random were counted up, so both sides may have given one to different things. */
static gboolean
has_counted_id (const FlNode *node)
{
  return fl_node_type_find_field (node->type, FL_HOLDS_ID) != NULL && !fl_node_has_random_id (node);
}

/* What both sides added is one thing if it is equal, has one id, or is the paint on top. */
static void
join_equal_additions (Merging *self, GPtrArray *ours, GPtrArray *theirs)
{
  g_autoptr (GPtrArray) our_places = g_ptr_array_new ();
  g_autoptr (GPtrArray) their_places = g_ptr_array_new ();
  g_autoptr (GPtrArray) our_nodes = list_additions (ours, OURS, our_places);
  g_autoptr (GPtrArray) their_nodes = list_additions (theirs, THEIRS, their_places);
  g_autofree int *twins = fl_list_match (our_nodes, their_nodes);

  for (guint i = 0; i < their_nodes->len; i++)
    {
      const FlNode *node = their_nodes->pdata[i];
      Entry **place = their_places->pdata[i];

      if (twins[i] < 0)
        continue;
      if (fl_node_equal (node, our_nodes->pdata[twins[i]]) ||
          (fl_node_get_id (node) != FL_NO_ID && !has_counted_id (node)))
        join (*(Entry **) our_places->pdata[twins[i]], place);
      else if (has_counted_id (node))
        {
          (*place)->versions[THEIRS] = fl_node_copy_with_new_id (node);
          g_ptr_array_add (self->copies, (gpointer) (*place)->versions[THEIRS]);
        }
    }
  if (our_nodes->len > 0 && their_nodes->len == 1 &&
      is_new_paint (ours->pdata[ours->len - 1], OURS) &&
      is_new_paint (theirs->pdata[theirs->len - 1], THEIRS))
    join (ours->pdata[ours->len - 1], their_places->pdata[0]);
}

static gboolean
has_meaningful_order (const FlNode *node)
{
  return node->type != &fl_logic_mention_type && node->type != &fl_room_type &&
         node->type != &fl_sprite_type;
}

static gboolean
takes_their_place (const Merging *self, const Entry *entry)
{
  FlMerger merger;
  g_autofree char *place = NULL;

  if (entry->link == NULL || !entry->moved[THEIRS] || !entry->moved[OURS])
    return entry->link == NULL || entry->moved[THEIRS];
  if (entry->follows[OURS] == entry->follows[THEIRS] || !has_meaningful_order (entry->base))
    return FALSE;
  merger = fl_merger_enter (self->merger, entry->base);
  place = fl_merger_dup_location (&merger);
  fl_merger_report (&merger, _ ("the place in its list of %s"), place);
  return merger.prefer == FL_PREFER_THEIRS;
}

static gboolean
is_placed_by_us (const Entry *entry)
{
  return entry->moved[OURS] || (entry->base == NULL && entry->versions[THEIRS] == NULL);
}

static void
arrange (Merging *self, const GPtrArray *ours, const GPtrArray *theirs)
{
  GList *previous = NULL;

  for (guint i = 0; i < ours->len; i++)
    {
      g_queue_push_tail (&self->order, ours->pdata[i]);
      ((Entry *) ours->pdata[i])->link = self->order.tail;
    }
  for (guint i = 0; i < theirs->len; i++)
    {
      Entry *entry = theirs->pdata[i];

      if (!takes_their_place (self, entry))
        {
          previous = entry->moved[OURS] ? previous : entry->link;
          continue;
        }
      if (entry->link != NULL)
        g_queue_delete_link (&self->order, entry->link);
      /* An entry that we deleted marks a place, and must not be put past what we added there. */
      for (GList *next = previous != NULL ? previous->next : self->order.head;
           next != NULL && is_placed_by_us (next->data) &&
           (entry->base == NULL || entry->versions[OURS] != NULL);
           next = next->next)
        previous = next;
      g_queue_insert_after (&self->order, previous, entry);
      previous = entry->link = previous != NULL ? previous->next : self->order.head;
    }
}

GPtrArray *
fl_merge_lists (const FlMerger *self,
                const GPtrArray *base,
                const GPtrArray *ours,
                const GPtrArray *theirs)
{
  g_autofree Entry *entries = g_new0 (Entry, base->len + ours->len + theirs->len + 1);
  g_autoptr (GPtrArray) copies = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_node_unref);
  Merging merging = { self, entries, base->len, base->len, G_QUEUE_INIT, copies };
  g_autoptr (GPtrArray) our_entries = NULL;
  g_autoptr (GPtrArray) their_entries = NULL;
  GPtrArray *result = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_node_unref);
  const Entry *entry;

  for (guint i = 0; i < base->len; i++)
    entries[i].base = base->pdata[i];
  our_entries = read_side (&merging, base, ours, OURS);
  their_entries = read_side (&merging, base, theirs, THEIRS);
  join_equal_additions (&merging, our_entries, their_entries);
  arrange (&merging, our_entries, their_entries);

  while ((entry = g_queue_pop_head (&merging.order)) != NULL)
    {
      gpointer node =
          fl_merge_nodes (self, entry->base, entry->versions[OURS], entry->versions[THEIRS]);

      if (node != NULL)
        g_ptr_array_add (result, node);
    }
  return result;
}
