#pragma once

#include "fl-canvas.h"
#include "fl-shell.h"

/* Shows the edges of the current room's neighbours beside it, where the picker can take inks. */
#define FL_TYPE_NEIGHBOURS (fl_neighbours_get_type ())
G_DECLARE_FINAL_TYPE (FlNeighbours, fl_neighbours, FL, NEIGHBOURS, GObject)

/* Adds the actions show-neighbours, fit-neighbours and continue-edge. */
FlNeighbours *fl_neighbours_new (FlShell *shell, FlCanvas *canvas);
