#pragma once

#include "fl-changes.h"
#include "fl-draft.h"

/*
 * A proposed change to a draft's figures. It cuts up to two of them, and builds new ones out of
 * the runs that are left and new points. Nothing changes until fl_revision_try() accepts it.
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
} FlRun;

typedef struct
{
  FlFigure model; /* without nodes */
  int n_runs;
  FlRun runs[FL_MAX_NODES];
} FlOutline;

typedef struct
{
  FlFigure *figure;
  int after, before;
} FlFigureCut;

typedef struct
{
  FlDraft *draft;
  gboolean is_void;
  int possible_saving; /* what the change might save in seeds, which is costly to find out */
  int n_cuts, n_old, n_new;
  FlFigureCut cuts[FL_REVISION_MAX_CUTS];
  FlFigure *old[FL_REVISION_MAX_OLD];
  FlOutline new[FL_REVISION_MAX_NEW];
  FlTracks laid, lifted;
} FlRevision;

static inline void
fl_revision_start (FlRevision *self, FlDraft *draft)
{
  self->draft = draft;
  self->is_void = FALSE;
  self->possible_saving = self->n_cuts = self->n_old = self->n_new = 0;
}

/*
 * Drops the nodes and segments of @figure between the nodes @after and @before, which may lie just
 * beyond its ends. Every run that is left must be kept, once.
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
  FlOutline *outline = &self->new[self->n_new++];

  outline->model.pass = pass;
  outline->model.pen = FL_NO_PEN;
  outline->model.pattern = 0;
  outline->n_runs = 0;
  self->is_void |= pass == FL_PASS_NONE;
}

static inline void
fl_revision_add_point (FlRevision *self, FlPoint at)
{
  FlOutline *outline = &self->new[self->n_new - 1];

  outline->runs[outline->n_runs++] = (FlRun){ .at = at };
  self->is_void |= !fl_grid_contains (at);
}

/* Goes on with the nodes @low to @high of @figure, if there are any; backwards if @reversed. */
static inline void
fl_revision_keep (FlRevision *self, const FlFigure *figure, int low, int high, gboolean reversed)
{
  FlOutline *outline = &self->new[self->n_new - 1];
  int from = reversed ? high : low, to = reversed ? low : high;

  if (low <= high)
    outline->runs[outline->n_runs++] = (FlRun){ figure, from, to, figure->nodes[from].at };
}

static inline void
fl_revision_add_stamp (FlRevision *self, int pass, int pen, int pattern, FlPoint at)
{
  fl_revision_begin_path (self, pass);
  fl_revision_add_point (self, at);
  self->new[self->n_new - 1].model.pen = pen;
  self->new[self->n_new - 1].model.pattern = pattern;
}

/* Takes what has been cut off the coverage, to see what it was needed for. Roll them back after. */
void fl_revision_preview_cuts (FlRevision *self);
/* Makes the change if it adds at most @allowance to the draft's cost. */
gboolean fl_revision_try (FlRevision *self, int allowance);
/* Adds a path, of any length, whatever it costs. Leaves it out if a cell has too many covers. */
void fl_draft_draw_path (FlDraft *draft, int pass, const FlPoint *points, int n_points);
