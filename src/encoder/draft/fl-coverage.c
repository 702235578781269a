#include "fl-coverage.h"

enum
{
  MAX_SPREAD = 48, /* how far a fill is followed under figures before it is plugged */
};

static void update_first_pass (FlCoverage *self, FlLayer layer, int index, int reach);

void
fl_coverage_init (FlCoverage *self, const FlPlanes *target, FlInks paper, int n_layers)
{
  fl_schedule_init (&self->schedule, paper);
  for (int layer = 0; layer < n_layers; layer++)
    for (int y = 0; y < FL_ROOM_HEIGHT; y++)
      for (int x = 0; x < FL_ROOM_WIDTH; x++)
        {
          FlCell *cell = &self->cells[layer][fl_grid_cell ((FlPoint){ x, y })];

          cell->target = target->layer[layer][y * FL_ROOM_WIDTH + x];
          cell->first = FL_PASS_PAPER;
          cell->is_wrong = cell->target != paper.ink[layer];
          self->is_active[layer] |= cell->is_wrong;
        }
}

void
fl_coverage_clear (FlCoverage *self)
{
  g_free (self->changes);
}

static inline FlCell *
begin_change (FlCoverage *self, FlLayer layer, int index)
{
  FlCell *cell = &self->cells[layer][index];

  if (G_UNLIKELY (self->n_changes == self->max_changes))
    {
      self->max_changes = 2 * self->max_changes + FL_ROOM_WIDTH;
      self->changes = g_renew (FlCellChange, self->changes, self->max_changes);
    }
  self->changes[self->n_changes++] = (FlCellChange){ layer, index, *cell };
  return cell;
}

static inline void
update_wrongness (FlCoverage *self, FlLayer layer, FlCell *cell)
{
  gboolean is_wrong =
      fl_coverage_is_wrong (self, layer, cell->target, cell->pass_stack, cell->first);

  self->cost +=
      (is_wrong - cell->is_wrong) * (cell->target == FL_CLEAR ? FL_FORBIDDEN : self->flaw_cost);
  cell->is_wrong = is_wrong;
}

void
fl_coverage_remove_needless_plug (FlCoverage *self, FlLayer layer, int index)
{
  if (self->cells[layer][index].first == FL_PASS_PLUG)
    update_first_pass (self, layer, index, MAX_SPREAD);
}

static void
cover_layer (FlCoverage *self, FlLayer layer, int index, int pass)
{
  FlCell *cell = begin_change (self, layer, index);

  if (G_UNLIKELY (fl_pass_stack_is_full (cell->pass_stack)))
    {
      self->cost += G_MAXINT;
      return;
    }
  cell->pass_stack = fl_pass_stack_add (cell->pass_stack, pass);
  update_wrongness (self, layer, cell);

  if (cell->first == FL_PASS_PLUG)
    update_first_pass (self, layer, index, MAX_SPREAD);
  else if (pass < cell->first)
    {
      fl_coverage_set_first (self, layer, index, pass);
      for (int side = 0; side < FL_N_NEIGHBOURS; side++)
        fl_coverage_remove_needless_plug (self, layer, index + fl_grid_neighbours[side]);
    }
}

static void
uncover_layer (FlCoverage *self, FlLayer layer, int index, int pass)
{
  FlCell *cell = begin_change (self, layer, index);

  cell->pass_stack = fl_pass_stack_remove (cell->pass_stack, pass);
  if (cell->first == pass &&
      (cell->pass_stack == 0 || fl_pass_stack_get_bottom (cell->pass_stack) != pass))
    update_first_pass (self, layer, index, MAX_SPREAD);
  update_wrongness (self, layer, cell);
}

void
fl_coverage_cover (FlCoverage *self, int pass, int index)
{
  const FlPass *drawn = &self->schedule.passes[pass];

  for (int i = 0; i < drawn->n_layers; i++)
    cover_layer (self, drawn->layers[i], index, pass);
}

void
fl_coverage_uncover (FlCoverage *self, int pass, int index)
{
  const FlPass *drawn = &self->schedule.passes[pass];

  for (int i = 0; i < drawn->n_layers; i++)
    uncover_layer (self, drawn->layers[i], index, pass);
}

/* On the layers that it paints without spreading, a fill covers cells as a figure does. */
static inline int
count_painted_layers (const FlCoverage *self, FlLayer layer, int pass)
{
  return self->schedule.spreads[layer][pass] && pass != FL_PASS_PAPER
             ? self->schedule.passes[pass].n_layers
             : 0;
}

void
fl_coverage_set_first (FlCoverage *self, FlLayer layer, int index, int pass)
{
  FlCell *cell = begin_change (self, layer, index);
  int old = cell->first;

  cell->first = pass;
  self->cost += ((pass == FL_PASS_PLUG) - (old == FL_PASS_PLUG)) * self->flaw_cost;
  update_wrongness (self, layer, cell);

  for (int i = 1; i < count_painted_layers (self, layer, pass); i++)
    cover_layer (self, self->schedule.passes[pass].layers[i], index, pass);
  for (int i = 1; i < count_painted_layers (self, layer, old); i++)
    uncover_layer (self, self->schedule.passes[old].layers[i], index, old);
}

static void
spread (FlCoverage *self, FlLayer layer, int index, int reach)
{
  const FlCell *cell = &self->cells[layer][index];

  for (int side = 0; side < FL_N_NEIGHBOURS && self->schedule.spreads[layer][cell->first]; side++)
    if (cell[fl_grid_neighbours[side]].first > cell->first)
      update_first_pass (self, layer, index + fl_grid_neighbours[side], reach - 1);
}

void
fl_coverage_spread (FlCoverage *self, FlLayer layer, int index)
{
  spread (self, layer, index, MAX_SPREAD);
}

/* Works out afresh what paints a cell first. */
static void
update_first_pass (FlCoverage *self, FlLayer layer, int index, int reach)
{
  const FlCell *cell = &self->cells[layer][index];
  FlFillRange fills = fl_coverage_find_fills (self, layer, index, G_MAXUINT32);
  int first = reach > 0
                  ? fl_coverage_choose_first (self, layer, cell->target, cell->pass_stack, fills)
                  : FL_PASS_PLUG;

  if (first == cell->first)
    return;
  fl_coverage_set_first (self, layer, index, first);
  spread (self, layer, index, reach);
}
