#pragma once

#include "draft/fl-grid.h"
#include "fl-planes.h"

/* A patch is a connected set of cells with equal keys. */
typedef struct
{
  guint8 keys[FL_GRID_CELLS];   /* FL_CLEAR outside all patches, and so on the frame */
  guint16 areas[FL_GRID_CELLS]; /* of the patch that each cell lies in */
} FlPatches;

/* Works out the areas from the keys. */
void fl_patches_measure (FlPatches *self);
