#pragma once

#include "fl-descriptor.h"

/*
 * The bytes of a photograph, which stay on disk until they are read. A blob keeps its file open, so
 * it outlasts that file being renamed, replaced or removed. If another program rewrites the file in
 * place, the blob has the new bytes. Any thread may use it.
 */
typedef struct _FlBlob FlBlob;

/* Moves large @bytes to a nameless file, or keeps them in memory if none can be written. */
FlBlob *fl_blob_new (GBytes *bytes);
/*
 * For the regular file that is open as @fd, which stays the caller's. @id is what
 * fl_blob_get_id() gave when the file was written. Returns NULL with errno set if it fails.
 */
FlBlob *fl_blob_new_for_file (FlDescriptor fd, const char *id);
FlBlob *fl_blob_ref (FlBlob *self);
void fl_blob_unref (FlBlob *self);

/* See fl_blob_make_id(). */
const char *fl_blob_get_id (const FlBlob *self);
/* A hash of @bytes and a suffix for their format, such as "0123456789abcdef.jpg". */
char *fl_blob_make_id (GBytes *bytes);
gsize fl_blob_get_size (const FlBlob *self);
/* Reads neither. */
gboolean fl_blob_equal (const FlBlob *a, const FlBlob *b);

GBytes *fl_blob_read (const FlBlob *self, GError **error);
/* Copies it to @fd a little at a time. Returns FALSE with errno set if it fails. */
gboolean fl_blob_write (const FlBlob *self, FlDescriptor fd);
/* Makes @name in @folder another name for its file. Returns FALSE if that cannot be done. */
gboolean fl_blob_link (const FlBlob *self, FlDescriptor folder, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlBlob, fl_blob_unref)
