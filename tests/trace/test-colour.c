#include "fl-colour-match.h"
#include "fl-framing.h"
#include "fl-test-scan.h"

enum
{
  BLACK = 0,
  BLUE = 1,
  GREEN = 2,
  RED = 4,
  BROWN = 6,
  DARK_GREY = 8,
  LIGHT_BLUE = 9,
  YELLOW = 14,
  WHITE = 15,
};

/* Well within each part of the scene, in the room's pixels. */
#define SKY ((FlRect){ 0, 0, FL_ROOM_WIDTH, 28 })
#define MEADOW ((FlRect){ 0, 115, FL_ROOM_WIDTH, 53 })
#define WALL ((FlRect){ 53, 80, 44, 25 })
#define WINDOW ((FlPoint){ 61, 53 })

/* A house with a window, in a dull meadow, and all of it grainy. */
static FlScan *
create_scene (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  FlScan *scan = create_scan (0x5C7CB8);

  fill (scan, (FlRect){ 0, 240, FL_SCAN_WIDTH, 264 }, OPAQUE | 0x506438);
  fill (scan, (FlRect){ 302, 100, 300, 230 }, OPAQUE | 0xDCDCD8);
  fill (scan, (FlRect){ 360, 150, 18, 21 }, OPAQUE | 0x181818);
  for (int i = 0; i < FL_SCAN_WIDTH * FL_SCAN_HEIGHT; i++)
    scan->pixels[i] += 0x010101 * g_rand_int_range (random, 0, 24) - 0x0C0C0C;
  return scan;
}

static void
assert_all (const guint8 *colours, FlRect area, guint8 ink)
{
  g_assert_cmpint (count_in (colours, area, ink), ==, area.width * area.height);
}

static int
count_patches (const guint8 *colours)
{
  g_autoptr (FlComponents) patches = fl_components_new_by_value (colours, FL_JOIN_CORNERS);

  return patches->list->len;
}

static void
test_colours_match_by_eye (void)
{
  g_autoptr (FlColourMatch) usual = fl_colour_match_new ();

  /* By plain distance, the first three would be dark grey. */
  g_assert_cmpint (fl_colour_match_find (usual, 0x4F8A3C), ==, GREEN);
  g_assert_cmpint (fl_colour_match_find (usual, 0x283C82), ==, BLUE);
  g_assert_cmpint (fl_colour_match_find (usual, 0x7A5230), ==, BROWN);
  g_assert_cmpint (fl_colour_match_find (usual, 0x5A5650), ==, DARK_GREY);
  for (int colour = 0; colour < FL_N_COLOURS; colour++)
    g_assert_cmpint (fl_colour_match_find (usual, fl_palette[colour]), ==, colour);
}

static void
test_regions_are_flat_and_windows_stay (void)
{
  FlTraceSettings settings = fl_trace_settings_get_default (FL_TRACE_COLOUR);
  g_autoptr (FlScan) scan = create_scene ();
  guint8 colours[FL_ROOM_PIXELS];

  g_assert_cmpint (fl_trace_guess_mode (scan), ==, FL_TRACE_COLOUR);
  fl_trace (scan, &settings, colours);
  assert_all (colours, SKY, LIGHT_BLUE);
  assert_all (colours, MEADOW, GREEN);
  assert_all (colours, WALL, WHITE);
  g_assert_cmpint (colours[fl_map_index (WINDOW)], ==, BLACK);
  g_assert_cmpint (count_patches (colours), <=, 6);
}

static void
test_simplify_leaves_fewer_patches (void)
{
  FlTraceSettings settings = fl_trace_settings_get_default (FL_TRACE_COLOUR);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (FlScan) scan = create_scene ();
  guint8 colours[FL_ROOM_PIXELS];
  int before = G_MAXINT;

  for (int i = 0; i < 150; i++)
    fill (scan, (FlRect){ i % 15 * 64, i / 15 * 50, 12 + i % 7 * 4, 12 + i % 5 * 4 },
          OPAQUE | g_rand_int (random));
  for (; settings.simplify <= FL_TRACE_MAX_SETTING; settings.simplify += 25)
    {
      fl_trace (scan, &settings, colours);
      g_assert_cmpint (count_patches (colours), <, before);
      before = count_patches (colours);
    }
}

static void
test_outlines_part_the_regions_unless_flat (void)
{
  const FlRect horizon = { 10, 75, 30, 10 };
  FlTraceSettings settings = fl_trace_settings_get_default (FL_TRACE_COLOUR);
  g_autoptr (FlScan) scan = create_scene ();
  guint8 colours[FL_ROOM_PIXELS];

  settings.outlines = TRUE;
  fl_trace (scan, &settings, colours);
  g_assert_cmpint (count_in (colours, horizon, BLACK), ==, horizon.width);
  assert_all (colours, SKY, LIGHT_BLUE);
  settings.flat = TRUE;
  fl_trace (scan, &settings, colours);
  g_assert_cmpint (count_in (colours, horizon, BLACK), ==, 0);
}

