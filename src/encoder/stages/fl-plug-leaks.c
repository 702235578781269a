/* Where two fills meet, either side can be the border. The choice decides what lines will cost. */

#include "draft/fl-changes.h"
#include "fl-ink-areas.h"
#include "fl-stages.h"

/* How fit a cell is to be a border. Ratings by FlBorderSide come just above the first. */
enum
{
  RATING_UNFIT = 0, /* blank ink holds nothing back */
  RATING_OUTLINE = 2 * FL_GRID_CELLS,
  RATING_DRAWN_ANYWAY = 3 * FL_GRID_CELLS,
};

typedef struct
{
  FlCoverage *coverage;
  const FlDraftParams *draft_params;
  FlLayer layer;
  FlInkAreas regions;
} Plugger;

/* Whether a cell is at the edge of something that stands in front of its neighbour @other. */
static gboolean
is_in_front (const FlCoverage *coverage, int index, int other)
{
  const FlCell *cells = coverage->cells[FL_LAYER_PRIORITY];
  guint8 blank = coverage->schedule.ink[FL_LAYER_PRIORITY][FL_PASS_PAPER];

  return cells[index].target > cells[other].target && cells[other].target >= blank;
}

static int
rate_by_border_side (const Plugger *self, int index)
{
  int fill = self->coverage->cells[self->layer][index].first, area = self->regions.areas[index];

  switch (self->draft_params->border_side)
    {
    case FL_BORDER_IN_LATER:
      return fill;
    case FL_BORDER_IN_EARLIER:
      return FL_N_PASSES - fill;
    case FL_BORDER_IN_LARGER:
      return area;
    default:
      return FL_GRID_CELLS - area;
    }
}

static int
rate_as_border (const Plugger *self, int index, int other)
{
  const FlCoverage *coverage = self->coverage;
  const FlCell *cell = &coverage->cells[self->layer][index];

  if (cell->target == coverage->schedule.ink[self->layer][FL_PASS_PAPER] && cell->pass_stack == 0)
    return RATING_UNFIT;
  if (cell->is_wrong || cell->pass_stack != 0)
    return RATING_DRAWN_ANYWAY;

  /* If colour and depth agree on the side, one line can serve both. */
  if (self->layer != FL_LAYER_CONTROL && is_in_front (coverage, index, other))
    return RATING_OUTLINE;
  return rate_by_border_side (self, index);
}

/* Plugs the leaks at which some cell has a rating of at least @least. */
static void
plug_layer (Plugger *self, int least)
{
  FlCoverage *coverage = self->coverage;
  const FlCell *cells = coverage->cells[self->layer];

  for (int index = FL_GRID_START; index < FL_GRID_END; index++)
    for (int side = 0; side < FL_N_NEIGHBOURS / 2; side++)
      {
        int other = index + fl_grid_neighbours[side];
        int own_rating, other_rating;

        if (cells[index].first == cells[other].first ||
            !coverage->schedule.spreads[self->layer][MIN (cells[index].first, cells[other].first)])
          continue;
        own_rating = rate_as_border (self, index, other);
        other_rating = rate_as_border (self, other, index);
        if (MAX (own_rating, other_rating) >= least)
          fl_coverage_set_first (coverage, self->layer, own_rating >= other_rating ? index : other,
                                 FL_PASS_PLUG);
      }
}

static void
measure_regions (Plugger *self)
{
  for (int index = 0; index < FL_GRID_CELLS; index++)
    {
      guint8 first = self->coverage->cells[self->layer][index].first;

      self->regions.keys[index] =
          self->coverage->schedule.spreads[self->layer][first] ? first - 1 : FL_CLEAR;
    }
  fl_ink_areas_measure (&self->regions);
}

void
fl_plug_leaks (FlDraft *draft, const FlDraftParams *draft_params)
{
  g_autofree Plugger *self = g_new0 (Plugger, 1);

  self->coverage = &draft->coverage;
  self->draft_params = draft_params;
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      if (!self->coverage->is_active[layer])
        continue;
      self->layer = layer;
      plug_layer (self, RATING_DRAWN_ANYWAY);
      measure_regions (self);
      plug_layer (self, RATING_UNFIT);
      fl_changes_commit (self->coverage);
    }
}
