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
  MAX_CRUMB = 3, /* in pixels */
  MAX_GAP = 8,   /* in rows, at the highest setting; twice that to a loose end or the edge */
  MIN_TAIL = 2,
  TAIL_LENGTH = 5, /* how many pixels at a line's end say where it is heading */
};

/* The cosine of the sharpest turn that closing a gap may make. */
#define MIN_AHEAD 0.6
/* A pixel with this much ink counts even if no centre line crosses it, as in an eye. */
#define DARK_COVERAGE 0.31f

typedef struct
{
  guint8 stroke[FL_ROOM_PIXELS]; /* on Detail */
  guint8 gap[FL_ROOM_PIXELS];    /* on Close Gaps, which a bridge needs besides; else 0 */
  guint8 solid[FL_ROOM_PIXELS];  /* on Solids */
  guint8 ink[FL_ROOM_PIXELS];    /* FlTidyStates, of what has been tidied so far */
  float pen;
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

static gboolean
is_on_centre_line (const guint8 *rough, FlPoint at)
{
  return fl_rect_contains (FL_ROOM_RECT, at) && rough[fl_map_index (at)] <= FL_USUAL_SETTING;
}

/* What is dark between two lines is only their edges, and would merge them. */
static gboolean
is_dark_detail (const guint8 *rough, const FlField *tone, FlPoint at)
{
  for (int side = 0; side < FL_N_NEIGHBOURS / 2; side += 2)
    if (is_on_centre_line (rough, fl_map_neighbour (at, side)) &&
        is_on_centre_line (rough, fl_map_neighbour (at, side + FL_N_NEIGHBOURS / 2)))
      return tone->values[fl_map_index (at)] > 2 * DARK_COVERAGE;
  return tone->values[fl_map_index (at)] > DARK_COVERAGE;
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
    else if (first == 1 && is_dark_detail (rough, tone, fl_map_point (i)))
      self->ink[i] = FL_TIDY_DARK;
  fl_tidy_lines (self->ink, tone, self->pen, FL_TIDY_FREELY);
  remove_crumbs (self->ink);
  /* A pixel may now stand in for one beside it, so it shows as early as any of those would. */
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (self->ink[i] == FL_TIDY_LINE)
      self->stroke[i] = CLAMP (get_least_grade_around (rough, fl_map_point (i)), first, last);
}

static gboolean
is_ink (const Grades *self, FlPoint at)
{
  return fl_rect_contains (FL_ROOM_RECT, at) && self->ink[fl_map_index (at)] != FL_TIDY_PAPER;
}

/* Follows a line in from @end as far as a fork. Returns how far, which is 0 if it is no end. */
static int
follow_tail (const Grades *self, FlPoint end, FlPoint *last)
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

          if (is_ink (self, near) && !fl_point_equal (near, before))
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

/* Where the loose @end would go on to, and from which Close Gaps setting. */
static int
find_bridge (const Grades *self, FlPoint end, FlPoint from, FlPoint *target)
{
  const int reach = 2 * MAX_GAP;
  const double heading = atan2 (end.y - from.y, (end.x - from.x) * FL_PIXEL_ASPECT);
  double least = reach;

  FL_FOR_EACH_PIXEL (at, ((FlRect){ end.x - reach, end.y - reach, 2 * reach + 1, 2 * reach + 1 }))
    {
      const gboolean is_outside = !fl_rect_contains (FL_ROOM_RECT, at);
      const double across = (at.x - end.x) * FL_PIXEL_ASPECT, down = at.y - end.y;
      double ahead, width;
      FlPoint last;

      if (fl_point_equal (at, end) || (!is_outside && !is_ink (self, at)))
        continue;
      ahead = cos (atan2 (down, across) - heading);
      if (ahead < MIN_AHEAD)
        continue;
      width = hypot (across, down);
      if (is_outside || follow_tail (self, at, &last) >= MIN_TAIL)
        width /= 2;
      /* Thinning shortens a stroke by the pen. */
      width = (width - self->pen / FL_CELL_HEIGHT) / sqrt (ahead);
      if (width < least)
        {
          least = width;
          *target = at;
        }
    }
  return MAX (1, ceil (least * FL_TRACE_MAX_SETTING / MAX_GAP));
}

/* Always from the left or top, so that two ends that find each other get one bridge. */
static void
draw_bridge (FlPoint a, FlPoint b, guint8 grade, guint8 *grades)
{
  const gboolean is_reversed = fl_map_index (a) > fl_map_index (b);

  for (FlLine line = fl_line_start (is_reversed ? b : a, is_reversed ? a : b);
       fl_line_next (&line) && line.remaining > 0;)
    if (fl_rect_contains (FL_ROOM_RECT, line.at))
      grades[fl_map_index (line.at)] = MIN (grades[fl_map_index (line.at)], grade);
}

typedef struct
{
  guint8 gaps[FL_ROOM_PIXELS], details[FL_ROOM_PIXELS]; /* their grades */
  guint8 is_footing[FL_ROOM_PIXELS];                    /* the loose ends that they stand on */
} Bridges;

static void
mark_footing (Bridges *bridges, FlPoint end)
{
  FL_FOR_EACH_PIXEL (near, fl_rect_intersect (FL_ROOM_RECT, (FlRect){ end.x - 1, end.y - 1, 3, 3 }))
    bridges->is_footing[fl_map_index (near)] = TRUE;
}

static void
plan_bridge (const Grades *self, FlPoint end, int last, Bridges *bridges)
{
  FlPoint from, target = end;
  int grade, detail = self->stroke[fl_map_index (end)];

  if (detail == FL_NEVER || follow_tail (self, end, &from) < MIN_TAIL)
    return;
  grade = find_bridge (self, end, from, &target);
  if (grade > last)
    return;
  if (is_ink (self, target))
    detail = MAX (detail, self->stroke[fl_map_index (target)]);
  /* What the usual settings show is finished, so a later bridge needs more of one of them. */
  if (last > FL_USUAL_SETTING && detail <= FL_USUAL_SETTING)
    grade = MAX (grade, FL_USUAL_SETTING + 1);
  draw_bridge (end, target, grade, bridges->gaps);
  draw_bridge (end, target, detail, bridges->details);
  if (last > FL_USUAL_SETTING)
    return;
  mark_footing (bridges, end);
  if (is_ink (self, target) && follow_tail (self, target, &from) > 0)
    mark_footing (bridges, target);
}

/* Carries loose ends on to the nearest ink ahead, or the room's edge, lest a fill leak there. */
static void
add_bridges (Grades *self, const FlField *tone, int last)
{
  g_autofree Bridges *bridges = g_new0 (Bridges, 1);

  memset (bridges->gaps, FL_NEVER, FL_ROOM_PIXELS);
  memset (bridges->details, FL_NEVER, FL_ROOM_PIXELS);
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    plan_bridge (self, at, last, bridges);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (self->ink[i] != FL_TIDY_PAPER)
      self->ink[i] = bridges->is_footing[i] ? self->ink[i] : FL_TIDY_FIXED;
    else if (bridges->gaps[i] != FL_NEVER)
      {
        self->ink[i] = FL_TIDY_LINE;
        self->gap[i] = bridges->gaps[i];
        self->stroke[i] = bridges->details[i];
      }
  fl_tidy_lines (self->ink, tone, self->pen, FL_TIDY_ONLY_REMOVE);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (self->ink[i] == FL_TIDY_PAPER)
      {
        self->gap[i] = 0;
        self->stroke[i] = FL_NEVER;
      }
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
  Grades *self = g_new0 (Grades, 1);
  guint8 rough[FL_ROOM_PIXELS];

  fl_sketch_grade_solids (sketch, self->solid);
  self->pen = sketch->pen;
  fl_strokes_grade (sketch, rough);
  memset (self->stroke, FL_NEVER, FL_ROOM_PIXELS);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    self->ink[i] = self->solid[i] <= FL_USUAL_SETTING ? FL_TIDY_FIXED : FL_TIDY_PAPER;
  outline_solids (self);
  add_strokes (self, rough, tone, 1, FL_USUAL_SETTING);
  add_bridges (self, tone, FL_USUAL_SETTING);
  add_strokes (self, rough, tone, FL_USUAL_SETTING + 1, FL_TRACE_MAX_SETTING);
  add_bridges (self, tone, FL_TRACE_MAX_SETTING);
  return self;
}

void
fl_line_art_find (const FlScan *scan,
                  const FlTraceSettings *settings,
                  guint8 colours[FL_ROOM_PIXELS])
{
  g_autofree Grades *grades = grade_pixels (scan);

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      const gboolean is_line =
          grades->stroke[i] <= settings->detail && grades->gap[i] <= settings->close_gaps;

      colours[i] = is_line || grades->solid[i] <= settings->solids ? BLACK : FL_CLEAR;
    }
}
