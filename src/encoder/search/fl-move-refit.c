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
  MAX_WAYPOINTS = 1024,
  N_OCTANTS = 8,
  UNREACHED = 10000,
};

/* A pixel of the old path. */
typedef struct
{
  FlPoint at;
  gboolean is_needed;
  FlPathCost path_cost;
  gint16 sources[FL_N_SEGMENT_ENCODINGS]; /* each encoding's previous waypoint, or -1 */
} Waypoint;

typedef struct
{
  FlSearch *search;
  int pass;
  int n_waypoints;
  Waypoint waypoints[MAX_WAYPOINTS];
} Route;

/* The lines from one waypoint, in one octant, that meet all the needed waypoints so far. */
typedef struct
{
  int octant;
  int low, high; /* slopes, inclusive */
  int length;    /* the least that a line must have */
} Cone;

static gboolean
list_waypoints (Route *self, const FlFigure *path)
{
  self->n_waypoints = 1;
  self->waypoints[0].at = path->nodes[0].at;
  for (int node = 1; node < path->n_nodes; node++)
    {
      FlLine line = fl_line_start (path->nodes[node - 1].at, path->nodes[node].at);

      if (self->n_waypoints + line.length > MAX_WAYPOINTS)
        return FALSE;
      while (fl_line_next (&line))
        self->waypoints[self->n_waypoints++].at = line.at;
    }
  return TRUE;
}

static void
reverse_waypoints (Route *self)
{
  for (Waypoint *a = self->waypoints, *b = a + self->n_waypoints - 1; a < b; a++, b--)
    {
      FlPoint at = a->at;

      a->at = b->at;
      b->at = at;
    }
}

