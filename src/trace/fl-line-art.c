/* Finds what is darker than the paper, thins it to its darkest pixels, and closes the breaks. */

#include "fl-line-art.h"

#include "fl-components.h"
#include "fl-darkness.h"
#include "fl-mask.h"
#include <math.h>

enum
{
  INK = 0,
  N_LEVELS = G_MAXUINT8 + 1,
  MAX_HOLE = 3,    /* in pixels: one that is left where a line was gone over twice */
  MAX_SPUR = 2,    /* in pixels */
  TAIL_LENGTH = 5, /* how many pixels at a line's end say where it is heading */
  MAX_BREAK = 7,   /* in rows */
};

/* Ranks among all pixels, by darkness: most of a sketch is paper. */
#define PALEST_PAPER_RANK 0.03
#define PAPER_RANK 0.3
/* The rank of a typical line, among the pixels that are too dark for paper. */
#define LINE_RANK 0.7
/* How dark a line's faintest stretch may be, as a part of what it takes to be sure of one. */
#define FAINT_SHARE 0.55
/* The cosine of the sharpest turn that closing a break may make. */
#define MIN_AHEAD 0.4

/* The darkness at @fraction of the way up those pixels that are darker than @above. */
static int
get_percentile (const FlDarkness *darkness, int above, double fraction)
{
  int counts[N_LEVELS] = { -darkness->n_beyond }, total = 0, level = above + 1;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    counts[darkness->peak[i]]++;
  for (int i = level; i < N_LEVELS; i++)
    total += counts[i];
  for (int passed = 0; level < G_MAXUINT8 && passed + counts[level] < total * fraction; level++)
    passed += counts[level];
  return level;
}

typedef struct
{
  double strong; /* a line is this dark somewhere */
  double weak;   /* and goes on for as long as it is this dark */
} Thresholds;

/* They lie between the paper's grain and a typical line, both of which the sketch itself shows. */
static Thresholds
choose_thresholds (const FlDarkness *darkness, int sensitivity)
{
  const int paper = get_percentile (darkness, -1, PAPER_RANK);
  const int grain = MAX (paper - get_percentile (darkness, -1, PALEST_PAPER_RANK), 1);
  const int least = 6 * grain + 5;
  const int line = get_percentile (darkness, MIN (paper + least, G_MAXUINT8 - 1), LINE_RANK);
  const double margin = MAX (least, 0.5 * (line - paper)) * exp2 ((50 - sensitivity) / 30.0);

  return (Thresholds){ paper + margin, paper + FAINT_SHARE * margin };
}

static gboolean
is_line (const FlComponent *blob, const FlDarkness *darkness, Thresholds thresholds)
{
  for (int i = 0; i < blob->size; i++)
    if (darkness->peak[blob->members[i]] >= thresholds.strong)
      return TRUE;
  return FALSE;
}

static void
find_ink (guint8 *colours, const FlDarkness *darkness, int sensitivity)
{
  const Thresholds thresholds = choose_thresholds (darkness, sensitivity);
  g_autoptr (FlComponents) blobs = NULL;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    colours[i] = darkness->peak[i] >= thresholds.weak ? INK : FL_CLEAR;
  blobs = fl_components_new_by_value (colours, FL_JOIN_CORNERS);
  for (guint label = 1; label <= blobs->list->len; label++)
    if (!is_line (fl_components_get (blobs, label), darkness, thresholds))
      fl_component_fill (fl_components_get (blobs, label), colours, FL_CLEAR);
}

/* Turns small blobs of ink into paper, or those of paper into ink. */
static void
remove_specks (guint8 *colours, guint8 speck, int largest)
{
  g_autoptr (FlComponents) blobs =
      fl_components_new_by_value (colours, speck == INK ? FL_JOIN_CORNERS : FL_JOIN_SIDES);

  for (guint label = 1; label <= blobs->list->len; label++)
    {
      const FlComponent *blob = fl_components_get (blobs, label);

      if (blob->size <= largest && colours[blob->members[0]] == speck)
        fl_component_fill (blob, colours, speck == INK ? FL_CLEAR : INK);
    }
}

/* The room's edge holds a fill as a line does, so what lies beyond it counts as ink. */
static gboolean
is_ink (const guint8 *colours, FlPoint at)
{
  return !fl_rect_contains (FL_ROOM_RECT, at) || colours[fl_map_index (at)] == INK;
}

static int
count_neighbours (const guint8 *colours, FlPoint at)
{
  int count = 0;

  for (int side = 0; side < FL_N_NEIGHBOURS; side++)
    count += is_ink (colours, fl_map_neighbour (at, side));
  return count;
}