static void
test_only_allowed_inks_are_used (void)
{
  FlTraceSettings settings = fl_trace_settings_get_default (FL_TRACE_COLOUR);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint8 colours[FL_ROOM_PIXELS];

  for (int round = 0; round < 6; round++)
    {
      g_autoptr (FlScan) scan = round % 2 ? create_scene () : create_scan (fl_palette[round]);

      settings.inks = g_rand_int_range (random, 1, FL_TRACE_ALL_INKS) & ~(1 << round);
      fl_trace (scan, &settings, colours);
      for (int i = 0; i < FL_ROOM_PIXELS; i++)
        g_assert_true (settings.inks >> colours[i] & 1);
    }
}

static void
test_a_hint_colours_a_wall_but_not_its_window (void)
{
  const FlTraceSettings usual = fl_trace_settings_get_default (FL_TRACE_COLOUR);
  g_autoptr (FlScan) scan = create_scene ();
  g_autoptr (FlTracing) tracing = fl_tracing_new (scan, &usual);
  guint8 hints[FL_ROOM_PIXELS], colours[FL_ROOM_PIXELS];

  memset (hints, FL_CLEAR, sizeof hints);
  memset (&hints[90 * FL_ROOM_WIDTH + 70], YELLOW, 10);
  fl_tracing_draw (tracing, hints, colours);
  assert_all (colours, WALL, YELLOW);
  assert_all (colours, SKY, LIGHT_BLUE);
  g_assert_cmpint (colours[fl_map_index (WINDOW)], ==, BLACK);
}

static void
test_beyond_the_edge_is_clear (void)
{
  const FlTraceSettings usual = fl_trace_settings_get_default (FL_TRACE_COLOUR);
  g_autoptr (FlScan) scan = create_scene ();
  guint8 colours[FL_ROOM_PIXELS];

  fill (scan, (FlRect){ 0, 0, 20 * FL_CELL_WIDTH, FL_SCAN_HEIGHT }, 0);
  fl_trace (scan, &usual, colours);
  assert_all (colours, (FlRect){ 0, 0, 20, FL_ROOM_HEIGHT }, FL_CLEAR);
  assert_all (colours, (FlRect){ 20, 0, 20, 70 }, LIGHT_BLUE);
}

static GdkPixbuf *
draw_art (const guint8 *art, FlPoint scale)
{
  GdkPixbuf *image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, FL_ROOM_WIDTH * scale.x,
                                     FL_ROOM_HEIGHT * scale.y);
  guint8 *bytes = gdk_pixbuf_get_pixels (image);

  FL_FOR_EACH_PIXEL (at, ((FlRect){ 0, 0, FL_ROOM_WIDTH * scale.x, FL_ROOM_HEIGHT * scale.y }))
    for (int shift = 16; shift >= 0; shift -= 8)
      *bytes++ = fl_palette[art[at.y / scale.y * FL_ROOM_WIDTH + at.x / scale.x]] >> shift;
  return image;
}

static void
test_game_art_stays_as_it_is (void)
{
  static const FlPoint scales[] = { { 1, 1 }, { 2, 1 }, { 4, 2 }, { 6, 3 }, { 16, 8 } };
  const FlTraceSettings usual = fl_trace_settings_get_default (FL_TRACE_COLOUR);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint8 art[FL_ROOM_PIXELS], colours[FL_ROOM_PIXELS];

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    art[i] = g_rand_int_range (random, 0, FL_N_COLOURS);
  for (guint i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (GdkPixbuf) image = draw_art (art, scales[i]);
      g_autoptr (FlPhoto) photo = fl_photo_new_from_pixbuf (image);
      const FlQuad quad = fl_photo_get_fill (photo);
      g_autoptr (FlScan) scan = fl_photo_scan (photo, &quad, FL_SCAN_WIDTH, FL_SCAN_HEIGHT);

      fl_trace (scan, &usual, colours);
      g_assert_cmpmem (colours, sizeof colours, art, sizeof art);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/colour/colours-match-by-eye", test_colours_match_by_eye);
  g_test_add_func ("/colour/regions-are-flat-and-windows-stay",
                   test_regions_are_flat_and_windows_stay);
  g_test_add_func ("/colour/simplify-leaves-fewer-patches", test_simplify_leaves_fewer_patches);
  g_test_add_func ("/colour/outlines-part-the-regions-unless-flat",
                   test_outlines_part_the_regions_unless_flat);
  g_test_add_func ("/colour/only-allowed-inks-are-used", test_only_allowed_inks_are_used);
  g_test_add_func ("/colour/a-hint-colours-a-wall-but-not-its-window",
                   test_a_hint_colours_a_wall_but_not_its_window);
  g_test_add_func ("/colour/beyond-the-edge-is-clear", test_beyond_the_edge_is_clear);
  g_test_add_func ("/colour/game-art-stays-as-it-is", test_game_art_stays_as_it_is);
  return g_test_run ();
}
