#pragma once

#include "fl-check-runner.h"

#include <gtk/gtk.h>

/* Counts the room's problems, for a layout that has no place for their panel until asked. */
#define FL_TYPE_PROBLEMS_TOGGLE (fl_problems_toggle_get_type ())
G_DECLARE_FINAL_TYPE (FlProblemsToggle, fl_problems_toggle, FL, PROBLEMS_TOGGLE, GtkToggleButton)

void fl_problems_toggle_setup (FlProblemsToggle *self, FlCheckRunner *check_runner);
