#pragma once

#include "fl-terrain.h"

/* A few missing pixels between the end of a wall and another wall, an edge or the horizon. */
typedef struct
{
  FlRect positions; /* a line of positions that cuts across the way through */
  FlPoint ends[2];  /* the pixels on either side; the first is the end of a wall */
} FlBreak;

/* Returns an FlBreak for every such line, whether or not the wall encloses anything. */
GArray *fl_terrain_find_breaks (const FlTerrain *terrain);
