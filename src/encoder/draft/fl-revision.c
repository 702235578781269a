/*
 * Most changes are bad, so one has to pass ever dearer tests: the price of its figures, a guess at
 * its flaws, its true flaws, and last its seeds and inks.
 */

#include "fl-revision.h"

#include "fl-estimate.h"
#include "fl-pen.h"

enum
{
  TRY_WORK = 20,

  /* What a change is trusted to save in ways that are not reckoned yet. */
  GROWTH_POSSIBLE_SAVING = 2 * FL_BYTE, /* in flaws, if it makes a figure longer */
  SEED_POSSIBLE_SAVING = 2 * FL_BYTE,
  PASS_POSSIBLE_SAVING = 3 * FL_BYTE,  /* if it ends the last use of a pass or pen */
  LIFT_POSSIBLE_SAVING = 12 * FL_BYTE, /* by lifting the rest of its old pixels */
};

static inline FlPoint
get_run_end (const FlRun *run)
{
  return run->figure != NULL ? run->figure->nodes[run->to].at : run->at;
}

static inline int
get_run_direction (const FlRun *run)
{
  return run->to < run->from ? -1 : 1;
}

/* Pricing */

static inline FlPathCost
add_run (FlPathCost path_cost, const FlRun *run)
{
  int direction = get_run_direction (run);

  for (int i = run->from; i != run->to; i += direction)
    path_cost = fl_path_cost_add_segment (path_cost, run->figure->nodes[i].at,
                                          run->figure->nodes[i + direction].at);
  return path_cost;
}

/* An old figure's own head or tail is priced already. */
static inline int
count_path_bytes (const FlOutline *outline)
{
  FlPathCost path_cost = FL_PATH_COST_START;

  for (int i = 0; i < outline->n_runs; i++)
    {
      const FlRun *run = &outline->runs[i];
      gboolean is_forward = run->figure != NULL && run->from <= run->to;

      if (i > 0 && !fl_point_equal (get_run_end (run - 1), run->at))
        path_cost = fl_path_cost_add_segment (path_cost, get_run_end (run - 1), run->at);

      if (is_forward && i == 0 && run->from == 0)
        path_cost = run->figure->nodes[run->to].head;
      else if (is_forward && i == outline->n_runs - 1 && run->to == run->figure->n_nodes - 1)
        return fl_path_cost_meet (path_cost, run->figure->nodes[run->from].tail);
      else
        path_cost = add_run (path_cost, run);
    }
  return fl_path_cost_get_total (path_cost);
}

/* Completes the outline's model. Runs that meet on a point share it. */
static inline void
measure_outline (FlOutline *outline)
{
  FlFigure *model = &outline->model;

  model->n_nodes = 0;
  for (const FlRun *run = outline->runs; run < outline->runs + outline->n_runs; run++)
    model->n_nodes += ABS (run->to - run->from) +
                      (run == outline->runs || !fl_point_equal (get_run_end (run - 1), run->at));

  if (model->n_nodes == 1 && model->pen == FL_NO_PEN)
    model->pen = FL_PLOT_PEN;
  if (model->pen != FL_NO_PEN)
    model->n_bytes = FL_POINT_BYTES + ((model->pen & FL_PEN_SPLATTER) != 0);
  else
    model->n_bytes = model->n_nodes > 0 ? count_path_bytes (outline) : 0;
}

static inline int
price_figures (FlRevision *self)
{
  int n_bytes = 0;

  for (int i = 0; i < self->n_new; i++)
    {
      measure_outline (&self->new[i]);
      n_bytes += self->new[i].model.n_bytes;
      self->is_void |= self->new[i].model.n_nodes > FL_MAX_NODES;
    }
  for (int i = 0; i < self->n_old; i++)
    n_bytes -= self->old[i]->n_bytes;
  return n_bytes * FL_BYTE;
}

/* Listing the pixels that change. A path covers each node once, and each segment between its nodes.
 */

static inline void
list_track (FlTracks *list, FlTrack track, int pass)
{
  list->tracks[list->n_tracks] = track;
  list->passes[list->n_tracks] = pass;
  list->n_tracks += track.length > 0;
}

static void
list_stamp (FlTracks *list, const FlFigure *figure, FlPoint at, const FlRules *rules)
{
  FlStamp stamp = fl_pen_get_stamp (figure->pen, figure->pattern, rules);
  FlRect box = fl_pen_get_box (figure->pen, at);

  for (int row = 0; row < box.height; row++)
    for (guint bits = stamp.rows[row]; bits != 0; bits &= bits - 1)
      list_track (list, fl_track_at ((FlPoint){ box.x + __builtin_ctz (bits), box.y + row }),
                  figure->pass);
}

