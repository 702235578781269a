#pragma once

#include "fl-canvas.h"

/* Shows on @canvas its easel's selection, handles, brush outline and stabiliser. */
void fl_tool_marks_add (FlCanvas *canvas);
