#include "fl-sites.h"

enum
{
  SITE_WORK = 6,
};

FlSites *
fl_sites_new (void)
{
  FlSites *self = g_new (FlSites, 1);

  self->sorted = g_array_new (FALSE, FALSE, sizeof (FlSite));
  self->unsorted = g_array_new (FALSE, FALSE, sizeof (FlSite));
  return self;
}

void
fl_sites_free (FlSites *self)
{
  g_array_unref (self->sorted);
  g_array_unref (self->unsorted);
  g_free (self);
}

static void
list_nodes (GArray *list, const FlDraft *draft, FlFigure *figure)
{
  const FlPass *pass = fl_draft_get_pass (draft, figure->pass);

  for (int node = 0; node < figure->n_nodes; node++)
    {
      FlSite site = { figure,          node,
                      pass->layers[0], pass->inks.ink[pass->layers[0]],
                      FALSE,           figure->nodes[node].at };

      g_array_append_val (list, site);
    }
}

/* A region is marked at its sharp top left corners, so small ones get as much care as large. */
static inline gboolean
is_region_corner (const FlCoverage *coverage, FlLayer layer, const FlCell *cell)
{
  const FlCell *above = cell - FL_GRID_STRIDE, *below = cell + FL_GRID_STRIDE;
  guint8 fill = cell->first;

  if (cell[-1].first == fill || above[0].first == fill || above[1].first == fill)
    return FALSE;
  return coverage->schedule.spreads[layer][fill] && fill != FL_PASS_PAPER &&
         (cell[1].first != fill || below->first != fill || above[2].first != fill);
}

static void
list_cells (GArray *list, FlCoverage *coverage, FlLayer layer)
{
  for (int index = FL_GRID_START; index < FL_GRID_END; index++)
    {
      const FlCell *cell = &coverage->cells[layer][index];

      if (fl_cell_is_flawed (cell) || is_region_corner (coverage, layer, cell))
        {
          FlSite site = {
            NULL, 0, layer, cell->target, !fl_cell_is_flawed (cell), fl_grid_point (index)
          };

          g_array_append_val (list, site);
        }
    }
  coverage->work += FL_GRID_CELLS / 3;
}

static void
sort_into_bins (FlSites *self)
{
  const FlSite *unsorted = (FlSite *) self->unsorted->data;
  const FlSite *end = unsorted + self->unsorted->len;

  /* Counts are stored two entries ahead, so that filling the bins leaves each start in place. */
  memset (self->starts, 0, sizeof self->starts);
  for (const FlSite *at = unsorted; at < end; at++)
    self->starts[fl_sites_get_bin (at->layer, at->ink, at->at) + 2]++;
  for (guint bin = 1; bin < G_N_ELEMENTS (self->starts); bin++)
    self->starts[bin] += self->starts[bin - 1];

  g_array_set_size (self->sorted, self->unsorted->len);
  for (const FlSite *at = unsorted; at < end; at++)
    g_array_index (self->sorted, FlSite,
                   self->starts[fl_sites_get_bin (at->layer, at->ink, at->at) + 1]++) = *at;
}

void
fl_sites_collect (FlSites *self, FlDraft *draft)
{
  g_array_set_size (self->unsorted, 0);
  for (guint i = 0; i < draft->figures->len; i++)
    list_nodes (self->unsorted, draft, draft->figures->pdata[i]);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    if (draft->coverage.is_active[layer])
      list_cells (self->unsorted, &draft->coverage, layer);
  sort_into_bins (self);
  draft->coverage.work += self->sorted->len * SITE_WORK + G_N_ELEMENTS (self->starts) / 8;
}
