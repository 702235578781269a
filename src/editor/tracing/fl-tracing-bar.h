#pragma once

#include "fl-canvas.h"
#include "fl-shell.h"

/*
 * The underlay's controls, actions and tools. It shows while the room has an underlay that is not
 * done with, or one is being read.
 */
#define FL_TYPE_TRACING_BAR (fl_tracing_bar_get_type ())
G_DECLARE_FINAL_TYPE (FlTracingBar, fl_tracing_bar, FL, TRACING_BAR, GtkBox)

void fl_tracing_bar_setup (FlTracingBar *self, FlShell *shell, FlCanvas *canvas);
