#include "fl-landmarks.h"

enum
{
  LANDMARK_WORK = 6,
};

FlLandmarks *
fl_landmarks_new (void)
{
  FlLandmarks *self = g_new (FlLandmarks, 1);

  self->sorted = g_array_new (FALSE, FALSE, sizeof (FlLandmark));
  self->unsorted = g_array_new (FALSE, FALSE, sizeof (FlLandmark));
  return self;
}

void
fl_landmarks_free (FlLandmarks *self)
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
      FlLandmark landmark = { figure,          node,
                              pass->layers[0], pass->inks.ink[pass->layers[0]],
                              FALSE,           figure->nodes[node].at };

      g_array_append_val (list, landmark);
    }
}

/* A region is marked at its sharp top left corners, so small ones get as much care as large. */
static inline gboolean
is_region_corner (const FlSheets *sheets, FlLayer layer, const FlCell *cell)
{
  const FlCell *above = cell - FL_GRID_STRIDE, *below = cell + FL_GRID_STRIDE;
  guint8 fill = cell->first;

  if (cell[-1].first == fill || above[0].first == fill || above[1].first == fill)
    return FALSE;
  return sheets->schedule.spreads[layer][fill] && fill != FL_PASS_PAPER &&
         (cell[1].first != fill || below->first != fill || above[2].first != fill);
}

static void
list_cells (GArray *list, FlSheets *sheets, FlLayer layer)
{
  for (int index = FL_GRID_START; index < FL_GRID_END; index++)
    {
      const FlCell *cell = &sheets->cells[layer][index];

      if (fl_cell_is_flawed (cell) || is_region_corner (sheets, layer, cell))
        {
          FlLandmark landmark = {
            NULL, 0, layer, cell->target, !fl_cell_is_flawed (cell), fl_grid_point (index)
          };

          g_array_append_val (list, landmark);
        }
    }
  sheets->work += FL_GRID_CELLS / 3;
}

static void
sort_into_bins (FlLandmarks *self)
{
  const FlLandmark *unsorted = (FlLandmark *) self->unsorted->data;
  const FlLandmark *end = unsorted + self->unsorted->len;

  /* Counted two places on, each start moves back into its own place as its bin is filled. */
  memset (self->starts, 0, sizeof self->starts);
  for (const FlLandmark *at = unsorted; at < end; at++)
    self->starts[fl_landmarks_get_bin (at->layer, at->ink, at->at) + 2]++;
  for (guint bin = 1; bin < G_N_ELEMENTS (self->starts); bin++)
    self->starts[bin] += self->starts[bin - 1];

  g_array_set_size (self->sorted, self->unsorted->len);
  for (const FlLandmark *at = unsorted; at < end; at++)
    g_array_index (self->sorted, FlLandmark,
                   self->starts[fl_landmarks_get_bin (at->layer, at->ink, at->at) + 1]++) = *at;
}

void
fl_landmarks_survey (FlLandmarks *self, FlDraft *draft)
{
  g_array_set_size (self->unsorted, 0);
  for (guint i = 0; i < draft->figures->len; i++)
    list_nodes (self->unsorted, draft, draft->figures->pdata[i]);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    if (draft->sheets.is_active[layer])
      list_cells (self->unsorted, &draft->sheets, layer);
  sort_into_bins (self);
  draft->sheets.work += self->sorted->len * LANDMARK_WORK + G_N_ELEMENTS (self->starts) / 8;
}
