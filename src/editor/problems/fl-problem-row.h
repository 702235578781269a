#pragma once

#include "fl-finding.h"

#include <gtk/gtk.h>

/* One finding. Its buttons show while it is selected, and so act on the selected finding. */
#define FL_TYPE_PROBLEM_ROW (fl_problem_row_get_type ())
G_DECLARE_FINAL_TYPE (FlProblemRow, fl_problem_row, FL, PROBLEM_ROW, GtkListBoxRow)

/* @finding is borrowed until another is set. */
GtkWidget *fl_problem_row_new (const FlFinding *finding);
void fl_problem_row_set_finding (FlProblemRow *self, const FlFinding *finding);
const FlFinding *fl_problem_row_get_finding (FlProblemRow *self);
void fl_problem_row_offer_fix (FlProblemRow *self, gboolean offered);
