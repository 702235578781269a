#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* A pixbuf's fields, for loops that cannot afford a call for each pixel. */
typedef struct
{
  const guint8 *pixels;
  int width, height, n_channels;
  gsize stride;
} FlPixbufPixels;

/* Valid while @pixbuf is. */
FlPixbufPixels fl_raster_from_pixbuf (GdkPixbuf *pixbuf);

/* The pixel as 0xAARRGGBB. All that are wholly transparent are 0. */
static inline guint32
fl_raster_get (const FlPixbufPixels *self, int x, int y)
{
  const guint8 *pixel = self->pixels + y * self->stride + (gsize) x * self->n_channels;
  const guint32 alpha = self->n_channels == 4 ? pixel[3] : G_MAXUINT8;

  return alpha == 0 ? 0 : alpha << 24 | pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

#define FL_RGB_MASK 0xFFFFFFu

/* Whether a pixel from fl_raster_get() is nearer to solid than to transparent. */
static inline gboolean
fl_argb_is_solid (guint32 argb)
{
  return argb >> 24 > G_MAXUINT8 / 2;
}

typedef struct
{
  guint32 rgb;
  guint count;
} FlColourCount;

enum
{
  FL_MAX_HISTOGRAM_COLOURS = 1 << 16,
};

/*
 * An array of FlColourCount for the solid pixels, commonest first. Counting stops at
 * FL_MAX_HISTOGRAM_COLOURS, which only photographs reach.
 */
GArray *fl_histogram_new (GdkPixbuf *pixbuf);
