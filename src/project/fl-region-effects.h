#pragma once

#include "fl-planes.h"
#include "fl-room.h"

/* What regions do to ego with no logic. A region holds ego from when it walks in until it leaves.
 */

gboolean fl_region_has_effect (const FlRegion *self);
/* Whether one passes right across the other, as a bridge does a road. Ego cannot turn off there. */
gboolean fl_region_crosses (const FlRegion *self, const FlRegion *other);
/* Ego's priority in it, or 0 for that of its row. @planes are needed only for the scenery's. */
guint8 fl_region_get_priority (const FlRegion *self, const FlPlanes *planes, const FlRules *rules);
/* Whether any region's priority depends on the room's drawing. */
gboolean fl_room_has_region_on_scenery (const FlRoom *self);
