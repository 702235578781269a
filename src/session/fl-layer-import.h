#pragma once

#include "fl-drawing.h"

#include <gio/gio.h>

/*
 * Runs fl_layer_values_decode() on another thread. The result is a PNG of the values.
 * @callback is given a reference to @owner as its data.
 */
void fl_layer_import_read_async (gpointer owner,
                                 const char *path,
                                 FlLayer layer,
                                 GAsyncReadyCallback callback);
GBytes *fl_layer_import_read_finish (GAsyncResult *result, GError **error);
/* A sentence for each kind of change that reading made. Owned by @result. */
const GPtrArray *fl_layer_import_get_notes (GAsyncResult *result);

/* Puts @values into the background of the draft: all, or only those that differ from @previous. */
void fl_layer_import_apply (FlDrawing *drawing, FlLayer layer, GBytes *values, GBytes *previous);
