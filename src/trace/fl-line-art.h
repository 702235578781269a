#pragma once

#include "fl-conversion.h"

/* Gives black lines on FL_CLEAR. They are one pixel thick, and hold a fill. */
void fl_line_art_find (const FlScan *scan,
                       const FlConversion *conversion,
                       guint8 colours[FL_ROOM_PIXELS]);
