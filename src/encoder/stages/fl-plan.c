/* Each layer gets all its borders, then all its fills, then all its details. */

#include "fl-stages.h"

enum
{
  ROLES = 3,       /* border, fill and detail */
  MIN_PAIRED = 12, /* the edge pixels that two inks must have in common to be drawn together */
  MAX_RANKINGS = FL_N_COLOURS * FL_N_COLOURS * (FL_N_LAYERS - 1),
};

typedef struct
{
  FlInks inks;
  int score;
} Ranking;

/* Sorted from the lowest score up. */
typedef struct
{
  int length;
  Ranking at[MAX_RANKINGS];
} Rankings;

static void
rank (Rankings *self, FlInks inks, int score)
{
  int position = self->length++;

  for (; position > 0 && self->at[position - 1].score > score; position--)
    self->at[position] = self->at[position - 1];
  self->at[position] = (Ranking){ inks, score };
}

static int
count_edges (const FlCell *cell)
{
  int n_edges = 0;

  for (int side = 0; side < FL_N_NEIGHBOURS; side++)
    n_edges += cell[fl_grid_neighbours[side]].target != cell->target;
  return n_edges;
}

/* The layer's inks, those with the least edge to their area first. */
static void
rank_inks (Rankings *rankings, FlDraft *draft, const FlDraftParams *draft_params, FlLayer layer)
{
  const FlCell *cells = draft->coverage.cells[layer];
  int areas[G_MAXUINT8 + 1] = { 0 }, edges[G_MAXUINT8 + 1] = { 0 };

  for (int index = FL_GRID_START; index < FL_GRID_END; index++)
    if (cells[index].first != FL_PASS_NONE)
      {
        areas[cells[index].target]++;
        edges[cells[index].target] += count_edges (&cells[index]);
      }

  for (int ink = 0; ink < FL_N_COLOURS; ink++)
    if (areas[ink] > 0)
      rank (rankings, fl_inks_single (layer, ink, FALSE),
            edges[ink] * 100 / areas[ink] *
                (100 + fl_draft_random_within (draft, draft_params->order_noise)));
}

/* The pairs of a colour and an ink of @partner whose edges coincide, the commonest first. */
static void
rank_pairs (Rankings *rankings, const FlCoverage *coverage, FlLayer partner)
{
  const FlCell *colours = coverage->cells[FL_LAYER_VISUAL], *others = coverage->cells[partner];
  guint8 blank = coverage->schedule.ink[partner][FL_PASS_PAPER];
  int counts[FL_N_COLOURS][FL_N_COLOURS] = { 0 };

  for (int index = FL_GRID_START; index < FL_GRID_END; index++)
    if (others[index].first != FL_PASS_NONE && others[index].target != blank &&
        count_edges (&others[index]) > 0 && count_edges (&colours[index]) > 0)
      counts[colours[index].target][others[index].target]++;

  for (int colour = 0; colour < FL_N_COLOURS; colour++)
    for (int ink = 0; ink < FL_N_COLOURS; ink++)
      if (counts[colour][ink] >= MIN_PAIRED)
        {
          FlInks inks = fl_inks_single (partner, ink, FALSE);

          inks.ink[FL_LAYER_VISUAL] = colour;
          rank (rankings, inks, -counts[colour][ink]);
        }
}

typedef struct
{
  FlSchedule *schedule;
  int last_pass;
  Rankings inks[FL_N_LAYERS], pairs;
} Planner;

static guint8
take_pass (Planner *self, FlInks inks)
{
  fl_schedule_define (self->schedule, ++self->last_pass, inks);
  return self->last_pass;
}

/* Gives each ink of @layer but @skipped a pass for figures, just after those of its pairs. */
static void
plan_figures (Planner *self, FlLayer layer, guint8 skipped, guint8 *passes)
{
  for (int i = 0; i < self->inks[layer].length; i++)
    {
      FlInks inks = self->inks[layer].at[i].inks;

      if (inks.ink[layer] == skipped)
        continue;
      for (int j = self->pairs.length - 1; layer == FL_LAYER_VISUAL && j >= 0; j--)
        if (self->pairs.at[j].inks.ink[layer] == inks.ink[layer])
          take_pass (self, self->pairs.at[j].inks);
      passes[inks.ink[layer]] = take_pass (self, inks);
    }
}

static void
plan_fills (Planner *self, FlLayer layer, guint8 blank, guint8 *passes)
{
  for (int i = 0; i < self->inks[layer].length; i++)
    {
      guint8 ink = self->inks[layer].at[i].inks.ink[layer];

      passes[ink] =
          ink == blank ? FL_PASS_PAPER : take_pass (self, fl_inks_single (layer, ink, TRUE));
    }
}

FlPlan
fl_plan_passes (FlDraft *draft, const FlDraftParams *draft_params, int pass, gboolean with_fills)
{
  g_autofree Planner *self = g_new0 (Planner, 1);
  FlCoverage *coverage = &draft->coverage;
  int n_spare = FL_PASS_PAPER - 1 - pass;
  FlPlan plan = { .start = pass };

  self->schedule = &coverage->schedule;
  self->last_pass = pass;
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      if (!coverage->is_active[layer])
        continue;
      rank_inks (&self->inks[layer], draft, draft_params, layer);
      n_spare -= ROLES * self->inks[layer].length;
      if (with_fills && layer != FL_LAYER_VISUAL)
        rank_pairs (&self->pairs, coverage, layer);
    }
  /* A pair takes a pass among the borders and one among the details. */
  self->pairs.length = MIN (self->pairs.length, MAX (n_spare, 0) / 2);

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      guint8 blank = coverage->schedule.ink[layer][FL_PASS_PAPER];

      if (with_fills)
        {
          plan_figures (self, layer, blank, plan.borders[layer]);
          plan_fills (self, layer, blank, plan.fills[layer]);
        }
      plan_figures (self, layer, FL_CLEAR, plan.details[layer]);
    }
  return plan;
}
