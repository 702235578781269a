/*
 * Two passes have to keep their order only if some pixel depends on it. Within those limits the
 * order is a small travelling salesman's problem, whose distances are changes of ink.
 */

#include "fl-stages.h"

enum
{
  SHUFFLES = 12, /* for each pass */
  MAX_BLOCK = 4,
  CELL_WORK = 1,
};

typedef struct
{
  FlDraft *draft;
  const FlSchedule *schedule;
  guint8 precedes[FL_N_PASSES][FL_N_PASSES];
  int n_passes;
  guint8 order[FL_N_PASSES];
} Tour;

static void
record_cell (Tour *self, FlLayer layer, const FlCell *cell)
{
  const guint8 *ink = self->schedule->ink[layer];
  gboolean is_filled = self->schedule->spreads[layer][cell->first];
  int top = fl_pass_stack_get_top (cell->pass_stack);

  for (FlPassStack pass_stack = cell->pass_stack; pass_stack != 0; pass_stack >>= 8)
    {
      int pass = fl_pass_stack_get_top (pass_stack);

      self->precedes[pass][top] |= ink[pass] != ink[top];
      self->precedes[cell->first][pass] |= is_filled;
    }
  for (int side = 0; is_filled && side < FL_N_NEIGHBOURS; side++)
    self->precedes[cell[fl_grid_neighbours[side]].first][cell->first] = TRUE;
}

static void
record_precedence (Tour *self)
{
  const FlCoverage *coverage = &self->draft->coverage;

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (int index = FL_GRID_START; coverage->is_active[layer] && index < FL_GRID_END; index++)
      record_cell (self, layer, &coverage->cells[layer][index]);

  for (const guint8 *a = self->order; a < self->order + self->n_passes; a++)
    for (const guint8 *b = a + 1; b < self->order + self->n_passes; b++)
      self->precedes[*a][*b] |= fl_schedule_must_precede (
          self->schedule, self->schedule->passes[*a].inks, self->schedule->passes[*b].inks);
}

/* The bytes between the passes at two places in the order, either of which may be off its end. */
static int
measure_gap (const Tour *self, int from, int to)
{
  const FlPass *a, *b;

  if (to == self->n_passes)
    return 0;
  b = &self->schedule->passes[self->order[to]];
  if (from < 0)
    return fl_inks_count_change (FL_INKS_NONE, b->inks);

  /* Passes that will merge also share their opcodes. */
  a = &self->schedule->passes[self->order[from]];
  if (fl_inks_equal (a->inks, b->inks))
    return -(a->inks.is_fill || (a->pens & b->pens) != 0);
  return fl_inks_count_change (a->inks, b->inks);
}

static gboolean
can_cross (const Tour *self, int first, int last, int other)
{
  for (int i = first; i <= last; i++)
    if (other < first ? self->precedes[self->order[other]][self->order[i]]
                      : self->precedes[self->order[i]][self->order[other]])
      return FALSE;
  return TRUE;
}

/* Returns the place after which the block @first to @last is best put; of equals, any. */
static int
choose_position (Tour *self, int first, int last)
{
  int best = first - 1, n_equal = 1;
  int least = measure_gap (self, first - 1, first) + measure_gap (self, last, last + 1) -
              measure_gap (self, first - 1, last + 1);

  for (int direction = -1; direction <= 1; direction += 2)
    for (int other = direction < 0 ? first - 1 : last + 1;
         other >= 0 && other < self->n_passes && can_cross (self, first, last, other);
         other += direction)
      {
        int after = direction < 0 ? other - 1 : other;
        int added = measure_gap (self, after, first) + measure_gap (self, last, after + 1) -
                    measure_gap (self, after, after + 1);

        n_equal = added < least ? 1 : n_equal + (added == least);
        if (added <= least && fl_draft_random_one_in (self->draft, n_equal))
          {
            least = added;
            best = after;
          }
        self->draft->coverage.work += 5;
      }
  return best;
}

