/* hidden-ego */
#include "fl-check-context.h"

#include <glib/gi18n.h>

enum
{
  MIN_SPAN = 3, /* positions each way; ego is through fewer before anyone misses it */
};

static gboolean
is_hidden (const FlCheckContext *self, FlPoint position)
{
  const FlRect rect = fl_check_context_get_ego_rect (self, position);
  const FlWalker *walker = &self->terrain->walker;
  const guint8 priority = fl_terrain_get_priority (self->terrain, position);
  const guint8 *sprite = self->sprite;
  gboolean any = FALSE;

  for (int y = rect.y; y <= position.y; y++)
    for (int x = rect.x; x < rect.x + rect.width; x++)
      if (*sprite++ != FL_CLEAR)
        {
          if (!fl_planes_hide (walker->planes, walker->rules, (FlPoint){ x, y }, priority))
            return FALSE;
          any = TRUE;
        }
  return any;
}

/* From a place where ego shows, if there is one, to @end. */
static GArray *
find_way_in (const FlCheckContext *self, const guint8 *hidden, const FlComponent *area, FlPoint end)
{
  for (int i = 0; i < area->size; i++)
    for (FlDirection direction = FL_DIRECTION_N; direction <= FL_DIRECTION_NW; direction += 2)
      {
        const FlPoint inside = fl_map_point (area->members[i]);
        const FlPoint outside = fl_terrain_step (self->terrain, inside, direction);
        GArray *route, *run_up;

        if (hidden[fl_map_index (outside)])
          continue;
        route = fl_route_find (self->terrain, inside, fl_rect_from_corners (end, end), 0);
        if (route == NULL)
          return fl_route_new (end);
        run_up =
            fl_route_new_arriving (self->terrain, inside, fl_map_advance (inside, outside, -1));
        g_array_prepend_vals (route, run_up->data, run_up->len - 1);
        g_array_unref (run_up);
        return route;
      }
  return fl_route_new (end);
}

static gboolean
is_large_enough (const guint8 *hidden, const FlComponent *area, int step)
{
  for (int i = 0; i < area->size; i++)
    {
      const FlPoint corner = fl_map_point (area->members[i]);
      gboolean all = TRUE;

      for (int j = 0; all && j < MIN_SPAN * MIN_SPAN; j++)
        {
          const FlPoint at = fl_map_advance (corner, (FlPoint){ j % MIN_SPAN, j / MIN_SPAN }, step);

          all = fl_rect_contains (FL_ROOM_RECT, at) && hidden[fl_map_index (at)];
        }
      if (all)
        return TRUE;
    }
  return FALSE;
}

static gboolean
touches (const FlComponent *area, const guint8 *map)
{
  for (int i = 0; i < area->size; i++)
    if (map[area->members[i]])
      return TRUE;
  return FALSE;
}

static FlFinding *
report (FlCheckContext *self, const guint8 *hidden, const FlComponent *area, gboolean is_open)
{
  FlFinding *finding = fl_check_context_report (
      self, FL_FINDING_HIDDEN_EGO, fl_component_get_centre (area), "%s",
      is_open ? _ ("Ego can walk wholly out of sight behind the scenery here; "
                   "wall the area off, unless it is a hiding place.")
              : _ ("Past a gate or trigger, ego can walk wholly out of sight; "
                   "wall the area off, unless logic stops ego first."));

  finding->route = find_way_in (self, hidden, area, finding->position);
  return finding;
}

/* A row's neighbouring positions share most of their pixels, so each adds only its own. */
static void
mark (const FlCheckContext *self, FlFinding *finding, const guint8 *hidden, const FlComponent *area)
{
  for (int i = 0; i < area->size; i++)
    {
      const FlPoint position = fl_map_point (area->members[i]);
      const gboolean is_last = position.x == FL_ROOM_WIDTH - 1 || !hidden[area->members[i] + 1];

      fl_finding_mark (finding, is_last ? fl_check_context_get_foot_line (self, position)
                                        : fl_map_pixel (area->members[i]));
    }
}

static guint8
get_depth (const FlCheckContext *self, FlPoint pixel)
{
  return fl_planes_get_depth (self->terrain->walker.planes, self->terrain->walker.rules, pixel);
}

/* A key for the piece of scenery that hides @area. @pieces, by priority, are found on demand. */
static guint
find_cause (const FlCheckContext *self, const FlComponent *area, FlComponents **pieces)
{
  const FlRect rect = fl_check_context_get_ego_rect (self, fl_component_get_centre (area));
  const FlPoint centre = { rect.x + rect.width / 2, rect.y + rect.height / 2 };
  const guint8 depth = get_depth (self, centre);

  if (pieces[depth] == NULL)
    {
      guint8 map[FL_ROOM_PIXELS];

      for (int i = 0; i < FL_ROOM_PIXELS; i++)
        map[i] = self->terrain->shipped->layer[FL_LAYER_PRIORITY][i] == depth;
      pieces[depth] = fl_components_new (map, TRUE, 1);
    }
  return (depth + 1U) << 16 | pieces[depth]->label[fl_map_index (centre)];
}

/* One finding for each piece of scenery, and one for all that lies past gates and triggers. */
static void
report_areas (FlCheckContext *self, const guint8 *hidden)
{
  g_autoptr (FlComponents) areas = fl_components_new (hidden, TRUE, self->terrain->step);
  g_autoptr (GHashTable) by_cause = g_hash_table_new (NULL, NULL);
  FlComponents *pieces[FL_MAX_PRIORITY + 1] = { NULL };
  guint8 open[FL_ROOM_PIXELS];

  fl_terrain_map_reach (self->terrain, FL_POSITION_GATE | FL_POSITION_TRIGGER, open);
  for (guint label = 1; label <= areas->list->len; label++)
    {
      const FlComponent *area = fl_components_get (areas, label);
      gpointer cause;

      if (!is_large_enough (hidden, area, self->terrain->step))
        continue;
      cause = touches (area, open) ? GUINT_TO_POINTER (find_cause (self, area, pieces)) : NULL;
      if (!g_hash_table_contains (by_cause, cause))
        g_hash_table_insert (by_cause, cause, report (self, hidden, area, cause != NULL));
      mark (self, g_hash_table_lookup (by_cause, cause), hidden, area);
    }
  for (guint i = 0; i < G_N_ELEMENTS (pieces); i++)
    g_clear_pointer (&pieces[i], fl_components_free);
}

void
fl_check_hiding (FlCheckContext *self)
{
  guint8 hidden[FL_ROOM_PIXELS], any = FALSE;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    any |= hidden[i] =
        self->terrain->positions[i] & FL_POSITION_REACHED && is_hidden (self, fl_map_point (i));
  if (any)
    report_areas (self, hidden);
}
