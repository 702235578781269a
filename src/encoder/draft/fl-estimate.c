#include "fl-estimate.h"

enum
{
  POSSIBLE_FIXES = 1, /* how many flaws the rest of the new pixels are assumed to fix */
  REMOVAL_POSSIBLE_SAVING = 4 * FL_BYTE_COST, /* what removing the old ones is assumed to save */
};

/* Stores @mark plus the pass in each cell. Returns the cost, but stops once over @limit. */
static inline int
estimate_adding (
    FlCoverage *coverage, FlLayer layer, FlPixelRun run, int pass, guint32 mark, int limit)
{
  guint8 ink = coverage->schedule.ink[layer][pass];
  int cost = 0, i;

  for (i = 1; i <= run.length && cost <= limit; i++)
    {
      int index = fl_pixel_run_cell (&run, i);
      FlCell *cell = &coverage->cells[layer][index];
      gboolean shows =
          (fl_pass_stack_get_top (cell->pass_stack) <= pass) & (cell->visit_mark < mark);

      cost += shows * ((ink != cell->target) - cell->is_wrong) * coverage->flaw_cost;
      if (G_UNLIKELY (cell->first == FL_PASS_PLUG) && cell->visit_mark < mark &&
          fl_coverage_would_unplug (coverage, layer, index, pass))
        cost -= coverage->flaw_cost;
      cell->visit_mark = mark + pass;
    }
  coverage->work += i;
  return cost;
}

static inline int
estimate_uncovering (const FlCoverage *coverage, FlLayer layer, int index, int pass, guint32 mark)
{
  const FlCell *cell = &coverage->cells[layer][index];
  FlPassStack pass_stack = fl_pass_stack_remove (cell->pass_stack, pass);
  int first = cell->first;

  if (cell->visit_mark >= mark)
    pass_stack = fl_pass_stack_add (pass_stack, cell->visit_mark - mark);
  if (first == pass)
    first = fl_coverage_choose_first (coverage, layer, cell->target, pass_stack,
                                      fl_coverage_find_fills (coverage, layer, index, mark));

  return (first == FL_PASS_PLUG && cell->first != FL_PASS_PLUG) * coverage->flaw_cost +
         (fl_coverage_is_wrong (coverage, layer, cell->target, pass_stack, first) -
          cell->is_wrong) *
             coverage->flaw_cost;
}

static inline int
estimate_removing (
    FlCoverage *coverage, FlLayer layer, FlPixelRun run, int pass, guint32 mark, int limit)
{
  int cost = 0, i;

  for (i = 1; i <= run.length && cost <= limit; i++)
    {
      int index = fl_pixel_run_cell (&run, i);

      if (coverage->cells[layer][index].visit_mark != mark + pass)
        cost += estimate_uncovering (coverage, layer, index, pass, mark);
    }
  coverage->work += 2 * i;
  return cost;
}

gboolean
fl_estimate_exceeds (FlDraft *draft,
                     const FlPixelRuns *added,
                     const FlPixelRuns *removed,
                     int allowance)
{
  FlCoverage *coverage = &draft->coverage;
  guint32 mark = fl_draft_new_visit_mark (draft);
  int slack = POSSIBLE_FIXES * coverage->flaw_cost;

  for (int i = 0; i < added->n_pixel_runs; i++)
    {
      const FlPass *pass = &coverage->schedule.passes[added->passes[i]];

      for (int j = 0; j < pass->n_layers; j++)
        allowance -= estimate_adding (coverage, pass->layers[j], added->pixel_runs[i],
                                      added->passes[i], mark, MAX (allowance, 0) + slack);
      if (allowance < -slack - REMOVAL_POSSIBLE_SAVING)
        return TRUE;
    }

  for (int i = 0; i < removed->n_pixel_runs && allowance >= -slack; i++)
    {
      const FlPass *pass = &coverage->schedule.passes[removed->passes[i]];

      for (int j = 0; j < pass->n_layers; j++)
        allowance -= estimate_removing (coverage, pass->layers[j], removed->pixel_runs[i],
                                        removed->passes[i], mark, allowance + slack);
    }
  return allowance < 0;
}