/* The old path must be off the coverage. Of two visits to a pixel, the first is needed. */
static void
mark_needed_waypoints (Route *self)
{
  FlDraft *draft = self->search->draft;
  const FlPass *pass = fl_draft_get_pass (draft, self->pass);
  guint32 seen = fl_draft_new_visit_mark (draft);
  gboolean can_start = TRUE;

  for (Waypoint *waypoint = self->waypoints; waypoint < self->waypoints + self->n_waypoints;
       waypoint++)
    {
      int index = fl_grid_cell (waypoint->at);
      guint32 *visit_mark = &draft->coverage.cells[pass->layers[0]][index].visit_mark;

      waypoint->is_needed = FALSE;
      for (int i = 0; i < pass->n_layers && *visit_mark != seen; i++)
        waypoint->is_needed |= fl_cell_is_flawed (&draft->coverage.cells[pass->layers[i]][index]);
      *visit_mark = seen;

      for (int encoding = 0; encoding < FL_N_SEGMENT_ENCODINGS; encoding++)
        {
          waypoint->path_cost.bytes[encoding] = can_start ? FL_PATH_START_BYTES : UNREACHED;
          waypoint->sources[encoding] = -1;
        }
      can_start &= !waypoint->is_needed;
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
  FlPixelRun pixel_run = fl_pixel_run_between (from, to);

  coverage->work += pixel_run.length / 2;
  for (const guint8 *layer = pass->layers; layer < pass->layers + pass->n_layers; layer++)
    for (int i = 1; i <= pixel_run.length; i++)
      {
        const FlCell *cell = &coverage->cells[*layer][fl_pixel_run_cell (&pixel_run, i)];

        if (fl_cell_is_spoiled_by (cell, self->pass, pass->inks.ink[*layer]))
          return FALSE;
      }
  return TRUE;
}

static inline void
offer_segment (Route *self, int source, Waypoint *to)
{
  const Waypoint *from = &self->waypoints[source];
  FlPathCost path_cost = fl_path_cost_add_segment (from->path_cost, from->at, to->at);
  gboolean is_better = FALSE;

  for (int encoding = 0; encoding < FL_N_SEGMENT_ENCODINGS; encoding++)
    is_better |= path_cost.bytes[encoding] < to->path_cost.bytes[encoding];
  if (!is_better || !is_harmless (self, from->at, to->at))
    return;

  for (int encoding = 0; encoding < FL_N_SEGMENT_ENCODINGS; encoding++)
    if (path_cost.bytes[encoding] < to->path_cost.bytes[encoding])
      {
        to->path_cost.bytes[encoding] = path_cost.bytes[encoding];
        to->sources[encoding] = source;
      }
}

static void
offer_segments (Route *self, int source, int octant)
{
  Cone cone = { octant, 0, FL_SLOPE_ONE, 1 };
  int target;

  for (target = source + 1; target < self->n_waypoints; target++)
    {
      Waypoint *waypoint = &self->waypoints[target];
      FlPoint offset = turn_into (octant, self->waypoints[source].at, waypoint->at);

      if (waypoint->is_needed && !narrow (&cone, offset))
        break;
      if (can_end_at (&cone, offset))
        offer_segment (self, source, waypoint);
    }
  self->search->draft->coverage.work += 2 * (target - source);
}

/* In the middle of a long straight run, no node can do better than one near its ends. */
static gboolean
is_deep_in_run (const Route *self, int number)
{
  FlPoint before, after;

  if (number < RUN_MARGIN || number + RUN_MARGIN >= self->n_waypoints)
    return FALSE;
  before = self->waypoints[number - RUN_MARGIN].at;
  after = self->waypoints[number + RUN_MARGIN].at;
  return (before.x == after.x && ABS (before.y - after.y) == 2 * RUN_MARGIN) ||
         (before.y == after.y && ABS (before.x - after.x) == 2 * RUN_MARGIN);
}

/* Returns the waypoint at which the cheapest path ends. */
static int
find_route (Route *self)
{
  int end = self->n_waypoints - 1;

  for (int source = 0; source < self->n_waypoints - 1; source++)
    if (fl_path_cost_get_total (self->waypoints[source].path_cost) < UNREACHED &&
        !is_deep_in_run (self, source))
      for (int octant = 0; octant < N_OCTANTS; octant++)
        offer_segments (self, source, octant);

  for (int waypoint = end; waypoint > 0 && !self->waypoints[waypoint].is_needed; waypoint--)
    if (fl_path_cost_get_total (self->waypoints[waypoint - 1].path_cost) <
        fl_path_cost_get_total (self->waypoints[end].path_cost))
      end = waypoint - 1;
  return end;
}

/* The encoding that @from must be ready for, so that a segment reaches @to ready for @encoding. */
static FlSegmentEncoding
trace_encoding (const Waypoint *from, const Waypoint *to, FlSegmentEncoding encoding)
{
  FlSegmentEncoding earlier;

  for (earlier = 0; earlier < FL_N_SEGMENT_ENCODINGS - 1; earlier++)
    {
      FlPathCost only = { { UNREACHED, UNREACHED, UNREACHED, UNREACHED } };

      only.bytes[earlier] = from->path_cost.bytes[earlier];
      if (fl_path_cost_add_segment (only, from->at, to->at).bytes[encoding] ==
          to->path_cost.bytes[encoding])
        break;
    }
  return earlier;
}

static gboolean
try_route (Route *self, const Waypoint *waypoint)
{
  FlPoint points[MAX_WAYPOINTS];
  int n_points = 0;
  FlSegmentEncoding encoding = 0;

  while (waypoint->path_cost.bytes[encoding] != fl_path_cost_get_total (waypoint->path_cost))
    encoding++;
  for (points[n_points++] = waypoint->at; waypoint->sources[encoding] >= 0;
       points[n_points++] = waypoint->at)
    {
      const Waypoint *source = &self->waypoints[waypoint->sources[encoding]];

      encoding = trace_encoding (source, waypoint, encoding);
      waypoint = source;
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
  const Waypoint *end;

  route.search = search;
  route.pass = path->pass;
  if (path->n_nodes < MIN_NODES || !list_waypoints (&route, path))
    return FALSE;
  if (fl_draft_random_one_in (search->draft, 2))
    reverse_waypoints (&route);

  fl_revision_drop (&search->revision, path);
  fl_revision_preview_cuts (&search->revision);
  mark_needed_waypoints (&route);
  fl_changes_roll_back (&search->draft->coverage);

  end = &route.waypoints[find_route (&route)];
  return (fl_path_cost_get_total (end->path_cost) - path->n_bytes) * FL_BYTE_COST <=
             search->allowance &&
         try_route (&route, end);
}
