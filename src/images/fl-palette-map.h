#pragma once

#include "fl-histogram.h"
#include "fl-image.h"

enum
{
  /* In each channel. Emulators are up to 10 off; greys that stand for 0 to 15 are 17 apart. */
  FL_COLOUR_TOLERANCE = 16,
  FL_NO_COLOUR = 0xFD,
};

/* The EGA colour that @rgb is, within the tolerance, or else FL_NO_COLOUR. */
guint8 fl_palette_find (guint32 rgb);

/* The colours of an image that stand for EGA colours, though they are not within the tolerance. */
typedef struct
{
  guint n_entries;
  struct
  {
    guint32 rgb;
    guint8 colour;
  } entries[FL_N_COLOURS];
} FlPaletteMap;

/* Works out which tool's or machine's version of the EGA palette the @histogram is in. */
FlPaletteMap fl_palette_map_guess (const GArray *histogram);
/* Returns FL_NO_COLOUR if @rgb has no entry. */
guint8 fl_palette_map_find (const FlPaletteMap *self, guint32 rgb);
