#pragma once

#include "fl-planes.h"

/* Finds the EGA colour that looks most like another. Each EGA colour always matches itself. */
typedef struct _FlColourMatch FlColourMatch;

FlColourMatch *fl_colour_match_new (void);

/* @rgb is 0xRRGGBB, and anything above that is ignored. */
guint8 fl_colour_match_find (const FlColourMatch *self, guint32 rgb);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlColourMatch, g_free)
