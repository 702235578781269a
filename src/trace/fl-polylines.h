#pragma once

#include "fl-planes.h"

/*
 * Takes the thin black lines out of @colours, leaving FL_CLEAR, and returns them as GArrays of at
 * least two FlPoints. Drawn with FlLine, they give just those pixels back. Solids stay.
 */
GPtrArray *fl_polylines_extract (guint8 colours[FL_ROOM_PIXELS]);
