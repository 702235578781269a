#pragma once

#include "fl-canvas.h"
#include "fl-shell.h"

/*
 * Shows the selected object's ground on the panes. While the property "editing" is set, it has
 * handles and takes the pointer and its keys; choosing a tool or Escape ends that.
 */
#define FL_TYPE_GROUND_MARKS (fl_ground_marks_get_type ())
G_DECLARE_FINAL_TYPE (FlGroundMarks, fl_ground_marks, FL, GROUND_MARKS, GObject)

/* Adds the property as the action "win.edit-ground". The keys work while @widget is mapped. */
FlGroundMarks *fl_ground_marks_new (FlShell *shell, FlCanvas *canvas, GtkWidget *widget);
