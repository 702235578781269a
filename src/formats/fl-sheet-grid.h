#pragma once

#include "fl-image.h"

/* Equal cells, with gaps between them and a margin before the first. Each is across and down. */
typedef struct
{
  FlPoint cell, gap, margin;
} FlSheetGrid;

FlRect fl_sheet_grid_get_cell (const FlSheetGrid *self, int row, int column);
/* How many whole cells fit across and down @image. */
FlPoint fl_sheet_grid_count (const FlSheetGrid *self, const FlImage *image);

/* The grid that gives each figure a cell. Cells of the size @usual win if they tile @image. */
FlSheetGrid fl_sheet_grid_guess (const FlImage *image, FlPoint usual);
