#pragma once

#include "fl-planes.h"

enum
{
  FL_USUAL_VIVIDNESS = 50,
};

/* Finds the EGA colour that looks most like another. Each EGA colour always matches itself. */
typedef struct _FlColourMatch FlColourMatch;

/* @vividness, from 0 to 100, is how readily a muted colour counts as a colour and not as grey. */
FlColourMatch *fl_colour_match_new (int vividness);

/* @rgb is 0xRRGGBB, and anything above that is ignored. */
guint8 fl_colour_match_find (const FlColourMatch *self, guint32 rgb);
/* The two colours, one in each half of the byte, that look most like @rgb when laid in checks. */
guint8 fl_colour_match_find_pair (const FlColourMatch *self, guint32 rgb);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlColourMatch, g_free)
