#pragma once

#include "fl-canvas.h"
#include "fl-size-estimator.h"

/* While it is visible, the panes draw the exported room one instruction at a time. */
#define FL_TYPE_REPLAY_BAR (fl_replay_bar_get_type ())
G_DECLARE_FINAL_TYPE (FlReplayBar, fl_replay_bar, FL, REPLAY_BAR, GtkBox)

void fl_replay_bar_setup (FlReplayBar *self, FlSizeEstimator *estimator, FlCanvas *canvas);
