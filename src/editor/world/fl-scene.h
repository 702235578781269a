#pragma once

#include "fl-canvas.h"

/*
 * A whole room, fitted into a widget, on which entities are placed rather than painted. Walls and
 * water show faintly through the art. The overlay draws at FL_DRAW_MARKS and has the pointer.
 *
 * Signals:
 *   nudge (dx, dy, with_shift)   an arrow key was pressed
 */
#define FL_TYPE_SCENE (fl_scene_get_type ())
G_DECLARE_FINAL_TYPE (FlScene, fl_scene, FL, SCENE, GtkWidget)

/* @overlay must be static, and @owner must outlive the widget's last event. */
void fl_scene_set_overlay (FlScene *self, const FlOverlay *overlay, gpointer owner);
/* Copies what it needs of @planes, which may be NULL. */
void fl_scene_set_planes (FlScene *self, const FlPlanes *planes);
/* What lies at a point of the widget. */
FlSample fl_scene_sample (FlScene *self, double x, double y);
