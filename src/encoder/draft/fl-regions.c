#include "fl-regions.h"

enum
{
  MAX_CONTOUR = 400, /* in steps; two longer contours are taken to belong to two regions */
};

/* Walks the edge of a region: it stands inside, and faces a cell outside. */
typedef struct
{
  int cell, facing;
  int start; /* the side of the centre on which it set out */
} ContourUnderlayLoader;

static inline int
turn (int side, int quarters)
{
  return (side + quarters) & (FL_N_NEIGHBOURS - 1);
}

static inline void
walk (ContourUnderlayLoader *self, const guint8 *map, guint8 fill)
{
  int along = self->cell + fl_grid_neighbours[turn (self->facing, 1)];
  int round = along + fl_grid_neighbours[self->facing];

  if (map[along] != fill)
    self->facing = turn (self->facing, 1);
  else if (map[round] != fill)
    self->cell = along;
  else
    {
      self->cell = round;
      self->facing = turn (self->facing, -1);
    }
}

/* Whether the neighbour on @side is joined to the one before it by the corner between them. */
static inline gboolean
is_joined (const guint8 *centre, guint8 fill, int side)
{
  int before = fl_grid_neighbours[turn (side, -1)];

  return centre[before] == fill && centre[before + fl_grid_neighbours[side]] == fill;
}

/*
 * Each underlay loader follows a contour until it is back beside @centre. That leads it to some
 * group of neighbours, and groups that lead to each other in a ring are one region. The last is not
 * waited for, since only one group is left for it to reach.
 */
static int
count_contours (FlCoverage *coverage,
                const guint8 *map,
                int centre,
                guint8 fill,
                ContourUnderlayLoader *walkers,
                int n)
{
  int n_rings = 0;

  for (int step = 0; n > 1 && step < MAX_CONTOUR; step++, coverage->work += n / 2)
    for (int i = 0; i < n && n > 1; i++)
      {
        int reached = 0;

        walk (&walkers[i], map, fill);
        if (walkers[i].cell + fl_grid_neighbours[walkers[i].facing] != centre)
          continue;
        while (reached < n && walkers[reached].start != turn (walkers[i].facing, 2))
          reached++;
        if (reached == n)
          continue;

        if (reached == i)
          n_rings++;
        else
          walkers[reached].start = walkers[i].start;
        walkers[i--] = walkers[--n];
      }
  return n_rings + n;
}

/* How many regions of @fill touch the cell @centre, which is not itself of that fill. */
static int
count_regions_beside (FlCoverage *coverage, const guint8 *map, int centre, guint8 fill)
{
  ContourUnderlayLoader walkers[FL_N_NEIGHBOURS];
  int n_groups = 0;

  for (int side = 0; side < FL_N_NEIGHBOURS; side++)
    if (map[centre + fl_grid_neighbours[side]] == fill && !is_joined (map + centre, fill, side))
      walkers[n_groups++] =
          (ContourUnderlayLoader){ centre + fl_grid_neighbours[side], turn (side, 2), side };

  if (n_groups == 0)
    return map[centre + 1] == fill;
  return count_contours (coverage, map, centre, fill, walkers, n_groups);
}

static inline int
update_map (FlCoverage *coverage, gboolean counts)
{
  int n_more = 0;

  for (int i = 0; i < coverage->n_changes; i++)
    {
      int layer = coverage->changes[i].layer, index = coverage->changes[i].index;
      guint8 *map = coverage->regions[layer];
      guint8 first = coverage->cells[layer][index].first, old = map[index];
      guint8 fill = coverage->schedule.spreads[layer][first] && first != FL_PASS_PAPER ? first : 0;

      if (fill == old)
        continue;
      map[index] = 0;
      if (old != 0)
        {
          n_more += counts ? count_regions_beside (coverage, map, index, old) - 1 : 0;
          fl_schedule_count_use (&coverage->schedule, old, FL_NO_PEN, -1);
        }
      if (fill != 0)
        {
          n_more += counts ? 1 - count_regions_beside (coverage, map, index, fill) : 0;
          fl_schedule_count_use (&coverage->schedule, fill, FL_NO_PEN, 1);
        }
      map[index] = fill;
    }
  return n_more;
}

void
fl_regions_update (FlCoverage *coverage)
{
  update_map (coverage, FALSE);
}

int
fl_regions_update_and_count (FlCoverage *coverage)
{
  return update_map (coverage, TRUE);
}

int
fl_regions_list (FlCoverage *coverage, FlLayer layer, int index, guint16 *cells, int limit)
{
  guint8 *map = coverage->regions[layer];
  guint8 fill = map[index];
  int n_cells = 1;

  cells[0] = index;
  map[index] = 0;
  for (int i = 0; i < n_cells && n_cells <= limit; i++)
    for (int side = 0; side < FL_N_NEIGHBOURS; side++)
      if (map[cells[i] + fl_grid_neighbours[side]] == fill)
        {
          cells[n_cells] = cells[i] + fl_grid_neighbours[side];
          map[cells[n_cells++]] = 0;
        }

  for (int i = 0; i < n_cells; i++)
    map[cells[i]] = fill;
  coverage->work += n_cells;
  return n_cells <= limit ? n_cells : 0;
}

GArray *
fl_regions_find_seeds (FlCoverage *coverage, FlLayer layer)
{
  GArray *seeds = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree guint16 *region = g_new (guint16, FL_ROOM_PIXELS);
  g_autofree guint8 *unseeded = g_memdup2 (coverage->regions[layer], FL_GRID_CELLS);

  for (int index = FL_GRID_START; index < FL_GRID_END; index++)
    {
      const FlCell *cell = &coverage->cells[layer][index];
      int n_cells;

      if (unseeded[index] == 0 ||
          (cell->pass_stack != 0 && coverage->schedule.passes[cell->first].n_layers == 1))
        continue;
      g_array_append_val (seeds, index);
      n_cells = fl_regions_list (coverage, layer, index, region, FL_ROOM_PIXELS);
      for (int i = 0; i < n_cells; i++)
        unseeded[region[i]] = 0;
    }
  return seeds;
}
