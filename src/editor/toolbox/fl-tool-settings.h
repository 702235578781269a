#pragma once

#include "fl-drawing-editor.h"

/* Gives @drawing_editor the tool and options that were last used, and remembers them as they
 * change. */
void fl_tool_settings_bind (FlDrawingEditor *drawing_editor);
