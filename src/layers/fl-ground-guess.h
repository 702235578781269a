#pragma once

#include "fl-object.h"

/* The lines on which the colour pixels of @art seem to stand; none if it has no such pixels. */
GPtrArray *fl_ground_guess (const FlSurface *art, FlEgoSize ego);
/* The object's own ground, or else the guess for @shapes, its art as drawn within the room. */
GPtrArray *fl_object_dup_ground (const FlObject *self, const FlSurface *shapes);
