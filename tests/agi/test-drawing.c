#include "fl-picture.h"
#include "fl-test-picture.h"
#include "fl-test.h"

#define AGI (fl_rules_get (FL_RULES_AGI))

static FlPlanes *
draw (const char *hex, const FlRules *rules)
{
  g_autoptr (GBytes) picture = fl_test_picture_parse (hex);

  return fl_test_picture_draw (picture, rules);
}

/* @expected lists the visual pixels that are not blank, row by row. */
static void
assert_paints (const char *hex, const FlRules *rules, const char *expected)
{
  g_autofree FlPlanes *planes = draw (hex, rules);
  g_autoptr (GString) painted = g_string_new (NULL);

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (planes->layer[FL_LAYER_VISUAL][i] != FL_BLANK_COLOUR)
      g_string_append_printf (painted, "%d,%d ", i % FL_ROOM_WIDTH, i / FL_ROOM_WIDTH);
  g_assert_cmpstr (g_strchomp (painted->str), ==, expected);
}

static void
assert_alike (const char *hex, const char *other_hex)
{
  g_autofree FlPlanes *planes = draw (hex, AGI), *other = draw (other_hex, AGI);

  fl_test_assert_planes_equal (planes, other);
}

static void
test_paths (void)
{
  assert_paints ("F0 00 F6 00 00 04 01", AGI, "0,0 1,0 2,1 3,1 4,1");
  assert_paints ("F0 00 F6 04 01 00 00", AGI, "0,0 1,0 2,0 3,1 4,1");
  assert_paints ("F0 00 F4 05 05 06 03", AGI, "5,5 3,6 4,6 5,6");
  assert_paints ("F0 00 F5 05 05 06 03", AGI, "6,3 6,4 5,5 6,5");
  assert_paints ("F0 00 F7 05 05 19 A0", AGI, "4,4 5,4 6,4 5,5");
  assert_paints ("F0 00 F7 05 05", AGI, "5,5");
}

static void
test_every_line_follows_the_formula (void)
{
  g_autofree FlPlanes *planes = draw ("", AGI);
  guint8 *pixels = planes->layer[FL_LAYER_VISUAL];

  for (int corner = 0; corner < 4; corner++)
    for (int end = 0; end < FL_ROOM_PIXELS; end++)
      {
        FlPoint from = { corner % 2 * (FL_ROOM_WIDTH - 1), corner / 2 * (FL_ROOM_HEIGHT - 1) };
        FlPoint to = { end % FL_ROOM_WIDTH, end / FL_ROOM_WIDTH };
        guint8 bytes[] = { 0xF0, 0, 0xF6, from.x, from.y, to.x, to.y };
        g_autoptr (GBytes) picture = g_bytes_new (bytes, sizeof bytes);
        int dx = to.x - from.x, dy = to.y - from.y, length = MAX (ABS (dx), ABS (dy));

        fl_picture_draw (picture, AGI, planes);
        for (int i = 0, n = MAX (length, 1); i <= length; i++)
          {
            int x = ABS (from.x - (i * ABS (dx) + n / 2) / n);
            int y = ABS (from.y - (i * ABS (dy) + n / 2) / n);

            g_assert_cmpuint (pixels[y * FL_ROOM_WIDTH + x], ==, 0);
            pixels[y * FL_ROOM_WIDTH + x] = FL_BLANK_COLOUR;
          }
        g_assert_null (memchr (pixels, 0, FL_ROOM_PIXELS));
      }
}

static void
test_fill_rules (void)
{
  assert_alike ("F0 0F F2 09 F8 00 00", "");
  assert_alike ("F2 04 F8 00 00 F3 F8 00 00", "");
  assert_alike ("F0 0F F6 00 50 9F 50 F0 02 F8 00 00", "F0 02 F8 00 00");
  assert_alike ("F0 02 F8 00 00 F0 03 F8 00 00", "F0 02 F8 00 00");
  assert_alike ("F2 00 F6 00 50 9F 50 F0 02 F2 09 F8 00 00", "F0 02 F2 09 F8 00 00");
  assert_paints ("F0 00 F6 02 00 00 02 F8 00 00", AGI, "0,0 1,0 2,0 0,1 1,1 0,2");
}

static void
fill_slowly (FlPlanes *planes, FlPoint seed, guint8 colour, guint8 priority)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (FlPoint));

  g_array_append_val (pending, seed);
  for (guint i = 0; i < pending->len; i++)
    {
      FlPoint at = g_array_index (pending, FlPoint, i);
      FlPoint sides[] = {
        { at.x - 1, at.y }, { at.x + 1, at.y }, { at.x, at.y - 1 }, { at.x, at.y + 1 }
      };
      int pixel = at.y * FL_ROOM_WIDTH + at.x;

      if (!fl_rect_contains (FL_ROOM_RECT, at) ||
          planes->layer[FL_LAYER_VISUAL][pixel] != FL_BLANK_COLOUR)
        continue;
      planes->layer[FL_LAYER_VISUAL][pixel] = colour;
      planes->layer[FL_LAYER_PRIORITY][pixel] = priority;
      g_array_append_vals (pending, sides, G_N_ELEMENTS (sides));
    }
}

