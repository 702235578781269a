#include "fl-components.h"

#include <string.h>

/* A breadth-first search. It is inlined, so that a room's size is a constant in its loops. */
typedef struct
{
  FlPoint size;
  int reach;
  const guint8 *map;
  guint8 bits; /* a pixel needs one of these; 0 if it needs its neighbour's value instead */
  guint *labels;
  guint *queue; /* every pixel that has a label, in the order in which it got one */
  guint length;
} Search;

G_ALWAYS_INLINE static inline void
visit (Search *search, guint from, int x, int y)
{
  const guint index = y * search->size.x + x;

  if ((search->bits != 0 ? (search->map[index] & search->bits) != 0
                         : search->map[index] == search->map[from]) &&
      search->labels[index] == FL_NO_COMPONENT)
    {
      search->labels[index] = search->labels[from];
      search->queue[search->length++] = index;
    }
}

/* Passes on the labels of the queue's pixels, from its item @first on. Returns their bounds. */
G_ALWAYS_INLINE static inline FlRect
spread (Search *search, guint first)
{
  const FlPoint size = search->size;
  const int reach = MAX (search->reach, 1);
  FlPoint least = size, most = { 0, 0 };

  for (guint i = first; i < search->length; i++)
    {
      const guint from = search->queue[i];
      const FlPoint at = { from % size.x, from / size.x };
      const int left = MAX (at.x - reach, 0), right = MIN (at.x + reach, size.x - 1);
      const int top = MAX (at.y - reach, 0), bottom = MIN (at.y + reach, size.y - 1);

      least = (FlPoint){ MIN (least.x, at.x), MIN (least.y, at.y) };
      most = (FlPoint){ MAX (most.x, at.x), MAX (most.y, at.y) };
      for (int side = 0; search->reach == FL_JOIN_CORNERS && side < FL_N_NEIGHBOURS; side++)
        {
          const FlPoint next = fl_map_neighbour (at, side);

          if (fl_rect_contains ((FlRect){ 0, 0, size.x, size.y }, next))
            visit (search, from, next.x, next.y);
        }
      visit (search, from, left, at.y);
      visit (search, from, right, at.y);
      visit (search, from, at.x, top);
      visit (search, from, at.x, bottom);
      for (int y = top; search->reach > 0 && y <= bottom; y++)
        for (int x = left; x <= right; x++)
          visit (search, from, x, y);
    }
  return fl_rect_from_corners (least, most);
}

G_ALWAYS_INLINE static inline FlComponent
label_component (Search *search, guint seed, guint label)
{
  const guint first = search->length;
  FlRect bounds;

  search->labels[seed] = label;
  search->queue[search->length++] = seed;
  bounds = spread (search, first);
  return (FlComponent){ bounds, search->queue + first, search->length - first };
}

G_ALWAYS_INLINE static inline FlComponents *
find_components (const guint8 *map, guint8 bits, int reach)
{
  FlComponents *self = g_new (FlComponents, 1);
  Search search = { { FL_ROOM_WIDTH, FL_ROOM_HEIGHT }, reach, map, bits, NULL, NULL, 0 };

  self->label = search.labels = g_new (guint, (gsize) 2 * FL_ROOM_PIXELS);
  self->members = search.queue = self->label + FL_ROOM_PIXELS;
  memset (self->label, 0, sizeof (guint) * FL_ROOM_PIXELS);
  self->list = g_array_new (FALSE, FALSE, sizeof (FlComponent));
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if ((bits == 0 || map[i] & bits) && search.labels[i] == FL_NO_COMPONENT)
      {
        const FlComponent component = label_component (&search, i, self->list->len + 1);

        g_array_append_val (self->list, component);
      }
  return self;
}

FlComponents *
fl_components_new (const guint8 *map, guint8 bits, int reach)
{
  g_return_val_if_fail (map != NULL && bits != 0, NULL);

  return find_components (map, bits, reach);
}

FlComponents *
fl_components_new_by_value (const guint8 *map, int reach)
{
  g_return_val_if_fail (map != NULL, NULL);

  return find_components (map, 0, reach);
}

void
fl_components_free (FlComponents *self)
{
  g_array_unref (self->list);
  g_free (self->label);
  g_free (self);
}

FlPoint
fl_component_get_centre (const FlComponent *self)
{
  g_return_val_if_fail (self != NULL, (FlPoint){ 0 });

  const FlPoint middle = { self->bounds.x + self->bounds.width / 2,
                           self->bounds.y + self->bounds.height / 2 };
  FlPoint best = fl_map_point (self->members[0]);

  for (int i = 1; i < self->size; i++)
    if (fl_map_distance (fl_map_point (self->members[i]), middle) < fl_map_distance (best, middle))
      best = fl_map_point (self->members[i]);
  return best;
}

void
fl_component_fill (const FlComponent *self, guint8 *map, guint8 value)
{
  g_return_if_fail (self != NULL && map != NULL);

  for (int i = 0; i < self->size; i++)
    map[self->members[i]] = value;
}

void
fl_flood_fill (const guint8 *map, const guint8 *cores, FlPoint size, guint seed, guint8 *result)
{
  const guint n_pixels = size.x * size.y;
  g_autofree guint *labels = g_new0 (guint, n_pixels);
  g_autofree guint *queue = g_new (guint, n_pixels);
  Search search = { size, FL_JOIN_SIDES, cores, G_MAXUINT8, labels, queue, 0 };

  g_return_if_fail (seed < n_pixels && map[seed] != 0);

  for (guint i = 0; cores != NULL && i < n_pixels; i++)
    if (cores[i] != 0 && labels[i] == FL_NO_COMPONENT)
      label_component (&search, i, search.length + 1);
  search.map = map;
  spread (&search, 0);
  if (labels[seed] == FL_NO_COMPONENT)
    label_component (&search, seed, search.length + 1);
  for (guint i = 0; i < n_pixels; i++)
    result[i] = labels[i] == labels[seed];
}
