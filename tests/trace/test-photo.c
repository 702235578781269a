#include "fl-error.h"
#include "fl-photo.h"

#include <math.h>

enum
{
  RED = 0xFF0000,
  GREEN = 0x00FF00,
  BLUE = 0x0000FF,
  WHITE = 0xFFFFFF,
};

static const FlQuad whole = { { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } } };

static void
fill (GdkPixbuf *image, FlRect part, guint32 rgba)
{
  g_autoptr (GdkPixbuf) view =
      gdk_pixbuf_new_subpixbuf (image, part.x, part.y, part.width, part.height);

  gdk_pixbuf_fill (view, rgba);
}

static GBytes *
save (GdkPixbuf *image, const char *format)
{
  char *data;
  gsize size;

  g_assert_true (gdk_pixbuf_save_to_buffer (image, &data, &size, format, NULL, NULL));
  return g_bytes_new_take (data, size);
}

/* 64 × 32 pixels: red and green above, blue and nothing below. */
static GBytes *
create_quarters (const char *format)
{
  g_autoptr (GdkPixbuf) image =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, g_str_equal (format, "png"), 8, 64, 32);

  gdk_pixbuf_fill (image, 0);
  fill (image, (FlRect){ 0, 0, 32, 16 }, 0xFF0000FF);
  fill (image, (FlRect){ 32, 0, 32, 16 }, 0x00FF00FF);
  fill (image, (FlRect){ 0, 16, 32, 16 }, 0x0000FFFF);
  return save (image, format);
}

static void
assert_colour (const FlScan *scan, int x, int y, guint32 rgb)
{
  for (int shift = 0; shift < 24; shift += 8)
    g_assert_cmpfloat_with_epsilon (scan->pixels[y * scan->width + x] >> shift & 0xFF,
                                    (double) (rgb >> shift & 0xFF), 24);
}

static void
test_transparent_is_white_and_beyond_is_nothing (void)
{
  g_autoptr (GBytes) file = create_quarters ("png");
  g_autoptr (FlPhoto) photo = fl_photo_new (file, NULL, NULL);
  const FlQuad square = fl_photo_get_whole (photo, 1);
  g_autoptr (FlScan) scan = fl_photo_scan (photo, &square, 8, 8);

  g_assert_cmphex (scan->pixels[1 * 8], ==, 0);
  assert_colour (scan, 0, 2, RED);
  assert_colour (scan, 7, 2, GREEN);
  assert_colour (scan, 0, 5, BLUE);
  assert_colour (scan, 7, 5, WHITE);
  g_assert_cmphex (scan->pixels[6 * 8], ==, 0);
}

static void
test_exif_turns_it_upright (void)
{
  /* A JPEG's start, and a segment with one tag: orientation 6, which is a quarter turn clockwise.
   */
  static const char exif[] = "\xFF\xD8\xFF\xE1\0\x22"
                             "Exif\0\0"
                             "MM\0*\0\0\0\x08"
                             "\0\x01"
                             "\x01\x12\0\x03\0\0\0\x01\0\x06\0\0"
                             "\0\0\0\0";
  g_autoptr (GBytes) plain = create_quarters ("jpeg");
  GString *tagged = g_string_new_len (exif, sizeof exif - 1);
  g_autoptr (GBytes) file = g_string_free_to_bytes (g_string_append_len (
      tagged, (const char *) g_bytes_get_data (plain, NULL) + 2, g_bytes_get_size (plain) - 2));
  g_autoptr (FlPhoto) photo = fl_photo_new (file, NULL, NULL);
  g_autoptr (FlScan) scan = fl_photo_scan (photo, &whole, 4, 8);

  g_assert_true (fl_point_equal (fl_photo_get_size (photo), (FlPoint){ 32, 64 }));
  assert_colour (scan, 0, 0, BLUE);
  assert_colour (scan, 3, 0, RED);
  assert_colour (scan, 3, 7, GREEN);
}

static void
test_detail_is_whole_near_and_even_far (void)
{
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 2000, 10);
  const FlQuad close_up = fl_quad_from_box (0.5, 0, 0.005, 1);
  g_autoptr (FlScan) near = NULL, far = NULL;
  g_autoptr (FlPhoto) photo = NULL;
  g_autoptr (GBytes) file = NULL;

  for (int x = 0; x < 2000; x++)
    fill (image, (FlRect){ x, 0, 1, 10 }, x % 2 ? 0xFFFFFFFF : 0);
  file = save (image, "png");
  photo = fl_photo_new (file, NULL, NULL);
  near = fl_photo_scan (photo, &close_up, 10, 10);
  far = fl_photo_scan (photo, &whole, 333, 2);
  for (int x = 0; x < near->width; x++)
    assert_colour (near, x, 5, x % 2 ? WHITE : 0);
  for (int x = 0; x < far->width; x++)
    assert_colour (far, x, 0, 0x808080);
}

