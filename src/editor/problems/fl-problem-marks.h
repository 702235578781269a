#pragma once

#include "fl-canvas.h"
#include "fl-checker.h"

/*
 * Draws a finding's pixels and route on the panes, and where ego's feet can be.
 * Properties: "show-standing", "show-reach".
 */
#define FL_TYPE_PROBLEM_MARKS (fl_problem_marks_get_type ())
G_DECLARE_FINAL_TYPE (FlProblemMarks, fl_problem_marks, FL, PROBLEM_MARKS, GObject)

FlProblemMarks *fl_problem_marks_new (FlCanvas *canvas);
/* Both are nullable, and borrowed until the next call. @finding is one of the report's. */
void fl_problem_marks_set (FlProblemMarks *self, const FlReport *report, const FlFinding *finding);
