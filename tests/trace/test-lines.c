#include "fl-polylines.h"
#include "fl-test-scan.h"

#include <math.h>

enum
{
  BLACK = 0,
};

/* How many areas a bucket would find. */
static int
count_areas (const guint8 *colours)
{
  g_autoptr (FlComponents) blobs = fl_components_new_by_value (colours, FL_JOIN_SIDES);
  int n = 0;

  for (guint label = 1; label <= blobs->list->len; label++)
    n += colours[fl_components_get (blobs, label)->members[0]] == FL_CLEAR;
  return n;
}

typedef struct
{
  double x, y, radius, thickness, gap_angle;
} Ring;

static double
get_ring_distance (const Ring *ring, double x, double y)
{
  return fabs (hypot (x - ring->x, y - ring->y) - ring->radius);
}

/* A ring with a break in it, on grainy paper that darkens to the right and has a hard shadow. */
static FlScan *
create_sketch (const Ring *ring, GRand *random)
{
  FlScan *scan = create_scan (0);

  FL_FOR_EACH_PIXEL (at, SCAN_RECT)
    {
      const double light = (235 - at.x / 8.0) * (at.y > 280 ? 0.7 : 1);
      const gboolean is_pencil =
          get_ring_distance (ring, at.x, at.y) < ring->thickness / 2 &&
          fabs (atan2 (at.y - ring->y, at.x - ring->x) - ring->gap_angle) * ring->radius > 4;

      scan->pixels[at.y * FL_SCAN_WIDTH + at.x] |=
          0x010101 * (int) (light * (is_pencil ? 0.55 : 1) + g_rand_int_range (random, -5, 6));
    }
  return scan;
}

static void
assert_thin_and_on_ring (const guint8 *colours, const Ring *ring)
{
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    {
      int n_neighbours = 0;

      if (colours[fl_map_index (at)] == FL_CLEAR)
        continue;
      g_assert_cmpfloat (
          get_ring_distance (ring, (at.x + 0.5) * FL_CELL_WIDTH, (at.y + 0.5) * FL_CELL_HEIGHT), <,
          FL_CELL_WIDTH + 2);
      for (int side = 0; side < FL_N_NEIGHBOURS; side++)
        n_neighbours += colours[fl_map_index (fl_map_neighbour (at, side))] == BLACK;
      g_assert_cmpint (n_neighbours, ==, 2);
    }
}

static void
test_pencil_becomes_one_closed_thin_line (void)
{
  const FlTraceSettings usual = fl_trace_settings_get_default (FL_TRACE_LINES);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint8 colours[FL_ROOM_PIXELS];

  for (int thickness = 2; thickness <= 12; thickness++)
    {
      Ring ring = { .y = 250, .thickness = thickness };
      g_autoptr (FlScan) scan = NULL;

      ring.x = g_rand_double_range (random, 250, 700);
      ring.radius = g_rand_double_range (random, 80, 200);
      ring.gap_angle = g_rand_double_range (random, -3, 3);
      scan = create_sketch (&ring, random);
      g_assert_cmpint (fl_trace_guess_mode (scan), ==, FL_TRACE_LINES);
      fl_trace (scan, &usual, colours);
      g_assert_cmpint (count_areas (colours), ==, 2);
      assert_thin_and_on_ring (colours, &ring);
    }
}

static void
test_blank_paper_stays_blank (void)
{
  const FlTraceSettings usual = fl_trace_settings_get_default (FL_TRACE_LINES);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (FlScan) scan = create_sketch (&(Ring){ 0 }, random);
  guint8 colours[FL_ROOM_PIXELS];

  fill (scan, (FlRect){ 0, 0, FL_SCAN_WIDTH / 2, FL_SCAN_HEIGHT }, 0);
  fl_trace (scan, &usual, colours);
  g_assert_cmpint (count (colours, FL_CLEAR), ==, FL_ROOM_PIXELS);
}

static void
test_detail_finds_faint_lines (void)
{
  FlTraceSettings settings = fl_trace_settings_get_default (FL_TRACE_LINES);
  g_autoptr (FlScan) scan = create_scan (0xFFFFFF);
  guint8 colours[FL_ROOM_PIXELS];

  fill (scan, (FlRect){ 0, 99, FL_SCAN_WIDTH, 3 }, OPAQUE);
  fill (scan, (FlRect){ 0, 300, FL_SCAN_WIDTH, 3 }, OPAQUE | 0xC8C8C8);
  fl_trace (scan, &settings, colours);
  g_assert_cmpint (count (colours, BLACK), ==, FL_ROOM_WIDTH);
  settings.detail = 90;
  fl_trace (scan, &settings, colours);
  g_assert_cmpint (count_areas (colours), ==, 3);
}

