#pragma once

#include "fl-canvas.h"

/* Gives the tools their keys, anywhere in the window, while @toolbox is on screen. */
void fl_tool_keys_add (GtkWidget *toolbox, FlCanvas *canvas);
