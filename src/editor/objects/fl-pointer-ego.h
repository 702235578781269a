#pragma once

#include "fl-canvas.h"
#include "fl-shell.h"

/* Adds the see-through ego that stands at the pointer, to show scale and depth, and its action. */
#define FL_TYPE_POINTER_EGO (fl_pointer_ego_get_type ())
G_DECLARE_FINAL_TYPE (FlPointerEgo, fl_pointer_ego, FL, POINTER_EGO, GObject)

FlPointerEgo *fl_pointer_ego_new (FlShell *shell, FlCanvas *canvas);
