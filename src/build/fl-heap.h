#pragma once

#include "fl-game.h"
#include "fl-project.h"

enum
{
  FL_DOS_HEAP_SIZE = 57728, /* Sierra's interpreter stops when it runs out */
};

/*
 * Estimates the most bytes of that heap in use while ego is in @room, whose picture takes
 * @picture_size. @game is the one built from @project; only its logics, views, words and items
 * are read. For an imported game this assumes that room N shows picture N, and counts
 * only the largest view that it loads.
 */
gsize fl_estimate_heap (const FlProject *project,
                        const FlGame *game,
                        const FlRoom *room,
                        gsize picture_size);
/* A quick and generous guess, which counts the pixels that continue no line, fill or dither. */
gsize fl_estimate_picture_size (const FlPlanes *planes);
