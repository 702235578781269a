#pragma once

#include "fl-planes.h"

/* How many times wider than tall a room looks. */
#define FL_ROOM_ASPECT ((double) FL_PIXEL_ASPECT * FL_ROOM_WIDTH / FL_ROOM_HEIGHT)

/* How far a corner may lie from the photograph, in its widths and heights. */
#define FL_QUAD_MAX_REACH 10000

enum
{
  FL_N_CORNERS = 4,
};

/* A place in a photograph, whose top left corner is (0, 0) and whose bottom right is (1, 1). */
typedef struct
{
  double x, y;
} FlImagePoint;

typedef struct
{
  FlImagePoint corners[FL_N_CORNERS]; /* clockwise */
} FlQuad;

double fl_quad_get_area (const FlQuad *self);
/* Whether it is convex and clockwise, and neither minute nor far from the photograph. */
gboolean fl_quad_is_valid (const FlQuad *self);
