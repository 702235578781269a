#pragma once

#include "fl-conversion.h"

/* The settings that suit most images. */
FlConversion fl_conversion_get_default (gboolean is_line_art);
/* Whether the middle of @scan is mostly paper: light, and all but colourless. */
gboolean fl_scan_looks_like_line_art (const FlScan *scan);
/* Gives a room's @colours. Paper, and what lies beyond the photograph's edge, is FL_CLEAR. */
void
fl_convert (const FlScan *scan, const FlConversion *conversion, guint8 colours[FL_ROOM_PIXELS]);
void fl_convert_lines (const FlScan *scan,
                       const FlConversion *conversion,
                       guint8 colours[FL_ROOM_PIXELS]);
