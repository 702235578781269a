#include "fl-stages.h"

typedef struct
{
  guint8 ink;
  int thinness;
} Ranking;

static int
compare_rankings (gconstpointer a, gconstpointer b)
{
  const Ranking *first = a, *second = b;

  return first->thinness != second->thinness ? first->thinness - second->thinness
                                             : first->ink - second->ink;
}

/* Lists the layer's inks, those with the least edge to their area first. Returns how many. */
static int
rank_inks (FlDraft *draft, const FlApproach *approach, FlLayer layer, Ranking *rankings)
{
  const FlCell *cells = draft->sheets.cells[layer];
  int areas[G_MAXUINT8 + 1] = { 0 }, edges[G_MAXUINT8 + 1] = { 0 };
  int n_inks = 0;

  for (int index = FL_GRID_START; index < FL_GRID_END; index++)
    {
      const FlCell *cell = &cells[index];

      if (cell->first == FL_PASS_NONE)
        continue;
      areas[cell->target]++;
      for (int side = 0; side < FL_N_SIDES; side++)
        edges[cell->target] += cell[fl_grid_sides[side]].target != cell->target;
    }

  for (int ink = 0; ink < FL_N_COLOURS; ink++)
    if (areas[ink] > 0)
      rankings[n_inks++] =
          (Ranking){ ink, edges[ink] * 100 / areas[ink] *
                              (100 + fl_draft_roll_within (draft, approach->order_noise)) };
  qsort (rankings, n_inks, sizeof *rankings, compare_rankings);
  return n_inks;
}

static guint8
take_pass (FlDraft *draft, int *pass, FlInks inks, int spacing)
{
  *pass += spacing;
  fl_schedule_define (&draft->sheets.schedule, *pass, inks);
  return *pass;
}

FlPlan
fl_plan_passes (FlDraft *draft, const FlApproach *approach, int pass, gboolean with_fills)
{
  FlPlan plan = { 0 };

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      guint8 blank = draft->sheets.schedule.ink[layer][FL_PASS_PAPER];
      int spacing = with_fills && layer == FL_LAYER_VISUAL ? FL_PLAN_SPACING : 1;
      Ranking inks[FL_N_COLOURS];
      int n_inks = draft->sheets.is_active[layer] ? rank_inks (draft, approach, layer, inks) : 0;

      for (const Ranking *at = inks; with_fills && at < inks + n_inks; at++)
        if (at->ink != blank)
          plan.walls[layer][at->ink] =
              take_pass (draft, &pass, fl_inks_single (layer, at->ink, FALSE), spacing);
      for (const Ranking *at = inks; with_fills && at < inks + n_inks; at++)
        plan.fills[layer][at->ink] =
            at->ink == blank ? FL_PASS_PAPER
                             : take_pass (draft, &pass, fl_inks_single (layer, at->ink, TRUE), 1);
      for (const Ranking *at = inks; at < inks + n_inks; at++)
        plan.details[layer][at->ink] =
            take_pass (draft, &pass, fl_inks_single (layer, at->ink, FALSE), spacing);
    }
  return plan;
}
