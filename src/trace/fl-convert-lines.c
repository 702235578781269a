
#include "fl-convert.h"

/* How much darker than the paper round it each of a room's pixels is, in any light: 0 to 255. */
typedef struct
{
  guint8 peak[FL_ROOM_PIXELS]; /* at its darkest, which says whether a line touches it */
  guint8 mean[FL_ROOM_PIXELS]; /* on average, which says how squarely */
  int n_beyond;                /* how many lie beyond the photograph's edge, and so are 0 */
} FlDarkness;

enum
{
  SCAN_PIXELS = FL_SCAN_WIDTH * FL_SCAN_HEIGHT,
  /* What is dark and wider than twice this is a shadow, not a line. In the scan's pixels. */
  MAX_LINE_RADIUS = 12,
  /* Grain in deep shadow would be large in proportion, so no paper counts as darker than this. */
  DARKEST_PAPER = 64,
  FRACTION = 16, /* levels are kept this much finer than the photograph's */
};

typedef enum
{
  FILTER_MEAN,
  FILTER_LIGHTEST,
  FILTER_DARKEST,
} Filter;

/* Filters down the columns, and turns the result on its side: twice makes a square filter. */
static void
filter_columns (const guint16 *from, guint16 *to, FlPoint size, Filter filter, int radius)
{
  g_autofree int *row = g_new (int, size.x);

  for (int y = 0; y < size.y; y++)
    {
      for (int x = 0; x < size.x; x++)
        row[x] = filter == FILTER_DARKEST ? G_MAXINT : 0;
      for (int near = y - radius; near <= y + radius; near++)
        {
          const guint16 *line = from + CLAMP (near, 0, size.y - 1) * size.x;

          for (int x = 0; x < size.x; x++)
            row[x] = filter == FILTER_MEAN       ? row[x] + line[x]
                     : filter == FILTER_LIGHTEST ? MAX (row[x], line[x])
                                                 : MIN (row[x], line[x]);
        }
      for (int x = 0; x < size.x; x++)
        to[x * size.y + y] = filter == FILTER_MEAN ? row[x] / (2 * radius + 1) : row[x];
    }
}

static void
apply_filter (guint16 *levels, Filter filter, int radius)
{
  g_autofree guint16 *turned = g_new (guint16, SCAN_PIXELS);

  filter_columns (levels, turned, (FlPoint){ FL_SCAN_WIDTH, FL_SCAN_HEIGHT }, filter, radius);
  filter_columns (turned, levels, (FlPoint){ FL_SCAN_HEIGHT, FL_SCAN_WIDTH }, filter, radius);
}

static guint16 *
dup_lightness (const FlScan *scan)
{
  guint16 *levels = g_new (guint16, SCAN_PIXELS);

  for (int i = 0; i < SCAN_PIXELS; i++)
    {
      const guint32 rgb = scan->pixels[i] != 0 ? scan->pixels[i] : G_MAXUINT32;

      levels[i] =
          (30 * (rgb >> 16 & 0xFF) + 59 * (rgb >> 8 & 0xFF) + 11 * (rgb & 0xFF)) * FRACTION / 100;
    }
  apply_filter (levels, FILTER_MEAN, 1);
  return levels;
}

static FlDarkness *
measure_darkness (const FlScan *scan)
{
  g_autofree guint16 *seen = dup_lightness (scan);
  g_autofree guint16 *paper = g_memdup2 (seen, SCAN_PIXELS * sizeof (guint16));
  g_autofree guint16 *sums = g_new0 (guint16, FL_ROOM_PIXELS);
  FlDarkness *self = g_new0 (FlDarkness, 1);

  /* This wipes out the lines, but unlike a blur it keeps the edge of a shadow where it is. */
  apply_filter (paper, FILTER_LIGHTEST, MAX_LINE_RADIUS);
  apply_filter (paper, FILTER_DARKEST, MAX_LINE_RADIUS);

  for (int i = 0; i < SCAN_PIXELS; i++)
    {
      const int cell =
          i / FL_SCAN_WIDTH / FL_CELL_HEIGHT * FL_ROOM_WIDTH + i % FL_SCAN_WIDTH / FL_CELL_WIDTH;
      const int darkness =
          G_MAXUINT8 * (paper[i] - seen[i]) / MAX (paper[i], DARKEST_PAPER * FRACTION);

      self->peak[cell] = MAX (self->peak[cell], darkness);
      sums[cell] += darkness;
      self->n_beyond += scan->pixels[i] == 0;
    }
  for (int cell = 0; cell < FL_ROOM_PIXELS; cell++)
    self->mean[cell] = sums[cell] / (FL_CELL_WIDTH * FL_CELL_HEIGHT);
  self->n_beyond /= FL_CELL_WIDTH * FL_CELL_HEIGHT;
  return self;
}
/* Finds what is darker than the paper, thins it to its darkest pixels, and closes the breaks. */

#include "fl-components.h"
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
fl_convert_lines (const FlScan *scan,
                  const FlConversion *conversion,
                  guint8 colours[FL_ROOM_PIXELS])
{
  g_autofree FlDarkness *darkness = measure_darkness (scan);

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
