#pragma once

#include "fl-sketch.h"

/* Gives each pixel of a room the Detail setting from which a stroke of @sketch covers it. */
void fl_strokes_grade (const FlSketch *sketch, guint8 grades[FL_ROOM_PIXELS]);
