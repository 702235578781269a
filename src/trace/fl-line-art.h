#pragma once

#include "fl-trace.h"

/* Gives black on FL_CLEAR. Lines are one pixel thick, and hold a fill. */
void fl_line_art_find (const FlScan *scan,
                       const FlTraceSettings *settings,
                       guint8 colours[FL_ROOM_PIXELS]);
