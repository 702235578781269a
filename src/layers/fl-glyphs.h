#pragma once

#include <glib.h>

typedef struct
{
  gunichar character;
  const char *rows; /* from the top of a capital down, parted by spaces; '#' is ink */
} FlGlyph;

/* Each ends with a glyph that has no rows. They are narrow, because a room's pixels are wide. */
extern const FlGlyph fl_glyphs_book[], fl_glyphs_tiny[], fl_glyphs_title[], fl_glyphs_accents[];
