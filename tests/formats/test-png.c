#include "fl-error.h"
#include "fl-file.h"
#include "fl-open.h"
#include "fl-png.h"
#include "fl-quantise.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"
#include "fl-test.h"

#include <lcms2.h>
#include <png.h>
#include <stdio.h>

/* One way of saving an image. */
typedef struct
{
  const char *name;
  int type, depth;
  int n_colours; /* that the image can have; those of a grey one are EGA's four greys */
  FlPoint scale;
  gboolean interlaced, has_profile;
  guint8 levels[4]; /* what EGA's 00, 55, AA and FF come out as, unless all are 0 */
} Style;

static const Style styles[] = {
  { "indexed-8", PNG_COLOR_TYPE_PALETTE, 8, 16, .scale = { 1, 1 } },
  { "indexed-4", PNG_COLOR_TYPE_PALETTE, 4, 16, .scale = { 1, 1 } },
  { "indexed-2", PNG_COLOR_TYPE_PALETTE, 2, 4, .scale = { 1, 1 } },
  { "indexed-1", PNG_COLOR_TYPE_PALETTE, 1, 2, .scale = { 1, 1 } },
  { "grey-2", PNG_COLOR_TYPE_GRAY, 2, 4, .scale = { 1, 1 } },
  { "grey-4", PNG_COLOR_TYPE_GRAY, 4, 4, .scale = { 1, 1 } },
  { "grey-16", PNG_COLOR_TYPE_GRAY, 16, 4, .scale = { 1, 1 } },
  { "grey-alpha", PNG_COLOR_TYPE_GRAY_ALPHA, 8, 4, .scale = { 1, 1 } },
  { "rgb", PNG_COLOR_TYPE_RGB, 8, 16, .scale = { 1, 1 } },
  { "rgb-alpha-16", PNG_COLOR_TYPE_RGB_ALPHA, 16, 16, .scale = { 1, 1 } },
  { "interlaced", PNG_COLOR_TYPE_PALETTE, 4, 16, { 1, 1 }, .interlaced = TRUE },
  { "profile", PNG_COLOR_TYPE_RGB, 8, 16, { 1, 1 }, .has_profile = TRUE },
  { "320-wide", PNG_COLOR_TYPE_RGB, 8, 16, .scale = { 2, 1 } },
  { "scaled", PNG_COLOR_TYPE_RGB_ALPHA, 8, 16, .scale = { 6, 3 } },
  { "scummvm", PNG_COLOR_TYPE_RGB, 8, 16, { 2, 1 }, .levels = { 0, 82, 172, 254 } },
  { "six-bit", PNG_COLOR_TYPE_PALETTE, 8, 16, { 1, 1 }, .levels = { 0, 0x54, 0xA8, 0xFC } },
  { "pastel", PNG_COLOR_TYPE_RGB, 8, 16, { 1, 1 }, .levels = { 40, 90, 170, 255 } },
  { "four-bit", PNG_COLOR_TYPE_RGB, 8, 16, { 1, 1 }, .levels = { 0, 0x50, 0xA0, 0xF0 } },
};

/* The greys come first, and no colour is at its own index. */
static const guint8 shuffled[FL_N_COLOURS] = {
  15, 0, 8, 7, 1, 2, 3, 4, 5, 6, 9, 10, 11, 14, 12, 13
};

static int
get_entry (const Style *style, int x, int y)
{
  return (x / 3 + y * 5 + x * y) % style->n_colours;
}

static guint8
get_channel (const Style *style, int entry, int channel)
{
  const guint8 level = fl_palette[shuffled[entry]] >> (16 - 8 * channel) & 0xFF;

  return style->levels[3] != 0 ? style->levels[level / 0x55] : level;
}

static void
fill_row (const Style *style, int y, guint8 *at)
{
  const int n_channels = style->type & PNG_COLOR_MASK_COLOR ? 3 : 1;
  const int n_samples = n_channels + (style->type & PNG_COLOR_MASK_ALPHA ? 1 : 0);

  for (int x = 0; x < FL_ROOM_WIDTH * style->scale.x; x++)
    {
      const int entry = get_entry (style, x / style->scale.x, y / style->scale.y);

      if (style->type == PNG_COLOR_TYPE_PALETTE)
        *at++ = entry;
      else
        for (int i = 0; i < n_samples; i++)
          for (int bits = 0; bits < style->depth; bits += 8)
            *at++ = (i < n_channels ? get_channel (style, entry, i) : 0xFF) >>
                    (8 - MIN (style->depth, 8));
    }
}

