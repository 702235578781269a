/* Moves that change when, and with which inks, a figure or a region is drawn. */

#include "draft/fl-regions.h"
#include "fl-moves.h"

enum
{
  REFILL_AREA = 16,          /* larger regions are refilled the more seldom, the larger they are */
  REFILL_HOPE = 5 * FL_BYTE, /* what it may save in seeds and inks */
};

/* Turns a second layer off, or on with the ink that the cell wants there. */
static FlInks
vary_inks (FlSearch *search, FlInks inks, FlLayer kept)
{
  const FlSheets *sheets = &search->draft->sheets;
  int layer = fl_draft_roll (search->draft, FL_N_LAYERS);
  guint8 wanted = sheets->cells[layer][fl_grid_cell (search->here.at)].target;

  if (layer == (int) kept || !sheets->is_active[layer] || (inks.is_fill && layer < (int) kept))
    return inks;
  if (inks.ink[layer] != FL_CLEAR || wanted == sheets->schedule.ink[layer][FL_PASS_PAPER])
    wanted = FL_CLEAR;
  inks.ink[layer] = wanted;
  return inks;
}

gboolean
fl_move_drop_figure (FlSearch *search)
{
  search->revision.hope = FL_SEED_COST;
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

  if (fl_draft_roll_one_in (search->draft, 2))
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
  const FlLandmark *here = &search->here;
  const FlSheets *sheets = &search->draft->sheets;
  FlInks inks = fl_inks_single (here->layer, here->ink, TRUE);
  FlPoint near = fl_search_jitter (search, here->at, 3);

  if (fl_grid_contains (near) && fl_draft_roll_one_in (search->draft, 3))
    {
      int pass = sheets->cells[here->layer][fl_grid_cell (near)].first;

      return sheets->schedule.spreads[here->layer][pass] ? pass : FL_PASS_PAPER;
    }
  if (here->ink == sheets->schedule.ink[here->layer][FL_PASS_PAPER])
    return FL_PASS_PAPER;
  if (fl_draft_roll_one_in (search->draft, 2))
    inks = vary_inks (search, inks, here->layer);
  return fl_search_pick_pass (search, inks);
}

/* Gives a whole region to another fill. */
gboolean
fl_move_refill (FlSearch *search)
{
  FlSheets *sheets = &search->draft->sheets;
  FlLayer layer = search->here.layer;
  int index = fl_grid_cell (search->here.at);
  int old = sheets->cells[layer][index].first, pass, n_cells;
  int limit = FL_ROOM_PIXELS / (1 + fl_draft_roll (search->draft, FL_ROOM_PIXELS / REFILL_AREA));

  if (old == FL_PASS_PLUG)
    {
      fl_sheets_review_plug (sheets, layer, index);
      return fl_changes_settle (sheets, search->allowance);
    }
  if (sheets->regions[layer][index] == 0 || sheets->schedule.ink[layer][FL_PASS_PAPER] == FL_CLEAR)
    return FALSE;
  n_cells = fl_regions_list (sheets, layer, index, search->region, limit);
  pass = n_cells > 0 ? pick_fill (search) : FL_PASS_NONE;
  if (pass == FL_PASS_NONE || pass == old)
    return FALSE;

  for (int i = 0; i < n_cells; i++)
    {
      FlCovers covers = sheets->cells[layer][search->region[i]].covers;

      fl_sheets_set_first (sheets, layer, search->region[i],
                           covers != 0 ? MIN (pass, fl_covers_get_bottom (covers)) : pass);
    }
  for (int i = 0; i < n_cells; i++)
    fl_sheets_spread (sheets, layer, search->region[i]);
  if (sheets->cost > search->allowance + REFILL_HOPE)
    {
      fl_changes_roll_back (sheets);
      return FALSE;
    }
  return fl_changes_settle (sheets, search->allowance);
}
