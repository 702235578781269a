#pragma once

#include "fl-trace.h"

/*
 * Gives each pixel of a room the nearest of the allowed @inks, whatever its neighbours are. Returns
 * whether that is all that @scan needs, as it shows flat colours and not a photograph's tones.
 */
gboolean fl_flat_art_read (const FlScan *scan, guint16 inks, guint8 colours[FL_ROOM_PIXELS]);
