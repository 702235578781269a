#pragma once

#include "fl-sketch.h"

/* What a pixel of a room is, while its lines are tidied. */
typedef enum
{
  FL_TIDY_PAPER,
  FL_TIDY_LINE,
  FL_TIDY_DARK,  /* ink that is on no centre line */
  FL_TIDY_FIXED, /* ink that stays as it is */
} FlTidyState;

typedef enum
{
  FL_TIDY_FREELY,
  FL_TIDY_ONLY_REMOVE,
} FlTidyMode;

/*
 * Does what a pixel artist would to the FlTidyStates in @map: undoes doubled lines, stair corners,
 * whiskers and jogs, and keeps the result near to @tone. Areas that were apart stay apart.
 * @pen is half a stroke's width, in the scan's pixels.
 */
void fl_tidy_lines (guint8 map[FL_ROOM_PIXELS], const FlField *tone, float pen, FlTidyMode mode);
