#pragma once

#include "fl-canvas.h"
#include "fl-shell.h"

/*
 * Lays the priority and control layers over the full-colour art. It adds the actions
 * "tint-priority" and "tint-control", and "full-colour", which shows the art in every pane.
 */
#define FL_TYPE_LAYER_TINTS (fl_layer_tints_get_type ())
G_DECLARE_FINAL_TYPE (FlLayerTints, fl_layer_tints, FL, LAYER_TINTS, GObject)

FlLayerTints *fl_layer_tints_new (FlShell *shell, FlCanvas *canvas);
