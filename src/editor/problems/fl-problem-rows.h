#pragma once

#include "fl-problem-row.h"

/*
 * Keeps a list box filled with an FlProblemRow for each of some findings. Rows are slow to make and
 * to measure, so those that still hold are kept, and the rest come a few to a frame as they come
 * near to being seen.
 */
typedef struct _FlProblemRows FlProblemRows;

/* @list must outlive the result. */
FlProblemRows *fl_problem_rows_new (GtkListBox *list, GtkAdjustment *scrolling);
void fl_problem_rows_free (FlProblemRows *self);

/* Takes the array, and borrows its findings until the next call has returned. */
void fl_problem_rows_set (FlProblemRows *self, GPtrArray *findings);
