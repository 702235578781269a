#pragma once

#include "fl-photo.h"

/*
 * The middle of the photograph, undistorted, and as large as fills a room. An image of just 160 ×
 * 168 pixels has a room's own wide pixels, so it is taken whole.
 */
FlQuad fl_photo_get_fill (const FlPhoto *self);
/* Finds the @corners of a sheet of paper on something darker. Returns FALSE if it sees none. */
gboolean fl_photo_find_paper (const FlPhoto *self, FlQuad *corners);
/* The middle of @sheet, a rectangle seen askew, in its true proportions and filling a room. */
FlQuad fl_photo_crop_sheet (const FlPhoto *self, const FlQuad *sheet);
