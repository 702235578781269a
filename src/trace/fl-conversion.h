#pragma once

#include "fl-photo.h"
#include "fl-planes.h"

/* A scan that is to be converted has this size, so that its pixels are square. */
enum
{
  FL_CELL_WIDTH = 6, /* the scan's pixels in one of the room's */
  FL_CELL_HEIGHT = 3,
  FL_SCAN_WIDTH = FL_ROOM_WIDTH * FL_CELL_WIDTH,
  FL_SCAN_HEIGHT = FL_ROOM_HEIGHT * FL_CELL_HEIGHT,
};

typedef struct
{
  gboolean is_line_art; /* else colour */
  int despeckle;        /* specks of up to this many pixels go */
  int sensitivity;      /* of line art, 0 to 100: how faint a line may be */
  int brightness;       /* of colour, -100 to 100 */
  int vividness;        /* of colour, 0 to 100 */
  gboolean dither;
} FlConversion;
