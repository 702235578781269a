#pragma once

#include "fl-surface.h"
#include "fl-view.h"

/* A sprite sheet: a grid of equal cells, with one row for each loop. Only colour is used. */

enum
{
  FL_MAX_SHEET_SIDE = 4096,
};

/* The cells are as large as the view's extent, and each cel stands at its cell's bottom left. */
FlSurface *fl_sheet_from_view (const FlView *view, GError **error);

/*
 * Empty cells at the end of a row, and empty rows at the bottom, are left out.
 * A row that is an earlier one flipped becomes its mirror.
 */
FlView *fl_sheet_to_view (const FlSurface *sheet, FlPoint cell, GError **error);

/* @usual if that divides @sheet; otherwise a cell that gives each figure one of its own. */
FlPoint fl_sheet_guess_cell (const FlSurface *sheet, FlPoint usual);
gboolean fl_sheet_has_transparency (const FlSurface *sheet);
/* Makes the colour of the top left pixel transparent everywhere. */
void fl_sheet_clear_background (FlSurface *sheet);
/* Returns @sheet at half its width, or NULL unless each of its pixels is drawn twice as wide. */
FlSurface *fl_sheet_narrow (const FlSurface *sheet);

/* To and from a PNG. Errors name @path. */
FlSurface *fl_sheet_load (const char *path, GError **error);
gboolean fl_sheet_save (const FlSurface *sheet, const char *path, GError **error);
