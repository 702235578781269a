#pragma once

#include "fl-game.h"

enum
{
  FL_MAX_MIRRORED_CEL_SIZE = 1890, /* bytes; the most that Sierra's interpreter was seen to flip */
};

/*
 * Returns the view @resource with no mirrored loop that has a larger cel, as flipping one hangs
 * that interpreter. It shows the same. Returns NULL if the result would be too large for a
 * resource.
 */
GBytes *fl_dos_view_unmirror (GBytes *resource);
