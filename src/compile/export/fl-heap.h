#pragma once

#include "fl-game.h"
#include "fl-project.h"

enum
{
  FL_DOS_HEAP_SIZE = 57 * 1024, /* roughly; Sierra's interpreter stops when it runs out */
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
