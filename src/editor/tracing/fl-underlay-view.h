#pragma once

#include "fl-canvas.h"
#include "fl-underlay-loader.h"

/* Shows the underlay in the visual pane, as finely as the screen can. */
#define FL_TYPE_UNDERLAY_VIEW (fl_underlay_view_get_type ())
G_DECLARE_FINAL_TYPE (FlUnderlayView, fl_underlay_view, FL, UNDERLAY_VIEW, GObject)

/* @widget tells how dense the screen is. */
FlUnderlayView *
fl_underlay_view_new (FlUnderlayLoader *underlay_loader, FlCanvas *canvas, GtkWidget *widget);
