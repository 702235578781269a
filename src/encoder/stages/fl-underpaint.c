/*
 * A solid component is filled in its own ink. A line, a speck or a small spot is cheaper drawn over
 * the fill of its surroundings, which then needs no border and no second seed.
 */

#include "draft/fl-changes.h"
#include "fl-ink-areas.h"
#include "fl-stages.h"

/* A core is a component made of blocks of 2 by 2 equal pixels. */
static void
find_cores (FlInkAreas *cores, const FlCell *cells)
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
  fl_ink_areas_measure (cores);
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
fl_underpaint (FlDraft *draft, const FlPlan *plan, const FlDraftParams *draft_params)
{
  g_autofree FlInkAreas *cores = g_new (FlInkAreas, 1);
  FlCoverage *coverage = &draft->coverage;

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      const FlCell *cells = coverage->cells[layer];

      if (!coverage->is_active[layer])
        continue;
      find_cores (cores, cells);
      for (int y = 0; y < FL_ROOM_HEIGHT; y++)
        {
          for (int x = 0; x < FL_ROOM_WIDTH; x++)
            {
              int index = fl_grid_cell ((FlPoint){ x, y });
              guint8 ink = cores->areas[index] >= draft_params->min_fill_area
                               ? cells[index].target
                               : find_majority (cells, (FlPoint){ x, y }, draft_params->window);

              fl_coverage_set_first (coverage, layer, index, plan->fills[layer][ink]);
            }
          fl_changes_commit (coverage);
        }
    }
}
