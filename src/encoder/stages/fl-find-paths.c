/* Grows a path from each flaw in turn, at both ends, by the lines that fix the most for a byte. */

#include "draft/fl-revision.h"
#include "fl-line-search.h"
#include "fl-stages.h"

enum
{
  N_RESTARTS = 2,
  MIN_RESTART_FIXES = 5, /* the fixed cells that make a line worth starting from its far end */
  BORDER_MAX_GAP = 4,    /* see FlLineSearch for these three */
  DETAIL_MAX_GAP = 6,
  BYTE_WORTH = 48,
  MIN_FIXED = 2,      /* the cells that a path must fix */
  MIN_PAIR_FIXED = 8, /* likewise for a path on two layers */
};

typedef struct
{
  FlDraft *draft;
  const FlPlan *plan;
  const guint8 (*fixing_passes)[FL_N_COLOURS];
  GArray *flaws[FL_N_LAYERS][FL_N_COLOURS]; /* the cells that were flawed at first, by target */
} Finder;

typedef struct
{
  FlPoint points[2 * FL_MAX_NODES];
  int first, last;
  int n_fixed;
} Path;

static void
take_segment (FlLineSearch *search, FlPoint from, FlPoint to)
{
  FlCell *cells =
      search->draft->coverage.cells[fl_draft_get_pass (search->draft, search->pass)->layers[0]];
  FlLine line = fl_line_start (from, to);

  do
    cells[fl_grid_cell (line.at)].visit_mark = search->fixed_mark;
  while (fl_line_next (&line));
}

/* Extends @path at the end that @search starts from. Returns FALSE if no line is worth it. */
static gboolean
lengthen (FlLineSearch *search, Path *path)
{
  FlLineResult result;

  search->origin = path->points[search->is_backward ? path->first : path->last];
  result = fl_line_search_run (search);
  if (result.n_fixed == 0 || result.n_bytes > 2 * result.n_fixed ||
      path->last - path->first + 1 == FL_MAX_NODES)
    return FALSE;

  path->n_fixed += result.n_fixed;
  path->points[search->is_backward ? --path->first : ++path->last] = result.end;
  if (search->is_backward)
    {
      search->path_cost = fl_path_cost_add_segment (search->path_cost, result.end, search->origin);
      take_segment (search, result.end, search->origin);
    }
  else
    {
      search->path_cost = fl_path_cost_add_segment (search->path_cost, search->origin, result.end);
      take_segment (search, search->origin, result.end);
    }
  return TRUE;
}

/* The best line through a flaw seldom ends there, so search back and forth for its end. */
static FlPoint
choose_start (FlLineSearch search, FlPoint flaw)
{
  search.origin = flaw;
  for (int i = 0; i < N_RESTARTS; i++)
    {
      FlLineResult result = fl_line_search_run (&search);

      if (result.n_fixed < MIN_RESTART_FIXES)
        return flaw;
      search.origin = result.end;
      search.is_backward = !search.is_backward;
    }
  return search.origin;
}

static void
grow_path (FlLineSearch search, FlPoint start, Path *path)
{
  path->first = path->last = FL_MAX_NODES;
  path->points[path->first] = start;
  path->n_fixed = fl_line_search_weigh (&search, fl_grid_cell (start));
  take_segment (&search, start, start);

  while (lengthen (&search, path))
    continue;

  search.is_backward = TRUE;
  search.path_cost = FL_PATH_COST_START;
  for (int i = path->last; i > path->first; i--)
    search.path_cost =
        fl_path_cost_add_segment (search.path_cost, path->points[i - 1], path->points[i]);
  while (lengthen (&search, path))
    continue;
}

/* Draws the paths of one pass that fix at least @least cells each. */
static void
find_pass_paths (const Finder *self, int pass, gboolean plugs_only, int least)
{
  const FlPass *drawn = fl_draft_get_pass (self->draft, pass);
  FlLayer layer = drawn->layers[0];
  const GArray *flaws = self->flaws[layer][drawn->inks.ink[layer]];
  FlLineSearch search = { .draft = self->draft,
                          .pass = pass,
                          .fixing_passes = self->fixing_passes,
                          .path_cost = FL_PATH_COST_START,
                          .max_gap = plugs_only ? BORDER_MAX_GAP : DETAIL_MAX_GAP,
                          .byte_worth = BYTE_WORTH };
  Path path;

  for (guint i = 0; i < flaws->len; i++)
    for (int attempt = 0; attempt < 2; attempt++)
      {
        int index = g_array_index (flaws, int, i);
        FlPoint flaw = fl_grid_point (index);

        search.fixed_mark = fl_draft_new_visit_mark (self->draft);
        if ((plugs_only && self->draft->coverage.cells[layer][index].first != FL_PASS_PLUG) ||
            fl_line_search_weigh (&search, index) <= 0)
          break;
        grow_path (search, attempt == 0 ? choose_start (search, flaw) : flaw, &path);
        if (path.n_fixed < least || path.first == path.last)
          break;
        fl_draft_draw_path (self->draft, pass, path.points + path.first,
                            path.last - path.first + 1);
      }
}

/* Goes from the last pass to the first, so that each knows what will hide it. */
static void
find_layer_paths (const Finder *self, const guint8 *passes, gboolean plugs_only)
{
  const FlSchedule *schedule = &self->draft->coverage.schedule;

  for (int pass = FL_PASS_PAPER - 1; pass > self->plan->start; pass--)
    {
      if (memchr (passes, pass, FL_N_COLOURS) == NULL ||
          g_cancellable_is_cancelled (self->draft->cancellable))
        continue;
      /* Lines that serve two layers get the first pick. */
      for (int pair = pass - 1; pair > self->plan->start && schedule->passes[pair].n_layers > 1;
           pair--)
        find_pass_paths (self, pair, plugs_only, MIN_PAIR_FIXED);
      find_pass_paths (self, pass, plugs_only, MIN_FIXED);
    }
}

static void
list_flaws (Finder *self, FlLayer layer)
{
  const FlCell *cells = self->draft->coverage.cells[layer];

  for (int ink = 0; ink < FL_N_COLOURS; ink++)
    self->flaws[layer][ink] = g_array_new (FALSE, FALSE, sizeof (int));
  for (int index = FL_GRID_START; index < FL_GRID_END; index++)
    if (fl_cell_is_flawed (&cells[index]))
      g_array_append_val (self->flaws[layer][cells[index].target], index);
}

void
fl_find_paths (FlDraft *draft, const FlPlan *plan)
{
  Finder finder = { .draft = draft, .plan = plan };
  guint8 border_fixers[FL_N_LAYERS][FL_N_COLOURS];

  /* Blank ink has no borders, so its details are the first that can fix it. */
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (int ink = 0; ink < FL_N_COLOURS; ink++)
      border_fixers[layer][ink] =
          plan->borders[layer][ink] != 0 ? plan->borders[layer][ink] : plan->details[layer][ink];

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      list_flaws (&finder, layer);
      finder.fixing_passes = border_fixers;
      find_layer_paths (&finder, plan->borders[layer], TRUE);
      finder.fixing_passes = plan->details;
      find_layer_paths (&finder, plan->details[layer], FALSE);
      for (int ink = 0; ink < FL_N_COLOURS; ink++)
        g_array_unref (finder.flaws[layer][ink]);
    }
}
