#pragma once

#include "fl-drawing-editor.h"

#include <gtk/gtk.h>

/* A button for one ink. A click makes it the first ink, and a right click the second. */
#define FL_TYPE_SWATCH (fl_swatch_get_type ())
G_DECLARE_FINAL_TYPE (FlSwatch, fl_swatch, FL, SWATCH, GtkToggleButton)

GtkWidget *fl_swatch_new (FlDrawingEditor *drawing_editor, FlLayer layer, guint8 value);

/* Fills @box with the colour that stands for @value, edged so that it shows in any theme. */
void fl_swatch_draw_chip (cairo_t *cr, FlRect box, guint8 value);
