#pragma once

#include <glib.h>

enum
{
  FL_GLYPH_SIZE = 8,
};

typedef struct
{
  guint8 rows[FL_GLYPH_SIZE]; /* from the top; bit 0 is the leftmost pixel */
} FlGlyph;

/* The shape of a character of code page 437. */
FlGlyph fl_font_get_glyph (guint8 code);
