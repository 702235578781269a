#pragma once

#include "draft/fl-draft.h"

typedef struct
{
  gint64 work;
  guint n_drafts; /* the most that are worth racing */
} FlBudget;

/* The work that a picture deserves, judging by its @first draft, times @multiple. */
FlBudget fl_race_get_budget (FlDraft *first, int multiple);
/* Shares out @work among @drafts, dropping those that fall behind. Returns the winner, unowned. */
FlDraft *fl_race (GPtrArray *drafts, gint64 work);
/* Spends a little of @work on changes to @draft that do no harm. */
void fl_race_polish (FlDraft *draft, gint64 work);
