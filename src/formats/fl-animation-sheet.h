#pragma once

#include "fl-layered-image.h"

/*
 * Lays out the frames of @image, all of which were read, with a row for each tag. If there are no
 * tags, all frames make one row. @notes gains a sentence if frames are left out.
 */
GdkPixbuf *fl_animation_draw_sheet (const FlLayeredImage *image, GPtrArray *notes, GError **error);
