/*
 * Most changes are bad, so the tests run cheapest first: the bytes of the new figures, an estimate
 * of the flaws, the true flaws, and last the seeds and inks.
 */

#include "fl-revision.h"

#include "fl-estimate.h"
#include "fl-pen.h"

enum
{
  TRY_WORK = 20,

  /* What a change is assumed to save in costs that have not been computed yet. */
  GROWTH_POSSIBLE_SAVING = 2 * FL_BYTE_COST, /* in flaws, if it makes a figure longer */
  SEED_POSSIBLE_SAVING = 2 * FL_BYTE_COST,
  PASS_POSSIBLE_SAVING = 3 * FL_BYTE_COST,     /* if it ends the last use of a pass or pen */
  REMOVAL_POSSIBLE_SAVING = 12 * FL_BYTE_COST, /* by removing the rest of its old pixels */
};

static inline FlPoint
get_slice_end (const FlPathSlice *slice)
{
  return slice->figure != NULL ? slice->figure->nodes[slice->to].at : slice->at;
}

static inline int
get_slice_direction (const FlPathSlice *slice)
{
  return slice->to < slice->from ? -1 : 1;
}

/* Pricing */

static inline FlPathCost
add_slice (FlPathCost path_cost, const FlPathSlice *slice)
{
  int direction = get_slice_direction (slice);

  for (int i = slice->from; i != slice->to; i += direction)
    path_cost = fl_path_cost_add_segment (path_cost, slice->figure->nodes[i].at,
                                          slice->figure->nodes[i + direction].at);
  return path_cost;
}

/* An old figure's own head or tail is priced already. */
static inline int
count_path_bytes (const FlNewFigure *new_figure)
{
  FlPathCost path_cost = FL_PATH_COST_START;

  for (int i = 0; i < new_figure->n_slices; i++)
    {
      const FlPathSlice *slice = &new_figure->slices[i];
      gboolean is_forward = slice->figure != NULL && slice->from <= slice->to;

      if (i > 0 && !fl_point_equal (get_slice_end (slice - 1), slice->at))
        path_cost = fl_path_cost_add_segment (path_cost, get_slice_end (slice - 1), slice->at);

      if (is_forward && i == 0 && slice->from == 0)
        path_cost = slice->figure->nodes[slice->to].head;
      else if (is_forward && i == new_figure->n_slices - 1 &&
               slice->to == slice->figure->n_nodes - 1)
        return fl_path_cost_meet (path_cost, slice->figure->nodes[slice->from].tail);
      else
        path_cost = add_slice (path_cost, slice);
    }
  return fl_path_cost_get_total (path_cost);
}

/* Completes the new figure's model. Slices that meet on a point share it. */
static inline void
measure_new_figure (FlNewFigure *new_figure)
{
  FlFigure *model = &new_figure->model;

  model->n_nodes = 0;
  for (const FlPathSlice *slice = new_figure->slices;
       slice < new_figure->slices + new_figure->n_slices; slice++)
    model->n_nodes +=
        ABS (slice->to - slice->from) +
        (slice == new_figure->slices || !fl_point_equal (get_slice_end (slice - 1), slice->at));

  if (model->n_nodes == 1 && model->pen == FL_NO_PEN)
    model->pen = FL_PLOT_PEN;
  if (model->pen != FL_NO_PEN)
    model->n_bytes = FL_POINT_BYTES + ((model->pen & FL_PEN_SPLATTER) != 0);
  else
    model->n_bytes = model->n_nodes > 0 ? count_path_bytes (new_figure) : 0;
}

static inline int
price_figures (FlRevision *self)
{
  int n_bytes = 0;

  for (int i = 0; i < self->n_new; i++)
    {
      measure_new_figure (&self->new[i]);
      n_bytes += self->new[i].model.n_bytes;
      self->is_invalid |= self->new[i].model.n_nodes > FL_MAX_NODES;
    }
  for (int i = 0; i < self->n_old; i++)
    n_bytes -= self->old[i]->n_bytes;
  return n_bytes * FL_BYTE_COST;
}

/* Listing the changed pixels. A path covers each node once, and each segment between them. */

static inline void
list_pixel_run (FlPixelRuns *list, FlPixelRun run, int pass)
{
  list->pixel_runs[list->n_pixel_runs] = run;
  list->passes[list->n_pixel_runs] = pass;
  list->n_pixel_runs += run.length > 0;
}

static void
list_stamp (FlPixelRuns *list, const FlFigure *figure, FlPoint at, const FlRules *rules)
{
  FlStamp stamp = fl_pen_get_stamp (figure->pen, figure->pattern, rules);
  FlRect box = fl_pen_get_box (figure->pen, at);

  for (int row = 0; row < box.height; row++)
    for (guint bits = stamp.rows[row]; bits != 0; bits &= bits - 1)
      list_pixel_run (list,
                      fl_pixel_run_at ((FlPoint){ box.x + __builtin_ctz (bits), box.y + row }),
                      figure->pass);
}

