/*
 * Turns an earlier picture's commands into figures and fills. Whatever does not carry over, because
 * the room has changed or a command is not portable, shows as flaws for the later stages to fix.
 */

#include "draft/fl-revision.h"
#include "fl-commands.h"
#include "fl-pen.h"
#include "fl-replay.h"
#include "fl-stages.h"

enum
{
  /* Leaves a pass for the details of every ink. */
  LAST_PASS = FL_PASS_PAPER - 1 - FL_N_LAYERS * FL_N_COLOURS,
};

typedef struct
{
  FlDraft *draft;
  FlReplay *replay;
  int last_pass;
  guint last_fills[FL_N_LAYERS]; /* the last command that fills each layer */
  GArray *cells;                 /* that the current steps paint */
} Adopter;

static int
find_first_layer (const guint8 *ink)
{
  int layer = 0;

  while (layer < FL_N_LAYERS && ink[layer] == FL_CLEAR)
    layer++;
  return layer;
}

/* Leaves out layers that end up blank, and blank ink that a fill may still run over. */
static FlInks
choose_inks (const Adopter *self, const FlCommand *command, guint index)
{
  const FlCoverage *coverage = &self->draft->coverage;
  FlInks inks = { .is_fill = command->opcode == FL_OP_FILL };

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      guint8 ink = command->brush.ink[layer];
      gboolean is_blank = ink == coverage->schedule.ink[layer][FL_PASS_PAPER];
      gboolean is_early = inks.is_fill || index < self->last_fills[layer];

      inks.ink[layer] = !coverage->is_active[layer] || (is_blank && is_early) ? FL_CLEAR : ink;
    }
  return inks;
}

static void
take_steps (Adopter *self, guint n_steps)
{
  FlReplayStep step;

  g_array_set_size (self->cells, 0);
  for (guint i = 0; i < n_steps && fl_replay_step (self->replay, &step); i++)
    for (guint j = 0; j < step.n_pixels; j++)
      {
        int index = fl_grid_cell (
            (FlPoint){ step.pixels[j] % FL_ROOM_WIDTH, step.pixels[j] / FL_ROOM_WIDTH });

        g_array_append_val (self->cells, index);
      }
}

/* The last pass that has painted a cell or, for a fill, first painted one of its neighbours. */
static int
find_latest_pass (const FlCell *cell, gboolean is_fill)
{
  int latest = MAX (fl_pass_stack_get_top (cell->pass_stack), cell->first % FL_PASS_PAPER);

  for (int side = 0; is_fill && side < FL_N_NEIGHBOURS; side++)
    latest = MAX (latest, cell[fl_grid_neighbours[side]].first % FL_PASS_PAPER);
  return latest;
}

/* Goes back to a pass with the same inks if nothing drawn since is in the way. */
static int
choose_pass (Adopter *self, FlInks inks)
{
  FlCoverage *coverage = &self->draft->coverage;
  int earliest = FL_PASS_FIRST;

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (guint i = 0; inks.ink[layer] != FL_CLEAR && i < self->cells->len; i++)
      {
        const FlCell *cell = &coverage->cells[layer][g_array_index (self->cells, int, i)];
        int latest = find_latest_pass (cell, inks.is_fill);

        earliest = MAX (earliest, latest);
      }

  for (int pass = self->last_pass; pass >= earliest; pass--)
    if (fl_inks_equal (coverage->schedule.passes[pass].inks, inks))
      return pass;
  if (self->last_pass == LAST_PASS)
    return FL_PASS_NONE;
  fl_schedule_define (&coverage->schedule, ++self->last_pass, inks);
  return self->last_pass;
}

static void
adopt_fill (Adopter *self, int pass)
{
  FlCoverage *coverage = &self->draft->coverage;
  FlLayer layer = coverage->schedule.passes[pass].layers[0];

  for (guint i = 0; i < self->cells->len; i++)
    if (coverage->cells[layer][g_array_index (self->cells, int, i)].first == FL_PASS_PAPER)
      fl_coverage_set_first (coverage, layer, g_array_index (self->cells, int, i), pass);
  fl_changes_commit_if_affordable (coverage, FL_ANY_COST);
}

static void
adopt_stamp (Adopter *self, int pass, guint8 pen_byte, guint8 pattern, FlPoint at)
{
  int size = pen_byte & FL_PEN_SIZE_MASK;
  int pen = pen_byte & (FL_PEN_SIZE_MASK | FL_PEN_SQUARE | FL_PEN_SPLATTER);
  FlRect box = fl_pen_get_box (pen, at);
  FlRevision revision;

  /* Interpreters agree on the square of size 1, but not on the round one or on column 160. */
  if (box.x + box.width > FL_ROOM_WIDTH || (size == 0 && pen & FL_PEN_SPLATTER))
    return;
  if (size <= 1)
    pen = size == 0 ? FL_PLOT_PEN : pen | FL_PEN_SQUARE;

  fl_revision_start (&revision, self->draft);
  fl_revision_add_stamp (&revision, pass, pen, pattern, at);
  fl_revision_try (&revision, FL_ANY_COST);
}

static void
adopt_command (Adopter *self, const FlCommand *command, FlInks inks)
{
  gboolean is_path = fl_opcode_is_path (command->opcode);
  int layer = find_first_layer (inks.ink);
  gboolean is_kept =
      layer < FL_N_LAYERS && (!inks.is_fill || layer == find_first_layer (command->brush.ink));

  for (guint i = 0; i < command->n_points; i += is_path ? command->n_points : 1)
    {
      int pass;

      take_steps (self, is_path ? command->n_points : 1);
      pass = is_kept && self->cells->len > 0 ? choose_pass (self, inks) : FL_PASS_NONE;
      if (pass == FL_PASS_NONE)
        continue;

      if (is_path)
        fl_draft_draw_path (self->draft, pass, command->points, command->n_points);
      else if (inks.is_fill)
        adopt_fill (self, pass);
      else
        adopt_stamp (self, pass, command->brush.pen, command->patterns[i], command->points[i]);
    }
}

int
fl_adopt (FlDraft *draft, GBytes *original)
{
  g_autoptr (FlCommands) commands = fl_commands_new (original, draft->rules);
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (FlReplay) replay = NULL;
  Adopter adopter = { .draft = draft, .last_pass = FL_PASS_PLUG, .cells = cells };
  guint n_commands = fl_commands_get_length (commands);

  fl_planes_clear (planes, draft->rules);
  adopter.replay = replay = fl_replay_new (original, draft->rules, planes);

  for (guint i = 0; i < n_commands; i++)
    {
      const FlCommand *command = fl_commands_get (commands, i);
      int layer = find_first_layer (command->brush.ink);

      if (command->opcode == FL_OP_FILL && layer < FL_N_LAYERS)
        adopter.last_fills[layer] = i;
    }
  for (guint i = 0; i < n_commands; i++)
    adopt_command (&adopter, fl_commands_get (commands, i),
                   choose_inks (&adopter, fl_commands_get (commands, i), i));
  return adopter.last_pass;
}
