#include "fl-changes.h"

#include "fl-regions.h"

enum
{
  CHANGE_WORK = 3,
  MEASURE_WORK = 150,
};

static void
forget_changes (FlSheets *sheets)
{
  sheets->work += sheets->n_changes * CHANGE_WORK;
  sheets->n_changes = 0;
  sheets->cost = 0;
}

void
fl_changes_commit (FlSheets *sheets)
{
  fl_regions_follow (sheets);
  if (sheets->schedule.is_stale)
    fl_schedule_refresh (&sheets->schedule);
  forget_changes (sheets);
}

void
fl_changes_roll_back (FlSheets *sheets)
{
  for (int i = sheets->n_changes - 1; i >= 0; i--)
    sheets->cells[sheets->changes[i].layer][sheets->changes[i].index] = sheets->changes[i].before;
  fl_regions_follow (sheets);
  sheets->schedule.is_stale = FALSE;
  forget_changes (sheets);
}

gboolean
fl_changes_are_affordable (FlSheets *sheets, int allowance)
{
  gint64 cost = sheets->cost;

  if (allowance > FL_ANY_COST / 2)
    return cost <= allowance;

  cost += fl_regions_follow_and_count (sheets) * FL_SEED_COST;
  if (sheets->schedule.is_stale)
    {
      cost += fl_schedule_measure (&sheets->schedule) - sheets->schedule.cost;
      sheets->work += MEASURE_WORK;
    }
  return cost <= allowance;
}

gboolean
fl_changes_settle (FlSheets *sheets, int allowance)
{
  if (!fl_changes_are_affordable (sheets, allowance))
    {
      fl_changes_roll_back (sheets);
      return FALSE;
    }
  fl_changes_commit (sheets);
  return TRUE;
}