static void
test_fills_any_maze (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 300; round++)
    {
      g_autofree FlPlanes *planes = draw ("", AGI), *expected = NULL;
      FlPoint seed = { round % FL_ROOM_WIDTH, round % FL_ROOM_HEIGHT };
      guint8 bytes[] = { 0xF0, 2, 0xF2, 9, 0xF8, seed.x, seed.y };
      g_autoptr (GBytes) picture = g_bytes_new (bytes, sizeof bytes);

      for (int i = 0; i < round * round / 5; i++)
        planes->layer[FL_LAYER_VISUAL][g_rand_int_range (rand, 0, FL_ROOM_PIXELS)] = i % 3;
      expected = g_memdup2 (planes, sizeof *planes);
      fill_slowly (expected, seed, 2, 9);
      fl_picture_draw (picture, AGI, planes);
      fl_test_assert_planes_equal (planes, expected);
    }
}

static void
test_pens (void)
{
  assert_paints ("F0 00 F9 32 FA 00 0A 0A", AGI, "11,8 11,10 11,11 10,12");
  assert_paints ("F0 00 F9 01 FA 05 05", AGI, "4,4 5,4 4,5 5,5 4,6 5,6");
  assert_paints ("F0 00 F9 01 FA 05 05", fl_rules_get (FL_RULES_AGI_V3), "4,5 5,5");
  assert_paints ("F0 00 F9 11 FA 00 00", AGI, "0,0 1,0 0,1 1,1 0,2 1,2");
  assert_paints ("F0 00 FA 9F A7", AGI, "159,167");
}

static void
test_pen_wraps_round_the_right_edge (void)
{
  g_autofree FlPlanes *planes = draw ("F0 00 F9 12 FA 9F A7", AGI);
  g_autofree FlPlanes *blank = draw ("", AGI);

  assert_alike ("F0 00 F9 12 FA 9F A7", "F0 00 F4 9E A3 A7 9F A3 F4 00 A4 A7");
  g_assert_cmpmem (planes->layer[FL_LAYER_PRIORITY], FL_ROOM_PIXELS,
                   blank->layer[FL_LAYER_PRIORITY], FL_ROOM_PIXELS);
}

static void
test_damaged_pictures (void)
{
  assert_paints ("01 02 F0 00 03 FD 04 FE F6 05 05", AGI, "5,5");
  assert_paints ("F0 00 F6 05 05 09 F6 07 07 FF F6 09 09", AGI, "5,5 7,7");
  assert_paints ("F0 00 F6 05 05 F0", AGI, "5,5");
  assert_paints ("F0 F0 F6 05 05", AGI, "5,5");
  assert_paints ("F6 05 05", AGI, "");
}

static void
test_points_out_of_range (void)
{
  assert_paints ("F0 00 F6 EF EF", AGI, "159,167");
  assert_alike ("F0 00 F6 10 10 C0 20", "F0 00 F6 10 10 9F 20");
  assert_alike ("F0 00 F7 9E 10 70 91", "F0 00 F6 9E 10 9F 10 9E 11");
  assert_alike ("F0 00 F7 00 10 90", "F0 00 F6 00 10 9F 10");
}

static void
test_third_ink_is_footlines_only (void)
{
  g_autofree FlPlanes *planes =
      draw ("FB 03 F8 00 00 FC F6 00 00", fl_rules_get (FL_RULES_FOOTLINE));

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    g_assert_cmpuint (planes->layer[FL_LAYER_CONTROL][i], ==, FL_CONTROL_WATER);
  assert_alike ("FB 03 F8 00 00", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drawing/paths", test_paths);
  g_test_add_func ("/drawing/every-line", test_every_line_follows_the_formula);
  g_test_add_func ("/drawing/fill-rules", test_fill_rules);
  g_test_add_func ("/drawing/fills-any-maze", test_fills_any_maze);
  g_test_add_func ("/drawing/pens", test_pens);
  g_test_add_func ("/drawing/pen-wraps", test_pen_wraps_round_the_right_edge);
  g_test_add_func ("/drawing/damaged-pictures", test_damaged_pictures);
  g_test_add_func ("/drawing/points-out-of-range", test_points_out_of_range);
  g_test_add_func ("/drawing/third-ink", test_third_ink_is_footlines_only);
  return g_test_run ();
}
