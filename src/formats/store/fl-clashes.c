#include "fl-clashes.h"

#include "fl-lexer.h"
#include "fl-mentions.h"
#include "fl-notes.h"
#include "fl-references.h"
#include "fl-sound.h"
#include "fl-world.h"

#include <glib/gi18n.h>

/* The tables are keyed by ids. */
typedef struct
{
  FlProject *draft;
  GPtrArray *notes;
  GHashTable *named;                   /* a set of the things that logic names, and means alone */
  GHashTable *contested;               /* a set of the words that two things cannot share */
  GHashTable *new_words, *new_numbers; /* as logic is to spell them */
  GHashTable *renamed_together;        /* a set of the places that still share their new names */
  gboolean kept_number[FL_MAX_ROOM_NUMBER + 1]; /* by a room that shared it */
} Clashes;

static int *
get_number_slot (gconstpointer node)
{
  const FlField *field = fl_node_type_find_field (((const FlNode *) node)->type, FL_HOLDS_NUMBER);

  return field != NULL ? G_STRUCT_MEMBER_P (node, field->offset) : NULL;
}

/* What has no random id is referred to by its number, so it is the last to give anything up. */
static int
compare_claims (gconstpointer a, gconstpointer b)
{
  return fl_node_has_random_id (*(gconstpointer *) a) -
         fl_node_has_random_id (*(gconstpointer *) b);
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  const int difference =
      *get_number_slot (*(gconstpointer *) a) - *get_number_slot (*(gconstpointer *) b);

  return difference != 0 ? difference : compare_claims (a, b);
}

/* Lends the entries of @list, with those that have the better claim to a name or number first. */
static GPtrArray *
sort_by_claim (const GPtrArray *list)
{
  GPtrArray *sorted = g_ptr_array_sized_new (list->len);

  g_ptr_array_extend (sorted, (GPtrArray *) list, NULL, NULL);
  g_ptr_array_sort (sorted, compare_claims);
  return sorted;
}

static gpointer
edit_entry (GPtrArray *list, gconstpointer entry)
{
  guint index = 0;

  g_ptr_array_find (list, entry, &index);
  return fl_list_edit (list, index);
}

/* Names */

static void
collect_named (Clashes *self, const char *logic, const GPtrArray *mentions)
{
  g_autoptr (GArray) found = fl_mentions_find (logic, mentions);

  for (guint i = 0; i < found->len; i++)
    {
      const FlFoundMention *mention = &g_array_index (found, FlFoundMention, i);

      if (!mention->is_number && !mention->is_shared)
        g_hash_table_add (self->named, GINT_TO_POINTER (mention->target));
    }
}

/* One author may give two things one name. These signs show that there were two authors. */
static gboolean
must_differ (const Clashes *self, gconstpointer a, gconstpointer b)
{
  return (get_number_slot (a) != NULL && *get_number_slot (a) == *get_number_slot (b)) ||
         g_hash_table_contains (self->named, GINT_TO_POINTER (fl_node_get_id (a))) ||
         g_hash_table_contains (self->named, GINT_TO_POINTER (fl_node_get_id (b)));
}

static gboolean
has_word (const char *logic, const char *word)
{
  g_autofree char *folded = fl_word_fold (logic, -1);

  return strstr (folded, word) != NULL;
}

/* Neither a variable nor another thing in @list may go by the new name already. */
static gboolean
is_free_name (const Clashes *self, const GPtrArray *list, const char *name)
{
  g_autofree char *word = fl_word_from_name (name);

  for (guint i = 0; i < list->len; i++)
    {
      g_autofree char *other = fl_word_from_name (fl_node_get_name (list->pdata[i]));

      if (g_str_equal (word, other))
        return FALSE;
    }
  for (guint i = 0; i < self->draft->rooms->len; i++)
    if (has_word (fl_room_at (self->draft->rooms, i)->logic, word))
      return FALSE;
  return !has_word (self->draft->logic, word);
}

/* "Cave 2" for "Cave", and "Room 10" for "Room 9". */
static char *
dup_next_name (const Clashes *self, const GPtrArray *list, const char *name)
{
  const char *space = strrchr (name, ' ');
  guint64 count = 1;
  const gboolean is_numbered =
      space != NULL && g_ascii_string_to_unsigned (space + 1, 10, 0, G_MAXINT, &count, NULL);
  const int length = is_numbered ? (int) (space - name) : (int) strlen (name);
  char *candidate = NULL;

  do
    {
      g_free (candidate);
      candidate = g_strdup_printf ("%.*s %" G_GUINT64_FORMAT, length, name, ++count);
    }
  while (!is_free_name (self, list, candidate));
  return candidate;
}

