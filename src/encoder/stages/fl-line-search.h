#pragma once

#include "draft/fl-draft.h"

/* A search for the best line to or from a point, among all that spoil no pixel. */
typedef struct
{
  FlDraft *draft;
  int pass;
  /* Nullable. A flawed cell may be spoiled if the pass given here for its target comes later. */
  const guint8 (*fixing_passes)[FL_N_COLOURS];
  guint32 fixed_mark; /* cells with this visit mark are fixed already */

  FlPoint origin;
  gboolean is_backward; /* the line will end at the origin */
  FlPathCost path_cost; /* of the path that the line is to lengthen */
  int max_gap;          /* how far a line may run without fixing anything */
  int byte_worth;       /* in sixteenths of a fixed cell */
} FlLineSearch;

typedef struct
{
  FlPoint end;
  int n_fixed; /* 0 if no line fixes anything */
  int n_bytes;
} FlLineResult;

enum
{
  FL_SPOILS = -1,
};

/* 1 if drawing the cell fixes it on all the pass's layers, 0 if it is harmless, or FL_SPOILS. */
int fl_line_search_weigh (const FlLineSearch *self, int index);
FlLineResult fl_line_search_run (const FlLineSearch *self);
