/*
 * Finds the cheapest path, among all whose nodes lie on an old one, that draws every pixel which
 * the old one is needed for. Unlike small moves, it can change the opcode or the direction of a
 * whole stretch at once.
 */

#include "fl-moves.h"

enum
{
  MIN_NODES = 4, /* small moves do well enough on shorter paths */
  RUN_MARGIN = 4,
  MAX_STOPS = 1024,
  N_OCTANTS = 8,
  UNREACHED = 10000,
};

/* A pixel of the old path. */
typedef struct
{
  FlPoint at;
  gboolean is_needed;
  FlPathCost path_cost;
  gint16 sources[FL_N_SEGMENT_ENCODINGS]; /* the stop from which each part of the cost was reached,
                                             or -1 */
} Stop;

typedef struct
{
  FlSearch *search;
  int pass;
  int n_stops;
  Stop stops[MAX_STOPS];
} Route;

/* The lines from one stop, in one octant, that meet all the needed stops so far. */
typedef struct
{
  int octant;
  int low, high; /* slopes, inclusive */
  int length;    /* the least that a line must have */
} Cone;

static gboolean
list_stops (Route *self, const FlFigure *path)
{
  self->n_stops = 1;
  self->stops[0].at = path->nodes[0].at;
  for (int node = 1; node < path->n_nodes; node++)
    {
      FlLine line = fl_line_start (path->nodes[node - 1].at, path->nodes[node].at);

      if (self->n_stops + line.length > MAX_STOPS)
        return FALSE;
      while (fl_line_next (&line))
        self->stops[self->n_stops++].at = line.at;
    }
  return TRUE;
}

static void
reverse_stops (Route *self)
{
  for (Stop *a = self->stops, *b = a + self->n_stops - 1; a < b; a++, b--)
    {
      FlPoint at = a->at;

      a->at = b->at;
      b->at = at;
    }
}

/* With the old path taken off the coverage. A pixel that it passes twice is needed the first time.
 */
static void
mark_needed_stops (Route *self)
{
  FlDraft *draft = self->search->draft;
  const FlPass *pass = fl_draft_get_pass (draft, self->pass);
  guint32 seen = fl_draft_take_note (draft);
  gboolean can_start = TRUE;

  for (Stop *stop = self->stops; stop < self->stops + self->n_stops; stop++)
    {
      int index = fl_grid_cell (stop->at);
      guint32 *note = &draft->coverage.cells[pass->layers[0]][index].note;

      stop->is_needed = FALSE;
      for (int i = 0; i < pass->n_layers && *note != seen; i++)
        stop->is_needed |= fl_cell_is_flawed (&draft->coverage.cells[pass->layers[i]][index]);
      *note = seen;

      for (int way = 0; way < FL_N_SEGMENT_ENCODINGS; way++)
        {
          stop->path_cost.bytes[way] = can_start ? FL_PATH_START_BYTES : UNREACHED;
          stop->sources[way] = -1;
        }
      can_start &= !stop->is_needed;
    }
}

/* Turns an offset so that the octant's long axis is x, and both axes count upwards. */
static inline FlPoint
turn_into (int octant, FlPoint from, FlPoint to)
{
  int x = octant & 1 ? from.x - to.x : to.x - from.x;
  int y = octant & 2 ? from.y - to.y : to.y - from.y;

  return octant & 4 ? (FlPoint){ y, x } : (FlPoint){ x, y };
}

/* Keeps the lines that pass through @offset, and returns whether there are any. */
static inline gboolean
narrow (Cone *cone, FlPoint offset)
{
  if (offset.y < 0 || offset.y > offset.x || offset.x == 0)
    return FALSE;
  cone->low =
      MAX (cone->low, (offset.y * FL_SLOPE_ONE - FL_SLOPE_ONE / 2 + offset.x - 1) / offset.x);
  cone->high = MIN (cone->high, (offset.y * FL_SLOPE_ONE + FL_SLOPE_ONE / 2 - 1) / offset.x);
  cone->length = MAX (cone->length, offset.x);
  return cone->low <= cone->high;
}

static inline gboolean
can_end_at (const Cone *cone, FlPoint offset)
{
  return offset.x >= cone->length && offset.y * FL_SLOPE_ONE > (cone->low - 1) * offset.x &&
         offset.y * FL_SLOPE_ONE <= cone->high * offset.x && offset.y >= 0;
}

static gboolean
is_harmless (const Route *self, FlPoint from, FlPoint to)
{
  FlCoverage *coverage = &self->search->draft->coverage;
  const FlPass *pass = &coverage->schedule.passes[self->pass];
  FlTrack track = fl_track_between (from, to);

  coverage->work += track.length / 2;
  for (const guint8 *layer = pass->layers; layer < pass->layers + pass->n_layers; layer++)
    for (int i = 1; i <= track.length; i++)
      {
        const FlCell *cell = &coverage->cells[*layer][fl_track_cell (&track, i)];

        if (fl_cell_is_spoiled_by (cell, self->pass, pass->inks.ink[*layer]))
          return FALSE;
      }
  return TRUE;
}

