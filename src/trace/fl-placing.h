#pragma once

#include "fl-perspective.h"

/* Whether no corner lies beyond the photograph's edge. */
gboolean fl_quad_is_inside (const FlQuad *self);
/* Moves @self, which must fit, back within the photograph. */
void fl_quad_push_inside (FlQuad *self);
/* The place in the unit square that is mapped to @at. */
FlImagePoint fl_perspective_unmap (const FlPerspective *self, FlImagePoint at);
gboolean fl_quad_equal (const FlQuad *a, const FlQuad *b);
