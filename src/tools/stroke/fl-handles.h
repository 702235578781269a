#pragma once

#include "fl-stroke.h"

/* Stands in for the move tool when it is pressed on a handle of the transform box. */
extern const FlToolDef fl_tool_def_transform;

gboolean fl_drawing_editor_is_on_handle (FlDrawingEditor *self, const FlSample *sample);
