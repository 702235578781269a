#include "fl-png.h"

#include "fl-receipt.h"

#include <png.h>

static png_color
get_palette_entry (guint8 colour)
{
  const guint32 rgb = fl_palette[colour];

  return (png_color){ rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF };
}

static void
on_write (png_structp png, png_bytep data, size_t count)
{
  g_byte_array_append (png_get_io_ptr (png), data, count);
}

static void
on_flush (png_structp png)
{
}

/* A seventeenth entry stands for clear pixels, if there are any. */
static void
write_header (png_structp png, png_infop info, FlPoint size, gboolean has_clear)
{
  png_color palette[FL_N_COLOURS + 1] = { 0 };
  png_byte alphas[FL_N_COLOURS + 1] = { 0 };

  for (int colour = 0; colour < FL_N_COLOURS; colour++)
    {
      palette[colour] = get_palette_entry (colour);
      alphas[colour] = G_MAXUINT8;
    }
  png_set_IHDR (png, info, size.x, size.y, 8, PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_PLTE (png, info, palette, FL_N_COLOURS + has_clear);
  if (has_clear)
    png_set_tRNS (png, info, alphas, G_N_ELEMENTS (alphas), NULL);
  png_write_info (png, info);
}

GBytes *
fl_png_encode (const guint8 *pixels, int width, int height, FlPoint scale)
{
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  GByteArray *out = g_byte_array_new ();
  g_autofree guint8 *row = g_malloc ((gsize) width * scale.x);

  png_set_write_fn (png, out, on_write, on_flush);
  write_header (png, info, (FlPoint){ width * scale.x, height * scale.y },
                memchr (pixels, FL_CLEAR, (gsize) width * height) != NULL);
  for (int y = 0; y < height; y++)
    {
      for (int x = 0; x < width * scale.x; x++)
        row[x] = MIN (pixels[y * width + x / scale.x], FL_N_COLOURS);
      for (int copy = 0; copy < scale.y; copy++)
        png_write_row (png, row);
    }
  png_write_end (png, info);
  png_destroy_write_struct (&png, &info);
  return g_byte_array_free_to_bytes (out);
}

gboolean
fl_png_save (
    const char *path, const guint8 *pixels, int width, int height, GPtrArray *notes, GError **error)
{
  g_autoptr (GBytes) png = fl_png_encode (pixels, width, height, (FlPoint){ 1, 1 });

  return fl_replace_with_backup (path, png, "image", notes, error);
}
