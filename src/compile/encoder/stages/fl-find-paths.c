/* Grows a path from each flaw in turn, at both ends, by the lines that mend the most for a byte. */

#include "draft/fl-revision.h"
#include "fl-cast.h"
#include "fl-stages.h"

enum
{
  RECASTS = 2,
  RECAST_MIN = 5, /* the mended cells that make a line worth starting from its far end */
  WALL_IDLE = 4,  /* see FlCast for these three */
  DETAIL_IDLE = 6,
  BYTE_WORTH = 48,
  SHARED_COUNT = 12, /* the flaws that two inks must have in common to be drawn together */
  SHARED_LEAST = 8,  /* the same for one path */
};

typedef struct
{
  FlDraft *draft;
  const guint8 (*menders)[FL_N_COLOURS];
  GArray *flaws[FL_N_LAYERS][FL_N_COLOURS]; /* the cells that were flawed at first, by target */
} Finder;

typedef struct
{
  FlPoint points[2 * FL_MAX_NODES];
  int first, last;
  int n_mended;
} Path;

static void
take_leg (FlCast *cast, FlPoint from, FlPoint to)
{
  FlCell *cells = cast->draft->sheets.cells[fl_draft_get_pass (cast->draft, cast->pass)->layers[0]];
  FlLine line = fl_line_start (from, to);

  do
    cells[fl_grid_cell (line.at)].note = cast->taken;
  while (fl_line_next (&line));
}

/* Adds a leg at the end of @path that @cast points to. Returns whether there was one worth it. */
static gboolean
lengthen (FlCast *cast, Path *path)
{
  FlCatch catch;

  cast->origin = path->points[cast->is_backward ? path->first : path->last];
  catch = fl_cast_run (cast);
  if (catch.n_mended == 0 || catch.n_bytes > 2 * catch.n_mended ||
      path->last - path->first + 1 == FL_MAX_NODES)
    return FALSE;

  path->n_mended += catch.n_mended;
  path->points[cast->is_backward ? --path->first : ++path->last] = catch.end;
  if (cast->is_backward)
    {
      cast->fare = fl_fare_add_leg (cast->fare, catch.end, cast->origin);
      take_leg (cast, catch.end, cast->origin);
    }
  else
    {
      cast->fare = fl_fare_add_leg (cast->fare, cast->origin, catch.end);
      take_leg (cast, cast->origin, catch.end);
    }
  return TRUE;
}

/* The first flaw met seldom ends the best line through it, so cast to and fro for one that does. */
static FlPoint
choose_start (FlCast cast, FlPoint flaw)
{
  cast.origin = flaw;
  for (int i = 0; i < RECASTS; i++)
    {
      FlCatch catch = fl_cast_run (&cast);

      if (catch.n_mended < RECAST_MIN)
        return flaw;
      cast.origin = catch.end;
      cast.is_backward = !cast.is_backward;
    }
  return cast.origin;
}

static void
grow_path (FlCast cast, FlPoint start, Path *path)
{
  path->first = path->last = FL_MAX_NODES;
  path->points[path->first] = start;
  path->n_mended = fl_cast_weigh (&cast, fl_grid_cell (start));
  take_leg (&cast, start, start);

  while (lengthen (&cast, path))
    continue;

  cast.is_backward = TRUE;
  cast.fare = FL_FARE_START;
  for (int i = path->last; i > path->first; i--)
    cast.fare = fl_fare_add_leg (cast.fare, path->points[i - 1], path->points[i]);
  while (lengthen (&cast, path))
    continue;
}

/* Draws the paths of one pass that mend at least @least cells each. */
static void
find_pass_paths (const Finder *self, int pass, gboolean plugs_only, int least)
{
  const FlPass *drawn = fl_draft_get_pass (self->draft, pass);
  FlLayer layer = drawn->layers[0];
  const GArray *flaws = self->flaws[layer][drawn->inks.ink[layer]];
  FlCast cast = { .draft = self->draft,
                  .pass = pass,
                  .menders = self->menders,
                  .fare = FL_FARE_START,
                  .max_idle = plugs_only ? WALL_IDLE : DETAIL_IDLE,
                  .byte_worth = BYTE_WORTH };
  Path path;

  for (guint i = 0; i < flaws->len; i++)
    for (int attempt = 0; attempt < 2; attempt++)
      {
        int index = g_array_index (flaws, int, i);
        FlPoint flaw = fl_grid_point (index);

        cast.taken = fl_draft_take_note (self->draft);
        if ((plugs_only && self->draft->sheets.cells[layer][index].first != FL_PASS_PLUG) ||
            fl_cast_weigh (&cast, index) <= 0)
          break;
        grow_path (cast, attempt == 0 ? choose_start (cast, flaw) : flaw, &path);
        if (path.n_mended < least || path.first == path.last)
          break;
        fl_draft_draw_path (self->draft, pass, path.points + path.first,
                            path.last - path.first + 1);
      }
}

