#include "fl-raster.h"

enum
{
  SIZE = 48,
  OUTLINE = 1,
  INSIDE = 2,
  ROUNDS = 500,
};

#define AREA ((FlRect){ 0, 0, SIZE, SIZE })
#define INK(colour) ((FlInk){ { colour, FL_CLEAR, FL_CLEAR } })

static guint8
colour_at (const FlSurface *surface, int x, int y)
{
  return fl_surface_get (surface, (FlPoint){ x, y }).layer[FL_LAYER_VISUAL];
}

static FlPoint
random_point (GRand *random)
{
  const int x = g_rand_int_range (random, 0, SIZE);

  return (FlPoint){ x, g_rand_int_range (random, 0, SIZE) };
}

static void
assert_equal (const FlSurface *a, const FlSurface *b)
{
  g_assert_cmpmem (a->layer[FL_LAYER_VISUAL], SIZE * SIZE, b->layer[FL_LAYER_VISUAL], SIZE * SIZE);
}

static void
assert_outline_holds_fill (const FlSurface *surface)
{
  for (int y = 0; y < SIZE; y++)
    for (int x = 0; x < SIZE; x++)
      if (colour_at (surface, x, y) == INSIDE)
        g_assert_true (colour_at (surface, x - 1, y) != FL_CLEAR &&
                       colour_at (surface, x + 1, y) != FL_CLEAR &&
                       colour_at (surface, x, y - 1) != FL_CLEAR &&
                       colour_at (surface, x, y + 1) != FL_CLEAR);
}

static void
test_ellipse_fills_its_box_symmetrically (void)
{
  for (int width = 1; width <= SIZE; width++)
    for (int height = 1; height <= SIZE; height++)
      {
        const FlRect box = { 0, 0, width, height };
        g_autoptr (FlSurface) surface = fl_surface_new (AREA);

        fl_raster_ellipse (surface, box, INK (OUTLINE), INK (INSIDE));
        g_assert_true (fl_rect_equal (fl_surface_get_bounds (surface), box));
        assert_outline_holds_fill (surface);
        for (int i = 0; i < width * height; i++)
          {
            const int x = i % width, y = i / width;

            g_assert_cmpint (colour_at (surface, x, y), ==, colour_at (surface, width - 1 - x, y));
            g_assert_cmpint (colour_at (surface, x, y), ==, colour_at (surface, x, height - 1 - y));
          }
      }
}

static void
test_mirrored_polygon_has_mirrored_pixels (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < ROUNDS; round++)
    {
      g_autoptr (FlSurface) plain = fl_surface_new (AREA);
      g_autoptr (FlSurface) mirror = fl_surface_new (AREA);
      FlPoint points[7], mirrored[7];
      const guint n_points = g_rand_int_range (random, 1, G_N_ELEMENTS (points) + 1);

      for (guint i = 0; i < n_points; i++)
        {
          points[i] = random_point (random);
          mirrored[i] = (FlPoint){ SIZE - 1 - points[i].x, points[i].y };
        }
      fl_raster_polygon (plain, points, n_points, INK (OUTLINE), INK (INSIDE));
      fl_raster_polygon (mirror, mirrored, n_points, INK (OUTLINE), INK (INSIDE));
      assert_outline_holds_fill (plain);
      fl_surface_flip (mirror, TRUE, FALSE);
      assert_equal (plain, mirror);
    }
}

static void
test_clipping_moves_no_pixel (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int round = 0; round < ROUNDS; round++)
    {
      const FlPoint points[] = { random_point (random), random_point (random),
                                 random_point (random), random_point (random) };
      const FlPoint corner = random_point (random);
      const FlRect clip = fl_rect_from_corners (corner, random_point (random));
      g_autoptr (FlSurface) whole = fl_surface_new (AREA);
      g_autoptr (FlSurface) part = fl_surface_new (clip);
      FlSurface *const surfaces[] = { whole, part };

      for (guint i = 0; i < G_N_ELEMENTS (surfaces); i++)
        {
          fl_raster_rectangle (surfaces[i], fl_rect_from_corners (points[0], points[1]), INK (1),
                               INK (2));
          fl_raster_ellipse (surfaces[i], fl_rect_from_corners (points[2], points[3]), INK (3),
                             INK (4));
          fl_raster_polygon (surfaces[i], points, 3, INK (5), INK (6));
          fl_raster_lines (surfaces[i], points + 1, 3, INK (7));
        }
      for (int y = clip.y; y < clip.y + clip.height; y++)
        for (int x = clip.x; x < clip.x + clip.width; x++)
          g_assert_cmpint (colour_at (part, x, y), ==, colour_at (whole, x, y));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/raster/ellipse-fills-its-box-symmetrically",
                   test_ellipse_fills_its_box_symmetrically);
  g_test_add_func ("/raster/mirrored-polygon-has-mirrored-pixels",
                   test_mirrored_polygon_has_mirrored_pixels);
  g_test_add_func ("/raster/clipping-moves-no-pixel", test_clipping_moves_no_pixel);
  return g_test_run ();
}
