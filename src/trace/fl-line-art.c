/*
 * Each pixel gets a grade: the setting from which it is black. Grades do not depend on the
 * settings, so raising one can only add black.
 */

#include "fl-line-art.h"

#include "fl-components.h"
#include "fl-mask.h"
#include "fl-strokes.h"
#include "fl-tidy.h"

#include <math.h>

enum
{
  BLACK = 0,
  MAX_CRUMB = 3,   /* in pixels */
  TAIL_LENGTH = 5, /* how many pixels at a line's end say where it is heading */
};
#define MAX_GAP ((int) 10) /* in rows, at the highest setting */

/* The cosine of the sharpest turn that closing a gap may make. */
#define MIN_AHEAD 0.5

typedef struct
{
  guint8 stroke[FL_ROOM_PIXELS]; /* on Detail */
  guint8 solid[FL_ROOM_PIXELS];  /* on Solids */
  guint8 ink[FL_ROOM_PIXELS];    /* FlTidyStates, of what has been tidied so far */
} Grades;

static guint8
get_least_grade_around (const guint8 *grades, FlPoint at)
{
  guint8 least = FL_NEVER;

  FL_FOR_EACH_PIXEL (near, fl_rect_intersect (FL_ROOM_RECT, (FlRect){ at.x - 1, at.y - 1, 3, 3 }))
    least = MIN (least, grades[fl_map_index (near)]);
  return least;
}

static void
remove_crumbs (guint8 *ink)
{
  g_autoptr (FlComponents) pieces = fl_components_new (ink, G_MAXUINT8, FL_JOIN_CORNERS);

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (ink[i] == FL_TIDY_LINE && fl_components_get (pieces, pieces->label[i])->size <= MAX_CRUMB)
      ink[i] = FL_TIDY_PAPER;
}

/* Adds the @rough strokes with grades from @first to @last, and tidies them round the earlier. */
static void
add_strokes (Grades *self, const guint8 *rough, const FlField *tone, int first, int last)
{
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (self->ink[i] != FL_TIDY_PAPER)
      self->ink[i] = FL_TIDY_FIXED;
    else if (rough[i] >= first && rough[i] <= last)
      self->ink[i] = FL_TIDY_LINE;
  fl_tidy_lines (self->ink, tone);
  remove_crumbs (self->ink);
  /* A pixel may now stand in for one beside it, so it shows as early as any of those would. */
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (self->ink[i] == FL_TIDY_LINE)
      self->stroke[i] = CLAMP (get_least_grade_around (rough, fl_map_point (i)), first, last);
}

/* The grade of the ink at @at, where solids count as always there. */
static guint8
get_grade (const Grades *self, FlPoint at)
{
  if (!fl_rect_contains (FL_ROOM_RECT, at))
    return FL_NEVER;
  return self->solid[fl_map_index (at)] <= FL_USUAL_SETTING ? 1 : self->stroke[fl_map_index (at)];
}

/* Follows a line in from @end as far as a fork, among the pixels that show at @detail. */
static int
follow_tail (const Grades *self, FlPoint end, int detail, FlPoint *last)
{
  FlPoint before = end;
  int length = 0;

  for (*last = end; length < TAIL_LENGTH; length++)
    {
      FlPoint next = *last;
      int n_ways = 0;

      for (int side = 0; side < FL_N_NEIGHBOURS; side++)
        {
          const FlPoint near = fl_map_neighbour (*last, side);

          if (get_grade (self, near) <= detail && !fl_point_equal (near, before))
            {
              next = near;
              n_ways++;
            }
        }
      if (n_ways != 1)
        break;
      before = *last;
      *last = next;
    }
  return length;
}

/* Carries a loose end on to the nearest ink ahead, or the room's edge, lest a fill leak there. */
static void
close_gap (const Grades *self, FlPoint end, const FlTraceSettings *settings, guint8 *colours)
{
  const int detail = MAX (get_grade (self, end), FL_USUAL_SETTING);
  const FlRect near = { end.x - MAX_GAP, end.y - MAX_GAP, 2 * MAX_GAP + 1, 2 * MAX_GAP + 1 };
  double least = G_MAXDOUBLE, heading;
  FlPoint from, target = end;

  if (follow_tail (self, end, detail, &from) < 3)
    return;
  heading = atan2 (end.y - from.y, (end.x - from.x) * FL_PIXEL_ASPECT);
  FL_FOR_EACH_PIXEL (at, near)
    if (!fl_point_equal (at, end) &&
        (get_grade (self, at) <= detail || !fl_rect_contains (FL_ROOM_RECT, at)))
      {
        const double across = (at.x - end.x) * FL_PIXEL_ASPECT, down = at.y - end.y;
        const double ahead = cos (atan2 (down, across) - heading);

        if (ahead > MIN_AHEAD && hypot (across, down) / sqrt (ahead) < least)
          {
            least = hypot (across, down) / sqrt (ahead);
            target = at;
          }
      }
  if (least * FL_TRACE_MAX_SETTING > MAX_GAP * settings->close_gaps ||
      (fl_rect_contains (FL_ROOM_RECT, target) && get_grade (self, target) > settings->detail))
    return;
  for (FlLine line = fl_line_start (end, target); fl_line_next (&line);)
    if (fl_rect_contains (FL_ROOM_RECT, line.at))
      colours[fl_map_index (line.at)] = BLACK;
}

/* With Solids turned down, a solid leaves its outline. */
static void
outline_solids (Grades *self)
{
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    for (int side = 0; side < FL_N_NEIGHBOURS; side += 2)
      {
        const FlPoint near = fl_map_neighbour (at, side);

        if (self->solid[fl_map_index (at)] <= FL_USUAL_SETTING &&
            fl_rect_contains (FL_ROOM_RECT, near) &&
            self->solid[fl_map_index (near)] > FL_USUAL_SETTING)
          self->stroke[fl_map_index (at)] = 1;
      }
}

static Grades *
grade_pixels (const FlScan *scan)
{
  g_autoptr (FlSketch) sketch = fl_sketch_new (scan);
  g_autoptr (FlField) tone = fl_sketch_measure_coverage (sketch);
  Grades *self = g_new (Grades, 1);
  guint8 rough[FL_ROOM_PIXELS];

  fl_sketch_grade_solids (sketch, self->solid);
  fl_strokes_grade (sketch, rough);
  memset (self->stroke, FL_NEVER, FL_ROOM_PIXELS);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      self->ink[i] = self->solid[i] <= FL_USUAL_SETTING ? FL_TIDY_FIXED : FL_TIDY_PAPER;
      if (tone->values[i] > 0.4f)
        rough[i] = MIN (rough[i], FL_USUAL_SETTING);
    }
  outline_solids (self);
  add_strokes (self, rough, tone, 1, FL_USUAL_SETTING);
  add_strokes (self, rough, tone, FL_USUAL_SETTING + 1, FL_TRACE_MAX_SETTING);
  return self;
}

void
fl_line_art_find (const FlScan *scan,
                  const FlTraceSettings *settings,
                  guint8 colours[FL_ROOM_PIXELS])
{
  g_autofree Grades *grades = grade_pixels (scan);

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    colours[i] = grades->stroke[i] <= settings->detail || grades->solid[i] <= settings->solids
                     ? BLACK
                     : FL_CLEAR;
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (grades->stroke[i] <= settings->detail)
      close_gap (grades, fl_map_point (i), settings, colours);
}