static void
give_name (Clashes *self, GPtrArray *list, gconstpointer entry, const char *name)
{
  fl_notes_add (self->notes,
                _ ("Two things were named “%s”, so one is now “%s”. The logic that Footline saved "
                   "with it follows; check any that was written elsewhere."),
                fl_node_get_name (entry), name);
  if (fl_node_has_random_id (entry))
    g_hash_table_insert (self->new_words, GINT_TO_POINTER (fl_node_get_id (entry)),
                         fl_word_from_name (name));
  fl_node_set_name (edit_entry (list, entry), name);
}

/* The entries of @list that are to give up their names. */
static GPtrArray *
find_name_clashes (Clashes *self, const GPtrArray *list)
{
  g_autoptr (GPtrArray) sorted = sort_by_claim (list);
  g_autoptr (GHashTable) owners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *losers = g_ptr_array_new ();

  for (guint i = 0; i < sorted->len; i++)
    {
      g_autofree char *word = fl_word_from_name (fl_node_get_name (sorted->pdata[i]));
      gconstpointer owner = g_hash_table_lookup (owners, word);
      const FlNodeType *type = ((const FlNode *) sorted->pdata[i])->type;
      /* An actor is the item of its name, so the two must change alike. */
      const gboolean can_be_paired = type == &fl_actor_type || type == &fl_item_type;

      if (owner == NULL)
        g_hash_table_insert (owners, g_steal_pointer (&word), sorted->pdata[i]);
      else if (*word != '\0' && (must_differ (self, owner, sorted->pdata[i]) ||
                                 (can_be_paired && g_hash_table_contains (self->contested, word))))
        {
          g_ptr_array_add (losers, sorted->pdata[i]);
          if (can_be_paired)
            g_hash_table_add (self->contested, g_steal_pointer (&word));
        }
    }
  return losers;
}

static gboolean
has_name_clash (Clashes *self, const GPtrArray *list)
{
  g_autoptr (GPtrArray) losers = list->len > 1 ? find_name_clashes (self, list) : NULL;

  return losers != NULL && losers->len > 0;
}

static void
settle_names_in (Clashes *self, GPtrArray *list)
{
  g_autoptr (GPtrArray) losers = find_name_clashes (self, list);

  for (guint i = 0; i < losers->len; i++)
    {
      g_autofree char *name = dup_next_name (self, list, fl_node_get_name (losers->pdata[i]));

      give_name (self, list, losers->pdata[i], name);
    }
}

/* In @groups, an id leads to a lower one of its group. 0 stands for all that are not random. */
static int
find_group (GHashTable *groups, int id)
{
  gpointer lower;

  if (id < FL_MIN_RANDOM_ID)
    return 0;
  return g_hash_table_lookup_extended (groups, GINT_TO_POINTER (id), NULL, &lower) &&
                 GPOINTER_TO_INT (lower) != id
             ? find_group (groups, GPOINTER_TO_INT (lower))
             : id;
}

/* Has all that the game's logic mentions. Places that one word there stood for are a group. */
static GHashTable *
group_mentioned (const FlProject *draft)
{
  g_autoptr (GArray) found = fl_mentions_find (draft->logic, draft->mentions);
  GHashTable *groups = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < found->len; i++)
    {
      const FlFoundMention *mention = &g_array_index (found, FlFoundMention, i);
      const gboolean is_joined = i > 0 && mention[-1].span.start == mention->span.start;
      const int a = find_group (groups, mention->target);
      const int b = is_joined ? find_group (groups, mention[-1].target) : a;

      g_hash_table_insert (groups, GINT_TO_POINTER (MAX (a, b)), GINT_TO_POINTER (MIN (a, b)));
    }
  return groups;
}

static gpointer
ref_entry (gconstpointer node, gpointer unused)
{
  return fl_node_ref (node);
}

static GPtrArray *
list_places (const FlProject *draft)
{
  GPtrArray *places = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_node_unref);

  for (guint i = 0; i < draft->rooms->len; i++)
    {
      g_ptr_array_extend (places, fl_room_at (draft->rooms, i)->doors, ref_entry, NULL);
      g_ptr_array_extend (places, fl_room_at (draft->rooms, i)->regions, ref_entry, NULL);
    }
  return places;
}

