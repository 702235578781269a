#pragma once

#include "fl-canvas.h"

/* Draws the mirror's axes and the perspective guides, while the tool in hand follows them. */
void fl_aid_marks_add (FlCanvas *canvas);
