/* Tries every splatter stamp at every place, and takes the best of those that fit, greedily. */

#include "draft/fl-revision.h"
#include "fl-stages.h"

enum
{
  /* A pixel's worth is what fixing it saves, in sixteenths of a byte. */
  MIN_DENSITY = 2,    /* of worth in a box, for its stamps to be tried */
  STRAIGHT_WORTH = 4, /* of a pixel in the middle of a row or column */
  NEW_PEN_COST = 48,
  MIN_SPECKS = 4, /* lone pixels of an ink, for any stamps to be tried */
  N_RANKS = 1024,
};

typedef struct
{
  FlDraft *draft;
  const FlPlan *plan;
  int min_worth;
  FlLayer layer;
  int pass;

  /* Each byte holds its own pixel and the seven to the right. */
  guint8 forbidden[FL_ROOM_PIXELS];
  guint8 wanted[FL_ROOM_PIXELS];
  guint8 worth[FL_ROOM_PIXELS];                    /* what a pixel would cost without stamps */
  int sums[FL_ROOM_HEIGHT + 1][FL_ROOM_WIDTH + 1]; /* of the worth above and to the left */
  guint8 specks[FL_ROOM_PIXELS];                   /* the worth of any wrong pixel of the layer */
} Finder;

typedef struct
{
  int corner; /* the top left pixel */
  const FlPenTable *pen;
  int pattern, worth;
} Candidate;

/* The more isolated a wrong pixel is, the more it costs to reach with a path. */
static int
estimate_worth (const FlCell *cell)
{
  /* By the number of like pixels among its eight neighbours. */
  static const int worths[] = { 32, 24, 13, 10, 8, 6, 5, 4, 3 };
  int n_alike = 0, n_straight = 0;

  for (int side = 0; side < FL_N_NEIGHBOURS; side++)
    {
      int step = fl_grid_neighbours[side];

      n_alike += cell[step].target == cell->target;
      n_alike +=
          cell[step + fl_grid_neighbours[(side + 1) % FL_N_NEIGHBOURS]].target == cell->target;
      n_straight += cell[step].target == cell->target && cell[-step].target == cell->target;
    }
  return n_straight > 0 ? STRAIGHT_WORTH : worths[n_alike];
}

static void
scan_cells (Finder *self, guint8 ink)
{
  const guint8 *passes = self->plan->details[self->layer];

  for (int y = 0; y < FL_ROOM_HEIGHT; y++)
    {
      const FlCell *cells =
          &self->draft->coverage.cells[self->layer][fl_grid_cell ((FlPoint){ 0, y })];
      int row = y * FL_ROOM_WIDTH, row_sum = 0;
      guint8 forbidden = 0, wanted = 0;

      for (int x = FL_ROOM_WIDTH - 1; x >= 0; x--)
        {
          const FlCell *cell = &cells[x];
          gboolean is_hidden = fl_pass_stack_get_top (cell->pass_stack) > self->pass ||
                               (cell->is_wrong && passes[cell->target] > self->pass);

          self->worth[row + x] = cell->target == ink && cell->is_wrong ? self->specks[row + x] : 0;
          self->forbidden[row + x] = forbidden =
              forbidden << 1 | (cell->target != ink && !is_hidden);
          self->wanted[row + x] = wanted = wanted << 1 | (self->worth[row + x] > 0);
        }
      for (int x = 0; x < FL_ROOM_WIDTH; x++)
        {
          row_sum += self->worth[row + x];
          self->sums[y + 1][x + 1] = self->sums[y][x + 1] + row_sum;
        }
    }
}

static int
sum_worth (const Finder *self, int corner, const FlStamp *stamp, int height)
{
  int worth = 0;

  for (int row = 0; row < height; row++, corner += FL_ROOM_WIDTH)
    for (guint bits = stamp->rows[row] & self->wanted[corner]; bits != 0; bits &= bits - 1)
      worth += self->worth[corner + __builtin_ctz (bits)];
  return worth;
}

static inline Candidate
choose_pattern (const Finder *self, int corner, const FlPenTable *pen)
{
  FlPatternSet fitting = fl_pen_table_fit (pen, self->forbidden + corner, FL_ROOM_WIDTH);
  Candidate best = { corner, pen, 0, 0 };

  for (int pattern; (pattern = fl_pattern_set_pop (&fitting)) >= 0;)
    {
      int worth = sum_worth (self, corner, &pen->stamps[pattern], pen->height);

      if (worth > best.worth)
        best = (Candidate){ corner, pen, pattern, worth };
    }
  return best;
}