static void
move_block (Tour *self)
{
  int first = fl_draft_random (self->draft, self->n_passes);
  int wanted = 1 + fl_draft_random (self->draft, MAX_BLOCK);
  int length = MIN (wanted, self->n_passes - first);
  int after = choose_position (self, first, first + length - 1);
  int to = after < first ? after + 1 : after + 1 - length;
  guint8 block[MAX_BLOCK];

  memcpy (block, self->order + first, length);
  if (to < first)
    memmove (self->order + to + length, self->order + to, first - to);
  else
    memmove (self->order + first, self->order + first + length, to - first);
  memcpy (self->order + to, block, length);
}

/* Builds the schedule afresh in the tour's order, and says in @numbers where each pass went. */
static void
renumber_passes (const Tour *self, FlSchedule *schedule, guint8 *numbers)
{
  g_autofree FlSchedule *old = g_memdup2 (schedule, sizeof *schedule);
  int number = FL_PASS_NONE;

  fl_schedule_init (schedule, old->passes[FL_PASS_PAPER].inks);
  numbers[FL_PASS_PLUG] = FL_PASS_PLUG;
  numbers[FL_PASS_PAPER] = FL_PASS_PAPER;

  for (int i = 0; i < self->n_passes; i++)
    {
      const FlPass *pass = &old->passes[self->order[i]];
      int n_other_uses = pass->n_uses;

      if (i == 0 || !fl_inks_equal (pass->inks, schedule->passes[number].inks))
        number = FL_PASS_PLUG + (i + 1) * (FL_PASS_PAPER - FL_PASS_PLUG) / (self->n_passes + 1);
      numbers[self->order[i]] = number;
      fl_schedule_define (schedule, number, pass->inks);
      for (int pen = 0; pen < FL_N_PENS; pen++)
        if (pass->pen_uses[pen] > 0)
          {
            fl_schedule_count_use (schedule, number, pen, pass->pen_uses[pen]);
            n_other_uses -= pass->pen_uses[pen];
          }
      fl_schedule_count_use (schedule, number, FL_NO_PEN, n_other_uses);
    }
  fl_schedule_refresh (schedule);
}

static void
renumber_layer (FlCoverage *coverage, FlLayer layer, const guint8 *numbers)
{
  for (int index = FL_GRID_START; index < FL_GRID_END; index++)
    {
      FlCell *cell = &coverage->cells[layer][index];
      FlPassStack old = cell->pass_stack;

      for (cell->pass_stack = 0; old != 0; old >>= 8)
        cell->pass_stack =
            fl_pass_stack_add (cell->pass_stack, numbers[fl_pass_stack_get_top (old)]);
      cell->first = numbers[cell->first];
      if (cell->pass_stack != 0)
        cell->first = MIN (cell->first, fl_pass_stack_get_bottom (cell->pass_stack));
      coverage->regions[layer][index] = numbers[coverage->regions[layer][index]];
    }
  coverage->work += FL_GRID_CELLS * CELL_WORK;
}

void
fl_reorder_passes (FlDraft *draft)
{
  g_autofree Tour *tour = g_new0 (Tour, 1);
  FlCoverage *coverage = &draft->coverage;
  guint8 numbers[FL_N_PASSES] = { 0 };

  tour->draft = draft;
  tour->schedule = &coverage->schedule;
  tour->n_passes = coverage->schedule.n_used;
  memcpy (tour->order, coverage->schedule.used, tour->n_passes);
  record_precedence (tour);
  for (int i = 0; i < SHUFFLES * tour->n_passes; i++)
    move_block (tour);

  renumber_passes (tour, &coverage->schedule, numbers);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    if (coverage->is_active[layer])
      renumber_layer (coverage, layer, numbers);
  for (guint i = 0; i < draft->figures->len; i++)
    {
      FlFigure *figure = draft->figures->pdata[i];

      figure->pass = numbers[figure->pass];
    }
}