/* The first place that would count as one with a group that the game's logic meant without it. */
static gconstpointer
find_place_clash (const GPtrArray *places, GHashTable *groups)
{
  g_autoptr (GHashTable) owners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = places->len; i-- > 0;)
    {
      const int id = fl_node_get_id (places->pdata[i]);
      g_autofree char *word = fl_word_from_name (fl_node_get_name (places->pdata[i]));
      gpointer owner;

      /* Group 0 cannot be renamed, so it keeps the word against any other. */
      if (g_hash_table_lookup_extended (owners, word, NULL, &owner) && owner == NULL)
        continue;
      if (id >= FL_MIN_RANDOM_ID && g_hash_table_contains (groups, GINT_TO_POINTER (id)))
        g_hash_table_insert (owners, g_steal_pointer (&word),
                             GINT_TO_POINTER (find_group (groups, id)));
    }
  for (guint i = 0; i < places->len; i++)
    {
      const int group = find_group (groups, fl_node_get_id (places->pdata[i]));
      g_autofree char *word = fl_word_from_name (fl_node_get_name (places->pdata[i]));
      gpointer owner;

      if (group != 0 && g_hash_table_lookup_extended (owners, word, NULL, &owner) &&
          GPOINTER_TO_INT (owner) != group)
        return places->pdata[i];
    }
  return NULL;
}

static void
rename_place (Clashes *self, gconstpointer place, const char *name)
{
  g_hash_table_add (self->renamed_together, GINT_TO_POINTER (fl_node_get_id (place)));
  for (guint i = 0; i < self->draft->rooms->len; i++)
    if (g_ptr_array_find (fl_room_at (self->draft->rooms, i)->doors, place, NULL))
      give_name (self, fl_room_edit_at (self->draft->rooms, i)->doors, place, name);
    else if (g_ptr_array_find (fl_room_at (self->draft->rooms, i)->regions, place, NULL))
      give_name (self, fl_room_edit_at (self->draft->rooms, i)->regions, place, name);
}

/* To the game's logic, the places of one name are one, in whichever rooms they are. */
static void
settle_places (Clashes *self)
{
  g_autoptr (GHashTable) groups = group_mentioned (self->draft);

  while (g_hash_table_size (groups) > 0)
    {
      g_autoptr (GPtrArray) places = list_places (self->draft);
      gconstpointer loser = find_place_clash (places, groups);
      g_autofree char *name = NULL, *word = NULL;

      if (loser == NULL)
        return;
      word = fl_word_from_name (fl_node_get_name (loser));
      name = dup_next_name (self, places, fl_node_get_name (loser));
      for (guint i = 0; i < places->len; i++)
        {
          g_autofree char *other = fl_word_from_name (fl_node_get_name (places->pdata[i]));

          if (g_str_equal (other, word) && find_group (groups, fl_node_get_id (places->pdata[i])) ==
                                               find_group (groups, fl_node_get_id (loser)))
            rename_place (self, places->pdata[i], name);
        }
    }
}

static void
settle_names (Clashes *self)
{
  FlProject *draft = self->draft;

  collect_named (self, draft->logic, draft->mentions);
  for (guint i = 0; i < draft->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (draft->rooms, i);

      collect_named (self, room->logic, room->mentions);
    }
  settle_names_in (self, draft->rooms);
  settle_names_in (self, draft->sprites);
  settle_names_in (self, draft->sounds);
  /* Twice, since a clash of items makes one of the actors of that name, and the reverse. */
  settle_names_in (self, draft->items);
  settle_names_in (self, draft->actors);
  settle_names_in (self, draft->items);
  settle_places (self);
  for (guint i = 0; i < draft->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (draft->rooms, i);

      if (has_name_clash (self, room->doors) || has_name_clash (self, room->regions))
        {
          FlRoom *edited = fl_room_edit_at (draft->rooms, i);

          settle_names_in (self, edited->doors);
          settle_names_in (self, edited->regions);
        }
    }
}

/* Numbers */

/* The first entry of @list whose number is another's, or NULL. */
static gconstpointer
find_number_clash (const GPtrArray *list)
{
  g_autoptr (GPtrArray) sorted = sort_by_claim (list);
  gboolean is_taken[G_MAXUINT8 + 1] = { FALSE };

  for (guint i = 0; i < sorted->len; i++)
    {
      const int number = *get_number_slot (sorted->pdata[i]);

      if (is_taken[number])
        return sorted->pdata[i];
      is_taken[number] = TRUE;
    }
  return NULL;
}