static void
test_solids_stay_or_leave_outlines (void)
{
  FlTraceSettings settings = fl_trace_settings_get_default (FL_TRACE_LINES);
  g_autoptr (FlScan) scan = create_scan (0xFFFFFF);
  guint8 colours[FL_ROOM_PIXELS];

  fill (scan, (FlRect){ 0, 30, FL_SCAN_WIDTH, 3 }, OPAQUE);
  fill (scan, (FlRect){ 300, 150, 240, 180 }, OPAQUE);
  fl_trace (scan, &settings, colours);
  g_assert_cmpint (count_in (colours, (FlRect){ 51, 51, 38, 58 }, BLACK), ==, 38 * 58);
  settings.solids = 0;
  fl_trace (scan, &settings, colours);
  g_assert_cmpint (count_in (colours, (FlRect){ 52, 53, 36, 54 }, BLACK), ==, 0);
  g_assert_cmpint (count_areas (colours), ==, 3);
}

static void
test_a_soft_shadow_is_no_solid (void)
{
  const FlTraceSettings usual = fl_trace_settings_get_default (FL_TRACE_LINES);
  g_autoptr (FlScan) scan = create_scan (0);
  guint8 colours[FL_ROOM_PIXELS];

  FL_FOR_EACH_PIXEL (at, SCAN_RECT)
    scan->pixels[at.y * FL_SCAN_WIDTH + at.x] |=
        0x010101 * (int) CLAMP (hypot (at.x - 480, at.y - 300) + 70, 140, 220);
  fill (scan, (FlRect){ 0, 99, FL_SCAN_WIDTH, 3 }, OPAQUE | 0x808080);
  fl_trace (scan, &usual, colours);
  g_assert_cmpint (count (colours, BLACK), ==, FL_ROOM_WIDTH);
}

static void
test_uprights_stay_straight_and_apart (void)
{
  const FlTraceSettings usual = fl_trace_settings_get_default (FL_TRACE_LINES);
  g_autoptr (FlScan) scan = create_scan (0xFFFFFF);
  guint8 colours[FL_ROOM_PIXELS];
  int n_whole = 0;

  /* Both waver across the edge of a column. */
  for (int y = 0; y < FL_SCAN_HEIGHT; y++)
    for (int x = 298; x <= 310; x += 12)
      fill (scan, (FlRect){ x + (y / 8 % 3 == 0), y, 3, 1 }, OPAQUE);
  fl_trace (scan, &usual, colours);
  for (int x = 0; x < FL_ROOM_WIDTH; x++)
    n_whole += count_in (colours, (FlRect){ x, 5, 1, 158 }, BLACK) == 158;
  g_assert_cmpint (n_whole, ==, 2);
  g_assert_cmpint (count_areas (colours), ==, 3);
}

static void
test_stipple_and_ruled_paper_go (void)
{
  const FlTraceSettings usual = fl_trace_settings_get_default (FL_TRACE_LINES);
  g_autoptr (FlScan) scan = create_scan (0xFFFFFF);
  guint8 colours[FL_ROOM_PIXELS];

  for (int y = 20; y < FL_SCAN_HEIGHT; y += 40)
    {
      fill (scan, (FlRect){ 0, y, FL_SCAN_WIDTH, 2 }, OPAQUE | 0xB0C8F0);
      for (int x = 10; x < 400; x += 17)
        fill (scan, (FlRect){ x, y + 15 + x % 7, 3, 3 }, OPAQUE);
    }
  for (int line = 0; line < 8; line++)
    fill (scan, (FlRect){ 481 + 60 * line, 0, 4, FL_SCAN_HEIGHT }, OPAQUE);
  fl_trace (scan, &usual, colours);
  g_assert_cmpint (count (colours, BLACK), ==, 8 * FL_ROOM_HEIGHT);
}

static void
test_gaps_close_unless_off (void)
{
  FlTraceSettings settings = fl_trace_settings_get_default (FL_TRACE_LINES);
  g_autoptr (FlScan) scan = create_scan (0xFFFFFF);
  guint8 colours[FL_ROOM_PIXELS];

  fill (scan, (FlRect){ 301, 0, 4, FL_SCAN_HEIGHT }, OPAQUE);
  fill (scan, (FlRect){ 601, 0, 4, FL_SCAN_HEIGHT }, OPAQUE);
  fill (scan, (FlRect){ 301, 201, 4, 12 }, OPAQUE | 0xFFFFFF);
  fill (scan, (FlRect){ 601, 201, 4, 30 }, OPAQUE | 0xFFFFFF);
  for (int n_closed = 0; n_closed <= 2; n_closed++)
    {
      settings.close_gaps = n_closed * FL_USUAL_SETTING;
      fl_trace (scan, &settings, colours);
      g_assert_cmpint (count_areas (colours), ==, 1 + n_closed);
    }
}

