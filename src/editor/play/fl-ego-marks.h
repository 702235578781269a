#pragma once

#include "fl-canvas.h"
#include "fl-live-game.h"

/*
 * Tells where ego is: its foot-line and band in the panes and on the ruler, and a line of status.
 * Also shows the room's start, which can be dragged. Property: "show-ego".
 */
#define FL_TYPE_EGO_MARKS (fl_ego_marks_get_type ())
G_DECLARE_FINAL_TYPE (FlEgoMarks, fl_ego_marks, FL, EGO_MARKS, GObject)

FlEgoMarks *fl_ego_marks_new (FlLiveGame *game, FlCanvas *canvas);
/* Moves the current room's start to where ego stands, as an undo step. */
void fl_ego_marks_start_at_ego (FlEgoMarks *self);
