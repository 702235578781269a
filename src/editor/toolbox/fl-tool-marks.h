#pragma once

#include "fl-canvas.h"

/* Shows on @canvas its drawing editor's selection, handles, brush outline and stabiliser. */
void fl_tool_marks_add (FlCanvas *canvas);