static int
move_reference (gconstpointer node, const FlField *field, int value, gpointer data)
{
  const int *from_and_to = data;

  return field->holds == FL_HOLDS_ROOM && value == from_and_to[0] ? from_and_to[1] : value;
}

static gboolean
leads_to (const FlRoom *room, int number)
{
  for (guint i = 0; i < room->doors->len; i++)
    if (fl_door_at (room->doors, i)->target == number)
      return TRUE;
  for (int side = 0; side < FL_N_SIDES; side++)
    if (room->exits[side] == number)
      return TRUE;
  return FALSE;
}

/*
 * Version 1 has only numbers to go by. The ways to the number that @room had are taken to be its
 * own if they are in the room itself, or in one to which it alone of the two leads back.
 */
static void
guess_ways_to (FlProject *draft, FlRoom *room, int old_number)
{
  int from_and_to[] = { old_number, room->number };
  g_autoptr (FlRoom) rival = fl_node_ref (fl_project_get_room (draft, old_number));

  fl_node_map_references (room, move_reference, from_and_to);
  for (guint i = 0; i < draft->rooms->len; i++)
    {
      const FlRoom *other = fl_room_at (draft->rooms, i);

      if (other != room && other != rival && leads_to (room, other->number) &&
          !leads_to (rival, other->number))
        fl_node_map_references (fl_room_edit_at (draft->rooms, i), move_reference, from_and_to);
    }
}

static void
renumber (Clashes *self, GPtrArray *list, gconstpointer entry, int number)
{
  FlNode *draft = edit_entry (list, entry);
  const int old_number = *get_number_slot (draft);

  *get_number_slot (draft) = number;
  self->kept_number[old_number] |= draft->type == &fl_room_type;
  if (draft->type != &fl_actor_type)
    g_ptr_array_sort (list, compare_numbers);
  if (fl_node_has_random_id (draft))
    {
      fl_notes_add (self->notes,
                    _ ("“%s” shared the number %d, and now has %d. What refers to it follows; "
                       "check any logic that was written elsewhere and gives that number."),
                    fl_node_get_name (draft), old_number, number);
      g_hash_table_insert (self->new_numbers, GINT_TO_POINTER (fl_node_get_id (draft)),
                           g_strdup_printf ("%d", number));
      return;
    }
  fl_notes_add (self->notes,
                _ ("“%s” shared the number %d, and now has %d. The files do not say which of the "
                   "two is meant where that number is given, so check each use of it."),
                fl_node_get_name (draft), old_number, number);
  if (draft->type == &fl_room_type)
    {
      guess_ways_to (self->draft, (FlRoom *) draft, old_number);
      /* It is as new as any room with a random id, when its cell is considered. */
      g_hash_table_insert (self->new_numbers, GINT_TO_POINTER (number),
                           g_strdup_printf ("%d", number));
    }
}

/* With no number to spare the clash stays, and validation names it. */
static void
settle_numbers (Clashes *self, GPtrArray *list, int (*get_free_number) (const FlProject *))
{
  gconstpointer loser;
  int number;

  while ((loser = find_number_clash (list)) != NULL &&
         (number = get_free_number (self->draft)) >= 0)
    renumber (self, list, loser, number);
}

/* Cells */

static gboolean
was_renumbered (const Clashes *self, const FlRoom *room)
{
  return g_hash_table_contains (self->new_numbers, GINT_TO_POINTER (fl_node_get_id (room)));
}

/*
 * Anywhere else on the map, a room would gain new neighbours. @later is left with the map as the
 * later side had it: without the rooms that have kept a cell or a number against that side's.
 */
static gboolean
take_off_map (Clashes *self, FlProject *later)
{
  const guint n_notes = self->notes->len;

  for (guint i = 0; i < self->draft->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (self->draft->rooms, i);
      const FlRoom *occupant =
          room->on_map ? fl_project_get_room_at (self->draft, room->cell) : NULL;

      if (occupant == NULL || occupant == room ||
          !(fl_node_has_random_id (room) || was_renumbered (self, room)))
        continue;
      fl_notes_add (
          self->notes,
          _ ("“%s” and “%s” were in one cell of the map. The second is now off the map, and "
             "its edges lead where they did; give it a place on the World page."),
          occupant->name, room->name);
      fl_project_edit_room (later, occupant->number)->on_map = FALSE;
      fl_room_edit_at (self->draft->rooms, i)->on_map = FALSE;
      fl_room_edit_at (self->draft->rooms, i)->cell = (FlPoint){ 0 };
    }
  for (guint i = 0; self->notes->len > n_notes && i < later->rooms->len; i++)
    if (self->kept_number[fl_room_at (later->rooms, i)->number] &&
        fl_room_at (self->draft->rooms, i)->on_map)
      fl_room_edit_at (later->rooms, i)->on_map = FALSE;
  return self->notes->len > n_notes;
}

