#include "fl-colour-match.h"
#include "fl-components.h"
#include "fl-convert.h"
#include "fl-mask.h"

#include <math.h>

#define SCAN_RECT ((FlRect){ 0, 0, FL_SCAN_WIDTH, FL_SCAN_HEIGHT })
#define OPAQUE 0xFF000000

enum
{
  BLACK = 0,
  BLUE = 1,
  GREEN = 2,
  RED = 4,
  BROWN = 6,
  LIGHT_GREY = 7,
  DARK_GREY = 8,
};

static FlScan *
create_scan (guint32 rgb)
{
  FlScan *scan = g_malloc (sizeof (FlScan) + sizeof (guint32) * FL_SCAN_WIDTH * FL_SCAN_HEIGHT);

  scan->width = FL_SCAN_WIDTH;
  scan->height = FL_SCAN_HEIGHT;
  for (int i = 0; i < FL_SCAN_WIDTH * FL_SCAN_HEIGHT; i++)
    scan->pixels[i] = OPAQUE | rgb;
  return scan;
}

static void
fill (FlScan *scan, FlRect rect, guint32 pixel)
{
  FL_FOR_EACH_PIXEL (at, rect)
    scan->pixels[at.y * FL_SCAN_WIDTH + at.x] = pixel;
}

static int
count (const guint8 *colours, guint8 colour)
{
  int n = 0;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    n += colours[i] == colour;
  return n;
}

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
  const FlConversion usual = fl_conversion_get_default (TRUE);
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
      g_assert_true (fl_scan_looks_like_line_art (scan));
      fl_convert (scan, &usual, colours);
      g_assert_cmpint (count_areas (colours), ==, 2);
      assert_thin_and_on_ring (colours, &ring);
    }
}

static void
test_blank_paper_stays_blank (void)
{
  const FlConversion usual = fl_conversion_get_default (TRUE);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (FlScan) scan = create_sketch (&(Ring){ 0 }, random);
  guint8 colours[FL_ROOM_PIXELS];

  fill (scan, (FlRect){ 0, 0, FL_SCAN_WIDTH / 2, FL_SCAN_HEIGHT }, 0);
  fl_convert (scan, &usual, colours);
  g_assert_cmpint (count (colours, FL_CLEAR), ==, FL_ROOM_PIXELS);
}

static void
test_sensitivity_finds_faint_lines (void)
{
  FlConversion conversion = fl_conversion_get_default (TRUE);
  g_autoptr (FlScan) scan = create_scan (0xFFFFFF);
  guint8 colours[FL_ROOM_PIXELS];

  fill (scan, (FlRect){ 0, 99, FL_SCAN_WIDTH, 3 }, OPAQUE);
  fill (scan, (FlRect){ 0, 300, FL_SCAN_WIDTH, 3 }, OPAQUE | 0xC8C8C8);
  conversion.sensitivity = 20;
  fl_convert (scan, &conversion, colours);
  g_assert_cmpint (count (colours, BLACK), ==, FL_ROOM_WIDTH);
  conversion.sensitivity = 90;
  fl_convert (scan, &conversion, colours);
  g_assert_cmpint (count_areas (colours), ==, 3);
}

static void
test_colours_match_by_eye (void)
{
  g_autoptr (FlColourMatch) usual = fl_colour_match_new (FL_USUAL_VIVIDNESS);

  /* By plain distance, the first three would be dark grey. */
  g_assert_cmpint (fl_colour_match_find (usual, 0x4F8A3C), ==, GREEN);
  g_assert_cmpint (fl_colour_match_find (usual, 0x283C82), ==, BLUE);
  g_assert_cmpint (fl_colour_match_find (usual, 0x7A5230), ==, BROWN);
  g_assert_cmpint (fl_colour_match_find (usual, 0x5A5650), ==, DARK_GREY);
  for (int vividness = 0; vividness <= 100; vividness += 25)
    {
      g_autoptr (FlColourMatch) match = fl_colour_match_new (vividness);

      for (int colour = 0; colour < FL_N_COLOURS; colour++)
        {
          g_assert_cmpint (fl_colour_match_find (match, fl_palette[colour]), ==, colour);
          g_assert_cmphex (fl_colour_match_find_pair (match, fl_palette[colour]), ==,
                           colour * 0x11);
        }
    }
}

static void
test_edges_invent_no_colour_and_specks_go (void)
{
  FlConversion conversion = fl_conversion_get_default (FALSE);
  g_autoptr (FlScan) scan = create_scan (fl_palette[GREEN]);
  guint8 colours[FL_ROOM_PIXELS];

  fill (scan, (FlRect){ 0, 0, 10 * FL_CELL_WIDTH + 2, FL_SCAN_HEIGHT }, OPAQUE | fl_palette[RED]);
  fill (scan, (FlRect){ 600, 300, 2 * FL_CELL_WIDTH, FL_CELL_HEIGHT }, OPAQUE);
  fill (scan, (FlRect){ FL_SCAN_WIDTH - FL_CELL_WIDTH, 0, FL_CELL_WIDTH, FL_SCAN_HEIGHT }, 0);
  g_assert_false (fl_scan_looks_like_line_art (scan));
  fl_convert (scan, &conversion, colours);
  g_assert_cmpint (count (colours, RED), ==, 10 * FL_ROOM_HEIGHT);
  g_assert_cmpint (count (colours, GREEN), ==, 149 * FL_ROOM_HEIGHT);
  g_assert_cmpint (count (colours, FL_CLEAR), ==, FL_ROOM_HEIGHT);

  conversion.despeckle = 1;
  fl_convert (scan, &conversion, colours);
  g_assert_cmpint (count (colours, BLACK), ==, 2);
}

static void
test_dither_mixes_and_outlasts_despeckle (void)
{
  FlConversion conversion = fl_conversion_get_default (FALSE);
  g_autoptr (FlScan) scan = create_scan (0x868686);
  guint8 colours[FL_ROOM_PIXELS];

  conversion.dither = TRUE;
  fl_convert (scan, &conversion, colours);
  g_assert_cmpint (count (colours, LIGHT_GREY), ==, FL_ROOM_PIXELS / 2);
  g_assert_cmpint (count (colours, DARK_GREY), ==, FL_ROOM_PIXELS / 2);
  g_assert_cmpint (colours[0], ==, colours[FL_ROOM_WIDTH + 1]);

  conversion.brightness = -60;
  fl_convert (scan, &conversion, colours);
  g_assert_cmpint (count (colours, LIGHT_GREY), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/convert/pencil-becomes-one-closed-thin-line",
                   test_pencil_becomes_one_closed_thin_line);
  g_test_add_func ("/convert/blank-paper-stays-blank", test_blank_paper_stays_blank);
  g_test_add_func ("/convert/sensitivity-finds-faint-lines", test_sensitivity_finds_faint_lines);
  g_test_add_func ("/convert/colours-match-by-eye", test_colours_match_by_eye);
  g_test_add_func ("/convert/edges-invent-no-colour-and-specks-go",
                   test_edges_invent_no_colour_and_specks_go);
  g_test_add_func ("/convert/dither-mixes-and-outlasts-despeckle",
                   test_dither_mixes_and_outlasts_despeckle);
  return g_test_run ();
}
