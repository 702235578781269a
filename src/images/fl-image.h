#pragma once

#include "fl-mask.h"
#include "fl-planes.h"

/* The file is a valid image, but not one that can be used as it is. It could still be traced. */
#define FL_IMAGE_ERROR (fl_image_error_quark ())

typedef enum
{
  FL_IMAGE_ERROR_SIZE,
  FL_IMAGE_ERROR_COLOURS,
} FlImageError;

GQuark fl_image_error_quark (void);

typedef struct
{
  int width, height;
  guint8 pixels[]; /* EGA colours or FL_CLEAR, row by row */
} FlImage;

/* A new image is clear. */
FlImage *fl_image_new (int width, int height);
/* The part of the image in @area, which must lie within it. */
FlImage *fl_image_crop (const FlImage *self, FlRect area);

/* Some of an image's pixels: how many they are, and the first in reading order. */
typedef struct
{
  guint count;
  FlPoint first;
} FlPixelTally;

void fl_pixel_tally_add (FlPixelTally *self, FlPoint at);

/*
 * Turns each block of @block pixels into one pixel of its commonest colour. @mixed (nullable) gains
 * the blocks that had several colours, each by its first pixel that differs.
 */
FlImage *fl_image_shrink (const FlImage *self, FlPoint block, FlPixelTally *mixed);
/* Repeats or drops rows and columns, so no colours are blended. */
FlImage *fl_image_stretch (const FlImage *self, FlPoint size);
/*
 * A cel needs one colour to stand for transparency. If the image has all 16, the rarest is replaced
 * by the one most like it. Returns the number of pixels that changed.
 */
guint fl_image_free_one_colour (FlImage *self);

/* The square of the distance between two colours, each 0xRRGGBB. */
int fl_rgb_get_distance (guint32 one, guint32 other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlImage, g_free)
