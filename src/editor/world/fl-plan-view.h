#pragma once

#include "fl-canvas.h"

/*
 * A whole room, fitted into a widget, on which entities are placed rather than painted. Walls and
 * water show faintly through the art. The overlay draws at FL_DRAW_MARKS and has the pointer.
 *
 * Signals:
 *   nudge (dx, dy, with_shift)   an arrow key was pressed
 */
#define FL_TYPE_PLAN_VIEW (fl_plan_view_get_type ())
G_DECLARE_FINAL_TYPE (FlPlanView, fl_plan_view, FL, PLAN_VIEW, GtkWidget)

/* @overlay must be static, and @owner must outlive the widget's last event. */
void fl_plan_view_set_overlay (FlPlanView *self, const FlOverlay *overlay, gpointer owner);
/* Copies what it needs of @planes, which may be NULL. */
void fl_plan_view_set_planes (FlPlanView *self, const FlPlanes *planes);
/* What lies at a point of the widget. */
FlSample fl_plan_view_sample (FlPlanView *self, double x, double y);
