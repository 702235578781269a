#pragma once

#include "fl-planes.h"

/*
 * Draws a picture's instructions over the flat @planes, which the caller clears for draw.pic.
 * Any bytes are a picture: stray ones and a missing end mark behave as in AGI 2.936.
 */
void fl_picture_draw (GBytes *picture, const FlRules *rules, FlPlanes *planes);
