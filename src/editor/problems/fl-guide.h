#pragma once

#include "fl-live-game.h"

/* Has ego walk a route in the preview, until it ends or the player takes over. */
#define FL_TYPE_GUIDE (fl_guide_get_type ())
G_DECLARE_FINAL_TYPE (FlGuide, fl_guide, FL, GUIDE, GObject)

FlGuide *fl_guide_new (FlLiveGame *game);
/* @route lies in the room that is being edited. */
void fl_guide_walk (FlGuide *self, GArray *route);
