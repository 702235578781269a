#pragma once

#include "fl-pane.h"

/* The 14 bands, level with a pane's rows. A click on one picks its priority. */
#define FL_TYPE_RULER (fl_ruler_get_type ())
G_DECLARE_FINAL_TYPE (FlRuler, fl_ruler, FL, RULER, GtkWidget)

GtkWidget *fl_ruler_new (FlCanvas *canvas);
/* @pane must be in the same window, and outlive the ruler's place there. */
void fl_ruler_set_pane (FlRuler *self, FlPane *pane);
