#include "fl-change-scope.h"

#include "fl-region-effects.h"

static gboolean
lists_equal (const GPtrArray *a, const GPtrArray *b)
{
  guint same = 0;

  while (same < MIN (a->len, b->len) &&
         fl_node_equal (fl_list_get (a, same), fl_list_get (b, same)))
    same++;
  return same == MAX (a->len, b->len);
}

static gboolean
sprite_names_equal (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    {
      const FlSprite *one = fl_sprite_at (a, i), *other = fl_sprite_at (b, i);

      if (one != other && (one->number != other->number || !g_str_equal (one->name, other->name)))
        return FALSE;
    }
  return a->len == b->len;
}

/* A running game knows the region that holds ego by its place in the list. */
static gboolean
region_effects_equal (const GPtrArray *a, const GPtrArray *b)
{
  static const FlRegion plain = { .depth = FL_REGION_DEPTH_UNCHANGED };

  for (guint i = 0; i < MAX (a->len, b->len); i++)
    {
      const FlRegion *one = i < a->len ? fl_region_at (a, i) : &plain;
      const FlRegion *other = i < b->len ? fl_region_at (b, i) : &plain;

      if (one->depth != other->depth || one->opens_gates != other->opens_gates)
        return FALSE;
    }
  return TRUE;
}

static FlChangeScope
compare_sources (const char *before, const char *after)
{
  return before == after || g_str_equal (before, after) ? FL_CHANGE_SCOPE_NONE
                                                        : FL_CHANGE_SCOPE_SOURCE;
}

FlChangeScope
fl_room_compare (const FlRoom *before, const FlRoom *after)
{
  if (before == after)
    return FL_CHANGE_SCOPE_NONE;
  if (before == NULL || before->number != after->number)
    return FL_CHANGE_SCOPE_WORLD;
  if (before->horizon != after->horizon || before->music != after->music ||
      !region_effects_equal (before->regions, after->regions))
    return FL_CHANGE_SCOPE_ROOM_SETUP;
  if (!g_str_equal (before->name, after->name) || before->on_map != after->on_map ||
      !fl_point_equal (before->cell, after->cell) ||
      memcmp (before->exits, after->exits, sizeof after->exits) != 0)
    return FL_CHANGE_SCOPE_WORLD;
  if (!lists_equal (before->doors, after->doors) ||
      !lists_equal (before->regions, after->regions) ||
      !fl_point_equal (fl_room_get_start (before), fl_room_get_start (after)))
    return FL_CHANGE_SCOPE_AREAS;
  if (!fl_node_equal (before->unread_logic, after->unread_logic) ||
      (before->drawing != after->drawing && fl_room_has_region_on_scenery (after)))
    return FL_CHANGE_SCOPE_SOURCE;
  return compare_sources (before->logic, after->logic);
}

static FlChangeScope
compare_settings (const FlProject *before, const FlProject *after)
{
  if (before->step_size != after->step_size || before->ego_sprite != after->ego_sprite ||
      before->actor_limit != after->actor_limit || before->status_line != after->status_line ||
      !lists_equal (before->actors, after->actors) || !lists_equal (before->sounds, after->sounds))
    return FL_CHANGE_SCOPE_ROOM_SETUP;
  if (before->rooms->len != after->rooms->len || before->first_room != after->first_room ||
      !fl_point_equal (before->map_size, after->map_size) ||
      before->map_wraps != after->map_wraps || before->swim_sprite != after->swim_sprite ||
      before->jump_sprite != after->jump_sprite || before->duck_sprite != after->duck_sprite ||
      !sprite_names_equal (before->sprites, after->sprites) ||
      !lists_equal (before->items, after->items) || !lists_equal (before->words, after->words))
    return FL_CHANGE_SCOPE_WORLD;
  if (!fl_node_equal (before->unread_logic, after->unread_logic))
    return FL_CHANGE_SCOPE_SOURCE;
  return compare_sources (before->logic, after->logic);
}

FlChangeScope
fl_project_compare (const FlProject *before, const FlProject *after)
{
  FlChangeScope scope;

  if (before == NULL)
    return FL_CHANGE_SCOPE_ROOM_SETUP;
  scope = compare_settings (before, after);
  for (guint i = 0; i < MIN (before->rooms->len, after->rooms->len); i++)
    {
      const FlChangeScope room =
          fl_room_compare (fl_room_at (before->rooms, i), fl_room_at (after->rooms, i));

      scope = MAX (scope, room);
    }
  return scope;
}
