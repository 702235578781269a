#pragma once

#include "fl-perspective.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* For a file chooser. */
#define FL_PHOTO_PATTERNS "*.jpg *.jpeg *.png *.tif *.tiff *.bmp *.gif *.webp"

enum
{
  FL_MAX_PHOTO_MEGAPIXELS = 120,
};

/* The size of the image in @file as it is stored, from its header alone. */
gboolean fl_photo_measure (GBytes *file, FlPoint *size, GError **error);
/* The image, turned upright if its EXIF data asks for that. */
GdkPixbuf *fl_photo_decode (GBytes *file, GCancellable *cancellable, GError **error);

/* A decoded image that can be seen from any distance. It never changes, so threads share it. */
typedef struct _FlPhoto FlPhoto;

/* What is transparent becomes white. */
FlPhoto *fl_photo_new (GBytes *file, GCancellable *cancellable, GError **error);
FlPhoto *fl_photo_ref (FlPhoto *self);
void fl_photo_unref (FlPhoto *self);

GBytes *fl_photo_get_file (const FlPhoto *self);
FlPoint fl_photo_get_size (const FlPhoto *self);
/* The quad that shows all of the photograph, undistorted, on a screen of @aspect. */
FlQuad fl_photo_get_whole (const FlPhoto *self, double aspect);

typedef struct
{
  int width, height;
  guint32 pixels[]; /* row by row: 0xFFRRGGBB, or 0 beyond the photograph's edge */
} FlScan;

/* The part of the photograph within @quad, straightened to @width × @height pixels. */
FlScan *fl_photo_scan (const FlPhoto *self, const FlQuad *quad, int width, int height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlPhoto, fl_photo_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlScan, g_free)
