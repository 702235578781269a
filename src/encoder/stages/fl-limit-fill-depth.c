/*
 * The DOS interpreter keeps the spans that a fill has yet to visit on a stack of 2,560 bytes, at
 * 7 bytes or more each, and crashes when it runs out. A region that needs too many is cut in two.
 */

#include "draft/fl-changes.h"
#include "draft/fl-regions.h"
#include "fl-stages.h"

enum
{
  MAX_PENDING = 128,
};

typedef struct
{
  guint8 *map; /* the regions that are not filled yet */
  guint8 fill;
  int n_pending;
  int pending[MAX_PENDING + FL_ROOM_WIDTH];
} Flood;

static void
push_spans (Flood *self, int left, int right)
{
  for (int index = left; index <= right; index++)
    if (self->map[index] == self->fill && (index == left || self->map[index - 1] != self->fill))
      self->pending[self->n_pending++] = index;
}

/* Imitates the plainest span fill, which keeps every span it sees, going in @direction first. */
static gboolean
fits_stack (guint8 *map, int seed, int direction)
{
  Flood flood = { map, map[seed], 1, { seed } };

  while (flood.n_pending > 0 && flood.n_pending <= MAX_PENDING)
    {
      int left = flood.pending[--flood.n_pending], right = left;

      if (map[left] != flood.fill)
        continue;
      while (map[left - 1] == flood.fill)
        left--;
      while (map[right + 1] == flood.fill)
        right++;
      memset (map + left, 0, right - left + 1);
      push_spans (&flood, left - direction, right - direction);
      push_spans (&flood, left + direction, right + direction);
    }
  return flood.n_pending == 0;
}

/* Plugs the row that is half way through the region. */
static void
cut_region (FlCoverage *coverage, FlLayer layer, int seed)
{
  g_autofree guint16 *region = g_new (guint16, FL_ROOM_PIXELS);
  int n_cells = fl_regions_list (coverage, layer, seed, region, FL_ROOM_PIXELS);
  int row_sum = 0;

  for (int i = 0; i < n_cells; i++)
    row_sum += fl_grid_point (region[i]).y;
  for (int i = 0; i < n_cells; i++)
    if (fl_grid_point (region[i]).y == row_sum / n_cells)
      fl_coverage_set_first (coverage, layer, region[i], FL_PASS_PLUG);
  fl_changes_commit (coverage);
}

/* Returns whether it had to cut any. */
static gboolean
cut_deep_regions (FlCoverage *coverage, FlLayer layer)
{
  g_autoptr (GArray) seeds = fl_regions_find_seeds (coverage, layer);
  g_autofree guint8 *downwards = g_memdup2 (coverage->regions[layer], FL_GRID_CELLS);
  g_autofree guint8 *upwards = g_memdup2 (coverage->regions[layer], FL_GRID_CELLS);
  gboolean has_cut = FALSE;

  for (guint i = 0; i < seeds->len; i++)
    {
      int seed = g_array_index (seeds, int, i);

      if (fits_stack (downwards, seed, FL_GRID_STRIDE) &&
          fits_stack (upwards, seed, -FL_GRID_STRIDE))
        continue;
      cut_region (coverage, layer, seed);
      has_cut = TRUE;
    }
  return has_cut;
}

void
fl_limit_fill_depth (FlDraft *draft)
{
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    while (draft->coverage.is_active[layer] && cut_deep_regions (&draft->coverage, layer))
      continue;
}
