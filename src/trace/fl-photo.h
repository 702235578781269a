#pragma once

#include "fl-image-file.h"
#include "fl-perspective.h"

/* A decoded image that can be seen from any distance. It never changes, so threads share it. */
typedef struct _FlPhoto FlPhoto;

/* What is transparent becomes white. */
FlPhoto *fl_photo_new (GBytes *file, GCancellable *cancellable, GError **error);
FlPhoto *fl_photo_new_from_pixbuf (GdkPixbuf *image);
FlPhoto *fl_photo_ref (FlPhoto *self);
void fl_photo_unref (FlPhoto *self);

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
