#include "fl-islands.h"

typedef struct
{
  FlIslands *islands;
  const guint8 *map;
  guint8 bits;
  guint16 label;
  int n_members; /* of all islands so far; the newest are the search's queue */
} Search;

static inline void
visit (Search *search, int index)
{
  if (search->map[index] & search->bits && search->islands->label[index] == FL_NO_ISLAND)
    {
      search->islands->label[index] = search->label;
      search->islands->members[search->n_members++] = index;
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

static FlIsland
grow_island (Search *search, int seed, int reach)
{
  const int first = search->n_members;
  FlPoint least = fl_map_point (seed), most = least;

  search->label++;
  visit (search, seed);
  for (int i = first; i < search->n_members; i++)
    {
      const FlPoint point = fl_map_point (search->islands->members[i]);

      least = (FlPoint){ MIN (least.x, point.x), MIN (least.y, point.y) };
      most = (FlPoint){ MAX (most.x, point.x), MAX (most.y, point.y) };
      visit_neighbours (search, point, reach);
    }
  return (FlIsland){ fl_rect_from_corners (least, most), search->islands->members + first,
                     search->n_members - first };
}

FlIslands *
fl_islands_new (const guint8 *map, guint8 bits, int reach)
{
  FlIslands *self = g_new0 (FlIslands, 1);
  Search search = { self, map, bits, FL_NO_ISLAND, 0 };

  self->list = g_array_new (FALSE, FALSE, sizeof (FlIsland));
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (map[i] & bits && self->label[i] == FL_NO_ISLAND)
      {
        const FlIsland island = grow_island (&search, i, reach);

        g_array_append_val (self->list, island);
      }
  return self;
}

void
fl_islands_free (FlIslands *self)
{
  g_array_unref (self->list);
  g_free (self);
}

FlPoint
fl_island_get_centre (const FlIsland *self)
{
  const FlPoint middle = { self->bounds.x + self->bounds.width / 2,
                           self->bounds.y + self->bounds.height / 2 };
  FlPoint best = fl_map_point (self->members[0]);

  for (int i = 1; i < self->size; i++)
    if (fl_map_distance (fl_map_point (self->members[i]), middle) < fl_map_distance (best, middle))
      best = fl_map_point (self->members[i]);
  return best;
}