static inline void
list_cut (FlRevision *self, FlFigureCut cut)
{
  const FlFigure *figure = cut.figure;

  if (!fl_figure_is_line (figure))
    {
      list_stamp (&self->lifted, figure, figure->nodes[0].at, self->draft->rules);
      return;
    }
  for (int i = cut.after + 1; i <= cut.before && i < figure->n_nodes; i++)
    {
      if (i < cut.before)
        list_track (&self->lifted, fl_track_at (figure->nodes[i].at), figure->pass);
      if (i > 0)
        list_track (&self->lifted, fl_track_between (figure->nodes[i - 1].at, figure->nodes[i].at),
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

/* A kept run is drawn again only where its pass or its direction makes a difference. */
static void
list_kept_run (FlRevision *self, const FlRun *run, int pass)
{
  const FlPathNode *nodes = run->figure->nodes;
  int direction = get_run_direction (run), old_pass = run->figure->pass;

  for (int i = run->from; i != run->to; i += direction)
    {
      int next = i + direction;

      if (pass != old_pass || has_ties (nodes[i].at, nodes[next].at))
        {
          list_track (&self->laid, fl_track_between (nodes[i].at, nodes[next].at), pass);
          list_track (&self->lifted,
                      fl_track_between (nodes[MIN (i, next)].at, nodes[MAX (i, next)].at),
                      old_pass);
        }
      if (pass != old_pass)
        {
          list_track (&self->laid, fl_track_at (nodes[next].at), pass);
          list_track (&self->lifted, fl_track_at (nodes[next].at), old_pass);
        }
    }
}

static inline void
list_outline (FlRevision *self, const FlOutline *outline)
{
  int pass = outline->model.pass;

  if (!fl_figure_is_line (&outline->model))
    {
      list_stamp (&self->laid, &outline->model, outline->runs[0].at, self->draft->rules);
      return;
    }
  for (const FlRun *run = outline->runs; run < outline->runs + outline->n_runs; run++)
    {
      gboolean is_shared = run > outline->runs && fl_point_equal (get_run_end (run - 1), run->at);
      gboolean is_in_place = run->figure != NULL && run->figure->pass == pass;

      if (!is_shared && !is_in_place)
        list_track (&self->laid, fl_track_at (run->at), pass);
      if (run->figure != NULL && (is_shared || !is_in_place))
        list_track (&self->lifted, fl_track_at (run->at), run->figure->pass);
      if (run > outline->runs && !is_shared)
        list_track (&self->laid, fl_track_between (get_run_end (run - 1), run->at), pass);
      if (run->figure != NULL && (!is_in_place || run->to < run->from))
        list_kept_run (self, run, pass);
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
lift (FlRevision *self, int limit)
{
  FlCoverage *coverage = &self->draft->coverage;

  for (int i = 0; i < self->lifted.n_tracks && coverage->cost <= limit; i++)
    for (int j = 1; j <= self->lifted.tracks[i].length; j++)
      fl_coverage_uncover (coverage, self->lifted.passes[i],
                           fl_track_cell (&self->lifted.tracks[i], j));
}

/* Laying comes first, so that a border which only shifts never opens. */
static gboolean
redraw (FlRevision *self, int limit)
{
  FlCoverage *coverage = &self->draft->coverage;

  for (int i = 0; i < self->laid.n_tracks; i++)
    for (int j = 1; j <= self->laid.tracks[i].length; j++)
      fl_coverage_cover (coverage, self->laid.passes[i], fl_track_cell (&self->laid.tracks[i], j));

  lift (self, limit + LIFT_POSSIBLE_SAVING);
  return coverage->cost <= limit;
}

void
fl_revision_preview_cuts (FlRevision *self)
{
  self->lifted.n_tracks = 0;
  for (int i = 0; i < self->n_cuts; i++)
    list_cut (self, self->cuts[i]);
  lift (self, FL_ANY_COST);
}

static void
list_points (const FlOutline *outline, FlPoint *points)
{
  int n_points = 0;

  for (const FlRun *run = outline->runs; run < outline->runs + outline->n_runs; run++)
    {
      int direction = get_run_direction (run);

      if (n_points == 0 || !fl_point_equal (points[n_points - 1], run->at))
        points[n_points++] = run->at;
      for (int i = run->from; i != run->to; i += direction)
        points[n_points++] = run->figure->nodes[i + direction].at;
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
  if (self->is_void)
    return FALSE;
  allowance -= price_figures (self);
  if (self->is_void || (self->n_old > 0 && allowance < -GROWTH_POSSIBLE_SAVING))
    return FALSE;

  self->laid.n_tracks = self->lifted.n_tracks = 0;
  for (int i = 0; i < self->n_new; i++)
    list_outline (self, &self->new[i]);
  for (int i = 0; i < self->n_cuts; i++)
    list_cut (self, self->cuts[i]);

  possible_saving = self->possible_saving + possible_saving_for_passes (self);
  if (allowance < FL_ANY_COST / 2 &&
      fl_estimate_exceeds (self->draft, &self->laid, &self->lifted, allowance + possible_saving))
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