/* Whether the ink round a pixel stays joined, and the paper round it apart, without it. */
static gboolean
is_redundant (const guint8 *colours, FlPoint at)
{
  int n_gaps = 0;

  for (int side = 0; side < FL_N_NEIGHBOURS; side += 2)
    n_gaps += !is_ink (colours, fl_map_neighbour (at, side)) &&
              (is_ink (colours, fl_map_neighbour (at, side + 1)) ||
               is_ink (colours, fl_map_neighbour (at, side + 2)));
  return n_gaps == 1;
}

static int
compare_darkness (gconstpointer a, gconstpointer b, gpointer mean)
{
  return ((const guint8 *) mean)[fl_map_index (*(const FlPoint *) a)] -
         ((const guint8 *) mean)[fl_map_index (*(const FlPoint *) b)];
}

/* The palest pixels go first, so a line is left where the pencil pressed hardest. */
static void
thin (guint8 *colours, const FlDarkness *darkness)
{
  g_autoptr (GArray) ink = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  gboolean changed = TRUE;

  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    if (is_ink (colours, at))
      g_array_append_val (ink, at);
  g_array_sort_with_data (ink, compare_darkness, (gpointer) darkness->mean);
  while (changed)
    {
      changed = FALSE;
      for (guint i = 0; i < ink->len; i++)
        {
          const FlPoint at = g_array_index (ink, FlPoint, i);

          if (!is_ink (colours, at) || count_neighbours (colours, at) < 2 ||
              !is_redundant (colours, at))
            continue;
          colours[fl_map_index (at)] = FL_CLEAR;
          changed = TRUE;
        }
    }
}

static gboolean
is_loose_end (const guint8 *colours, FlPoint at)
{
  return is_ink (colours, at) && count_neighbours (colours, at) == 1;
}

/* Follows a line in from the loose end in @tail[0], as far as a fork. Returns how many pixels. */
static int
follow_tail (const guint8 *colours, FlPoint tail[TAIL_LENGTH])
{
  int length = 1;

  for (; length < TAIL_LENGTH && (length == 1 || count_neighbours (colours, tail[length - 1]) == 2);
       length++)
    for (int side = 0; side < FL_N_NEIGHBOURS; side++)
      {
        const FlPoint next = fl_map_neighbour (tail[length - 1], side);

        if (is_ink (colours, next) && !fl_point_equal (next, tail[MAX (length - 2, 0)]))
          tail[length] = next;
      }
  return length;
}

/* Thinning leaves a stub wherever a line had a bump. */
static void
remove_spur (guint8 *colours, FlPoint end)
{
  FlPoint tail[TAIL_LENGTH] = { end };
  const int length = follow_tail (colours, tail) - 1;

  if (length <= MAX_SPUR && count_neighbours (colours, tail[length]) > 2)
    for (int i = 0; i < length; i++)
      colours[fl_map_index (tail[i])] = FL_CLEAR;
}

/* Carries a loose end on to the nearest ink ahead of it, since a fill would leak through there. */
static void
close_break (guint8 *colours, FlPoint end)
{
  const FlRect near = { end.x - MAX_BREAK, end.y - MAX_BREAK, 2 * MAX_BREAK + 1,
                        2 * MAX_BREAK + 1 };
  FlPoint tail[TAIL_LENGTH] = { end }, target = end;
  const int length = follow_tail (colours, tail);
  const FlPoint from = tail[length - 1];
  const double heading = atan2 (end.y - from.y, (end.x - from.x) * FL_PIXEL_ASPECT);
  double least = MAX_BREAK;

  FL_FOR_EACH_PIXEL (at, near)
    {
      const double across = (at.x - end.x) * FL_PIXEL_ASPECT, down = at.y - end.y;
      const double ahead = cos (atan2 (down, across) - heading);

      if (is_ink (colours, at) && !fl_point_equal (at, end) && ahead > MIN_AHEAD &&
          hypot (across, down) / sqrt (ahead) <= least)
        {
          least = hypot (across, down) / sqrt (ahead);
          target = at;
        }
    }
  for (FlLine line = fl_line_start (end, target); fl_line_next (&line);)
    if (fl_rect_contains (FL_ROOM_RECT, line.at))
      colours[fl_map_index (line.at)] = INK;
}

static void
process_loose_ends (guint8 *colours, void (*treat) (guint8 *colours, FlPoint end))
{
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    if (is_loose_end (colours, at))
      treat (colours, at);
}

void
fl_line_art_find (const FlScan *scan,
                  const FlConversion *conversion,
                  guint8 colours[FL_ROOM_PIXELS])
{
  g_autofree FlDarkness *darkness = fl_darkness_new (scan);

  find_ink (colours, darkness, conversion->sensitivity);
  remove_specks (colours, FL_CLEAR, MAX_HOLE);
  thin (colours, darkness);
  remove_specks (colours, INK, conversion->despeckle);
  process_loose_ends (colours, remove_spur);
  thin (colours, darkness);
  process_loose_ends (colours, close_break);
  remove_specks (colours, FL_CLEAR, MAX_HOLE);
  thin (colours, darkness);
}
