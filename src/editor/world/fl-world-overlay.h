#pragma once

#include "fl-canvas.h"
#include "fl-shell.h"

/*
 * What the painting panes show of the world: on the control layer the doors, regions, actors,
 * arrival points and horizon. While FL_TOOL_ENTITIES is in hand, those show in every pane and can
 * be dragged.
 */
#define FL_TYPE_WORLD_OVERLAY (fl_world_overlay_get_type ())
G_DECLARE_FINAL_TYPE (FlWorldOverlay, fl_world_overlay, FL, WORLD_OVERLAY, GObject)

FlWorldOverlay *fl_world_overlay_new (FlShell *shell, FlCanvas *canvas);