static void
test_bad_files_say_why (void)
{
  /* The header of a 30000 × 30000 GIF. */
  static const char huge[] =
      "GIF89a\x30\x75\x30\x75\0\0\0,\0\0\0\0\x30\x75\x30\x75\0\x02\x02\x44\x01\0;";
  g_autoptr (GBytes) sound = create_quarters ("png");
  const struct
  {
    GBytes *file;
    FlError code;
  } cases[] = {
    { g_bytes_new_static ("", 0), FL_ERROR_INVALID },
    { g_bytes_new_static ("A shopping list", 15), FL_ERROR_INVALID },
    { g_bytes_new_from_bytes (sound, 0, 12), FL_ERROR_INVALID },
    { g_bytes_new_static (huge, sizeof huge - 1), FL_ERROR_LIMIT },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) file = cases[i].file;
      g_autoptr (GError) error = NULL;

      g_assert_null (fl_photo_new (file, NULL, &error));
      g_assert_error (error, FL_ERROR, (int) cases[i].code);
    }
}

static void
test_only_whole_files_open (gconstpointer format)
{
  g_autoptr (GBytes) whole_file = create_quarters (format);
  const gsize size = g_bytes_get_size (whole_file);
  g_autoptr (GByteArray) padded = g_bytes_unref_to_array (g_bytes_ref (whole_file));

  g_byte_array_append (padded, (const guint8 *) "trailer", 7);
  for (gsize length = 0; length <= padded->len; length++)
    {
      g_autoptr (GBytes) file = g_bytes_new (padded->data, length);
      g_autoptr (GError) error = NULL;
      g_autoptr (FlPhoto) photo = fl_photo_new (file, NULL, &error);

      g_assert_cmpint (photo != NULL, ==, length >= size);
      g_assert_cmpint (error != NULL, ==, length < size);
    }
}

static FlQuad
create_skewed (GRand *random)
{
  FlQuad quad = whole;

  for (int i = 0; i < FL_N_CORNERS; i++)
    {
      quad.corners[i].x += g_rand_double_range (random, -0.1, 0.1);
      quad.corners[i].y += g_rand_double_range (random, -0.1, 0.1);
    }
  return quad;
}

static void
assert_quads_equal (FlQuad a, FlQuad b)
{
  for (int i = 0; i < FL_N_CORNERS; i++)
    g_assert_cmpfloat (hypot (a.corners[i].x - b.corners[i].x, a.corners[i].y - b.corners[i].y), <,
                       1e-9);
}

static void
test_adjustments_can_be_taken_back (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 200; i++)
    {
      const FlQuad before = create_skewed (random);
      const FlImagePoint pivot = { g_rand_double_range (random, 60, 100),
                                   g_rand_double_range (random, 60, 100) };
      const double scale = g_rand_double_range (random, 1, 3),
                   angle = g_rand_double_range (random, -3, 3);
      FlQuad quad = fl_quad_get_part (&before, &whole);

      assert_quads_equal (quad, before);
      g_assert_true (fl_quad_adjust (&quad, (FlAdjustment){ pivot, { 0, 0 }, scale, angle }));
      g_assert_true (fl_quad_adjust (&quad, (FlAdjustment){ pivot, { 0, 0 }, 1 / scale, -angle }));
      assert_quads_equal (quad, before);
    }
}

static void
test_the_photograph_follows_the_hand (void)
{
  FlQuad quad = whole;

  fl_quad_adjust (&quad, (FlAdjustment){ .offset = { FL_ROOM_WIDTH / 4.0, 0 }, .scale = 1 });
  assert_quads_equal (quad, fl_quad_from_box (-0.25, 0, 1, 1));
  fl_quad_adjust (&quad, (FlAdjustment){ .scale = 2 });
  assert_quads_equal (quad, fl_quad_from_box (-0.25, 0, 0.5, 0.5));
  g_assert_false (fl_quad_adjust (&quad, (FlAdjustment){ .scale = 0 }));
  assert_quads_equal (quad, fl_quad_from_box (-0.25, 0, 0.5, 0.5));
}

static void
test_folded_quads_are_unsound (void)
{
  g_assert_true (fl_quad_is_valid (&whole));
  g_assert_false (fl_quad_is_valid (&(FlQuad){ { { 0, 0 }, { 1, 1 }, { 1, 0 }, { 0, 1 } } }));
  g_assert_false (fl_quad_is_valid (&(FlQuad){ { { 0, 0 }, { 1, 0 }, { 0.2, 0.2 }, { 0, 1 } } }));
  g_assert_false (fl_quad_is_valid (&(FlQuad){ { { NAN, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } } }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/photo/transparent-is-white-and-beyond-is-nothing",
                   test_transparent_is_white_and_beyond_is_nothing);
  g_test_add_func ("/photo/exif-turns-it-upright", test_exif_turns_it_upright);
  g_test_add_func ("/photo/detail-is-whole-near-and-even-far",
                   test_detail_is_whole_near_and_even_far);
  g_test_add_func ("/photo/bad-files-say-why", test_bad_files_say_why);
  g_test_add_data_func ("/photo/only-a-whole-png-opens", "png", test_only_whole_files_open);
  g_test_add_data_func ("/photo/only-a-whole-jpeg-opens", "jpeg", test_only_whole_files_open);
  g_test_add_func ("/photo/adjustments-can-be-taken-back", test_adjustments_can_be_taken_back);
  g_test_add_func ("/photo/the-photograph-follows-the-hand", test_the_photograph_follows_the_hand);
  g_test_add_func ("/photo/folded-quads-are-unsound", test_folded_quads_are_unsound);
  return g_test_run ();
}
