#pragma once

#include "fl-canvas.h"
#include "fl-shell.h"

/*
 * What the painting panes show of the world: strips of the neighbouring rooms beyond the edges, and
 * on the control layer the doors, regions, arrival points and horizon.
 */
#define FL_TYPE_WORLD_OVERLAY (fl_world_overlay_get_type ())
G_DECLARE_FINAL_TYPE (FlWorldOverlay, fl_world_overlay, FL, WORLD_OVERLAY, GObject)

FlWorldOverlay *fl_world_overlay_new (FlShell *shell, FlCanvas *canvas);
