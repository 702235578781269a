#include "fl-png.h"

#include "fl-error.h"
#include "fl-file.h"

#include <glib/gi18n.h>
#include <lcms2.h>
#include <png.h>

enum
{
  SIGNATURE_SIZE = 8,
  RGBA_SIZE = 4,
  /* In each channel. Emulators are up to 10 off; greys that stand for 0 to 15 are 17 apart. */
  TOLERANCE = 16,
  NO_COLOUR = 0xFD,
};

G_DEFINE_QUARK (fl_image_error, fl_image_error)

typedef struct
{
  const guint8 *data;
  gsize size;
  FlPoint image_size;
  GBytes *profile; /* nullable */
  guint8 *rgba;
  GError **error;
} Decoder;

FlImage *
fl_image_new (int width, int height)
{
  FlImage *self = g_malloc (sizeof (FlImage) + (gsize) width * height);

  self->width = width;
  self->height = height;
  memset (self->pixels, FL_CLEAR, (gsize) width * height);
  return self;
}

FlImage *
fl_image_shrink (const FlImage *self, FlPoint block, GError **error)
{
  g_autoptr (FlImage) small = fl_image_new (self->width / block.x, self->height / block.y);

  for (int y = 0; y < small->height * block.y; y++)
    for (int x = 0; x < small->width * block.x; x++)
      {
        const guint8 colour = self->pixels[y * self->width + x];
        guint8 *target = &small->pixels[y / block.y * small->width + x / block.x];

        if (x % block.x == 0 && y % block.y == 0)
          *target = colour;
        else if (*target != colour)
          {
            g_set_error (error, FL_IMAGE_ERROR, FL_IMAGE_ERROR_SIZE,
                         _ ("pixel (%d, %d): At this size, each block of %d × %d pixels must be "
                            "of one colour"),
                         x, y, block.x, block.y);
            return NULL;
          }
      }
  return g_steal_pointer (&small);
}

static void
on_error (png_structp png, png_const_charp message)
{
  const Decoder *self = png_get_error_ptr (png);

  g_set_error (self->error, FL_ERROR, FL_ERROR_INVALID, _ ("The PNG is damaged (%s)"), message);
  png_longjmp (png, 1);
}

static void
ignore_warning (png_structp png, png_const_charp message)
{
}

static void
on_read (png_structp png, png_bytep to, size_t count)
{
  Decoder *self = png_get_io_ptr (png);

  if (count > self->size)
    png_error (png, _ ("it is cut short"));
  memcpy (to, self->data, count);
  self->data += count;
  self->size -= count;
}

static gboolean
read_header (Decoder *self, png_structp png, png_infop info)
{
  FlPoint *size = &self->image_size;

  png_set_read_fn (png, self, on_read);
  png_set_user_limits (png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "iCCP", 1);
  png_read_info (png, info);
  *size = (FlPoint){ png_get_image_width (png, info), png_get_image_height (png, info) };
  if (MAX (size->x, size->y) <= FL_MAX_IMAGE_SIDE && size->x * size->y <= FL_MAX_IMAGE_PIXELS)
    return TRUE;
  g_set_error (self->error, FL_ERROR, FL_ERROR_LIMIT,
               _ ("It is %d × %d pixels; the limit is %d on a side and %d in all"), size->x,
               size->y, FL_MAX_IMAGE_SIDE, FL_MAX_IMAGE_PIXELS);
  return FALSE;
}

static void
read_pixels (Decoder *self, png_structp png, png_infop info)
{
  const gsize stride = (gsize) self->image_size.x * RGBA_SIZE;
  png_charp name;
  png_bytep profile;
  png_uint_32 profile_size;
  int compression, n_passes;

  if (png_get_iCCP (png, info, &name, &compression, &profile, &profile_size) != 0)
    self->profile = g_bytes_new (profile, profile_size);
  png_set_expand (png);
  png_set_scale_16 (png);
  png_set_gray_to_rgb (png);
  png_set_add_alpha (png, G_MAXUINT8, PNG_FILLER_AFTER);
  n_passes = png_set_interlace_handling (png);
  png_read_update_info (png, info);
  self->rgba = g_malloc0 (stride * self->image_size.y);
  while (n_passes-- > 0)
    for (int y = 0; y < self->image_size.y; y++)
      png_read_row (png, self->rgba + y * stride, NULL);
}

static gboolean
read_guarded (Decoder *self, png_structp png, png_infop info, gboolean with_pixels)
{
  if (setjmp (png_jmpbuf (png)) != 0)
    return FALSE;
  if (!read_header (self, png, info))
    return FALSE;
  if (with_pixels)
    read_pixels (self, png, info);
  return TRUE;
}

