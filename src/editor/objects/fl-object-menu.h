#pragma once

#include "fl-canvas.h"

/* Opens @model at a point of @widget, which must have a layout manager. */
void fl_object_menu_popup (GtkWidget *widget, GMenuModel *model, double x, double y);
/*
 * With the move tool, a right click on an object in a pane of @page selects it and opens @model. So
 * does the Menu key, for the selected objects.
 */
void fl_object_menu_add (GtkWidget *page, FlCanvas *canvas, GMenuModel *model);
