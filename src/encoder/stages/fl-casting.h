#pragma once

#include "draft/fl-draft.h"

/* A search for the best line to or from a point, among all that spoil no pixel. */
typedef struct
{
  FlDraft *draft;
  int pass;
  /* Nullable. A flawed cell may be spoiled if the pass given here for its target comes later. */
  const guint8 (*menders)[FL_N_COLOURS];
  guint32 taken; /* cells with this note are mended already */

  FlPoint origin;
  gboolean is_backward; /* the line will end at the origin */
  FlFare fare;          /* of the path that the line is to lengthen */
  int max_idle;         /* how far a line may run without mending anything */
  int byte_worth;       /* in sixteenths of a mended cell */
} FlCast;

typedef struct
{
  FlPoint end;
  int n_mended; /* 0 if no line mends anything */
  int n_bytes;
} FlCatch;

enum
{
  FL_SPOILS = -1,
};

/* 1 if drawing the cell mends it on all the pass's layers, 0 if it is harmless, or FL_SPOILS. */
int fl_cast_weigh (const FlCast *self, int index);
FlCatch fl_cast_run (const FlCast *self);
