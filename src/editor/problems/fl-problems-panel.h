#pragma once

#include "fl-canvas.h"
#include "fl-shell.h"

/* Lists what is wrong with the current room, and marks, shows, fixes or dismisses each finding. */
#define FL_TYPE_PROBLEMS_PANEL (fl_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (FlProblemsPanel, fl_problems_panel, FL, PROBLEMS_PANEL, GtkBox)

/* Adds its actions to @shell, which must have its preview already. */
void fl_problems_panel_setup (FlProblemsPanel *self, FlShell *shell, FlCanvas *canvas);
