/* Grows a path from each flaw in turn, at both ends, by the lines that mend the most for a byte. */

#include "draft/fl-revision.h"
#include "fl-casting.h"
#include "fl-stages.h"

enum
{
  RECASTS = 2,
  RECAST_MIN = 5,  /* the mended cells that make a line worth starting from its far end */
  BORDER_IDLE = 4, /* see FlCast for these three */
  DETAIL_IDLE = 6,
  BYTE_WORTH = 48,
  LEAST = 2,      /* the cells that a path must mend */
  PAIR_LEAST = 8, /* the same, on two layers at once */
};

typedef struct
{
  FlDraft *draft;
  const FlPlan *plan;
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
                  .max_idle = plugs_only ? BORDER_IDLE : DETAIL_IDLE,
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

/* Goes from the last pass to the first, so that each knows what will hide it. */
static void
find_layer_paths (const Finder *self, const guint8 *passes, gboolean plugs_only)
{
  const FlSchedule *schedule = &self->draft->sheets.schedule;

  for (int pass = FL_PASS_PAPER - 1; pass > self->plan->start; pass--)
    {
      if (memchr (passes, pass, FL_N_COLOURS) == NULL ||
          g_cancellable_is_cancelled (self->draft->cancellable))
        continue;
      /* Lines that serve two layers get the first pick. */
      for (int pair = pass - 1; pair > self->plan->start && schedule->passes[pair].n_layers > 1;
           pair--)
        find_pass_paths (self, pair, plugs_only, PAIR_LEAST);
      find_pass_paths (self, pass, plugs_only, LEAST);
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
  Finder finder = { .draft = draft, .plan = plan };
  guint8 border_menders[FL_N_LAYERS][FL_N_COLOURS];

  /* Blank ink has no borders, so its details are the first that can mend it. */
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (int ink = 0; ink < FL_N_COLOURS; ink++)
      border_menders[layer][ink] =
          plan->borders[layer][ink] != 0 ? plan->borders[layer][ink] : plan->details[layer][ink];

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      list_flaws (&finder, layer);
      finder.menders = border_menders;
      find_layer_paths (&finder, plan->borders[layer], TRUE);
      finder.menders = plan->details;
      find_layer_paths (&finder, plan->details[layer], FALSE);
      for (int ink = 0; ink < FL_N_COLOURS; ink++)
        g_array_unref (finder.flaws[layer][ink]);
    }
}
