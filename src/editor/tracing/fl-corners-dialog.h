#pragma once

#include "fl-trace-editor.h"

#include <adwaita.h>

/* Has the artist mark the room's four corners on the whole photograph, which must be ready. */
#define FL_TYPE_CORNERS_DIALOG (fl_corners_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FlCornersDialog, fl_corners_dialog, FL, CORNERS_DIALOG, AdwWindow)

void fl_corners_dialog_present (GtkWindow *parent, FlTraceEditor *trace_editor);
