#pragma once

#include "fl-coverage.h"
#include "fl-path-cost.h"
#include "fl-pen-table.h"

#include <gio/gio.h>

enum
{
  FL_MAX_NODES = 200,
  FL_MAX_PIXEL_RUNS = 5 * FL_MAX_NODES,
};

typedef struct
{
  FlPoint at;
  FlPathCost head, tail; /* of the path up to here, and from here on */
} FlPathNode;

/* A path, or one touch of a pen. A single point is a touch of FL_PLOT_PEN. */
typedef struct
{
  int pass;
  int pen; /* FL_NO_PEN for a path */
  int pattern;
  int n_bytes;
  int n_nodes; /* 0 if the figure is spare */
  int max_nodes;
  FlPathNode *nodes;
} FlFigure;

/* The pixels that a change to some figures adds or removes. */
typedef struct
{
  int n_pixel_runs;
  FlPixelRun pixel_runs[FL_MAX_PIXEL_RUNS];
  guint8 passes[FL_MAX_PIXEL_RUNS];
} FlPixelRuns;

/* The input of one encoding. */
typedef struct
{
  const FlPlanes *target; /* a pixel that is FL_CLEAR must stay untouched */
  const FlRules *rules;
  FlInks paper;              /* what the planes hold before anything is drawn */
  GCancellable *cancellable; /* nullable; once cancelled, the stages leave their work undone */
} FlEncodeParams;

/* The picture as the search edits it. Fills are not listed, but follow from the coverage. */
typedef struct
{
  const FlRules *rules;
  GCancellable *cancellable;
  FlCoverage coverage;
  GPtrArray *figures; /* owns them, spare ones too, so that a pointer to one never dangles */
  GPtrArray *spares;
  FlPenTable *pen_tables[FL_N_PENS]; /* made when first wanted */
  guint32 last_visit_mark;           /* see fl_draft_new_visit_mark() */
  guint64 random;
} FlDraft;

FlDraft *fl_draft_new (const FlEncodeParams *params, guint seed);
void fl_draft_free (FlDraft *self);

/* Adding and removing do not update the coverage, so only fl-revision.c may call them. */
void fl_draft_add_figure (FlDraft *self, const FlFigure *model, const FlPoint *points);
void fl_draft_remove_figure (FlDraft *self, FlFigure *figure);

const FlPenTable *fl_draft_get_pen_table (FlDraft *self, guint8 pen);

/* A value with which to mark visited cells: a multiple of FL_N_PASSES above all earlier ones. */
guint32 fl_draft_new_visit_mark (FlDraft *self);

/* A number from 0 to @limit - 1, by a generator that is the same on every machine. */
static inline int
fl_draft_random (FlDraft *self, guint limit)
{
  self->random = self->random * G_GUINT64_CONSTANT (6364136223846793005) + 1;
  return (self->random >> 32) * limit >> 32;
}

/* A number from -@reach to @reach. */
static inline int
fl_draft_random_within (FlDraft *self, int reach)
{
  return fl_draft_random (self, 2 * reach + 1) - reach;
}

static inline gboolean
fl_draft_random_one_in (FlDraft *self, guint odds)
{
  return fl_draft_random (self, odds) == 0;
}

static inline const FlPass *
fl_draft_get_pass (const FlDraft *self, int pass)
{
  return &self->coverage.schedule.passes[pass];
}

/* Whether @figure is a path or a plot, and so can be cut, joined and bent. */
static inline gboolean
fl_figure_is_line (const FlFigure *figure)
{
  return figure->pen == FL_NO_PEN || figure->pen == FL_PLOT_PEN;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlDraft, fl_draft_free)
