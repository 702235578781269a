#pragma once

#include "fl-paint.h"

/* Mends the object from which scenery has been cut. */

/* Paints colour and priority over @hole, from what is beside it in @source, the whole drawing. */
void fl_paint_fill_hole (FlPaint *paint, const FlSurface *source, const FlMask *hole);
void fl_paint_erase_control (FlPaint *paint, const FlMask *mask);