static void
save_styled (const Style *style, const char *path)
{
  FILE *file = fopen (path, "wb");
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  g_autofree guint8 *row = g_malloc_n ((gsize) FL_ROOM_WIDTH * style->scale.x, 8);
  png_color palette[FL_N_COLOURS];

  png_init_io (png, file);
  png_set_IHDR (png, info, FL_ROOM_WIDTH * style->scale.x, FL_ROOM_HEIGHT * style->scale.y,
                style->depth, style->type, style->interlaced, 0, 0);
  for (int i = 0; i < FL_N_COLOURS; i++)
    palette[i] = (png_color){ get_channel (style, i, 0), get_channel (style, i, 1),
                              get_channel (style, i, 2) };
  if (style->type == PNG_COLOR_TYPE_PALETTE)
    png_set_PLTE (png, info, palette, style->n_colours);
  if (style->has_profile)
    png_set_gAMA (png, info, 1.0);
  png_write_info (png, info);
  if (style->has_profile)
    png_write_chunk (png, (png_const_bytep) "iCCP", (png_const_bytep) "Screen\0\0unsound", 15);
  png_set_packing (png);
  for (int pass = png_set_interlace_handling (png); pass > 0; pass--)
    for (int y = 0; y < FL_ROOM_HEIGHT * style->scale.y; y++)
      {
        fill_row (style, y, row);
        png_write_row (png, row);
      }
  png_write_end (png, info);
  png_destroy_write_struct (&png, &info);
  fclose (file);
}

static FlPlanes *
open_planes (const char *path, const FlRules *rules)
{
  g_autoptr (FlProject) project = fl_test_open (path, rules, NULL);

  return fl_test_render_room (project, 1);
}

static void
test_style (gconstpointer data)
{
  const Style *style = data;
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  const char *path = fl_test_folder_get (folder, "room.png");
  g_autofree FlPlanes *planes = NULL;

  save_styled (style, path);
  planes = open_planes (path, NULL);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    g_assert_cmpint (planes->layer[FL_LAYER_VISUAL][i], ==,
                     shuffled[get_entry (style, i % FL_ROOM_WIDTH, i / FL_ROOM_WIDTH)]);
}

static void
assert_refused (const char *path, GQuark domain, int code, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (fl_open (path, NULL, NULL, &error));
  g_assert_error (error, domain, code);
  fl_test_assert_matches (error->message, pattern);
}

/* An image of one @colour, but for a @speck at (5, 7). */
static const char *
save_speck (FlTestFolder *folder, const char *name, FlPoint size, guint8 colour, guint8 speck)
{
  const char *path = fl_test_folder_get (folder, name);
  g_autoptr (FlImage) image = fl_image_new (size.x, size.y);

  memset (image->pixels, colour, (gsize) size.x * size.y);
  image->pixels[7 * size.x + 5] = speck;
  g_assert_true (fl_png_save (path, image->pixels, size.x, size.y, NULL, NULL));
  return path;
}

static void
test_other_images_are_explained (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  const char *path = fl_test_folder_get (folder, "a.png");
  g_autoptr (FlImage) stripes = fl_image_new (2 * FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  g_autoptr (GBytes) whole = NULL, half = NULL;

  save_speck (folder, "a.png", (FlPoint){ 320, 200 }, 1, 1);
  assert_refused (path, FL_IMAGE_ERROR, FL_IMAGE_ERROR_SIZE, "*a.png: It is 320 × 200 *");
  for (int i = 0; i < 2 * FL_ROOM_PIXELS; i++)
    stripes->pixels[i] = i % 2;
  fl_png_save (path, stripes->pixels, stripes->width, stripes->height, NULL, NULL);
  assert_refused (path, FL_IMAGE_ERROR, FL_IMAGE_ERROR_SIZE, "*pixel (1, 0)*2 × 1*");

  whole = fl_test_read (path);
  half = g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) / 2);
  fl_file_write (path, half, NULL);
  assert_refused (path, FL_ERROR, FL_ERROR_INVALID, "*a.png: The file ends before*");
  fl_test_write (path, "A shopping list");
  assert_refused (path, FL_ERROR, FL_ERROR_INVALID, "*a.png: This is not an image*");
}

static void
test_a_speck_in_a_block_is_outvoted_and_named (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  const char *path = save_speck (folder, "a.png", (FlPoint){ 320, 336 }, 1, 2);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FlProject) project = fl_open (path, NULL, notes, NULL);
  g_autofree FlPlanes *planes = open_planes (path, NULL);

  g_assert_nonnull (project);
  g_assert_null (memchr (planes->layer[FL_LAYER_VISUAL], 2, FL_ROOM_PIXELS));
  g_assert_cmpuint (notes->len, ==, 1);
  g_assert_true (g_str_has_prefix (notes->pdata[0], "1 block of 2 × 2 pixels, at (5, 7)"));
}

