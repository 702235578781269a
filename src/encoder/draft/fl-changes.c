#include "fl-changes.h"

#include "fl-regions.h"

enum
{
  CHANGE_WORK = 3,
  MEASURE_WORK = 150,
};

static void
forget_changes (FlCoverage *coverage)
{
  coverage->work += coverage->n_changes * CHANGE_WORK;
  coverage->n_changes = 0;
  coverage->cost = 0;
}

void
fl_changes_commit (FlCoverage *coverage)
{
  fl_regions_update (coverage);
  if (coverage->schedule.is_stale)
    fl_schedule_refresh (&coverage->schedule);
  forget_changes (coverage);
}

void
fl_changes_roll_back (FlCoverage *coverage)
{
  for (int i = coverage->n_changes - 1; i >= 0; i--)
    coverage->cells[coverage->changes[i].layer][coverage->changes[i].index] =
        coverage->changes[i].before;
  fl_regions_update (coverage);
  coverage->schedule.is_stale = FALSE;
  forget_changes (coverage);
}

gboolean
fl_changes_are_affordable (FlCoverage *coverage, int allowance)
{
  gint64 cost = coverage->cost;

  if (allowance > FL_ANY_COST / 2)
    return cost <= allowance;

  cost += fl_regions_update_and_count (coverage) * FL_SEED_COST;
  if (coverage->schedule.is_stale)
    {
      cost += fl_schedule_measure (&coverage->schedule) - coverage->schedule.cost;
      coverage->work += MEASURE_WORK;
    }
  return cost <= allowance;
}

gboolean
fl_changes_commit_if_affordable (FlCoverage *coverage, int allowance)
{
  if (!fl_changes_are_affordable (coverage, allowance))
    {
      fl_changes_roll_back (coverage);
      return FALSE;
    }
  fl_changes_commit (coverage);
  return TRUE;
}
