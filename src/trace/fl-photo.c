#include "fl-photo.h"

#include <math.h>

enum
{
  N_CHANNELS = 3,
};

struct _FlPhoto
{
  GPtrArray *levels; /* of GdkPixbuf without alpha, each half the size of the one before */
};

/* A pixbuf's fields, for loops that cannot afford a call for each pixel. */
typedef struct
{
  guint8 *pixels;
  int width, height;
  gsize stride;
} Level;

static Level
get_level (GdkPixbuf *pixbuf)
{
  return (Level){ gdk_pixbuf_get_pixels (pixbuf), gdk_pixbuf_get_width (pixbuf),
                  gdk_pixbuf_get_height (pixbuf), gdk_pixbuf_get_rowstride (pixbuf) };
}

static inline guint8 *
level_at (const Level *level, int x, int y)
{
  return level->pixels + CLAMP (y, 0, level->height - 1) * level->stride +
         CLAMP (x, 0, level->width - 1) * N_CHANNELS;
}

static GdkPixbuf *
create_opaque (GdkPixbuf *image)
{
  const int width = gdk_pixbuf_get_width (image), height = gdk_pixbuf_get_height (image);
  GdkPixbuf *paper;

  if (!gdk_pixbuf_get_has_alpha (image))
    return g_object_ref (image);
  paper = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  gdk_pixbuf_fill (paper, 0xFFFFFFFF);
  gdk_pixbuf_composite (image, paper, 0, 0, width, height, 0, 0, 1, 1, GDK_INTERP_NEAREST, 255);
  return paper;
}

static GdkPixbuf *
create_half (GdkPixbuf *image)
{
  const Level from = get_level (image);
  GdkPixbuf *half =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, (from.width + 1) / 2, (from.height + 1) / 2);
  const Level to = get_level (half);

  for (int y = 0; y < to.height; y++)
    for (int x = 0; x < to.width; x++)
      {
        const guint8 *a = level_at (&from, 2 * x, 2 * y), *b = level_at (&from, 2 * x + 1, 2 * y);
        const guint8 *c = level_at (&from, 2 * x, 2 * y + 1),
                     *d = level_at (&from, 2 * x + 1, 2 * y + 1);
        guint8 *out = level_at (&to, x, y);

        for (int i = 0; i < N_CHANNELS; i++)
          out[i] = (a[i] + b[i] + c[i] + d[i] + 2) / 4;
      }
  return half;
}

FlPhoto *
fl_photo_new (GBytes *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GdkPixbuf) image = fl_image_file_decode (file, cancellable, error);

  return image != NULL ? fl_photo_new_from_pixbuf (image) : NULL;
}

FlPhoto *
fl_photo_new_from_pixbuf (GdkPixbuf *image)
{
  GdkPixbuf *level;
  FlPhoto *self;

  g_return_val_if_fail (GDK_IS_PIXBUF (image), NULL);

  self = g_atomic_rc_box_new (FlPhoto);
  *self = (FlPhoto){ g_ptr_array_new_with_free_func (g_object_unref) };
  level = create_opaque (image);
  g_ptr_array_add (self->levels, level);
  while (gdk_pixbuf_get_width (level) > 1 || gdk_pixbuf_get_height (level) > 1)
    {
      level = create_half (level);
      g_ptr_array_add (self->levels, level);
    }
  return self;
}

FlPhoto *
fl_photo_ref (FlPhoto *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_photo (gpointer data)
{
  FlPhoto *self = data;

  g_ptr_array_unref (self->levels);
}

void
fl_photo_unref (FlPhoto *self)
{
  g_atomic_rc_box_release_full (self, clear_photo);
}

FlPoint
fl_photo_get_size (const FlPhoto *self)
{
  g_return_val_if_fail (self != NULL, (FlPoint){ 0 });

  const Level full = get_level (g_ptr_array_index (self->levels, 0));

  return (FlPoint){ full.width, full.height };
}

FlQuad
fl_photo_get_whole (const FlPhoto *self, double aspect)
{
  const FlPoint size = fl_photo_get_size (self);
  const double width = MAX (aspect * size.y / size.x, 1),
               height = MAX (size.x / aspect / size.y, 1);

  return fl_quad_from_box ((1 - width) / 2, (1 - height) / 2, width, height);
}

/* @spot lies in the photograph. Red and blue are blended in one word, and green in another. */
static inline guint32
blend (const Level *level, FlImagePoint spot)
{
  enum
  {
    ONE = 256
  };
  const int x = (int) ((spot.x * level->width + 0.5) * ONE),
            y = (int) ((spot.y * level->height + 0.5) * ONE);
  const guint32 across = x % ONE, down = y % ONE, both = across * down / ONE;
  const guint32 weights[] = { ONE - across - down + both, across - both, down - both, both };
  guint32 red_and_blue = 0, green = 0;

  for (int i = 0; i < 4; i++)
    {
      const guint8 *pixel = level_at (level, x / ONE - 1 + i % 2, y / ONE - 1 + i / 2);

      red_and_blue += (pixel[0] << 16 | pixel[2]) * weights[i];
      green += pixel[1] * weights[i];
    }
  return 0xFF000000 | (red_and_blue / ONE & 0xFF00FF) | (green & 0xFF00);
}

/* The smallest level that still has a pixel for each of the scan's. */
static Level
choose_level (const FlPhoto *self, const FlQuad *quad, int width, int height)
{
  const FlPoint size = fl_photo_get_size (self);
  const double scale = sqrt (fabs (fl_quad_get_area (quad)) * size.x * size.y / width / height);

  return get_level (
      g_ptr_array_index (self->levels, (guint) CLAMP (log2 (scale), 0, self->levels->len - 1)));
}

FlScan *
fl_photo_scan (const FlPhoto *self, const FlQuad *quad, int width, int height)
{
  const FlPerspective perspective = fl_perspective_from_quad (quad);
  const Level level = choose_level (self, quad, width, height);
  FlScan *scan = g_malloc (sizeof (FlScan) + sizeof (guint32) * width * height);
  guint32 *out = scan->pixels;

  scan->width = width;
  scan->height = height;
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        const FlImagePoint spot = fl_perspective_map (
            &perspective, (FlImagePoint){ (x + 0.5) / width, (y + 0.5) / height });

        *out++ = spot.x >= 0 && spot.x < 1 && spot.y >= 0 && spot.y < 1 ? blend (&level, spot) : 0;
      }
  return scan;
}
