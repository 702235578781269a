#pragma once

#include "fl-canvas.h"
#include "fl-touch.h"

/* What a pane asks of its canvas. */

/* Sets the origin and zoom of @view. Unless it is an @overview, zooming then uses its size. */
void fl_canvas_update_viewport (FlCanvas *self, gboolean overview, int density, FlViewport *view);
void fl_canvas_pan (FlCanvas *self, double dx, double dy);
void fl_canvas_draw (FlCanvas *self, const FlViewport *view);

/* One for all panes, since two fingers may lie in two of them. */
FlTouch *fl_canvas_get_touch (FlCanvas *self);

void fl_canvas_press (FlCanvas *self, const FlSample *sample, FlButton button, int n_presses);
void fl_canvas_move (FlCanvas *self, const FlSample *samples, guint n_samples);
void fl_canvas_release (FlCanvas *self, const FlSample *sample);
void fl_canvas_leave (FlCanvas *self);