static void
file_candidate (const Finder *self, GArray **ranks, Candidate candidate)
{
  GArray **rank = &ranks[MIN (candidate.worth, N_RANKS - 1)];

  if (candidate.worth < self->min_worth)
    return;
  if (*rank == NULL)
    *rank = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_array_append_val (*rank, candidate);
}

static void
list_candidates (const Finder *self, const FlPenTable *pen, GArray **ranks)
{
  int least = MAX (self->min_worth, pen->width * pen->height * MIN_DENSITY);

  for (int y = 0; y + pen->height <= FL_ROOM_HEIGHT; y++)
    {
      const int *above = self->sums[y], *below = self->sums[y + pen->height];

      if (below[FL_ROOM_WIDTH] - above[FL_ROOM_WIDTH] < least)
        continue;
      for (int x = 0; x + pen->width <= FL_ROOM_WIDTH; x++)
        if (below[x + pen->width] - below[x] - above[x + pen->width] + above[x] >= least)
          file_candidate (self, ranks, choose_pattern (self, y * FL_ROOM_WIDTH + x, pen));
    }
}

static void
draw_stamp (Finder *self, Candidate chosen)
{
  const FlPenTable *pen = chosen.pen;
  FlPoint corner = { chosen.corner % FL_ROOM_WIDTH, chosen.corner / FL_ROOM_WIDTH };
  FlRevision revision;

  fl_revision_start (&revision, self->draft);
  fl_revision_add_stamp (&revision, self->pass, pen->pen, 2 * chosen.pattern,
                         fl_pen_table_get_centre (pen, corner));
  if (!fl_revision_try (&revision, FL_ANY_COST))
    return;

  for (int row = 0; row < pen->height; row++)
    for (guint bits = pen->stamps[chosen.pattern].rows[row]; bits != 0; bits &= bits - 1)
      self->worth[chosen.corner + row * FL_ROOM_WIDTH + __builtin_ctz (bits)] = 0;
}

/* A candidate's worth only falls, so it is weighed again only when it comes to the top. */
static void
find_pass_stamps (Finder *self)
{
  GArray *ranks[N_RANKS] = { NULL };

  for (int i = 0; i < FL_N_PEN_SHAPES; i++)
    list_candidates (
        self, fl_draft_get_pen_table (self->draft, FL_PEN_SPLATTER | fl_pen_get_shape (i)), ranks);

  for (int rank = N_RANKS - 1; rank >= 0; rank--)
    {
      g_autoptr (GArray) candidates = ranks[rank];

      for (guint i = 0; candidates != NULL && i < candidates->len; i++)
        {
          Candidate candidate = g_array_index (candidates, Candidate, i);
          guint64 pens = fl_draft_get_pass (self->draft, self->pass)->pens;

          candidate = choose_pattern (self, candidate.corner, candidate.pen);
          if ((pens & fl_pen_set_of (candidate.pen->pen)) == 0)
            candidate.worth -= NEW_PEN_COST;
          if (candidate.worth >= rank)
            draw_stamp (self, candidate);
          else
            file_candidate (self, ranks, candidate);
        }
    }
}

static void
find_layer_stamps (Finder *self)
{
  const guint8 *passes = self->plan->details[self->layer];
  int totals[G_MAXUINT8 + 1] = { 0 };

  for (int pixel = 0; pixel < FL_ROOM_PIXELS; pixel++)
    {
      FlPoint point = { pixel % FL_ROOM_WIDTH, pixel / FL_ROOM_WIDTH };
      const FlCell *cell = &self->draft->coverage.cells[self->layer][fl_grid_cell (point)];

      self->specks[pixel] = cell->is_wrong ? estimate_worth (cell) : 0;
      totals[cell->target] += self->specks[pixel] > FL_BYTE_COST;
    }

  for (self->pass = FL_PASS_PAPER - 1; self->pass >= FL_PASS_FIRST; self->pass--)
    {
      const guint8 *found = memchr (passes, self->pass, FL_N_COLOURS);

      if (found == NULL || totals[found - passes] < MIN_SPECKS ||
          g_cancellable_is_cancelled (self->draft->cancellable))
        continue;
      scan_cells (self, found - passes);
      find_pass_stamps (self);
    }
}

void
fl_find_stamps (FlDraft *draft, const FlPlan *plan, const FlDraftParams *draft_params)
{
  g_autofree Finder *finder = g_new0 (Finder, 1);

  finder->draft = draft;
  finder->plan = plan;
  finder->min_worth = draft_params->min_stamp;
  for (finder->layer = 0; finder->layer < (int) FL_N_LAYERS; finder->layer++)
    if (draft->coverage.is_active[finder->layer])
      find_layer_stamps (finder);
}
