#pragma once

#include "fl-drawing.h"
#include "fl-mask.h"

/* An object's patch, unpacked for painting. */
typedef struct _FlPaint FlPaint;

FlPaint *fl_paint_new (const FlDrawing *drawing, int object);
void fl_paint_free (FlPaint *self);

/* Goes back to the patch as it was. */
void fl_paint_reset (FlPaint *self);
/* Skips the layers on which @ink is FL_CLEAR, and erases those on which it is FL_ERASED. */
void fl_paint_put (FlPaint *self, FlPoint point, FlInk ink);
/* Puts the paint into its object in the draft @drawing. */
void fl_paint_store (const FlPaint *self, FlDrawing *drawing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlPaint, fl_paint_free)
