#pragma once

#include "fl-png.h"
#include "fl-view.h"

enum
{
  FL_MAX_SHEET_SIDE = 4096,
};

/* A sprite sheet: a grid of equal cells, with one row for each loop. It never changes. */
typedef struct
{
  FlImage *image;
  FlImage *narrow; /* at half the width; NULL unless each pixel is drawn twice as wide */
  gboolean has_transparency;
} FlSheet;

/* Takes @image. */
FlSheet *fl_sheet_new (FlImage *image);
/* From a PNG. Errors name @path. */
FlSheet *fl_sheet_load (const char *path, GError **error);
void fl_sheet_free (FlSheet *self);

typedef struct
{
  gboolean clears_background; /* the colour of the top left pixel is transparent everywhere */
  gboolean is_doubled;        /* the narrow image is cut, which the sheet must have */
  FlPoint cell;
  gboolean is_guess; /* if @cell does not divide the sheet, each figure gets a cell of its own */
} FlCutOptions;

typedef struct
{
  FlImage *image; /* with the options applied */
  FlPoint cell;
  GBytes *view; /* the resource, or else NULL and @error says why */
  guint n_loops;
  GError *error;
} FlCut;

/*
 * Empty cells at the end of a row, and empty rows at the bottom, are left out.
 * A row that is an earlier one flipped becomes its mirror.
 */
FlCut *fl_sheet_cut (const FlSheet *self, const FlCutOptions *options);
void fl_cut_free (FlCut *self);

/* The cells are as large as the view's extent, and each cel stands at its cell's bottom left. */
FlImage *fl_view_draw_sheet (const FlView *view, GError **error);
/* The part of @image in @area, which must lie within it. */
FlImage *fl_image_crop (const FlImage *image, FlRect area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSheet, fl_sheet_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCut, fl_cut_free)
