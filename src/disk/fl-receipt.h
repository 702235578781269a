#pragma once

#include <glib.h>

/*
 * A receipt records that a project exported certain bytes to a path. Such a file can be made again,
 * so the same project may replace it; any other is backed up first. Receipts are kept in the user's
 * cache, so that exports hold only the game. Losing one costs no more than a needless backup.
 */

/* Work that is saved nowhere has a NULL @writer, and gets no receipts. */
void fl_receipt_store (const char *path, GBytes *contents, const char *writer);
gboolean fl_receipt_matches (const char *path, GBytes *contents, const char *writer);

/*
 * Writes an exported file, or removes it if @contents is NULL. One that has no receipt is first
 * copied to “PATH.~N~”, and @notes (nullable) gains a sentence that says so.
 */
gboolean fl_replace_with_backup (
    const char *path, GBytes *contents, const char *writer, GPtrArray *notes, GError **error);