static gboolean
decode (Decoder *self, GBytes *bytes, gboolean with_pixels)
{
  png_structp png;
  png_infop info;
  gboolean done;

  self->data = g_bytes_get_data (bytes, &self->size);
  if (self->size < SIGNATURE_SIZE || png_sig_cmp (self->data, 0, SIGNATURE_SIZE) != 0)
    {
      g_set_error (self->error, FL_IMAGE_ERROR, FL_IMAGE_ERROR_FORMAT, _ ("It is not a PNG image"));
      return FALSE;
    }
  png = png_create_read_struct (PNG_LIBPNG_VER_STRING, self, on_error, ignore_warning);
  info = png_create_info_struct (png);
  done = read_guarded (self, png, info, with_pixels);
  png_destroy_read_struct (&png, &info, NULL);
  return done;
}

gboolean
fl_png_decode_size (GBytes *png, FlPoint *size, GError **error)
{
  Decoder decoder = { .error = error };
  const gboolean done = decode (&decoder, png, FALSE);

  *size = decoder.image_size;
  return done;
}

static png_color
get_palette_entry (guint8 colour)
{
  const guint32 rgb = fl_palette[colour];

  return (png_color){ rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF };
}

static guint8
match_colour (const guint8 *rgba)
{
  if (rgba[3] <= TOLERANCE)
    return FL_CLEAR;
  for (guint8 colour = 0; colour < FL_N_COLOURS && rgba[3] >= G_MAXUINT8 - TOLERANCE; colour++)
    {
      const png_color entry = get_palette_entry (colour);

      if (ABS (rgba[0] - entry.red) <= TOLERANCE && ABS (rgba[1] - entry.green) <= TOLERANCE &&
          ABS (rgba[2] - entry.blue) <= TOLERANCE)
        return colour;
    }
  return NO_COLOUR;
}

static void
refuse_colour (const guint8 *rgba, FlPoint at, GError **error)
{
  if (rgba[3] < G_MAXUINT8 - TOLERANCE)
    g_set_error (error, FL_IMAGE_ERROR, FL_IMAGE_ERROR_COLOURS,
                 _ ("pixel (%d, %d): It is partly transparent; each pixel must be solid or clear"),
                 at.x, at.y);
  else
    g_set_error (error, FL_IMAGE_ERROR, FL_IMAGE_ERROR_COLOURS,
                 _ ("pixel (%d, %d): #%02X%02X%02X is none of the 16 EGA colours"), at.x, at.y,
                 rgba[0], rgba[1], rgba[2]);
}

static FlImage *
match_colours (const guint8 *rgba, FlPoint size, GError **error)
{
  g_autoptr (FlImage) image = fl_image_new (size.x, size.y);

  for (int i = 0; i < image->width * image->height; i++)
    {
      const guint8 *pixel = rgba + (gsize) i * RGBA_SIZE;
      const gboolean repeats = i > 0 && memcmp (pixel, pixel - RGBA_SIZE, RGBA_SIZE) == 0;

      image->pixels[i] = repeats ? image->pixels[i - 1] : match_colour (pixel);
      if (image->pixels[i] == NO_COLOUR)
        {
          refuse_colour (pixel, (FlPoint){ i % image->width, i / image->width }, error);
          return NULL;
        }
    }
  return g_steal_pointer (&image);
}

/* A profile that cannot be used leaves the pixels as they are. */
static void
convert_to_srgb (guint8 *rgba, FlPoint size, GBytes *profile)
{
  cmsHPROFILE from =
      cmsOpenProfileFromMem (g_bytes_get_data (profile, NULL), g_bytes_get_size (profile));
  cmsHPROFILE to = cmsCreate_sRGBProfile ();
  cmsHTRANSFORM transform = from != NULL ? cmsCreateTransform (from, TYPE_RGBA_8, to, TYPE_RGBA_8,
                                                               INTENT_RELATIVE_COLORIMETRIC, 0)
                                         : NULL;

  if (transform != NULL)
    cmsDoTransform (transform, rgba, rgba, size.x * size.y);
  g_clear_pointer (&transform, cmsDeleteTransform);
  g_clear_pointer (&from, cmsCloseProfile);
  cmsCloseProfile (to);
}

FlImage *
fl_png_decode (GBytes *png, GError **error)
{
  Decoder decoder = { .error = error };
  const gboolean done = decode (&decoder, png, TRUE);
  g_autofree guint8 *rgba = decoder.rgba;
  g_autoptr (GBytes) profile = decoder.profile;
  FlImage *image;

  if (!done)
    return NULL;
  /* Most programs attach a profile without converting to it, so the stored values come first. */
  image = match_colours (rgba, decoder.image_size, profile != NULL ? NULL : error);
  if (image != NULL || profile == NULL)
    return image;
  convert_to_srgb (rgba, decoder.image_size, profile);
  return match_colours (rgba, decoder.image_size, error);
}

FlImage *
fl_png_load (const char *path, GError **error)
{
  g_autoptr (GBytes) png = fl_file_read (path, error);
  FlImage *image = png != NULL ? fl_png_decode (png, error) : NULL;

  if (png != NULL && image == NULL)
    fl_file_blame (path, error);
  return image;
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
fl_png_save (const char *path, const guint8 *pixels, int width, int height, GError **error)
{
  g_autoptr (GBytes) png = fl_png_encode (pixels, width, height, (FlPoint){ 1, 1 });

  return fl_file_write (path, png, error);
}
