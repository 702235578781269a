#pragma once

#include "fl-canvas.h"
#include "fl-sprite-editor.h"

/* The cel on its canvas, with the onion skin and the controls for its size. */
#define FL_TYPE_CEL_PANEL (fl_cel_panel_get_type ())
G_DECLARE_FINAL_TYPE (FlCelPanel, fl_cel_panel, FL, CEL_PANEL, GtkBox)

GtkWidget *fl_cel_panel_new (FlSpriteEditor *editor, FlCanvas *canvas);