static inline void
offer_segment (Route *self, int source, Stop *to)
{
  const Stop *from = &self->stops[source];
  FlPathCost path_cost = fl_path_cost_add_segment (from->path_cost, from->at, to->at);
  gboolean is_better = FALSE;

  for (int way = 0; way < FL_N_SEGMENT_ENCODINGS; way++)
    is_better |= path_cost.bytes[way] < to->path_cost.bytes[way];
  if (!is_better || !is_harmless (self, from->at, to->at))
    return;

  for (int way = 0; way < FL_N_SEGMENT_ENCODINGS; way++)
    if (path_cost.bytes[way] < to->path_cost.bytes[way])
      {
        to->path_cost.bytes[way] = path_cost.bytes[way];
        to->sources[way] = source;
      }
}

static void
offer_segments (Route *self, int source, int octant)
{
  Cone cone = { octant, 0, FL_SLOPE_ONE, 1 };
  int target;

  for (target = source + 1; target < self->n_stops; target++)
    {
      Stop *stop = &self->stops[target];
      FlPoint offset = turn_into (octant, self->stops[source].at, stop->at);

      if (stop->is_needed && !narrow (&cone, offset))
        break;
      if (can_end_at (&cone, offset))
        offer_segment (self, source, stop);
    }
  self->search->draft->coverage.work += 2 * (target - source);
}

/* In the middle of a long straight run, no node can do better than one near its ends. */
static gboolean
is_deep_in_run (const Route *self, int number)
{
  FlPoint before, after;

  if (number < RUN_MARGIN || number + RUN_MARGIN >= self->n_stops)
    return FALSE;
  before = self->stops[number - RUN_MARGIN].at;
  after = self->stops[number + RUN_MARGIN].at;
  return (before.x == after.x && ABS (before.y - after.y) == 2 * RUN_MARGIN) ||
         (before.y == after.y && ABS (before.x - after.x) == 2 * RUN_MARGIN);
}

/* Returns the stop at which the cheapest path ends. */
static int
find_route (Route *self)
{
  int end = self->n_stops - 1;

  for (int source = 0; source < self->n_stops - 1; source++)
    if (fl_path_cost_get_total (self->stops[source].path_cost) < UNREACHED &&
        !is_deep_in_run (self, source))
      for (int octant = 0; octant < N_OCTANTS; octant++)
        offer_segments (self, source, octant);

  for (int stop = end; stop > 0 && !self->stops[stop].is_needed; stop--)
    if (fl_path_cost_get_total (self->stops[stop - 1].path_cost) <
        fl_path_cost_get_total (self->stops[end].path_cost))
      end = stop - 1;
  return end;
}

/* The way in which @from has to be ready, for a segment to leave @to ready for @way at its cost. */
static FlSegmentEncoding
trace_way (const Stop *from, const Stop *to, FlSegmentEncoding way)
{
  FlSegmentEncoding earlier;

  for (earlier = 0; earlier < FL_N_SEGMENT_ENCODINGS - 1; earlier++)
    {
      FlPathCost only = { { UNREACHED, UNREACHED, UNREACHED, UNREACHED } };

      only.bytes[earlier] = from->path_cost.bytes[earlier];
      if (fl_path_cost_add_segment (only, from->at, to->at).bytes[way] == to->path_cost.bytes[way])
        break;
    }
  return earlier;
}

static gboolean
try_route (Route *self, const Stop *stop)
{
  FlPoint points[MAX_STOPS];
  int n_points = 0;
  FlSegmentEncoding way = 0;

  while (stop->path_cost.bytes[way] != fl_path_cost_get_total (stop->path_cost))
    way++;
  for (points[n_points++] = stop->at; stop->sources[way] >= 0; points[n_points++] = stop->at)
    {
      const Stop *source = &self->stops[stop->sources[way]];

      way = trace_way (source, stop, way);
      stop = source;
    }
  if (n_points > FL_MAX_NODES)
    return FALSE;

  fl_revision_begin_path (&self->search->revision, self->pass);
  while (n_points > 0)
    fl_revision_add_point (&self->search->revision, points[--n_points]);
  return fl_search_try (self->search);
}

gboolean
fl_move_refit (FlSearch *search)
{
  FlFigure *path = search->here.figure;
  Route route;
  const Stop *end;

  route.search = search;
  route.pass = path->pass;
  if (path->n_nodes < MIN_NODES || !list_stops (&route, path))
    return FALSE;
  if (fl_draft_random_one_in (search->draft, 2))
    reverse_stops (&route);

  fl_revision_drop (&search->revision, path);
  fl_revision_preview_cuts (&search->revision);
  mark_needed_stops (&route);
  fl_changes_roll_back (&search->draft->coverage);

  end = &route.stops[find_route (&route)];
  return (fl_path_cost_get_total (end->path_cost) - path->n_bytes) * FL_BYTE <= search->allowance &&
         try_route (&route, end);
}
