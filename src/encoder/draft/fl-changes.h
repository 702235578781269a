#pragma once

#include "fl-coverage.h"

/* Transactions on a coverage, which logs each changed cell until a commit or a rollback. */
enum
{
  FL_ANY_COST = G_MAXINT / 2, /* an allowance for a change that is wanted whatever it costs */
};

void fl_changes_commit (FlCoverage *coverage);
void fl_changes_roll_back (FlCoverage *coverage);
/* Whether the changes add at most @allowance to the cost of flaws, seeds and inks. */
gboolean fl_changes_are_affordable (FlCoverage *coverage, int allowance);
/* Commits them if they are affordable, and else rolls them back. Returns whether they were kept. */
gboolean fl_changes_commit_if_affordable (FlCoverage *coverage, int allowance);
