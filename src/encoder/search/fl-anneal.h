#pragma once

#include "draft/fl-draft.h"

typedef struct
{
  int temperature; /* the extra cost that halves a move's chance, in 1/256 byte */
  int flaw_cost;
} FlAnnealParams;

/* A stretch of annealing, over which the parameters change evenly. */
typedef struct
{
  gint64 work;
  FlAnnealParams from, to;
} FlAnnealSchedule;

/* Tries changes at random, making those that shrink the draft and, while warm, some that do not. */
void fl_anneal (FlDraft *draft, FlAnnealSchedule cooling);
