/* Moves that change when, and with which inks, a figure or a region is drawn. */

#include "draft/fl-regions.h"
#include "fl-moves.h"

enum
{
  REFILL_AREA = 16, /* larger regions are refilled the more seldom, the larger they are */
  REFILL_POSSIBLE_SAVING = 5 * FL_BYTE_COST, /* what it may save in seeds and inks */
};

/* Turns a second layer off, or on with the ink that the cell wants there. */
static FlInks
vary_inks (FlSearch *search, FlInks inks, FlLayer kept)
{
  const FlCoverage *coverage = &search->draft->coverage;
  int layer = fl_draft_random (search->draft, FL_N_LAYERS);
  guint8 wanted = coverage->cells[layer][fl_grid_cell (search->here.at)].target;

  if (layer == (int) kept || !coverage->is_active[layer] || (inks.is_fill && layer < (int) kept))
    return inks;
  if (inks.ink[layer] != FL_CLEAR || wanted == coverage->schedule.ink[layer][FL_PASS_PAPER])
    wanted = FL_CLEAR;
  inks.ink[layer] = wanted;
  return inks;
}

gboolean
fl_move_drop_figure (FlSearch *search)
{
  search->revision.possible_saving = FL_SEED_COST;
  fl_revision_drop (&search->revision, search->here.figure);
  return fl_search_try (search);
}

gboolean
fl_move_change_pass (FlSearch *search)
{
  FlRevision *revision = &search->revision;
  FlFigure *figure = search->here.figure;
  FlInks inks = fl_draft_get_pass (search->draft, figure->pass)->inks;
  int pass;

  if (fl_draft_random_one_in (search->draft, 2))
    inks = vary_inks (search, inks, search->here.layer);
  pass = fl_search_pick_pass (search, inks);
  if (pass == figure->pass)
    return FALSE;

  if (fl_figure_is_line (figure))
    {
      fl_revision_cut (revision, figure, -1, 0);
      fl_revision_begin_path (revision, pass);
      fl_revision_keep (revision, figure, 0, figure->n_nodes - 1, FALSE);
    }
  else
    {
      fl_revision_drop (revision, figure);
      fl_revision_add_stamp (revision, pass, figure->pen, figure->pattern, search->here.at);
    }
  return fl_search_try (search);
}

/* The fill of some cell near by, or one of the ink that this cell wants. */
static int
pick_fill (FlSearch *search)
{
  const FlSite *here = &search->here;
  const FlCoverage *coverage = &search->draft->coverage;
  FlInks inks = fl_inks_single (here->layer, here->ink, TRUE);
  FlPoint near = fl_search_jitter (search, here->at, 3);

  if (fl_grid_contains (near) && fl_draft_random_one_in (search->draft, 3))
    {
      int pass = coverage->cells[here->layer][fl_grid_cell (near)].first;

      return coverage->schedule.spreads[here->layer][pass] ? pass : FL_PASS_PAPER;
    }
  if (here->ink == coverage->schedule.ink[here->layer][FL_PASS_PAPER])
    return FL_PASS_PAPER;
  if (fl_draft_random_one_in (search->draft, 2))
    inks = vary_inks (search, inks, here->layer);
  return fl_search_pick_pass (search, inks);
}

/* Gives a whole region to another fill. */
gboolean
fl_move_refill (FlSearch *search)
{
  FlCoverage *coverage = &search->draft->coverage;
  FlLayer layer = search->here.layer;
  int index = fl_grid_cell (search->here.at);
  int old = coverage->cells[layer][index].first, pass, n_cells;
  int limit = FL_ROOM_PIXELS / (1 + fl_draft_random (search->draft, FL_ROOM_PIXELS / REFILL_AREA));

  if (old == FL_PASS_PLUG)
    {
      fl_coverage_remove_needless_plug (coverage, layer, index);
      return fl_changes_commit_if_affordable (coverage, search->allowance);
    }
  if (coverage->regions[layer][index] == 0 ||
      coverage->schedule.ink[layer][FL_PASS_PAPER] == FL_CLEAR)
    return FALSE;
  n_cells = fl_regions_list (coverage, layer, index, search->region, limit);
  pass = n_cells > 0 ? pick_fill (search) : FL_PASS_NONE;
  if (pass == FL_PASS_NONE || pass == old)
    return FALSE;

  for (int i = 0; i < n_cells; i++)
    {
      FlPassStack pass_stack = coverage->cells[layer][search->region[i]].pass_stack;

      fl_coverage_set_first (coverage, layer, search->region[i],
                             pass_stack != 0 ? MIN (pass, fl_pass_stack_get_bottom (pass_stack))
                                             : pass);
    }
  for (int i = 0; i < n_cells; i++)
    fl_coverage_spread (coverage, layer, search->region[i]);
  if (coverage->cost > search->allowance + REFILL_POSSIBLE_SAVING)
    {
      fl_changes_roll_back (coverage);
      return FALSE;
    }
  return fl_changes_commit_if_affordable (coverage, search->allowance);
}
