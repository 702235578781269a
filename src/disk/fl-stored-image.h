#pragma once

#include "fl-descriptor.h"

/*
 * The bytes of a photograph, which stay on disk until they are read. It keeps its file open, so
 * it outlasts that file being renamed, replaced or removed. If another program rewrites the file in
 * place, it has the new bytes. Any thread may use it.
 */
typedef struct _FlStoredImage FlStoredImage;

/* Moves large @bytes to a nameless file, or keeps them in memory if none can be written. */
FlStoredImage *fl_stored_image_new (GBytes *bytes);
/*
 * For the regular file that is open as @fd, which stays the caller's. @id is what
 * fl_stored_image_get_id() gave when the file was written. Returns NULL with errno set if it fails.
 */
FlStoredImage *fl_stored_image_new_for_file (FlDescriptor fd, const char *id);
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
/* Copies it to @fd a little at a time. Returns FALSE with errno set if it fails. */
gboolean fl_stored_image_write (const FlStoredImage *self, FlDescriptor fd);
/* Makes @name in @folder another name for its file. Returns FALSE if that cannot be done. */
gboolean fl_stored_image_link (const FlStoredImage *self, FlDescriptor folder, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlStoredImage, fl_stored_image_unref)
