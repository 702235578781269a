#pragma once

#include "fl-easel-private.h"

/*
 * The points by which a shape is edited: a line's or polygon's own, the four corners of a
 * rectangle's or ellipse's box, or those of one command of an imported picture.
 */

/* Of FlPoint. Empty for a patch. */
GArray *fl_part_dup_handles (const FlShape *shape, FlObjectPart part);
/* The command of the picture @shape that drew @pixel, or FL_NO_PART. */
int fl_part_find_command (const FlShape *shape, FlLayer layer, FlPoint pixel);
/* The number that a point added at @sample would get, or FL_NO_PART if that is on no edge. */
int fl_part_find_edge (const FlShape *shape, FlObjectPart part, const FlSample *sample);

/* These change the draft @object. The first moves the smallest thing that @part names. */
void fl_part_move (FlObject *object, FlObjectPart part, FlPoint offset);
/* Adds a point with the number in @part. A rectangle or ellipse becomes a polygon. */
void fl_part_insert_point (FlObject *object, FlObjectPart part, FlPoint at);

/* Removes the chosen point, or else the chosen command or shape, as one undo step. */
void fl_easel_delete_part (FlEasel *self);
