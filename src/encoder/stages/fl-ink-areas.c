#include "fl-ink-areas.h"

#include <string.h>

static void
measure_area (FlInkAreas *self, int start, guint16 *queue)
{
  int area = 1;

  queue[0] = start;
  self->areas[start] = 1;
  for (int i = 0; i < area; i++)
    for (int side = 0; side < FL_N_NEIGHBOURS; side++)
      {
        int next = queue[i] + fl_grid_neighbours[side];

        if (self->keys[next] == self->keys[start] && self->areas[next] == 0)
          {
            self->areas[next] = 1;
            queue[area++] = next;
          }
      }
  for (int i = 0; i < area; i++)
    self->areas[queue[i]] = area;
}

void
fl_ink_areas_measure (FlInkAreas *self)
{
  g_autofree guint16 *queue = g_new (guint16, FL_ROOM_PIXELS);

  memset (self->areas, 0, sizeof self->areas);
  for (int start = FL_GRID_START; start < FL_GRID_END; start++)
    if (self->keys[start] != FL_CLEAR && self->areas[start] == 0)
      measure_area (self, start, queue);
}
