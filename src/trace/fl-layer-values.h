#pragma once

#include "fl-room-image.h"

/*
 * Reads an image file of any size as the 160 × 168 values of one layer of a room. Art keeps its
 * pixels; only a photograph for the visual layer is resampled. @notes gains what was changed.
 */
FlImage *fl_layer_values_decode (GBytes *file, FlLayer layer, GPtrArray *notes, GError **error);
