#include "fl-map-layout.h"

#include "fl-world.h"

#include <math.h>

#define MARGIN 18
#define MAX_TILE_WIDTH (FL_PIXEL_ASPECT * FL_ROOM_WIDTH)
#define MIN_INTERIOR_COLUMNS 3

void
fl_map_layout_clear (FlMapLayout *self)
{
  g_clear_pointer (&self->rooms, g_array_unref);
}

void
fl_map_layout_arrange (FlMapLayout *self, const FlProject *project)
{
  const int columns = MAX (project->map_size.x, MIN_INTERIOR_COLUMNS), none = FL_NO_ROOM;

  fl_map_layout_clear (self);
  self->rooms = g_array_new (FALSE, FALSE, sizeof (int));
  self->map_size = project->map_size;
  for (int i = 0; i < columns * self->map_size.y; i++)
    g_array_append_val (self->rooms, none);

  for (guint i = 0; i < project->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (project->rooms, i);

      if (fl_world_is_on_map (project, room))
        g_array_index (self->rooms, int, room->cell.y *columns + room->cell.x) = room->number;
      else
        g_array_append_val (self->rooms, room->number);
    }
  self->n_interiors = self->rooms->len - columns * self->map_size.y;
  g_array_append_val (self->rooms, none);
  self->size = (FlPoint){ columns, self->map_size.y + self->n_interiors / columns + 1 };
}

static FlPoint
get_tile (int width)
{
  return (FlPoint){ width, width * FL_ROOM_HEIGHT / (FL_PIXEL_ASPECT * FL_ROOM_WIDTH) };
}

FlPoint
fl_map_layout_measure (const FlMapLayout *self, int tile_width)
{
  const FlPoint tile = get_tile (tile_width);

  return (FlPoint){ self->size.x * (tile.x + FL_MAP_GAP) - FL_MAP_GAP + 2 * MARGIN,
                    self->size.y * (tile.y + FL_MAP_GAP) - FL_MAP_GAP + 2 * MARGIN +
                        FL_MAP_HEADING_HEIGHT };
}

void
fl_map_layout_fit (FlMapLayout *self, int width, int height)
{
  int tile_width = MAX_TILE_WIDTH + 1;
  FlPoint size;

  do
    size = fl_map_layout_measure (self, --tile_width);
  while (tile_width > FL_MAP_MIN_TILE_WIDTH && (size.x > width || size.y > height));
  self->tile = get_tile (tile_width);
  self->origin = (FlPoint){ (width - size.x) / 2 + MARGIN, (height - size.y) / 2 + MARGIN };
}

gboolean
fl_map_layout_has_slot (const FlMapLayout *self, FlPoint slot)
{
  const int columns = slot.y < self->map_size.y ? self->map_size.x : self->size.x;

  return slot.x >= 0 && slot.x < columns && slot.y >= 0 &&
         slot.y * self->size.x + slot.x < (int) self->rooms->len;
}

int
fl_map_layout_get_room (const FlMapLayout *self, FlPoint slot)
{
  return fl_map_layout_has_slot (self, slot)
             ? g_array_index (self->rooms, int, slot.y * self->size.x + slot.x)
             : FL_NO_ROOM;
}

FlPoint
fl_map_layout_find_room (const FlMapLayout *self, int number)
{
  for (int i = 0; i < (int) self->rooms->len; i++)
    if (g_array_index (self->rooms, int, i) == number)
      return (FlPoint){ i % self->size.x, i / self->size.x };
  return (FlPoint){ -1, -1 };
}

graphene_rect_t
fl_map_layout_get_bounds (const FlMapLayout *self, FlPoint slot)
{
  return GRAPHENE_RECT_INIT (self->origin.x + slot.x * (self->tile.x + FL_MAP_GAP),
                             self->origin.y + slot.y * (self->tile.y + FL_MAP_GAP) +
                                 (slot.y >= self->map_size.y ? FL_MAP_HEADING_HEIGHT : 0),
                             self->tile.x, self->tile.y);
}

FlPoint
fl_map_layout_pick (const FlMapLayout *self, double x, double y)
{
  const int pitch = self->tile.y + FL_MAP_GAP, map_height = self->map_size.y * pitch;

  x += FL_MAP_GAP / 2.0 - self->origin.x;
  y += FL_MAP_GAP / 2.0 - self->origin.y;
  if (y >= map_height)
    y = MAX (map_height, y - FL_MAP_HEADING_HEIGHT);
  return (FlPoint){ (int) floor (x / (self->tile.x + FL_MAP_GAP)), (int) floor (y / pitch) };
}
