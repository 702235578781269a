#pragma once

#include "fl-planes.h"

/* The file is a sound image, but not one that can be used as it is. It could still be traced. */
#define FL_IMAGE_ERROR (fl_image_error_quark ())

typedef enum
{
  FL_IMAGE_ERROR_FORMAT,
  FL_IMAGE_ERROR_SIZE,
  FL_IMAGE_ERROR_COLOURS,
} FlImageError;

GQuark fl_image_error_quark (void);

enum
{
  FL_MAX_IMAGE_SIDE = 16384,
  FL_MAX_IMAGE_PIXELS = 1 << 25,
};

typedef struct
{
  int width, height;
  guint8 pixels[]; /* EGA colours or FL_CLEAR, row by row */
} FlImage;

/* A new image is clear. */
FlImage *fl_image_new (int width, int height);
/* Turns each block of @block pixels into one pixel. Fails if a block has several colours. */
FlImage *fl_image_shrink (const FlImage *self, FlPoint block, GError **error);

gboolean fl_png_decode_size (GBytes *png, FlPoint *size, GError **error);
/* Reads any kind of PNG by colour. Each must be an EGA colour, or as near as emulators come. */
FlImage *fl_png_decode (GBytes *png, GError **error);
FlImage *fl_png_load (const char *path, GError **error);

/* Pixel index = value, and FL_CLEAR is transparent. Each pixel becomes a block of @scale. */
GBytes *fl_png_encode (const guint8 *pixels, int width, int height, FlPoint scale);
gboolean
fl_png_save (const char *path, const guint8 *pixels, int width, int height, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlImage, g_free)
