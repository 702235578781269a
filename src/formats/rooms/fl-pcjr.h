#pragma once

#include "fl-planes.h"

/* The PCjr's room: a byte a pixel, depth × 16 + colour, where depth 0 is a wall. */

/* Both deal in separate planes. */
gboolean fl_pcjr_decode (GBytes *bytes, const FlRules *rules, FlPlanes *planes, GError **error);
/* Gates become walls; triggers and water are left out. */
GBytes *fl_pcjr_encode (const FlPlanes *planes);
