#pragma once

#include "fl-game.h"

#include <adwaita.h>

#define FL_TYPE_PLAYER_WINDOW (fl_player_window_get_type ())
G_DECLARE_FINAL_TYPE (FlPlayerWindow, fl_player_window, FL, PLAYER_WINDOW, AdwApplicationWindow)

/* Starts @game, which was opened from @path. */
GtkWindow *fl_player_window_new (GtkApplication *application,
                                 FlGame *game,
                                 const char *path,
                                 gboolean draws_rooms);
