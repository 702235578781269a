#pragma once

#include "fl-window.h"

/*
 * What the painting panes show of the world: strips of the neighbouring rooms beyond the edges, and
 * on the control layer the doors, regions, arrival points and horizon.
 */
#define FL_TYPE_SURROUNDINGS (fl_surroundings_get_type ())
G_DECLARE_FINAL_TYPE (FlSurroundings, fl_surroundings, FL, SURROUNDINGS, GObject)

/* Also adds the switches for both to the View menu. */
void fl_surroundings_install (FlWindow *window);
