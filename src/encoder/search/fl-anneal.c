/* Sweeps over a draft's sites repeatedly, and picks weighted random moves to try at each. */

#include "fl-anneal.h"

#include "fl-moves.h"
#include "stages/fl-stages.h"

typedef enum
{
  SITE_MIDDLE, /* of a path */
  SITE_END,
  SITE_STAMP,
  SITE_FLAW,
  SITE_REGION,
  N_SITES,
} SiteKind;

enum
{
  MOVE_WORK = 5,
  MAX_WEIGHT = 512,
  WEIGHT_PER_TRY = 8,
  POSSIBLE_SAVING_ODDS = 8, /* of looking into whether a move that seems bad saves a seed */
  N_REORDERS = 16,
  REORDER_GAP = 1500000, /* the least work between two */
};

typedef struct
{
  FlMove move;
  guint8 weight[N_SITES]; /* its share of the tries at each kind of site */
} Entry;

/* clang-format off */
static const Entry entries[] = {
  /*                        middle end stamp flaw region */
  { fl_move_shift_node,     {  20,  20,   0,   0,   0 } },
  { fl_move_slide_node,     {  16,  16,   0,   0,   0 } },
  { fl_move_shift_segment,      {   8,   8,   0,   0,   0 } },
  { fl_move_drop_node,      {   6,   6,   0,   0,   0 } },
  { fl_move_merge_nodes,    {  16,  16,   0,   0,   0 } },
  { fl_move_insert_node,    {   6,   6,   0,   0,   0 } },
  { fl_move_visit_site, {   4,   8,   0,   0,   0 } },
  { fl_move_split,          {   4,   0,   0,   0,   0 } },
  { fl_move_reverse,        {   0,   2,   0,   0,   0 } },
  { fl_move_reconnect,      {  12,  80,   0,   0,   0 } },
  { fl_move_absorb,         {   0,  12,   0,   0,   0 } },
  { fl_move_rotate,         {   2,   0,   0,   0,   0 } },
  { fl_move_drop_figure,    {   0,   2,   1,   0,   0 } },
  { fl_move_change_pass,    {   0,   4,   2,   0,   0 } },
  { fl_move_refit,          {   0,   1,   0,   0,   0 } },
  { fl_move_restamp,        {   0,   6,   6,  10,   0 } },
  { fl_move_draw_flaw,      {   0,   0,   0,  12,   2 } },
  { fl_move_reach_flaw,     {   0,   0,   0,  60,   8 } },
  { fl_move_refill,         {   0,   0,   0,   2,   2 } },
};
/* clang-format on */

typedef struct
{
  FlSearch search;
  FlMove move_table[N_SITES][MAX_WEIGHT];
  int n_weight[N_SITES];
} Annealer;

static void
fill_move_table (Annealer *self)
{
  for (const Entry *entry = entries; entry < entries + G_N_ELEMENTS (entries); entry++)
    for (SiteKind kind = 0; kind < N_SITES; kind++)
      for (int i = 0; i < entry->weight[kind]; i++)
        self->move_table[kind][self->n_weight[kind]++] = entry->move;
}

/* Returns N_SITES if the site is no longer there. */
static inline SiteKind
classify (const FlDraft *draft, FlSite *site)
{
  const FlFigure *figure = site->figure;

  if (figure == NULL && site->is_region)
    return SITE_REGION;
  if (figure == NULL)
    return fl_cell_is_flawed (&draft->coverage.cells[site->layer][fl_grid_cell (site->at)])
               ? SITE_FLAW
               : N_SITES;
  if (!fl_site_refresh (site, draft))
    return N_SITES;
  if (!fl_figure_is_line (figure))
    return SITE_STAMP;
  return fl_site_is_path_end (site) ? SITE_END : SITE_MIDDLE;
}

/* -log2 of a random fraction, in straight pieces, times the temperature. */
static inline int
pick_allowance (FlDraft *draft, int temperature)
{
  guint fraction = fl_draft_random (draft, 1 << 30) | 1;
  int whole = __builtin_clz (fraction) - 1;
  int halvings = whole * 256 - ((fraction << whole << 1) >> 23 & 0xFF);

  return halvings * temperature * FL_BYTE_COST >> 16;
}

static void
visit (Annealer *self, const FlSite *site, int temperature)
{
  FlSearch *search = &self->search;
  FlDraft *draft = search->draft;
  SiteKind kind;

  search->here = *site;
  kind = classify (draft, &search->here);
  for (int i = 0; kind != N_SITES && i * WEIGHT_PER_TRY < self->n_weight[kind]; i++)
    {
      FlMove move = self->move_table[kind][fl_draft_random (draft, self->n_weight[kind])];

      search->allowance = pick_allowance (draft, temperature);
      fl_revision_start (&search->revision, draft);
      if (fl_draft_random_one_in (draft, POSSIBLE_SAVING_ODDS))
        search->revision.possible_saving = FL_SEED_COST;
      draft->coverage.work += MOVE_WORK;
      if (move (search))
        kind = classify (draft, &search->here);
    }
}

static FlAnnealParams
get_params (const FlAnnealSchedule *cooling, gint64 done)
{
  FlAnnealParams from = cooling->from, to = cooling->to;

  return (FlAnnealParams){
    from.temperature + (to.temperature - from.temperature) * done / cooling->work,
    from.flaw_cost + (to.flaw_cost - from.flaw_cost) * done / cooling->work,
  };
}

void
fl_anneal (FlDraft *draft, FlAnnealSchedule cooling)
{
  g_autofree Annealer *self = g_new0 (Annealer, 1);
  g_autoptr (FlSites) sites = fl_sites_new ();
  gint64 start = draft->coverage.work, next_reorder = 0, done;

  self->search.draft = draft;
  self->search.sites = sites;
  fill_move_table (self);

  while ((done = draft->coverage.work - start) < cooling.work &&
         !g_cancellable_is_cancelled (draft->cancellable))
    {
      FlAnnealParams params = get_params (&cooling, done);

      draft->coverage.flaw_cost = params.flaw_cost;
      if (done >= next_reorder)
        {
          fl_reorder_passes (draft);
          next_reorder = done + MAX (cooling.work / N_REORDERS, REORDER_GAP);
        }
      fl_sites_collect (sites, draft);
      for (guint i = 0; i < sites->sorted->len; i++)
        visit (self, &g_array_index (sites->sorted, FlSite, i), params.temperature);
    }
}
