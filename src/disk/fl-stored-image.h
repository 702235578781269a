#pragma once

#include <glib.h>

/*
 * The bytes of a photograph, which stay on disk until they are read. It keeps its file open, so
 * it outlasts that file being renamed, replaced or removed. If another program rewrites the file in
 * place, it has the new bytes. Any thread may use it.
 */
typedef struct _FlStoredImage FlStoredImage;

/* Moves large @bytes to a nameless file, or keeps them in memory if none can be written. */
FlStoredImage *fl_stored_image_new (GBytes *bytes);
/* @id is what fl_stored_image_get_id() gave when the file was written. */
FlStoredImage *fl_stored_image_open (const char *path, const char *id, GError **error);
FlStoredImage *fl_stored_image_ref (FlStoredImage *self);
void fl_stored_image_unref (FlStoredImage *self);

/* See fl_stored_image_make_id(). */
const char *fl_stored_image_get_id (const FlStoredImage *self);
/* A hash of @bytes and a suffix for their format, such as "0123456789abcdef.jpg". */
char *fl_stored_image_make_id (GBytes *bytes);
gsize fl_stored_image_get_size (const FlStoredImage *self);
/* Compares without reading either image. */
gboolean fl_stored_image_equal (const FlStoredImage *a, const FlStoredImage *b);

GBytes *fl_stored_image_read (const FlStoredImage *self, GError **error);
/* Makes @path a hard link to its file. Returns FALSE if that cannot be done. */
gboolean fl_stored_image_link (const FlStoredImage *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlStoredImage, fl_stored_image_unref)
