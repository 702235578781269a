#pragma once

#include "draft/fl-draft.h"
#include "fl-encoder.h"

typedef struct
{
  gint64 work;
  guint n_drafts; /* the most that are worth racing */
} FlBudget;

/* What @effort allows for a picture, judging by its @first draft. */
FlBudget fl_race_get_budget (FlDraft *first, FlEffort effort);
/* Shares out @work among @drafts, dropping those that fall behind. Lends the one that is left. */
FlDraft *fl_race (GPtrArray *drafts, gint64 work);
/* Spends a little of @work on changes to @draft that do no harm. */
void fl_race_polish (FlDraft *draft, gint64 work);