/* A room that both sides had led to a different room for each, and can keep only one of the ways.
 */
static void
keep_edge (Clashes *self, const FlProject *later, guint index, FlSide side)
{
  const FlRoom *room = fl_room_at (self->draft->rooms, index);
  const FlRoom *meant = fl_project_get_neighbour (later, fl_room_at (later->rooms, index), side);
  const FlRoom *actual = fl_project_get_neighbour (self->draft, room, side);

  if (room->exits[side] != FL_EXIT_BY_MAP || meant == NULL ||
      (actual != NULL && actual->number == meant->number))
    return;
  if (actual == NULL || was_renumbered (self, room))
    fl_room_edit_at (self->draft->rooms, index)->exits[side] = fl_node_get_id (meant);
  else
    fl_notes_add (self->notes, _ ("An edge of “%s” now leads to “%s”, and no longer to “%s”."),
                  room->name, actual->name, meant->name);
}

static void
settle_cells (Clashes *self)
{
  g_autoptr (FlProject) later = fl_project_copy (self->draft);

  if (!take_off_map (self, later))
    return;
  for (guint i = 0; i < self->draft->rooms->len; i++)
    for (FlSide side = 0; side < FL_N_SIDES; side++)
      keep_edge (self, later, i, side);
}

/* Logic */

/* Returns NULL if there is nothing to change. */
static char *
rewrite_logic (const Clashes *self, const char *logic, const GPtrArray *mentions)
{
  g_autoptr (GArray) found = fl_mentions_find (logic, mentions);
  GString *text = g_string_new (NULL);
  guint n_copied = 0;

  for (guint i = 0; i < found->len; i++)
    {
      const FlFoundMention *mention = &g_array_index (found, FlFoundMention, i);
      const char *spelling =
          g_hash_table_lookup (mention->is_number ? self->new_numbers : self->new_words,
                               GINT_TO_POINTER (mention->target));

      if (spelling == NULL || mention->span.start < n_copied ||
          (mention->is_shared &&
           !g_hash_table_contains (self->renamed_together, GINT_TO_POINTER (mention->target))))
        continue;
      g_string_append_len (text, logic + n_copied, mention->span.start - n_copied);
      g_string_append (text, spelling);
      n_copied = mention->span.end;
    }
  g_string_append (text, logic + n_copied);
  return g_string_free (text, n_copied == 0);
}

static void
rewrite_all_logic (const Clashes *self)
{
  FlProject *draft = self->draft;
  g_autofree char *game_logic = rewrite_logic (self, draft->logic, draft->mentions);

  if (game_logic != NULL)
    fl_node_set_string (&draft->logic, game_logic);
  for (guint i = 0; i < draft->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (draft->rooms, i);
      g_autofree char *logic = rewrite_logic (self, room->logic, room->mentions);

      if (logic != NULL)
        fl_node_set_string (&fl_room_edit_at (draft->rooms, i)->logic, logic);
    }
}

void
fl_clashes_settle (FlProject *draft, GPtrArray *notes)
{
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) contested = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) new_words = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) new_numbers = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) renamed_together = g_hash_table_new (NULL, NULL);
  Clashes self = { draft,    notes, named, contested, new_words, new_numbers, renamed_together,
                   { FALSE } };

  g_return_if_fail (draft != NULL && notes != NULL);

  settle_names (&self);
  g_ptr_array_sort (draft->rooms, compare_numbers);
  settle_numbers (&self, draft->rooms, fl_project_get_free_room_number);
  settle_numbers (&self, draft->sprites, fl_project_get_free_sprite_number);
  settle_numbers (&self, draft->sounds, fl_project_get_free_sound_number);
  settle_numbers (&self, draft->actors, fl_world_get_free_actor_number);
  settle_cells (&self);
  if (g_hash_table_size (new_words) + g_hash_table_size (new_numbers) > 0)
    rewrite_all_logic (&self);
}
