#pragma once

#include "fl-surface.h"
#include "fl-tool.h"

/*
 * The tufts, leaves, stones or flowers that the scatter brush strews, as an array of FlSurface,
 * each centred on the origin. They are drawn in @ink and shaded with its lighter or darker twin.
 */
GPtrArray *fl_motifs_new (FlScatter scatter, FlInk ink);
/* Moves @pixels so that they are centred on the origin. */
void fl_motif_centre (FlSurface *pixels);
