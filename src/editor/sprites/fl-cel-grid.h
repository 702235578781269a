#pragma once

#include "fl-sprite-editor.h"

#include <gtk/gtk.h>

/* The sprite's cels, one row for each loop. A click or the arrow keys choose one. */
#define FL_TYPE_CEL_GRID (fl_cel_grid_get_type ())
G_DECLARE_FINAL_TYPE (FlCelGrid, fl_cel_grid, FL, CEL_GRID, GtkBox)

void fl_cel_grid_setup (FlCelGrid *self, FlSpriteEditor *editor);
