#pragma once

#include "draft/fl-grid.h"
#include "fl-planes.h"

/* The size of each connected component of cells with equal keys. */
typedef struct
{
  guint8 keys[FL_GRID_CELLS];   /* FL_CLEAR outside all areas, and so on the frame */
  guint16 areas[FL_GRID_CELLS]; /* of the component that each cell lies in */
} FlInkAreas;

/* Works out the areas from the keys. */
void fl_ink_areas_measure (FlInkAreas *self);
