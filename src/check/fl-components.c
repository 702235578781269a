#include "fl-components.h"

typedef struct
{
  FlComponents *components;
  const guint8 *map;
  guint8 bits;
  guint16 label;
  int n_members; /* of all components so far; the newest are the search's queue */
} Search;

static inline void
visit (Search *search, int index)
{
  if (search->map[index] & search->bits && search->components->label[index] == FL_NO_COMPONENT)
    {
      search->components->label[index] = search->label;
      search->components->members[search->n_members++] = index;
    }
}

static inline void
visit_neighbours (Search *search, FlPoint point, int reach)
{
  const int left = MAX (point.x - MAX (reach, 1), 0);
  const int right = MIN (point.x + MAX (reach, 1), FL_ROOM_WIDTH - 1);
  const int top = MAX (point.y - MAX (reach, 1), 0);
  const int bottom = MIN (point.y + MAX (reach, 1), FL_ROOM_HEIGHT - 1);

  visit (search, fl_map_index ((FlPoint){ left, point.y }));
  visit (search, fl_map_index ((FlPoint){ right, point.y }));
  visit (search, fl_map_index ((FlPoint){ point.x, top }));
  visit (search, fl_map_index ((FlPoint){ point.x, bottom }));
  for (int y = top; reach != FL_JOIN_SIDES && y <= bottom; y++)
    for (int x = left; x <= right; x++)
      visit (search, fl_map_index ((FlPoint){ x, y }));
}

static FlComponent
grow_component (Search *search, int seed, int reach)
{
  const int first = search->n_members;
  FlPoint least = fl_map_point (seed), most = least;

  search->label++;
  visit (search, seed);
  for (int i = first; i < search->n_members; i++)
    {
      const FlPoint point = fl_map_point (search->components->members[i]);

      least = (FlPoint){ MIN (least.x, point.x), MIN (least.y, point.y) };
      most = (FlPoint){ MAX (most.x, point.x), MAX (most.y, point.y) };
      visit_neighbours (search, point, reach);
    }
  return (FlComponent){ fl_rect_from_corners (least, most), search->components->members + first,
                        search->n_members - first };
}

FlComponents *
fl_components_new (const guint8 *map, guint8 bits, int reach)
{
  FlComponents *self = g_new0 (FlComponents, 1);
  Search search = { self, map, bits, FL_NO_COMPONENT, 0 };

  self->list = g_array_new (FALSE, FALSE, sizeof (FlComponent));
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (map[i] & bits && self->label[i] == FL_NO_COMPONENT)
      {
        const FlComponent component = grow_component (&search, i, reach);

        g_array_append_val (self->list, component);
      }
  return self;
}

void
fl_components_free (FlComponents *self)
{
  g_array_unref (self->list);
  g_free (self);
}

FlPoint
fl_component_get_centre (const FlComponent *self)
{
  const FlPoint middle = { self->bounds.x + self->bounds.width / 2,
                           self->bounds.y + self->bounds.height / 2 };
  FlPoint best = fl_map_point (self->members[0]);

  for (int i = 1; i < self->size; i++)
    if (fl_map_distance (fl_map_point (self->members[i]), middle) < fl_map_distance (best, middle))
      best = fl_map_point (self->members[i]);
  return best;
}
