#pragma once

#include "fl-canvas.h"

/* One layer of a canvas on screen, and the place where mouse and pen reach it. */
#define FL_TYPE_PANE (fl_pane_get_type ())
G_DECLARE_FINAL_TYPE (FlPane, fl_pane, FL, PANE, GtkWidget)

/* @label is its accessible name. */
GtkWidget *fl_pane_new (FlCanvas *canvas, FlLayer layer, const char *label);
/* An overview shows the whole drawing, whatever the canvas's zoom. */
void fl_pane_set_overview (FlPane *self, gboolean overview);
/* It has no cairo context. */
FlViewport fl_pane_get_viewport (FlPane *self);
