#pragma once

#include "fl-drawing-editor.h"

#include <gtk/gtk.h>

/* The inks of the active layer, and the layers that a stroke writes. */
#define FL_TYPE_INK_BAR (fl_ink_bar_get_type ())
G_DECLARE_FINAL_TYPE (FlInkBar, fl_ink_bar, FL, INK_BAR, GtkBox)

GtkWidget *fl_ink_bar_new (FlDrawingEditor *drawing_editor);
