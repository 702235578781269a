#pragma once

#include "fl-canvas.h"
#include "fl-sprite-editor.h"

/* The cel on its canvas, with the onion skin and the controls for its size. */
#define FL_TYPE_CEL_PANEL (fl_cel_panel_get_type ())
G_DECLARE_FINAL_TYPE (FlCelPanel, fl_cel_panel, FL, CEL_PANEL, GtkBox)

void fl_cel_panel_setup (FlCelPanel *self, FlSpriteEditor *editor, FlCanvas *canvas);
