#pragma once

#include "fl-easel.h"

#include <gtk/gtk.h>

/* Gives the tools their keys, anywhere in the window, while @toolbox is on screen. */
void fl_tool_keys_add (GtkWidget *toolbox, FlEasel *easel);
