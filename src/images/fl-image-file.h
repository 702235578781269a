#pragma once

#include "fl-image.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/*
 * The one decoder for images: Aseprite, OpenRaster, and every format that gdk-pixbuf has a loader
 * for. Thread-safe.
 */

enum
{
  FL_MAX_IMAGE_MEGAPIXELS = 120,
};

/* The dot and suffix that end @path if they are those of an image format, or else NULL. */
const char *fl_image_file_find_suffix (const char *path);
/* For a file chooser: "*.png *.jpg" and so on. */
const char *fl_image_file_get_patterns (void);
/* NULL-terminated, with PNG first. */
const char *const *fl_image_file_get_mime_types (void);

/* Refuses an image that is empty or past the limit. */
gboolean fl_image_file_check_size (FlPoint size, GError **error);
/* The size as stored, before any EXIF turn, from the header alone. */
gboolean fl_image_file_measure (GBytes *file, FlPoint *size, GError **error);
/* The image, turned upright if its EXIF data asks for that. */
GdkPixbuf *fl_image_file_decode (GBytes *file, GCancellable *cancellable, GError **error);
/* Whether @pixbuf was decoded from the first of several frames or pages. */
gboolean fl_pixbuf_has_more_frames (GdkPixbuf *pixbuf);
/* Adds a sentence to @notes for each feature of its file's layers that @pixbuf lacks. */
void fl_pixbuf_add_notes (GdkPixbuf *pixbuf, GPtrArray *notes);
