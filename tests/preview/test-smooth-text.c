#include "fl-smooth-text.h"

#include <math.h>
#include <string.h>

enum
{
  BLACK = 0,
  WHITE = 15,
  PITCH = 8, /* between strokes */
};

/* How many pixels' worth of white the top row has from @from to @to. */
static double
weigh (cairo_surface_t *image, double from, double to)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  double weight = 0;

  for (long x = lround (from); x < lround (to); x++)
    weight += (pixels[x] & 0xFF) / 255.0;
  return weight;
}

/* In whole pixels, each would be 1 or 2 wide, which is up to two thirds off. */
static void
test_strokes_weigh_the_same (void)
{
  static const double zooms[] = { 1.2, 1.45, 1.665, 1.9, 2.4, 2.7 };
  g_autoptr (FlSmoothText) smooth = fl_smooth_text_new ();
  guint8 text[FL_SCREEN_WIDTH * FL_SCREEN_HEIGHT];

  for (guint i = 0; i < sizeof text; i++)
    text[i] = i % PITCH == PITCH / 2 ? WHITE : BLACK;
  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++)
    {
      const double zoom = zooms[i];
      cairo_surface_t *image = fl_smooth_text_enlarge (smooth, text, zoom);

      g_assert_true (fl_smooth_text_is_useful (zoom));
      for (int x = 0; x < FL_SCREEN_WIDTH; x += PITCH)
        g_assert_cmpfloat_with_epsilon (weigh (image, x * zoom, (x + PITCH) * zoom) / zoom, 1, 0.2);
    }
  g_assert_false (fl_smooth_text_is_useful (2));
}

static void
test_room_shows_where_text_has_gone (void)
{
  g_autoptr (FlSmoothText) smooth = fl_smooth_text_new ();
  guint8 text[FL_SCREEN_WIDTH * FL_SCREEN_HEIGHT];
  const guint32 *pixels;

  memset (text, WHITE, sizeof text);
  pixels =
      (const guint32 *) cairo_image_surface_get_data (fl_smooth_text_enlarge (smooth, text, 1.5));
  g_assert_cmphex (pixels[0], ==, 0xFFFFFFFF);
  memset (text, FL_CLEAR, sizeof text);
  pixels =
      (const guint32 *) cairo_image_surface_get_data (fl_smooth_text_enlarge (smooth, text, 1.5));
  g_assert_cmphex (pixels[0], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/smooth-text/strokes", test_strokes_weigh_the_same);
  g_test_add_func ("/smooth-text/clear", test_room_shows_where_text_has_gone);
  return g_test_run ();
}
