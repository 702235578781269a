#pragma once

#include "fl-superpixels.h"
#include "fl-trace.h"

/* A photograph in flat inks, in layers so that scribbles can go under its details. */
typedef struct _FlColourArt FlColourArt;

/* @ranks are from fl_region_tree_rank_borders(). */
FlColourArt *
fl_colour_art_new (const FlSuperpixels *image, const int *ranks, const FlTraceSettings *settings);
void fl_colour_art_free (FlColourArt *self);

/*
 * @colours has the inks that @hints grew to, and FL_CLEAR where the automatic ones are to go. Small
 * things are drawn on top, except for those that a hint touches.
 */
void fl_colour_art_draw (const FlColourArt *self,
                         const guint8 hints[FL_ROOM_PIXELS],
                         guint8 colours[FL_ROOM_PIXELS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlColourArt, fl_colour_art_free)
