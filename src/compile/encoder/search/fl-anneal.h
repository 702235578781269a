#pragma once

#include "draft/fl-draft.h"

/* A stretch of annealing. A temperature is the extra cost that halves a move's chance, in 1/256
 * byte. */
typedef struct
{
  gint64 work;
  int from, to;
} FlCooling;

/* Tries changes at random, making those that shrink the draft and, while warm, some that do not. */
void fl_anneal (FlDraft *draft, FlCooling cooling);
