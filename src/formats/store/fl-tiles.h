#pragma once

#include "fl-shape.h"

/*
 * Paint is stored as patches that each lie in one cell of a grid, so that strokes in different
 * parts of a room change different lines. Patches that follow each other are read as one.
 */

/* The member that keeps a patch apart from the one before it. */
#define FL_SEPARATE_LABEL "separate"

/* A list of the shapes that the patch @shape is stored as. */
GPtrArray *fl_tiles_split (const FlShape *shape);
/* The area of the patch that the entries of @shapes from @start on would make. */
FlRect fl_tiles_get_area (const GPtrArray *shapes, guint start);
/* Puts that patch in their place. Returns whether any of them covered different pixels of another.
 */
gboolean fl_tiles_join (GPtrArray *shapes, guint start);
