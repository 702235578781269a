#pragma once

#include "fl-live-game.h"

#include <gtk/gtk.h>

/* The running game's inventory and variables, to watch and to change. It works only while in sight.
 */
#define FL_TYPE_WATCH_LIST (fl_watch_list_get_type ())
G_DECLARE_FINAL_TYPE (FlWatchList, fl_watch_list, FL, WATCH_LIST, GtkBox)

void fl_watch_list_set_game (FlWatchList *self, FlLiveGame *game);
