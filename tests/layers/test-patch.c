#include "fl-patch.h"

/* Runs of every length from one pixel to more than a packed span holds. */
static FlSurface *
new_random_surface (GRand *random, FlRect area)
{
  static const guint8 values[] = { 0, 7, 15, FL_CLEAR, FL_ERASED };
  const int longest = 1 << g_rand_int_range (random, 0, 10);
  const int n_values = g_rand_int_range (random, 4, G_N_ELEMENTS (values) + 1);
  FlSurface *surface = fl_surface_new (area);

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (int i = 0, left = area.width * area.height, run; left > 0; i += run, left -= run)
      {
        run = g_rand_int_range (random, 1, MIN (longest, left) + 1);
        memset (surface->layer[layer] + i, values[g_rand_int_range (random, 0, n_values)], run);
      }
  return surface;
}

static FlRect
random_area (GRand *random)
{
  return (FlRect){ g_rand_int_range (random, -50, 50), g_rand_int_range (random, -12, 12),
                   g_rand_int_range (random, 1, 400), g_rand_int_range (random, 1, 30) };
}

static void
check_drawing (const FlPatch *patch, const FlSurface *pixels, FlRect area)
{
  g_autoptr (FlSurface) canvas = fl_surface_new (area);

  fl_surface_fill (canvas, area, (FlInk){ { 1, 1, 1 } });
  fl_patch_draw (patch, canvas);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (FlPoint at = { 0, area.y }; at.y < area.y + area.height; at.y++)
      for (at.x = area.x; at.x < area.x + area.width; at.x++)
        {
          const guint8 value = fl_surface_get (pixels, at).layer[layer];
          const guint8 expected = value == FL_CLEAR ? 1 : value == FL_ERASED ? FL_CLEAR : value;

          g_assert_cmpuint (*fl_surface_at (canvas, layer, at), ==, expected);
        }
}

static void
test_a_patch_keeps_and_draws_its_pixels (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int i = 0; i < 200; i++)
    {
      const FlRect area = random_area (random);
      const gsize size = (gsize) area.width * area.height;
      g_autoptr (FlSurface) pixels = new_random_surface (random, area);
      g_autoptr (FlPatch) patch = fl_patch_new (pixels, NULL);
      g_autoptr (FlSurface) thawed = patch != NULL ? fl_patch_unpack (patch, area) : NULL;
      gboolean erases = FALSE;

      if (patch == NULL)
        continue;
      for (int layer = 0; layer < FL_N_LAYERS; layer++)
        {
          g_assert_cmpmem (thawed->layer[layer], size, pixels->layer[layer], size);
          erases |= memchr (pixels->layer[layer], FL_ERASED, size) != NULL;
        }
      g_assert_cmpint (fl_patch_erases (patch), ==, erases);
      check_drawing (patch, pixels, random_area (random));
    }
}

static void
test_a_version_is_the_same_whatever_it_shares (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (FlSurface) pixels = new_random_surface (random, random_area (random));
      g_autoptr (FlPatch) before = fl_patch_new (pixels, NULL);
      g_autoptr (FlPatch) shared = NULL, alone = NULL;

      fl_surface_fill (pixels, fl_rect_intersect (pixels->area, random_area (random)),
                       (FlInk){ { 2, 2, 2 } });
      shared = fl_patch_new (pixels, before);
      alone = fl_patch_new (pixels, NULL);
      g_assert_true (fl_patch_equal (shared, alone));
      check_drawing (shared, pixels, pixels->area);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/patch/pixels", test_a_patch_keeps_and_draws_its_pixels);
  g_test_add_func ("/patch/versions", test_a_version_is_the_same_whatever_it_shares);
  return g_test_run ();
}
