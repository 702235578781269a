#pragma once

#include "fl-rules.h"

/* The parts of a pen byte. Without flags a pen is round and solid. */
enum
{
  FL_PEN_SIZE_MASK = 0x07,
  FL_PEN_SQUARE = 0x10,
  FL_PEN_SPLATTER = 0x20,
};

enum
{
  FL_PEN_MAX_WIDTH = FL_PEN_SIZE_MASK + 1,
  FL_PEN_MAX_HEIGHT = 2 * FL_PEN_SIZE_MASK + 1,
};

/* The pixels that one touch of a pen paints. Bit 0 of a row is its leftmost. */
typedef struct
{
  guint8 rows[FL_PEN_MAX_HEIGHT + 1];
} FlStamp;

/* @pattern matters only to a splatter pen. */
FlStamp fl_pen_get_stamp (guint8 pen, guint8 pattern, const FlRules *rules);

/*
 * Where a stamp made at @point lies. Near an edge it is shifted and not cut, but AGI lets it
 * stick out by one column on the right, and paints that column at the start of the next row.
 */
FlRect fl_pen_get_box (guint8 pen, FlPoint point);
