#include "fl-edit-site.h"

#include <string.h>

static gboolean
lists_differ (const GPtrArray *a, const GPtrArray *b)
{
  gboolean differ = a->len != b->len;

  for (guint i = 0; !differ && i < a->len; i++)
    differ = !fl_node_equal (fl_list_get (a, i), fl_list_get (b, i));
  return differ;
}

static gboolean
plans_differ (const FlRoom *a, const FlRoom *b)
{
  return lists_differ (a->doors, b->doors) || lists_differ (a->regions, b->regions) ||
         memcmp (a->exits, b->exits, sizeof a->exits) != 0 || a->horizon != b->horizon ||
         a->music != b->music || a->on_map != b->on_map || !fl_point_equal (a->cell, b->cell);
}

/* @a is NULL for a room that is new. */
static FlEditKind
compare_rooms (const FlRoom *a, const FlRoom *b)
{
  if (a == NULL || g_strcmp0 (a->name, b->name) != 0)
    return FL_EDIT_ROOM_LIST;
  if (a->drawing != b->drawing || a->underlay != b->underlay || lists_differ (a->links, b->links))
    return FL_EDIT_DRAWING;
  if (plans_differ (a, b))
    return FL_EDIT_PLAN;
  if (a->has_start != b->has_start || !fl_point_equal (a->start, b->start))
    return FL_EDIT_START;
  if (g_strcmp0 (a->logic, b->logic) != 0)
    return FL_EDIT_ROOM_LOGIC;
  return lists_differ (a->dismissals, b->dismissals) ? FL_EDIT_DISMISSALS : FL_EDIT_SETTINGS;
}

static gboolean
sprites_differ (const FlProject *a, const FlProject *b)
{
  return lists_differ (a->sprites, b->sprites) || a->ego_sprite != b->ego_sprite ||
         a->swim_sprite != b->swim_sprite || a->jump_sprite != b->jump_sprite ||
         a->duck_sprite != b->duck_sprite;
}

/* What belongs to no one room. */
static FlEditKind
compare_projects (const FlProject *a, const FlProject *b)
{
  if (a->rooms->len > b->rooms->len)
    return FL_EDIT_ROOM_LIST;
  if (a->sprites->len != b->sprites->len)
    return FL_EDIT_SPRITE_LIST;
  if (sprites_differ (a, b))
    return FL_EDIT_SPRITES;
  if (lists_differ (a->sounds, b->sounds))
    return FL_EDIT_SOUNDS;
  if (lists_differ (a->items, b->items))
    return FL_EDIT_ITEMS;
  if (!fl_point_equal (a->map_size, b->map_size) || a->map_wraps != b->map_wraps ||
      a->first_room != b->first_room)
    return FL_EDIT_MAP;
  if (lists_differ (a->words, b->words))
    return FL_EDIT_WORDS;
  return g_strcmp0 (a->logic, b->logic) != 0 ? FL_EDIT_GAME_LOGIC : FL_EDIT_SETTINGS;
}

static void
consider (FlEditSite *best, FlEditSite site, int current_room)
{
  if (site.kind < best->kind || (site.kind == best->kind && site.room == current_room))
    *best = site;
}

/* Those of @project's actors that @other lacks, or has otherwise. */
static void
consider_actors (FlEditSite *best,
                 const FlProject *project,
                 const FlProject *other,
                 int current_room)
{
  for (guint i = 0; i < project->actors->len; i++)
    {
      const FlActor *actor = fl_actor_at (project->actors, i);
      const gboolean is_placed = fl_project_get_room (project, actor->room) != NULL;

      if (!g_ptr_array_find (other->actors, actor, NULL))
        consider (best, (FlEditSite){ FL_EDIT_PLAN, is_placed ? actor->room : current_room },
                  current_room);
    }
}

FlEditSite
fl_edit_site_find (const FlProject *before, const FlProject *after, int current_room)
{
  FlEditSite best = { FL_EDIT_SETTINGS, current_room };

  g_return_val_if_fail (before != NULL && after != NULL, best);

  best.kind = compare_projects (before, after);
  for (guint i = 0; i < after->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (after->rooms, i);
      const FlRoom *earlier = fl_project_get_room (before, room->number);

      if (room != earlier)
        consider (&best, (FlEditSite){ compare_rooms (earlier, room), room->number }, current_room);
    }
  consider_actors (&best, after, before, current_room);
  consider_actors (&best, before, after, current_room);
  return best;
}
