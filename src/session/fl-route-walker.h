#pragma once

#include "fl-live-game.h"

/* Has ego walk a route in the preview, until it ends or the player takes over. */
#define FL_TYPE_ROUTE_WALKER (fl_route_walker_get_type ())
G_DECLARE_FINAL_TYPE (FlRouteWalker, fl_route_walker, FL, ROUTE_WALKER, GObject)

FlRouteWalker *fl_route_walker_new (FlLiveGame *game);
/* @route lies in the room that is being edited. */
void fl_route_walker_walk (FlRouteWalker *self, GArray *route);