static inline void
list_cut (FlRevision *self, FlFigureCut cut)
{
  const FlFigure *figure = cut.figure;

  if (!fl_figure_is_line (figure))
    {
      list_stamp (&self->removed, figure, figure->nodes[0].at, self->draft->rules);
      return;
    }
  for (int i = cut.after + 1; i <= cut.before && i < figure->n_nodes; i++)
    {
      if (i < cut.before)
        list_pixel_run (&self->removed, fl_pixel_run_at (figure->nodes[i].at), figure->pass);
      if (i > 0)
        list_pixel_run (&self->removed,
                        fl_pixel_run_between (figure->nodes[i - 1].at, figure->nodes[i].at),
                        figure->pass);
    }
}

/* Whether a line passes exactly between two pixels anywhere, and so differs when reversed. */
static inline gboolean
has_ties (FlPoint from, FlPoint to)
{
  int longer = MAX (ABS (to.x - from.x), ABS (to.y - from.y));
  int shorter = MIN (ABS (to.x - from.x), ABS (to.y - from.y));

  return shorter != 0 && __builtin_ctz (longer) > __builtin_ctz (shorter);
}

/* A kept slice is drawn again only where its pass or its direction makes a difference. */
static void
list_kept_slice (FlRevision *self, const FlPathSlice *slice, int pass)
{
  const FlPathNode *nodes = slice->figure->nodes;
  int direction = get_slice_direction (slice), old_pass = slice->figure->pass;

  for (int i = slice->from; i != slice->to; i += direction)
    {
      int next = i + direction;

      if (pass != old_pass || has_ties (nodes[i].at, nodes[next].at))
        {
          list_pixel_run (&self->added, fl_pixel_run_between (nodes[i].at, nodes[next].at), pass);
          list_pixel_run (&self->removed,
                          fl_pixel_run_between (nodes[MIN (i, next)].at, nodes[MAX (i, next)].at),
                          old_pass);
        }
      if (pass != old_pass)
        {
          list_pixel_run (&self->added, fl_pixel_run_at (nodes[next].at), pass);
          list_pixel_run (&self->removed, fl_pixel_run_at (nodes[next].at), old_pass);
        }
    }
}

static inline void
list_new_figure (FlRevision *self, const FlNewFigure *new_figure)
{
  int pass = new_figure->model.pass;

  if (!fl_figure_is_line (&new_figure->model))
    {
      list_stamp (&self->added, &new_figure->model, new_figure->slices[0].at, self->draft->rules);
      return;
    }
  for (const FlPathSlice *slice = new_figure->slices;
       slice < new_figure->slices + new_figure->n_slices; slice++)
    {
      gboolean is_shared =
          slice > new_figure->slices && fl_point_equal (get_slice_end (slice - 1), slice->at);
      gboolean is_in_place = slice->figure != NULL && slice->figure->pass == pass;

      if (!is_shared && !is_in_place)
        list_pixel_run (&self->added, fl_pixel_run_at (slice->at), pass);
      if (slice->figure != NULL && (is_shared || !is_in_place))
        list_pixel_run (&self->removed, fl_pixel_run_at (slice->at), slice->figure->pass);
      if (slice > new_figure->slices && !is_shared)
        list_pixel_run (&self->added, fl_pixel_run_between (get_slice_end (slice - 1), slice->at),
                        pass);
      if (slice->figure != NULL && (!is_in_place || slice->to < slice->from))
        list_kept_slice (self, slice, pass);
    }
}

/* Applying */

static void
count_uses (FlRevision *self, int sign)
{
  FlSchedule *schedule = &self->draft->coverage.schedule;

  /* Adding comes first, so that a pass which merely swaps figures never looks empty. */
  for (int i = 0; i < self->n_old && sign < 0; i++)
    fl_schedule_count_use (schedule, self->old[i]->pass, self->old[i]->pen, 1);
  for (int i = 0; i < self->n_new; i++)
    if (self->new[i].model.n_nodes > 0)
      fl_schedule_count_use (schedule, self->new[i].model.pass, self->new[i].model.pen, sign);
  for (int i = 0; i < self->n_old && sign > 0; i++)
    fl_schedule_count_use (schedule, self->old[i]->pass, self->old[i]->pen, -1);
}

/* Gives up once the cost is over @limit. */
static void
remove_pixels (FlRevision *self, int limit)
{
  FlCoverage *coverage = &self->draft->coverage;

  for (int i = 0; i < self->removed.n_pixel_runs && coverage->cost <= limit; i++)
    for (int j = 1; j <= self->removed.pixel_runs[i].length; j++)
      fl_coverage_uncover (coverage, self->removed.passes[i],
                           fl_pixel_run_cell (&self->removed.pixel_runs[i], j));
}

