#pragma once

#include "fl-object.h"
#include "fl-sample.h"

enum
{
  FL_NO_PART = -1,
};

/* What was last clicked within an object. Each is an index, or FL_NO_PART. */
typedef struct
{
  int shape;
  int command; /* of a shape that is an imported picture */
  int point;
} FlObjectPart;

#define FL_WHOLE_OBJECT ((FlObjectPart){ FL_NO_PART, FL_NO_PART, FL_NO_PART })

/*
 * The points by which a shape is edited: a line's, polygon's or curve's own, the four corners of a
 * box, or those of one command of an imported picture.
 */

/* Of FlPoint. Empty for a patch. */
GArray *fl_object_part_dup_handles (const FlShape *shape, FlObjectPart part);
/* The command of the picture @shape that drew @pixel, or FL_NO_PART. */
int fl_object_part_find_command (const FlShape *shape, FlLayer layer, FlPoint pixel);
/* Text cannot take one, nor a curve that has all the points that it may. */
gboolean fl_object_part_can_add_point (const FlShape *shape);
/* The number that a point added at @sample would get, or FL_NO_PART if that is on no edge. */
int fl_object_part_find_edge (const FlShape *shape, FlObjectPart part, const FlSample *sample);

/* These change the draft @object. The first moves the smallest thing that @part names. */
void fl_object_part_move (FlObject *object, FlObjectPart part, FlPoint offset);
/*
 * Adds a point with the number in @part, and returns its number, which for a curve may be higher.
 * A rectangle or ellipse becomes a polygon.
 */
int fl_object_part_insert_point (FlObject *object, FlObjectPart part, FlPoint at);
/* Removes the smallest thing that @part names, and a shape with its last point. */
void fl_object_part_delete (FlObject *object, FlObjectPart part);
