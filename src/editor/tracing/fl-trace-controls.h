#pragma once

#include "fl-trace-editor.h"

#include <gtk/gtk.h>

/* The mode and settings of a converted underlay. It shows while the room has one. */
#define FL_TYPE_TRACE_CONTROLS (fl_trace_controls_get_type ())
G_DECLARE_FINAL_TYPE (FlTraceControls, fl_trace_controls, FL, TRACE_CONTROLS, GtkBox)

void
fl_trace_controls_setup (FlTraceControls *self, FlTraceEditor *trace_editor, GSettings *settings);
/* The settings that were last chosen, in any room. */
FlTraceSettings fl_trace_controls_get_remembered (FlTraceControls *self);
