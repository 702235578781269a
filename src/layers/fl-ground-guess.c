/*
 * Guesses a ground from the underside of the art. That is cut into runs wherever it jumps. The
 * lowest run is a foot, and from there outwards so is each run that hangs down as a post or a leg
 * does. Feet are joined into one line unless there is an opening between them.
 */
#include "fl-ground-guess.h"

enum
{
  NO_ART = G_MININT / 2,
  MAX_SLOPE = 3,     /* rows a column; the underside jumps where it is steeper */
  MAX_POST_DROP = 7, /* rows from a fence's lowest rail to the floor */
  MAX_LEDGE = 12, /* rows by which a run beside a foot may be higher, and still be on the floor */
  MAX_POST_RISE = 9, /* rows from one foot to the next, above which that must be a long leg */
  MIN_OPENING = 4,   /* columns */
  MAX_NOTCH = 3,     /* rows by which the underside may leave a straight line upwards */
};

/* The columns from left to right, inclusive. */
typedef struct
{
  int left, right;
  int lowest; /* the column that reaches farthest down */
  gboolean is_foot;
} Run;

typedef struct
{
  int top[FL_ROOM_WIDTH], bottom[FL_ROOM_WIDTH]; /* of each column's art, or NO_ART */
  Run runs[FL_ROOM_WIDTH];
  int n_runs;
} Outline;

static void
measure_columns (Outline *self, const FlSurface *art)
{
  const FlRect area = fl_rect_intersect (art->area, FL_ROOM_RECT);

  for (int x = 0; x < FL_ROOM_WIDTH; x++)
    self->top[x] = self->bottom[x] = NO_ART;
  for (int x = area.x; x < area.x + area.width; x++)
    {
      FlPoint top = { x, area.y }, bottom = { x, area.y + area.height - 1 };

      while (bottom.y >= top.y && *fl_surface_at (art, FL_LAYER_VISUAL, bottom) == FL_CLEAR)
        bottom.y--;
      if (bottom.y < top.y)
        continue;
      while (*fl_surface_at (art, FL_LAYER_VISUAL, top) == FL_CLEAR)
        top.y++;
      self->top[x] = top.y;
      self->bottom[x] = bottom.y;
    }
}

static int
get_bottom (const Outline *self, int x)
{
  return x >= 0 && x < FL_ROOM_WIDTH ? self->bottom[x] : NO_ART;
}

static void
find_runs (Outline *self)
{
  self->n_runs = 0;
  for (int x = 0; x < FL_ROOM_WIDTH; x++)
    {
      Run *run;

      if (self->bottom[x] == NO_ART)
        continue;
      if (self->n_runs == 0 || ABS (self->bottom[x] - get_bottom (self, x - 1)) > MAX_SLOPE)
        self->runs[self->n_runs++] = (Run){ x, x, x, FALSE };
      run = &self->runs[self->n_runs - 1];
      run->right = x;
      if (self->bottom[x] > self->bottom[run->lowest])
        run->lowest = x;
    }
}

/* The last column of @run in @direction, which is -1 or 1. */
static int
get_end (const Run *run, int direction)
{
  return direction < 0 ? run->left : run->right;
}

/* How far @run hangs below what is beside it in @direction. Negative if that is lower. */
static int
measure_drop (const Outline *self, const Run *run, int direction)
{
  const int end = get_end (run, direction);
  const int beside = get_bottom (self, end + direction);

  return self->bottom[run->lowest] - (beside == NO_ART ? self->top[run->lowest] - 1 : beside);
}

static gboolean
is_ledge (const Outline *self, const Run *foot, const Run *run, int direction, int max_rise)
{
  const int from = get_end (foot, direction), to = get_end (run, -direction);

  return to == from + direction && self->bottom[from] - self->bottom[to] <= max_rise;
}

/* On a slope a post can be so little below the rail that the two are one run, which then dips. */
static gboolean
dips (const Outline *self, const Run *run, int direction)
{
  for (int x = run->left; x < run->right; x++)
    if ((self->bottom[x + 1] - self->bottom[x]) * direction > 0)
      return TRUE;
  return FALSE;
}

static gboolean
ends_in_drop (const Outline *self, const Run *run, int direction)
{
  const int end = get_end (run, direction);

  return self->bottom[end] > get_bottom (self, end + direction);
}

/* Whether @run, which lies in @direction from @foot, is a post or a leg on the same floor. */
static gboolean
is_next_foot (const Outline *self, const Run *foot, const Run *run, int direction)
{
  const int from = get_end (foot, direction);
  const int rise =
      MIN (self->bottom[foot->lowest], self->bottom[from] + MAX_SLOPE) - self->bottom[run->lowest];
  const int leg = measure_drop (self, run, -direction);

  if (!ends_in_drop (self, run, direction))
    return FALSE;
  if (!ends_in_drop (self, run, -direction))
    return is_ledge (self, foot, run, direction, MAX_POST_DROP) && dips (self, run, direction);
  return rise <= MAX_SLOPE * (ABS (run->lowest - from) + 1) &&
         (rise <= MAX_POST_RISE || 3 * leg >= 2 * rise);
}

/* Leaves out the rail before the last dip in @direction. */
static void
trim_to_post (const Outline *self, Run *run, int direction)
{
  int x = get_end (run, direction);

  while (self->bottom[x] <= self->bottom[x - direction])
    x -= direction;
  *(direction > 0 ? &run->left : &run->right) = run->lowest = x;
}

/* Wider than a post or a thin trunk. */
static gboolean
is_wide (const Run *run)
{
  return run->right - run->left >= 2 * MIN_OPENING;
}

