#pragma once

#include "fl-changes.h"
#include "fl-draft.h"

/*
 * A proposed change to a draft's figures. It cuts up to two of them, and builds new ones out of the
 * slices that are left and new points. Nothing changes until fl_revision_try() accepts it.
 */
enum
{
  FL_REVISION_MAX_OLD = 2,
  FL_REVISION_MAX_NEW = 3,
  FL_REVISION_MAX_CUTS = 2,
};

/* Nodes @from to @to of a figure, in either direction; without a figure, just the point @at. */
typedef struct
{
  const FlFigure *figure;
  int from, to;
  FlPoint at;
} FlPathSlice;

typedef struct
{
  FlFigure model; /* without nodes */
  int n_slices;
  FlPathSlice slices[FL_MAX_NODES];
} FlNewFigure;

typedef struct
{
  FlFigure *figure;
  int after, before;
} FlFigureCut;

typedef struct
{
  FlDraft *draft;
  gboolean is_invalid;
  int possible_saving; /* what the change might save in seeds, which is costly to find out */
  int n_cuts, n_old, n_new;
  FlFigureCut cuts[FL_REVISION_MAX_CUTS];
  FlFigure *old[FL_REVISION_MAX_OLD];
  FlNewFigure new[FL_REVISION_MAX_NEW];
  FlPixelRuns added, removed;
} FlRevision;

static inline void
fl_revision_start (FlRevision *self, FlDraft *draft)
{
  self->draft = draft;
  self->is_invalid = FALSE;
  self->possible_saving = self->n_cuts = self->n_old = self->n_new = 0;
}

/*
 * Drops the nodes and segments of @figure between the nodes @after and @before, which may lie just
 * beyond its ends. Every slice that is left must be kept, once.
 */
static inline void
fl_revision_cut (FlRevision *self, FlFigure *figure, int after, int before)
{
  if (self->n_old == 0 || self->old[self->n_old - 1] != figure)
    self->old[self->n_old++] = figure;
  self->cuts[self->n_cuts++] = (FlFigureCut){ figure, after, before };
}

static inline void
fl_revision_drop (FlRevision *self, FlFigure *figure)
{
  fl_revision_cut (self, figure, -1, figure->n_nodes);
}

/* Starts a new path. It may stay empty. */
static inline void
fl_revision_begin_path (FlRevision *self, int pass)
{
  FlNewFigure *new_figure = &self->new[self->n_new++];

  new_figure->model.pass = pass;
  new_figure->model.pen = FL_NO_PEN;
  new_figure->model.pattern = 0;
  new_figure->n_slices = 0;
  self->is_invalid |= pass == FL_PASS_NONE;
}

static inline void
fl_revision_add_point (FlRevision *self, FlPoint at)
{
  FlNewFigure *new_figure = &self->new[self->n_new - 1];

  new_figure->slices[new_figure->n_slices++] = (FlPathSlice){ .at = at };
  self->is_invalid |= !fl_grid_contains (at);
}

/* Goes on with the nodes @low to @high of @figure, if there are any; backwards if @reversed. */
static inline void
fl_revision_keep (FlRevision *self, const FlFigure *figure, int low, int high, gboolean reversed)
{
  FlNewFigure *new_figure = &self->new[self->n_new - 1];
  int from = reversed ? high : low, to = reversed ? low : high;

  if (low <= high)
    new_figure->slices[new_figure->n_slices++] =
        (FlPathSlice){ figure, from, to, figure->nodes[from].at };
}

static inline void
fl_revision_add_stamp (FlRevision *self, int pass, int pen, int pattern, FlPoint at)
{
  fl_revision_begin_path (self, pass);
  fl_revision_add_point (self, at);
  self->new[self->n_new - 1].model.pen = pen;
  self->new[self->n_new - 1].model.pattern = pattern;
}

/* Takes what has been cut off the coverage, to see what it was needed for. Roll it back after. */
void fl_revision_preview_cuts (FlRevision *self);
/* Makes the change if it adds at most @allowance to the draft's cost. */
gboolean fl_revision_try (FlRevision *self, int allowance);
/* Adds a path of any length and cost, unless that would overfill a cell's pass stack. */
void fl_draft_draw_path (FlDraft *draft, int pass, const FlPoint *points, int n_points);
