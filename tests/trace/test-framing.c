#include "fl-framing.h"

enum
{
  WIDTH = 640,
  HEIGHT = 480,
};

/* Paper with a grid of ink, in light that fades to the right, on a brown table. */
static FlPhoto *
photograph_sheet (const FlQuad *sheet)
{
  enum
  {
    N_STEPS = 900
  };
  const FlPerspective perspective = fl_perspective_from_quad (sheet);
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, WIDTH, HEIGHT);
  guint8 *bytes = gdk_pixbuf_get_pixels (image);

  gdk_pixbuf_fill (image, 0xA07040FF);
  FL_FOR_EACH_PIXEL (step, ((FlRect){ 0, 0, N_STEPS, N_STEPS }))
    {
      const FlImagePoint at = fl_perspective_map (
          &perspective, (FlImagePoint){ (double) step.x / N_STEPS, (double) step.y / N_STEPS });
      const gboolean is_ink = step.x % 200 / 6 == 15 || step.y % 200 / 6 == 15;

      memset (&bytes[3 * ((int) (at.y * HEIGHT) * WIDTH + (int) (at.x * WIDTH))],
              is_ink ? 30 : 240 - 90 * at.x, 3);
    }
  return fl_photo_new_from_pixbuf (image);
}

static void
test_a_sheet_is_found (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 8; round++)
    {
      FlQuad sheet = fl_quad_from_box (0.17, 0.17, 0.66, 0.66), found;
      g_autoptr (FlPhoto) photo = NULL;

      for (int i = 0; i < FL_N_CORNERS; i++)
        {
          sheet.corners[i].x += g_rand_double_range (random, -0.13, 0.13);
          sheet.corners[i].y += g_rand_double_range (random, -0.13, 0.13);
        }
      photo = photograph_sheet (&sheet);
      g_assert_true (fl_photo_find_paper (photo, &found));
      for (int i = 0; i < FL_N_CORNERS; i++)
        {
          g_assert_cmpfloat_with_epsilon (found.corners[i].x, sheet.corners[i].x, 0.03);
          g_assert_cmpfloat_with_epsilon (found.corners[i].y, sheet.corners[i].y, 0.03);
        }
    }
}

static void
test_a_scan_or_a_sky_is_no_sheet (void)
{
  const FlQuad areas[] = { fl_quad_from_box (0, 0, 1, 1), fl_quad_from_box (0, 0, 1, 0.5) };

  for (guint i = 0; i < G_N_ELEMENTS (areas); i++)
    {
      g_autoptr (FlPhoto) photo = photograph_sheet (&areas[i]);
      FlQuad found;

      g_assert_false (fl_photo_find_paper (photo, &found));
    }
}

static void
test_cropping_keeps_proportions (void)
{
  const FlQuad sheet = fl_quad_from_box (0.2, 0.1, 0.5, 0.8);
  g_autoptr (FlPhoto) photo = photograph_sheet (&sheet);
  const FlQuad crops[] = { fl_photo_get_fill (photo), fl_photo_crop_sheet (photo, &sheet) };

  for (guint i = 0; i < G_N_ELEMENTS (crops); i++)
    {
      const FlImagePoint first = crops[i].corners[0], last = crops[i].corners[2];

      g_assert_cmpfloat_with_epsilon (last.x - first.x, i == 0 ? 1 : 0.5, 1e-9);
      g_assert_cmpfloat_with_epsilon (first.y + last.y, 1, 1e-9);
      g_assert_cmpfloat_with_epsilon ((last.x - first.x) * WIDTH / (last.y - first.y) / HEIGHT,
                                      FL_ROOM_ASPECT, 1e-9);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/framing/a-sheet-is-found", test_a_sheet_is_found);
  g_test_add_func ("/framing/a-scan-or-a-sky-is-no-sheet", test_a_scan_or_a_sky_is_no_sheet);
  g_test_add_func ("/framing/cropping-keeps-proportions", test_cropping_keeps_proportions);
  return g_test_run ();
}
