#pragma once

#include "fl-quantise.h"
#include "fl-sheet-grid.h"
#include "fl-view.h"

enum
{
  FL_MAX_SHEET_SIDE = 4096,
  FL_MAX_KEY_COLOURS = 20,
};

/* A sprite sheet: a grid of equal cells, with one row for each loop. It never changes. */
typedef struct
{
  GdkPixbuf *pixbuf;
  int zoom;            /* each pixel is drawn as a square of this size */
  gboolean is_doubled; /* and perhaps twice as wide as that */
  gboolean has_transparency;
  /* The colours that may stand for transparency, likeliest first, as 0xRRGGBB. */
  guint32 keys[FL_MAX_KEY_COLOURS];
  guint n_keys;
  FlPoint frame;    /* the size of an animation's frames, or 0 if the file is a single image */
  GPtrArray *notes; /* what was ignored in the file */
} FlSheet;

/* From an image file in any format. An animation has a row for each tag. */
FlSheet *fl_sheet_decode (GBytes *file, GError **error);
void fl_sheet_free (FlSheet *self);

typedef struct
{
  gboolean has_key;
  guint32 key;   /* this colour is transparent everywhere */
  FlPoint block; /* so many of the sheet's pixels make one of a cel's */
  FlSheetGrid grid;
  gboolean is_guess; /* the grid is found by fl_sheet_grid_guess(), with its cell as the usual */
} FlCutOptions;

/* The likeliest options for the sheet, in a project whose cels tend to be of the size @usual. */
FlCutOptions fl_sheet_suggest (const FlSheet *self, FlPoint usual);

typedef struct
{
  FlImage *image; /* with the options applied */
  FlSheetGrid grid;
  GBytes *view; /* the resource, or else NULL and @error says why */
  guint n_loops;
  GPtrArray *notes; /* a sentence for each kind of change to the pixels */
  GError *error;
} FlSheetCut;

/*
 * Empty cells at the end of a row, and empty rows at the bottom, are left out.
 * A row that is an earlier one flipped becomes its mirror.
 */
FlSheetCut *fl_sheet_cut (const FlSheet *self, const FlCutOptions *options);
void fl_sheet_cut_free (FlSheetCut *self);

/* The cells are as large as the view's extent, and each cel stands at its cell's bottom left. */
FlImage *fl_view_draw_sheet (const FlView *view, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSheet, fl_sheet_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSheetCut, fl_sheet_cut_free)
