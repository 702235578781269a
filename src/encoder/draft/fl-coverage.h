#pragma once

#include "fl-pass-stack.h"
#include "fl-schedule.h"

/*
 * What a draft draws on each pixel, kept up to date as figures come and go, with undo.
 *
 * Each cell knows the pass that paints it first. One local rule then keeps every fill in bounds:
 * a cell that a fill paints has no neighbour that is painted later. Where two fills would meet,
 * the cell is *plugged*. A cell that shows the wrong ink is *wrong*. Either flaw can be fixed by
 * plotting one pixel, so every state is a picture, and has a price.
 */
typedef struct
{
  FlPassStack pass_stack;
  guint32 visit_mark; /* scratch; see fl_draft_new_visit_mark() */
  guint8 target;
  guint8 first;
  guint8 is_wrong;
} FlCell;

typedef struct
{
  int layer, index;
  FlCell before;
} FlCellChange;

enum
{
  FL_SEED_COST = 2 * FL_BYTE_COST,
  FL_FORBIDDEN = 1 << 14, /* a cost that nothing makes up for */
};

typedef struct
{
  FlSchedule schedule;
  FlCell cells[FL_N_LAYERS][FL_GRID_CELLS];
  guint8 regions[FL_N_LAYERS][FL_GRID_CELLS]; /* each cell's fill or 0; see fl-regions.h */
  gboolean is_active[FL_N_LAYERS];            /* has anything to draw */
  int flaw_cost;
  gint64 work; /* a measure of the time spent, the same on every machine */

  /* Since the last commit or rollback; see fl-changes.h. */
  gint64 cost; /* of the flaws made, less those fixed */
  FlCellChange *changes;
  int n_changes, max_changes;
} FlCoverage;

/* Starts with nothing drawn on @paper. Only the first @n_layers of @target count. */
void fl_coverage_init (FlCoverage *self, const FlPlanes *target, FlInks paper, int n_layers);
void fl_coverage_clear (FlCoverage *self);

/* Adds or takes away one figure's pixel, on all of the pass's layers. */
void fl_coverage_cover (FlCoverage *self, int pass, int index);
void fl_coverage_uncover (FlCoverage *self, int pass, int index);
/* Says which pass paints a cell first. The caller keeps the neighbour rule above. */
void fl_coverage_set_first (FlCoverage *self, FlLayer layer, int index, int pass);
/* Lets the fill that paints a cell, if one does, run on under the later figures beside it. */
void fl_coverage_spread (FlCoverage *self, FlLayer layer, int index);
/* Takes the plug out of a cell, if it no longer needs one. */
void fl_coverage_remove_needless_plug (FlCoverage *self, FlLayer layer, int index);

static inline gboolean
fl_cell_is_flawed (const FlCell *cell)
{
  return cell->is_wrong || cell->first == FL_PASS_PLUG;
}

/* Whether drawing @ink in @pass would make a right cell wrong. */
static inline gboolean
fl_cell_is_spoiled_by (const FlCell *cell, int pass, guint8 ink)
{
  return cell->target != ink && fl_pass_stack_get_top (cell->pass_stack) <= pass && !cell->is_wrong;
}

/* Whether a cell with this @pass_stack and this @first pass would not show @target. */
static inline gboolean
fl_coverage_is_wrong (
    const FlCoverage *self, FlLayer layer, guint8 target, FlPassStack pass_stack, int first)
{
  const guint8 *ink = self->schedule.ink[layer];

  /* A plug has the target's ink, unless that is blank and would hold nothing back. */
  if (pass_stack == 0 && first == FL_PASS_PLUG)
    return target == ink[FL_PASS_PAPER];
  return ink[pass_stack != 0 ? fl_pass_stack_get_top (pass_stack) : first] != target;
}

/* The earliest and latest fills beside a cell; FL_N_PASSES and FL_PASS_NONE if there are none. */
typedef struct
{
  int earliest, latest;
} FlFillRange;

/* Leaves out neighbours whose mark is at least @bordered. */
static inline FlFillRange
fl_coverage_find_fills (const FlCoverage *self, FlLayer layer, int index, guint32 bordered)
{
  FlFillRange range = { FL_N_PASSES, FL_PASS_NONE };

  for (int side = 0; side < FL_N_NEIGHBOURS; side++)
    {
      const FlCell *neighbour = &self->cells[layer][index + fl_grid_neighbours[side]];
      gboolean counts =
          self->schedule.spreads[layer][neighbour->first] & (neighbour->visit_mark < bordered);

      range.earliest = MIN (range.earliest, counts ? neighbour->first : FL_N_PASSES);
      range.latest = MAX (range.latest, counts ? neighbour->first : FL_PASS_NONE);
    }
  return range;
}

/* The pass that would first paint a cell that has @pass_stack over it and @fills beside it. */
static inline int
fl_coverage_choose_first (
    const FlCoverage *self, FlLayer layer, guint8 target, FlPassStack pass_stack, FlFillRange fills)
{
  if (pass_stack != 0 && fl_pass_stack_get_bottom (pass_stack) < fills.earliest)
    return fl_pass_stack_get_bottom (pass_stack);
  if (fills.latest == FL_PASS_NONE)
    return target == FL_CLEAR ? FL_PASS_PAPER : self->schedule.last_fill[layer][target];
  return fills.earliest == fills.latest ? fills.earliest : FL_PASS_PLUG;
}

/* Whether a figure of @pass over a plugged cell would make the plug needless. */
static inline gboolean
fl_coverage_would_unplug (const FlCoverage *self, FlLayer layer, int index, int pass)
{
  return self->cells[layer][index].first == FL_PASS_PLUG &&
         pass < fl_coverage_find_fills (self, layer, index, G_MAXUINT32).earliest;
}
