/*
 * A solid patch is filled in its own ink. A line, a speck or a small blob is cheaper drawn over
 * the fill of its surroundings, which then needs no wall and no second seed.
 */

#include "fl-stages.h"

typedef struct
{
  guint8 keys[FL_GRID_CELLS]; /* FL_CLEAR outside all patches */
  guint16 areas[FL_GRID_CELLS];
  guint16 queue[FL_ROOM_PIXELS];
} Patches;

/* Gives each cell the area of the connected patch of equal keys that it lies in. */
static void
measure_patches (Patches *self)
{
  memset (self->areas, 0, sizeof self->areas);
  for (int start = FL_GRID_START; start < FL_GRID_END; start++)
    {
      int area = 1;

      if (self->keys[start] == FL_CLEAR || self->areas[start] != 0)
        continue;
      self->queue[0] = start;
      self->areas[start] = 1;
      for (int i = 0; i < area; i++)
        for (int side = 0; side < FL_N_SIDES; side++)
          {
            int next = self->queue[i] + fl_grid_sides[side];

            if (self->keys[next] == self->keys[start] && self->areas[next] == 0)
              {
                self->areas[next] = 1;
                self->queue[area++] = next;
              }
          }
      for (int i = 0; i < area; i++)
        self->areas[self->queue[i]] = area;
    }
}

/* A core is a patch made of blocks of 2 by 2 equal pixels. */
static void
find_cores (Patches *cores, const FlCell *cells)
{
  static const int block[] = { 0, 1, FL_GRID_STRIDE, FL_GRID_STRIDE + 1 };

  memset (cores->keys, FL_CLEAR, sizeof cores->keys);
  for (int y = 0; y < FL_ROOM_HEIGHT - 1; y++)
    for (int x = 0; x < FL_ROOM_WIDTH - 1; x++)
      {
        int index = fl_grid_cell ((FlPoint){ x, y });
        guint8 ink = cells[index].target;

        if (cells[index + block[1]].target == ink && cells[index + block[2]].target == ink &&
            cells[index + block[3]].target == ink)
          for (guint i = 0; i < G_N_ELEMENTS (block); i++)
            cores->keys[index + block[i]] = ink;
      }
  measure_patches (cores);
}

static guint8
find_majority (const FlCell *cells, FlPoint centre, int reach)
{
  FlRect window = { centre.x - reach, centre.y - reach, 2 * reach + 1, 2 * reach + 1 };
  int votes[FL_N_COLOURS] = { 0 };
  guint8 winner = 0;

  window = fl_rect_intersect (window, FL_ROOM_RECT);
  for (int y = window.y; y < window.y + window.height; y++)
    for (int x = window.x; x < window.x + window.width; x++)
      votes[cells[fl_grid_cell ((FlPoint){ x, y })].target]++;
  for (int ink = 1; ink < FL_N_COLOURS; ink++)
    if (votes[ink] > votes[winner])
      winner = ink;
  return winner;
}

void
fl_underpaint (FlDraft *draft, const FlPlan *plan, const FlApproach *approach)
{
  g_autofree Patches *cores = g_new (Patches, 1);
  FlSheets *sheets = &draft->sheets;

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      const FlCell *cells = sheets->cells[layer];

      if (!sheets->is_active[layer])
        continue;
      find_cores (cores, cells);
      for (int y = 0; y < FL_ROOM_HEIGHT; y++)
        {
          for (int x = 0; x < FL_ROOM_WIDTH; x++)
            {
              int index = fl_grid_cell ((FlPoint){ x, y });
              guint8 ink = cores->areas[index] >= approach->min_core
                               ? cells[index].target
                               : find_majority (cells, (FlPoint){ x, y }, approach->window);

              fl_sheets_set_first (sheets, layer, index, plan->fills[layer][ink]);
            }
          fl_sheets_commit (sheets);
        }
    }
}

/* The higher, the cheaper it is to make this cell a wall. */
static int
rate_as_wall (
    const FlSheets *sheets, FlLayer layer, int index, const Patches *regions, gboolean by_area)
{
  const FlCell *cell = &sheets->cells[layer][index];

  if (cell->target == sheets->schedule.ink[layer][FL_PASS_PAPER] && cell->covers == 0)
    return 0;
  if (cell->is_wrong || cell->covers != 0)
    return G_MAXINT;
  return by_area ? FL_GRID_CELLS - regions->areas[index] : cell->first;
}

static void
plug_layer (FlSheets *sheets, FlLayer layer, const Patches *regions, gboolean by_area, int least)
{
  const FlCell *cells = sheets->cells[layer];

  for (int index = FL_GRID_START; index < FL_GRID_END; index++)
    for (int side = 0; side < FL_N_SIDES / 2; side++)
      {
        int other = index + fl_grid_sides[side];
        int own_rating, other_rating;

        if (cells[index].first == cells[other].first ||
            !sheets->schedule.spreads[layer][MIN (cells[index].first, cells[other].first)])
          continue;
        own_rating = rate_as_wall (sheets, layer, index, regions, by_area);
        other_rating = rate_as_wall (sheets, layer, other, regions, by_area);
        if (MAX (own_rating, other_rating) >= least)
          fl_sheets_set_first (sheets, layer, own_rating >= other_rating ? index : other,
                               FL_PASS_PLUG);
      }
}

void
fl_plug_leaks (FlDraft *draft, const FlApproach *approach)
{
  g_autofree Patches *regions = g_new (Patches, 1);
  FlSheets *sheets = &draft->sheets;

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      if (!sheets->is_active[layer])
        continue;

      /* First the cells that have to be drawn anyway. */
      plug_layer (sheets, layer, regions, FALSE, G_MAXINT);
      for (int index = 0; index < FL_GRID_CELLS; index++)
        {
          guint8 first = sheets->cells[layer][index].first;

          regions->keys[index] = sheets->schedule.spreads[layer][first] ? first - 1 : FL_CLEAR;
        }
      measure_patches (regions);
      plug_layer (sheets, layer, regions, approach->by_area, 0);
      fl_sheets_commit (sheets);
    }
}
