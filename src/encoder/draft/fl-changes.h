#pragma once

#include "fl-sheets.h"

/* The sheets list their changed cells until these keep or undo them, with regions and schedule. */
enum
{
  FL_ANY_COST = G_MAXINT / 2, /* an allowance for a change that is wanted whatever it costs */
};

void fl_changes_commit (FlSheets *sheets);
void fl_changes_roll_back (FlSheets *sheets);
/* Whether the changes add at most @allowance to the cost of flaws, seeds and inks. */
gboolean fl_changes_are_affordable (FlSheets *sheets, int allowance);
/* Commits them if they are affordable, and else rolls them back. Returns whether they were kept. */
gboolean fl_changes_settle (FlSheets *sheets, int allowance);