static void
find_feet_from (Outline *self, int start, int direction)
{
  int last = start;

  for (int i = start + direction; i >= 0 && i < self->n_runs; i += direction)
    if (is_next_foot (self, &self->runs[last], &self->runs[i], direction))
      {
        if (!ends_in_drop (self, &self->runs[i], -direction))
          trim_to_post (self, &self->runs[i], direction);
        self->runs[i].is_foot = TRUE;
        last = i;
      }

  /* A wall goes on beyond its doorstep, but a fence's rail ends in the air after a few columns. */
  start = last + direction;
  if (start >= 0 && start < self->n_runs && is_wide (&self->runs[start]) &&
      is_ledge (self, &self->runs[last], &self->runs[start], direction,
                is_wide (&self->runs[last]) ? MAX_LEDGE : MAX_POST_DROP - 1))
    self->runs[start].is_foot = TRUE;
}

/* The value at @x of the straight line through @values at @left and @right. */
static double
interpolate (const int *values, int left, int right, int x)
{
  return values[left] + (double) (values[right] - values[left]) * (x - left) / (right - left);
}

/* A fence that bends away rises at its top too. A table's back leg or a hanging lamp does not. */
static gboolean
is_recessed (const Outline *self, const Run *left, const Run *run, const Run *right)
{
  const int x = run->lowest;
  const double rise = interpolate (self->bottom, left->lowest, right->lowest, x) - self->bottom[x];
  const double top_rise = interpolate (self->top, left->lowest, right->lowest, x) - self->top[x];
  const int gap = MIN (run->left - left->right, right->left - run->right);

  return rise > MAX_NOTCH &&
         (top_rise < rise / 2 || (gap < rise && run->right - run->left < MIN_OPENING));
}

/* Leaves only the feet among the runs. */
static void
keep_feet (Outline *self)
{
  Run *runs = self->runs;
  int lowest = 0, n_feet = 0;

  for (int i = 0; i < self->n_runs; i++)
    if (self->bottom[runs[i].lowest] > self->bottom[runs[lowest].lowest])
      lowest = i;
  runs[lowest].is_foot = TRUE;
  find_feet_from (self, lowest, -1);
  find_feet_from (self, lowest, 1);

  for (int i = 0; i < self->n_runs; i++)
    if (runs[i].is_foot)
      {
        while (n_feet >= 2 && is_recessed (self, &runs[n_feet - 2], &runs[n_feet - 1], &runs[i]))
          n_feet--;
        runs[n_feet++] = runs[i];
      }
  self->n_runs = n_feet;
}

static gboolean
has_opening (const Outline *self, const Run *left, const Run *right, FlEgoSize ego)
{
  int width = 0;

  for (int x = left->right + 1; x < right->left; x++)
    {
      const double floor = interpolate (self->bottom, left->lowest, right->lowest, x);

      width = floor - self->bottom[x] >= 0.75 * ego.height ? width + 1 : 0;
      if (width >= MIN (ego.width, MIN_OPENING))
        return TRUE;
    }
  return FALSE;
}

/* The index of the point between two others that the line between them must bend for, or 0. */
static int
find_bend (const FlPoint *points, int first, int last)
{
  const double slope =
      (double) (points[last].y - points[first].y) / (points[last].x - points[first].x);
  double deepest = 1, highest = -MAX_NOTCH;
  int below = 0, above = 0;

  for (int i = first + 1; i < last; i++)
    {
      const double offset = points[i].y - points[first].y - slope * (points[i].x - points[first].x);

      if (offset > deepest)
        {
          deepest = offset;
          below = i;
        }
      if (offset < highest)
        {
          highest = offset;
          above = i;
        }
    }
  return below != 0 ? below : above;
}

/* Keeps to the lowest of @points, and passes under small notches. Overwrites @points. */
static FlGroundPiece *
fit_line (FlPoint *points, int n_points)
{
  gboolean is_kept[FL_ROOM_WIDTH] = { TRUE };
  int n_kept = 0;

  is_kept[n_points - 1] = TRUE;
  for (int first = 0; first < n_points - 1;)
    {
      int last = first + 1, bend;

      while (!is_kept[last])
        last++;
      bend = find_bend (points, first, last);
      if (bend != 0)
        is_kept[bend] = TRUE;
      else
        first = last;
    }
  for (int i = 0; i < n_points; i++)
    if (is_kept[i])
      points[n_kept++] = points[i];
  return fl_ground_piece_new (FL_GROUND_LINE, points, n_kept);
}

GPtrArray *
fl_ground_guess (const FlSurface *art, FlEgoSize ego)
{
  g_return_val_if_fail (art != NULL, NULL);

  GPtrArray *ground = fl_ground_new ();
  FlPoint points[FL_ROOM_WIDTH];
  Outline outline;
  int n_points = 0;

  measure_columns (&outline, art);
  find_runs (&outline);
  if (outline.n_runs > 0)
    keep_feet (&outline);
  for (int i = 0; i < outline.n_runs; i++)
    {
      const Run *foot = &outline.runs[i];

      for (int x = foot->left; x <= foot->right; x++)
        points[n_points++] = (FlPoint){ x, outline.bottom[x] };
      if (n_points > 0 && (i + 1 == outline.n_runs || has_opening (&outline, foot, foot + 1, ego)))
        {
          g_ptr_array_add (ground, fit_line (points, n_points));
          n_points = 0;
        }
    }
  return ground;
}

GPtrArray *
fl_object_dup_ground (const FlObject *self, const FlSurface *shapes)
{
  GPtrArray *ground;

  g_return_val_if_fail (self != NULL, NULL);

  if (self->ground->len == 0)
    return fl_ground_guess (shapes, self->ego);
  ground = fl_ground_new ();
  for (guint i = 0; i < self->ground->len; i++)
    g_ptr_array_add (ground, fl_node_ref (fl_ground_piece_at (self->ground, i)));
  return ground;
}
