#pragma once

#include "fl-window.h"

/* Lists what is wrong with the current room, and marks, shows, fixes or dismisses each finding. */
#define FL_TYPE_PROBLEMS_PANEL (fl_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (FlProblemsPanel, fl_problems_panel, FL, PROBLEMS_PANEL, GtkBox)

/* Adds its actions to @window, which must have its preview already. */
GtkWidget *fl_problems_panel_new (FlWindow *window);
