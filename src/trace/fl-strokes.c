/* Judges which centre lines matter, and lays them on the room's pixels. */

#include "fl-strokes.h"

#include "fl-pixel-map.h"
#include "fl-skeleton.h"

#include <math.h>

/* A stroke's strength is its contrast, weighed by its length. This one shows at the usual Detail.
 */
#define USUAL_STRENGTH 0.19
#define SETTINGS_PER_HALVING 22
/* Lengths in the scan's pixels. */
#define USUAL_LENGTH 25.0
#define LONG_LENGTH 64.0
#define MAX_LINK 6
#define MAX_STIPPLE 16
#define SMOOTHING_RADIUS 3
#define MIN_RULING 12
/* Ruled lines are paler than this, and slope less than this. */
#define RULING_TONE 0.3
#define RULING_SLOPE 0.12
/* What a step to another column or row costs, in squared pixels of error at one point. */
#define COLUMN_STEP_COST 1.5
#define ROW_STEP_COST 1.5

static gboolean
is_along_axis (const FlCentreLine *line)
{
  const FlImagePoint first = g_array_index (line->points, FlImagePoint, 0);
  const FlImagePoint last = g_array_index (line->points, FlImagePoint, line->points->len - 1);
  const double across = fabs (last.x - first.x), down = fabs (last.y - first.y);

  return MAX (across, down) >= MIN_RULING &&
         MIN (across, down) <= RULING_SLOPE * MAX (across, down);
}

/* Hatching and stipple are short, and have little contrast since they crowd each other. */
static double
measure_strength (const FlCentreLine *line, const FlSketch *sketch)
{
  const int length = line->points->len;
  double contrast = 0, tone = 0, strength;

  for (int i = 0; i < length; i++)
    {
      const FlImagePoint at = g_array_index (line->points, FlImagePoint, i);
      const int index = (int) at.y * FL_SCAN_WIDTH + (int) at.x;

      contrast += MAX (sketch->ridge->values[index], sketch->solid->values[index]) / length;
      tone += sketch->tone->values[index] / length;
    }
  strength = contrast * cbrt (MIN (length, LONG_LENGTH) / USUAL_LENGTH);
  if (line->passed->len == 0 && length < MAX_STIPPLE)
    strength = MIN (strength, USUAL_STRENGTH * length / MAX_STIPPLE);
  return tone < RULING_TONE && is_along_axis (line) ? strength / 2 : strength;
}

static guint8
grade_strength (double strength)
{
  const double grade =
      FL_USUAL_SETTING + SETTINGS_PER_HALVING * log2 (USUAL_STRENGTH / MAX (strength, 1e-6));

  return CLAMP (ceil (grade), 1, FL_TRACE_MAX_SETTING);
}

/* One coordinate of each point, smoothed, in pixels of the room. */
static double *
smooth_coordinate (const GArray *points, gboolean is_x)
{
  const int reach = SMOOTHING_RADIUS, last = points->len - 1;
  double *values = g_new0 (double, points->len);

  for (int i = 0; i <= last; i++)
    {
      const int radius = MIN (reach, MIN (i, last - i));

      for (int near = -radius; near <= radius; near++)
        {
          const FlImagePoint at = g_array_index (points, FlImagePoint, i + near);

          values[i] += (is_x ? at.x / FL_CELL_WIDTH : at.y / FL_CELL_HEIGHT) *
                       (radius + 1 - ABS (near)) / ((radius + 1) * (radius + 1));
        }
    }
  return values;
}

/*
 * Rounds @values to pixels below @limit, with the least squared error plus @step_cost for each
 * step (Viterbi's algorithm). So an upright that wavers between two columns keeps to one.
 */