/* Pixels are added first, so that a border which only shifts never opens. */
static gboolean
redraw (FlRevision *self, int limit)
{
  FlCoverage *coverage = &self->draft->coverage;

  for (int i = 0; i < self->added.n_pixel_runs; i++)
    for (int j = 1; j <= self->added.pixel_runs[i].length; j++)
      fl_coverage_cover (coverage, self->added.passes[i],
                         fl_pixel_run_cell (&self->added.pixel_runs[i], j));

  remove_pixels (self, limit + REMOVAL_POSSIBLE_SAVING);
  return coverage->cost <= limit;
}

void
fl_revision_preview_cuts (FlRevision *self)
{
  self->removed.n_pixel_runs = 0;
  for (int i = 0; i < self->n_cuts; i++)
    list_cut (self, self->cuts[i]);
  remove_pixels (self, FL_ANY_COST);
}

static void
list_points (const FlNewFigure *new_figure, FlPoint *points)
{
  int n_points = 0;

  for (const FlPathSlice *slice = new_figure->slices;
       slice < new_figure->slices + new_figure->n_slices; slice++)
    {
      int direction = get_slice_direction (slice);

      if (n_points == 0 || !fl_point_equal (points[n_points - 1], slice->at))
        points[n_points++] = slice->at;
      for (int i = slice->from; i != slice->to; i += direction)
        points[n_points++] = slice->figure->nodes[i + direction].at;
    }
}

static void
replace_figures (FlRevision *self)
{
  FlPoint points[FL_REVISION_MAX_NEW][FL_MAX_NODES];

  for (int i = 0; i < self->n_new; i++)
    list_points (&self->new[i], points[i]);
  for (int i = self->n_old - 1; i >= 0; i--)
    fl_draft_remove_figure (self->draft, self->old[i]);
  for (int i = 0; i < self->n_new; i++)
    if (self->new[i].model.n_nodes > 0)
      fl_draft_add_figure (self->draft, &self->new[i].model, points[i]);
}

static inline int
possible_saving_for_passes (const FlRevision *self)
{
  for (int i = 0; i < self->n_old; i++)
    {
      const FlFigure *old = self->old[i];
      const FlPass *pass = fl_draft_get_pass (self->draft, old->pass);

      if ((old->pen == FL_NO_PEN ? pass->n_uses : pass->pen_uses[old->pen]) == 1 &&
          (self->n_new == 0 || self->new[0].model.pass != old->pass ||
           self->new[0].model.pen != old->pen))
        return PASS_POSSIBLE_SAVING;
    }
  return 0;
}

gboolean
fl_revision_try (FlRevision *self, int allowance)
{
  FlCoverage *coverage = &self->draft->coverage;
  int possible_saving;

  coverage->work += TRY_WORK;
  if (self->is_invalid)
    return FALSE;
  allowance -= price_figures (self);
  if (self->is_invalid || (self->n_old > 0 && allowance < -GROWTH_POSSIBLE_SAVING))
    return FALSE;

  self->added.n_pixel_runs = self->removed.n_pixel_runs = 0;
  for (int i = 0; i < self->n_new; i++)
    list_new_figure (self, &self->new[i]);
  for (int i = 0; i < self->n_cuts; i++)
    list_cut (self, self->cuts[i]);

  possible_saving = self->possible_saving + possible_saving_for_passes (self);
  if (allowance < FL_ANY_COST / 2 &&
      fl_estimate_exceeds (self->draft, &self->added, &self->removed, allowance + possible_saving))
    return FALSE;
  if (!redraw (self, allowance + possible_saving + SEED_POSSIBLE_SAVING))
    {
      fl_changes_roll_back (coverage);
      return FALSE;
    }

  count_uses (self, 1);
  if (!fl_changes_are_affordable (coverage, allowance))
    {
      count_uses (self, -1);
      fl_changes_roll_back (coverage);
      return FALSE;
    }
  fl_changes_commit (coverage);
  replace_figures (self);
  return TRUE;
}

void
fl_draft_draw_path (FlDraft *draft, int pass, const FlPoint *points, int n_points)
{
  FlRevision revision;

  for (int first = 0; first == 0 || first < n_points - 1; first += FL_MAX_NODES - 1)
    {
      fl_revision_start (&revision, draft);
      fl_revision_begin_path (&revision, pass);
      for (int i = first; i < MIN (n_points, first + FL_MAX_NODES); i++)
        fl_revision_add_point (&revision, points[i]);
      fl_revision_try (&revision, FL_ANY_COST);
    }
}
