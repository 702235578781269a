#pragma once

#include "fl-renderer.h"

/*
 * Returns a copy of @drawing in which far objects lie beneath the near ones that they overlap, or
 * NULL if there is nothing to move. @renderer must have drawn @drawing. Objects of painted depth
 * keep their place, and so does one that lies wholly on another, as a window does on a house.
 */
FlDrawing *fl_drawing_sort_by_depth (const FlDrawing *drawing, const FlRenderer *renderer);