static int *
round_steadily (const double *values, int length, double step_cost, int limit)
{
  enum
  {
    N_CHOICES = 3 /* the pixel that a value lies in, and one to each side */
  };
  g_autofree guint8 *came_from = g_new0 (guint8, length * N_CHOICES);
  int *pixels = g_new (int, length), choice = 0;
  double costs[N_CHOICES] = { 0 };

  for (int i = 0; i < length; i++)
    {
      const int shift = (int) values[i] - (int) values[MAX (i - 1, 0)];
      double next[N_CHOICES];

      for (int to = 0; to < N_CHOICES; to++)
        {
          const double error = floor (values[i]) + to - 0.5 - values[i];

          next[to] = G_MAXDOUBLE;
          for (int from = 0; from < N_CHOICES; from++)
            {
              const double cost = costs[from] + error * error + step_cost * ABS (shift + to - from);

              if (cost < next[to])
                {
                  next[to] = cost;
                  came_from[i * N_CHOICES + to] = from;
                }
            }
        }
      memcpy (costs, next, sizeof costs);
    }
  for (int i = 1; i < N_CHOICES; i++)
    if (costs[i] < costs[choice])
      choice = i;
  for (int i = length - 1; i >= 0; choice = came_from[i-- * N_CHOICES + choice])
    pixels[i] = CLAMP ((int) values[i] + choice - 1, 0, limit - 1);
  return pixels;
}

static void
draw_line (guint8 *grades, FlPoint from, FlPoint to, guint8 grade)
{
  FlLine line = fl_line_start (from, to);

  do
    grades[fl_map_index (line.at)] = MIN (grades[fl_map_index (line.at)], grade);
  while (fl_line_next (&line));
}

/* Where the strongest line through a junction passed it. */
typedef struct
{
  FlPoint at;
  guint8 grade; /* 0 until a line has */
} Anchor;

static void
draw_stroke (const FlCentreLine *line, guint8 grade, Anchor *anchors, guint8 *grades)
{
  const int length = line->points->len;
  g_autofree double *across = smooth_coordinate (line->points, TRUE);
  g_autofree double *down = smooth_coordinate (line->points, FALSE);
  g_autofree int *x = round_steadily (across, length, COLUMN_STEP_COST, FL_ROOM_WIDTH);
  g_autofree int *y = round_steadily (down, length, ROW_STEP_COST, FL_ROOM_HEIGHT);

  for (int i = 1; i < length; i++)
    draw_line (grades, (FlPoint){ x[i - 1], y[i - 1] }, (FlPoint){ x[i], y[i] }, grade);
  /* Lines that met are joined again, in case rounding parted them. */
  for (guint i = 0; i < line->passed->len; i++)
    {
      const FlPassage passage = g_array_index (line->passed, FlPassage, i);
      const FlPoint at = { x[passage.point], y[passage.point] };
      Anchor *anchor = &anchors[passage.junction];

      if (anchor->grade == 0)
        *anchor = (Anchor){ at, grade };
      else
        draw_line (grades, at, anchor->at, MAX (grade, anchor->grade));
    }
}

void
fl_strokes_grade (const FlSketch *sketch, guint8 grades[FL_ROOM_PIXELS])
{
  g_autofree guint8 *mask = fl_sketch_dup_strokes (sketch);
  int n_junctions;
  g_autoptr (GPtrArray) lines =
      fl_skeleton_find (mask, MAX (MAX_LINK, 2 * sketch->pen), &n_junctions);
  g_autofree Anchor *anchors = g_new0 (Anchor, n_junctions);
  g_autofree guint8 *line_grades = g_new (guint8, lines->len);

  memset (grades, FL_NEVER, FL_ROOM_PIXELS);
  for (guint i = 0; i < lines->len; i++)
    line_grades[i] = grade_strength (measure_strength (g_ptr_array_index (lines, i), sketch));
  for (int grade = 1; grade <= FL_TRACE_MAX_SETTING; grade++)
    for (guint i = 0; i < lines->len; i++)
      {
        const FlCentreLine *line = g_ptr_array_index (lines, i);

        /* A short link shows as soon as both the lines that it joins do. */
        if (line_grades[i] > grade && line->points->len <= MAX_LINK &&
            anchors[line->junctions[0]].grade != 0 && anchors[line->junctions[1]].grade != 0)
          line_grades[i] = grade;
        if (line_grades[i] == grade)
          draw_stroke (line, grade, anchors, grades);
      }
}
