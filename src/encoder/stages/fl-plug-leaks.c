/* Where two fills meet, either side can be the border. The choice decides what lines will cost. */

#include "draft/fl-changes.h"
#include "fl-blobs.h"
#include "fl-stages.h"

/* How fit a cell is to be a border. The approach's own ratings come just above the first. */
enum
{
  RATING_UNFIT = 0, /* blank ink holds nothing back */
  RATING_OUTLINE = 2 * FL_GRID_CELLS,
  RATING_DRAWN_ANYWAY = 3 * FL_GRID_CELLS,
};

typedef struct
{
  FlSheets *sheets;
  const FlApproach *approach;
  FlLayer layer;
  FlBlobs regions;
} Plugger;

/* Whether a cell is at the edge of something that stands in front of its neighbour @other. */
static gboolean
is_in_front (const FlSheets *sheets, int index, int other)
{
  const FlCell *cells = sheets->cells[FL_LAYER_PRIORITY];
  guint8 blank = sheets->schedule.ink[FL_LAYER_PRIORITY][FL_PASS_PAPER];

  return cells[index].target > cells[other].target && cells[other].target >= blank;
}

static int
rate_by_approach (const Plugger *self, int index)
{
  int fill = self->sheets->cells[self->layer][index].first, area = self->regions.areas[index];

  switch (self->approach->border_side)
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
  const FlSheets *sheets = self->sheets;
  const FlCell *cell = &sheets->cells[self->layer][index];

  if (cell->target == sheets->schedule.ink[self->layer][FL_PASS_PAPER] && cell->covers == 0)
    return RATING_UNFIT;
  if (cell->is_wrong || cell->covers != 0)
    return RATING_DRAWN_ANYWAY;

  /* If colour and depth agree on the side, one line can serve both. */
  if (self->layer != FL_LAYER_CONTROL && is_in_front (sheets, index, other))
    return RATING_OUTLINE;
  return rate_by_approach (self, index);
}

/* Plugs the leaks at which some cell has a rating of at least @least. */
static void
plug_layer (Plugger *self, int least)
{
  FlSheets *sheets = self->sheets;
  const FlCell *cells = sheets->cells[self->layer];

  for (int index = FL_GRID_START; index < FL_GRID_END; index++)
    for (int side = 0; side < FL_N_SIDES / 2; side++)
      {
        int other = index + fl_grid_sides[side];
        int own_rating, other_rating;

        if (cells[index].first == cells[other].first ||
            !sheets->schedule.spreads[self->layer][MIN (cells[index].first, cells[other].first)])
          continue;
        own_rating = rate_as_border (self, index, other);
        other_rating = rate_as_border (self, other, index);
        if (MAX (own_rating, other_rating) >= least)
          fl_sheets_set_first (sheets, self->layer, own_rating >= other_rating ? index : other,
                               FL_PASS_PLUG);
      }
}

static void
measure_regions (Plugger *self)
{
  for (int index = 0; index < FL_GRID_CELLS; index++)
    {
      guint8 first = self->sheets->cells[self->layer][index].first;

      self->regions.keys[index] =
          self->sheets->schedule.spreads[self->layer][first] ? first - 1 : FL_CLEAR;
    }
  fl_blobs_measure (&self->regions);
}

void
fl_plug_leaks (FlDraft *draft, const FlApproach *approach)
{
  g_autofree Plugger *self = g_new0 (Plugger, 1);

  self->sheets = &draft->sheets;
  self->approach = approach;
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      if (!self->sheets->is_active[layer])
        continue;
      self->layer = layer;
      plug_layer (self, RATING_DRAWN_ANYWAY);
      measure_regions (self);
      plug_layer (self, RATING_UNFIT);
      fl_changes_commit (self->sheets);
    }
}