/* Draws on two layers at once where both are flawed along the same line. */
static void
find_shared_paths (const Finder *self, int pass, FlLayer partner, gboolean plugs_only)
{
  FlSheets *sheets = &self->draft->sheets;
  FlInks inks = sheets->schedule.passes[pass].inks;
  const GArray *flaws = self->flaws[FL_LAYER_VISUAL][inks.ink[FL_LAYER_VISUAL]];
  int counts[G_MAXUINT8 + 1] = { 0 };

  for (guint i = 0; i < flaws->len; i++)
    {
      const FlCell *cell = &sheets->cells[partner][g_array_index (flaws, int, i)];

      counts[cell->target] += fl_cell_is_flawed (cell);
    }
  for (int ink = 0; ink < FL_N_COLOURS; ink++)
    {
      int shared = pass - 1;

      if (counts[ink] < SHARED_COUNT || ink == sheets->schedule.ink[partner][FL_PASS_PAPER])
        continue;
      while (shared > pass - FL_PLAN_SPACING && sheets->schedule.passes[shared].n_uses > 0)
        shared--;
      if (shared == pass - FL_PLAN_SPACING)
        return;
      inks.ink[partner] = ink;
      fl_schedule_define (&sheets->schedule, shared, inks);
      find_pass_paths (self, shared, plugs_only, SHARED_LEAST);
    }
}

/* Goes from the last pass to the first, so that each knows what will hide it. */
static void
find_layer_paths (
    Finder *self, FlLayer layer, const guint8 *passes, gboolean plugs_only, gboolean shares)
{
  for (int pass = FL_PASS_PAPER - 1; pass >= FL_PASS_FIRST; pass--)
    {
      if (memchr (passes, pass, FL_N_COLOURS) == NULL ||
          g_cancellable_is_cancelled (self->draft->cancellable))
        continue;
      for (int partner = layer + 1; shares && partner < FL_N_LAYERS; partner++)
        find_shared_paths (self, pass, partner, plugs_only);
      find_pass_paths (self, pass, plugs_only, 2);
    }
}

static void
list_flaws (Finder *self, FlLayer layer)
{
  const FlCell *cells = self->draft->sheets.cells[layer];

  for (int ink = 0; ink < FL_N_COLOURS; ink++)
    self->flaws[layer][ink] = g_array_new (FALSE, FALSE, sizeof (int));
  for (int index = FL_GRID_START; index < FL_GRID_END; index++)
    if (fl_cell_is_flawed (&cells[index]))
      g_array_append_val (self->flaws[layer][cells[index].target], index);
}

void
fl_find_paths (FlDraft *draft, const FlPlan *plan)
{
  Finder finder = { .draft = draft };
  guint8 wall_menders[FL_N_LAYERS][FL_N_COLOURS];

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (int ink = 0; ink < FL_N_COLOURS; ink++)
      wall_menders[layer][ink] =
          plan->walls[layer][ink] != 0 ? plan->walls[layer][ink] : plan->details[layer][ink];

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      gboolean shares = layer == FL_LAYER_VISUAL &&
                        memcmp (wall_menders, plan->details, sizeof wall_menders) != 0;

      list_flaws (&finder, layer);
      finder.menders = wall_menders;
      find_layer_paths (&finder, layer, plan->walls[layer], TRUE, shares);
      finder.menders = plan->details;
      find_layer_paths (&finder, layer, plan->details[layer], FALSE, shares);
      for (int ink = 0; ink < FL_N_COLOURS; ink++)
        g_array_unref (finder.flaws[layer][ink]);
    }
}