static void
test_low_priorities_need_rules (void)
{
  const FlPoint size = { FL_ROOM_WIDTH, FL_ROOM_HEIGHT };
  const int speck = 7 * FL_ROOM_WIDTH + 5;
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  const char *path = save_speck (folder, "a.visual.png", size, 2, 2);
  g_autofree FlPlanes *walled = NULL, *bands = NULL, *control = NULL, *told = NULL;

  save_speck (folder, "A.Priority.PNG", size, 9, 0);
  walled = open_planes (path, NULL);
  g_assert_cmpint (walled->layer[FL_LAYER_CONTROL][speck], ==, FL_CONTROL_WALL);
  g_assert_cmpint (walled->layer[FL_LAYER_PRIORITY][speck], ==, 9);

  save_speck (folder, "A.Priority.PNG", size, 9, 3);
  assert_refused (path, FL_ERROR, FL_ERROR_AMBIGUOUS, "*A.Priority.PNG: pixel (5, 7)*");
  bands = open_planes (path, fl_rules_get (FL_RULES_FOOTLINE));
  g_assert_cmpint (bands->layer[FL_LAYER_PRIORITY][speck], ==, 3);
  g_assert_cmpint (bands->layer[FL_LAYER_CONTROL][speck], ==, FL_CONTROL_NONE);
  control = open_planes (path, fl_rules_get (FL_RULES_AGI));
  g_assert_cmpint (control->layer[FL_LAYER_PRIORITY][speck], ==, 4);
  g_assert_cmpint (control->layer[FL_LAYER_CONTROL][speck], ==, FL_CONTROL_WATER);

  save_speck (folder, "a.control.png", size, FL_CLEAR, FL_CONTROL_GATE);
  told = open_planes (path, NULL);
  g_assert_cmpint (told->layer[FL_LAYER_PRIORITY][speck], ==, 3);
  g_assert_cmpint (told->layer[FL_LAYER_CONTROL][speck], ==, FL_CONTROL_GATE);
  save_speck (folder, "a.control.png", size, FL_CLEAR, 9);
  assert_refused (path, FL_ERROR, FL_ERROR_INVALID, "*a.control.png: pixel (5, 7)*");
}

/* Converts @rgb to a wide-gamut screen's colours, as a screenshot has them. Returns the profile. */
static GBytes *
convert_to_wide_gamut (guint8 *rgb, int n_pixels)
{
  const cmsCIExyYTRIPLE primaries = { { 0.68, 0.32, 1 }, { 0.265, 0.69, 1 }, { 0.15, 0.06, 1 } };
  cmsToneCurve *curve = cmsBuildGamma (NULL, 2.2);
  cmsHPROFILE wide = cmsCreateRGBProfile (&(cmsCIExyY){ 0.3127, 0.329, 1 }, &primaries,
                                          (cmsToneCurve *[]){ curve, curve, curve });
  cmsHPROFILE srgb = cmsCreate_sRGBProfile ();
  cmsHTRANSFORM transform =
      cmsCreateTransform (srgb, TYPE_RGB_8, wide, TYPE_RGB_8, INTENT_RELATIVE_COLORIMETRIC, 0);
  cmsUInt32Number size;
  guint8 *profile;

  cmsDoTransform (transform, rgb, rgb, n_pixels);
  g_assert_true (cmsSaveProfileToMem (wide, NULL, &size));
  profile = g_malloc (size);
  g_assert_true (cmsSaveProfileToMem (wide, profile, &size));
  cmsDeleteTransform (transform);
  cmsCloseProfile (srgb);
  cmsCloseProfile (wide);
  cmsFreeToneCurve (curve);
  return g_bytes_new_take (profile, size);
}

static void
test_colours_converted_to_a_profile (void)
{
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  guint8 row[3 * FL_N_COLOURS];
  g_autoptr (GBytes) profile = NULL, file = NULL;
  g_autoptr (FlImage) image = NULL;
  char *data;
  size_t size;
  FILE *stream = open_memstream (&data, &size);

  for (guint i = 0; i < sizeof row; i++)
    row[i] = fl_palette[i / 3] >> (16 - i % 3 * 8);
  profile = convert_to_wide_gamut (row, FL_N_COLOURS);
  png_init_io (png, stream);
  png_set_IHDR (png, info, FL_N_COLOURS, 1, 8, PNG_COLOR_TYPE_RGB, 0, 0, 0);
  png_set_iCCP (png, info, "Wide", 0, g_bytes_get_data (profile, NULL), g_bytes_get_size (profile));
  png_write_info (png, info);
  png_write_row (png, row);
  png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);
  fclose (stream);

  file = g_bytes_new_with_free_func (data, size, free, data);
  image = fl_image_decode (file, NULL);
  g_assert_nonnull (image);
  for (int colour = 0; colour < FL_N_COLOURS; colour++)
    g_assert_cmpint (image->pixels[colour], ==, colour);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autofree char *name = g_strconcat ("/png/same-room/", styles[i].name, NULL);

      g_test_add_data_func (name, &styles[i], test_style);
    }
  g_test_add_func ("/png/other-images-are-explained", test_other_images_are_explained);
  g_test_add_func ("/png/speck-in-a-block", test_a_speck_in_a_block_is_outvoted_and_named);
  g_test_add_func ("/png/low-priorities-need-rules", test_low_priorities_need_rules);
  g_test_add_func ("/png/colours-converted-to-a-profile", test_colours_converted_to_a_profile);
  return g_test_run ();
}
