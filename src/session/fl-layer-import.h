#pragma once

#include "fl-drawing.h"
#include "fl-job.h"

/* Gets a PNG of the values and a sentence for each kind of change that reading made, or @error. */
typedef void (*FlLayerReadFunc) (gpointer owner,
                                 GBytes *values,
                                 const GPtrArray *notes,
                                 const GError *error);

/* fl_layer_values_decode() as a job. */
void fl_layer_import_read (
    FlJob **slot, gpointer owner, const char *path, FlLayer layer, FlLayerReadFunc done);

/* Puts @values into the background of the draft: all, or only those that differ from @previous. */
void fl_layer_import_apply (FlDrawing *drawing, FlLayer layer, GBytes *values, GBytes *previous);
