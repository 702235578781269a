#pragma once

#include "fl-drawing-editor-private.h"
#include "fl-transforming.h"

/* A series of transforms of one thing, and what that was before them. */
struct _FlTransformation
{
  const FlDrawing *original; /* for pixels, the drawing that they float over */
  const FlDrawing *result;
  FlRect box; /* of the original */
  FlAffine affine;

  /* Either the objects, lent by the original, or the pixels with their selection. */
  GPtrArray *objects;
  FlSurface *pixels;
  FlMask *selection;
};

/* Goes on with the editor's series, or begins one. If it cannot, refuses and returns FALSE. */
gboolean fl_drawing_editor_begin_transform (FlDrawingEditor *self);
/* Shows the original under @affine. Returns FALSE if that would be too large or too small. */
gboolean fl_drawing_editor_show_transform (FlDrawingEditor *self, FlAffine affine);
