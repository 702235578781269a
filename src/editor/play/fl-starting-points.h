#pragma once

#include "fl-live-game.h"
#include "fl-shell.h"

/* The actions that play from somewhere else: any room, or a starting state kept in the project. */
#define FL_TYPE_STARTING_POINTS (fl_starting_points_get_type ())
G_DECLARE_FINAL_TYPE (FlStartingPoints, fl_starting_points, FL, STARTING_POINTS, GObject)

/* Keeps the project's states listed in both menus. @shell must outlive the result. */
FlStartingPoints *fl_starting_points_new (FlShell *shell, GMenu *play_menu, GMenu *delete_menu);
