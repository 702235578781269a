#pragma once

#include "fl-canvas.h"

/* Draws the handles of the transform box, and adds the actions scale, rotate and skew. */
void fl_transform_controls_add (FlCanvas *canvas, GActionMap *actions);
