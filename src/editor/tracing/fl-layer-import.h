#pragma once

#include "fl-drawing.h"

#include <gio/gio.h>

/*
 * Reads an image of any size as the values of one layer of a room. Colours are matched by eye on
 * the visual layer, and must be exact on the others. The result is a PNG of those values.
 * @callback is given a reference to @owner as its data.
 */
void fl_layer_import_read_async (gpointer owner,
                                 const char *path,
                                 FlLayer layer,
                                 GAsyncReadyCallback callback);
GBytes *fl_layer_import_read_finish (GAsyncResult *result, GError **error);

/* Puts @values into the background of the draft: all, or only those that differ from @previous. */
void fl_layer_import_apply (FlDrawing *drawing, FlLayer layer, GBytes *values, GBytes *previous);
