#pragma once

#include "fl-field.h"
#include "fl-photo.h"

/* How dark each pixel of a drawing is, in any light: 0 for its paper, and about 1 for its ink. */
FlField *fl_darkness_new (const FlScan *scan);
