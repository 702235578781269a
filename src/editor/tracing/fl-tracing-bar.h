#pragma once

#include "fl-underlay-loader.h"

#include <gtk/gtk.h>

/* The underlay's controls. It shows while the room has an underlay, or one is being read. */
#define FL_TYPE_TRACING_BAR (fl_tracing_bar_get_type ())
G_DECLARE_FINAL_TYPE (FlTracingBar, fl_tracing_bar, FL, TRACING_BAR, GtkBox)

void fl_tracing_bar_setup (FlTracingBar *self, FlUnderlayLoader *underlay_loader);