/* Slanted strokes and blocks, of all sizes and greys. */
static FlScan *
create_scrawl (GRand *random)
{
  FlScan *scan = create_scan (0xFFFFFF);

  for (int i = 0; i < 150; i++)
    {
      const int width = i % 10 == 0 ? g_rand_int_range (random, 10, 60) : 3;
      const guint32 grey = OPAQUE | 0x010101 * g_rand_int_range (random, 0, 200);
      FlPoint from, to;

      from.x = g_rand_int_range (random, -20, FL_SCAN_WIDTH);
      from.y = g_rand_int_range (random, -20, FL_SCAN_HEIGHT);
      to.x = from.x + g_rand_int_range (random, -90, 90);
      to.y = from.y + g_rand_int_range (random, -90, 90);
      for (FlLine line = fl_line_start (from, to); fl_line_next (&line);)
        fill (scan, (FlRect){ line.at.x, line.at.y, width, width }, grey);
    }
  return scan;
}

static void
test_each_setting_only_adds_black (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  FlTraceSettings settings = { .mode = FL_TRACE_LINES };
  int *const sliders[] = { &settings.detail, &settings.solids, &settings.close_gaps };
  g_autoptr (FlScan) scan = create_scrawl (random);
  guint8 before[FL_ROOM_PIXELS], after[FL_ROOM_PIXELS];

  fl_trace (scan, &settings, after);
  g_assert_cmpint (count (after, BLACK), ==, 0);
  /* Steps of random size, from all off to all full. */
  for (guint step = 0; step < 5 * G_N_ELEMENTS (sliders); step++)
    {
      int *slider = sliders[step % G_N_ELEMENTS (sliders)];

      *slider = *slider / 20 * 20 + g_rand_int_range (random, 20, 30);
      *slider = MIN (*slider, FL_TRACE_MAX_SETTING);
      memcpy (before, after, sizeof before);
      fl_trace (scan, &settings, after);
      for (int i = 0; i < FL_ROOM_PIXELS; i++)
        g_assert_true (before[i] != BLACK || after[i] == BLACK);
    }
  g_assert_cmpint (count (after, BLACK), >, 2000);
}

static void
test_polylines_redraw_the_lines (void)
{
  const FlTraceSettings usual = fl_trace_settings_get_default (FL_TRACE_LINES);
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (FlScan) scan = create_scrawl (random);
  g_autoptr (GPtrArray) polylines = NULL;
  guint8 traced[FL_ROOM_PIXELS], redrawn[FL_ROOM_PIXELS];

  fl_trace (scan, &usual, traced);
  memcpy (redrawn, traced, sizeof traced);
  polylines = fl_polylines_extract (redrawn);
  g_assert_cmpint (count (redrawn, BLACK), >, 0);
  g_assert_cmpint (count (redrawn, BLACK), <, count (traced, BLACK) - 1000);
  for (guint i = 0; i < polylines->len; i++)
    {
      const GArray *points = g_ptr_array_index (polylines, i);

      for (guint n = 1; n < points->len; n++)
        {
          FlLine line = fl_line_start (g_array_index (points, FlPoint, n - 1),
                                       g_array_index (points, FlPoint, n));

          do
            redrawn[fl_map_index (line.at)] = BLACK;
          while (fl_line_next (&line));
        }
    }
  g_assert_cmpmem (redrawn, sizeof redrawn, traced, sizeof traced);
}

static void
test_a_straight_line_has_two_points (void)
{
  g_autoptr (GPtrArray) polylines = NULL;
  guint8 colours[FL_ROOM_PIXELS];

  memset (colours, FL_CLEAR, sizeof colours);
  memset (&colours[20 * FL_ROOM_WIDTH + 10], BLACK, 100);
  polylines = fl_polylines_extract (colours);
  g_assert_cmpint (polylines->len, ==, 1);
  g_assert_cmpint (((GArray *) g_ptr_array_index (polylines, 0))->len, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lines/pencil-becomes-one-closed-thin-line",
                   test_pencil_becomes_one_closed_thin_line);
  g_test_add_func ("/lines/blank-paper-stays-blank", test_blank_paper_stays_blank);
  g_test_add_func ("/lines/detail-finds-faint-lines", test_detail_finds_faint_lines);
  g_test_add_func ("/lines/solids-stay-or-leave-outlines", test_solids_stay_or_leave_outlines);
  g_test_add_func ("/lines/a-soft-shadow-is-no-solid", test_a_soft_shadow_is_no_solid);
  g_test_add_func ("/lines/uprights-stay-straight-and-apart",
                   test_uprights_stay_straight_and_apart);
  g_test_add_func ("/lines/stipple-and-ruled-paper-go", test_stipple_and_ruled_paper_go);
  g_test_add_func ("/lines/gaps-close-unless-off", test_gaps_close_unless_off);
  g_test_add_func ("/lines/each-setting-only-adds-black", test_each_setting_only_adds_black);
  g_test_add_func ("/lines/polylines-redraw-the-lines", test_polylines_redraw_the_lines);
  g_test_add_func ("/lines/a-straight-line-has-two-points", test_a_straight_line_has_two_points);
  return g_test_run ();
}
