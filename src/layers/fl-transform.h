#pragma once

#include "fl-affine.h"
#include "fl-object.h"

/*
 * Changes a draft. Its shapes are redrawn from their points, its pixels are resampled, and its base
 * follows. The result must lie within FL_MAX_COORDINATE.
 */
void fl_object_transform (FlObject *self, const FlAffine *affine);

/* What @shape draws. For a patch, that includes FL_ERASED. */
FlSurface *fl_shape_dup_pixels (const FlShape *shape);
