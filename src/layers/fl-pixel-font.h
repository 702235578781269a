#pragma once

#include "fl-mask.h"

/* Documents store text and not its pixels, so a glyph must never change once it is released. */
typedef enum
{
  FL_FONT_BOOK,
  FL_FONT_TINY,  /* capitals only */
  FL_FONT_TITLE, /* heavy capitals */
} FlPixelFont;

enum
{
  FL_MAX_TEXT_LENGTH = 200, /* in characters */
};

/* Indexed by FlPixelFont; ends with NULL. */
extern const char *const fl_pixel_font_names[];

/*
 * One line of UTF-8 @text, with its corner at the origin and two rows above the capitals for
 * accents. A character that the font lacks is a box.
 */
FlMask *fl_pixel_font_render (FlPixelFont font, const char *text);
