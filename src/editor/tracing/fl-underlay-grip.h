#pragma once

#include "fl-canvas.h"
#include "fl-trace-editor.h"

/* With the underlay tool, a drag moves the underlay, and two handles scale and turn it. */
#define FL_TYPE_UNDERLAY_GRIP (fl_underlay_grip_get_type ())
G_DECLARE_FINAL_TYPE (FlUnderlayGrip, fl_underlay_grip, FL, UNDERLAY_GRIP, GObject)

FlUnderlayGrip *fl_underlay_grip_new (FlTraceEditor *trace_editor, FlCanvas *canvas);
