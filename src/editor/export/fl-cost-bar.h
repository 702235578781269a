#pragma once

#include "fl-canvas.h"
#include "fl-size-estimator.h"

/* While it is visible, the panes show where the room's bytes go, and the bar is their legend. */
#define FL_TYPE_COST_BAR (fl_cost_bar_get_type ())
G_DECLARE_FINAL_TYPE (FlCostBar, fl_cost_bar, FL, COST_BAR, GtkBox)

void fl_cost_bar_setup (FlCostBar *self, FlSizeEstimator *estimator, FlCanvas *canvas);
