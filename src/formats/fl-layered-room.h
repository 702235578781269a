#pragma once

#include "fl-drawing.h"
#include "fl-layered-image.h"

/*
 * A drawing that shows @planes, whose visual layer is the first frame of @image. The lowest layer
 * of that is the background, and each other one that has pixels in the room is an object.
 */
FlDrawing *fl_drawing_new_from_layers (const FlLayeredImage *image,
                                       const FlPlanes *planes,
                                       const FlRules *rules);
