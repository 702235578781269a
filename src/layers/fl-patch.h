#pragma once

#include "fl-surface.h"

/* Immutable, packed pixels. Versions of a patch share equal strips, so history stays small. */
typedef struct _FlPatch FlPatch;

/*
 * Packs @pixels, cropped to their bounds; returns NULL if all are clear. Strips of rows are shared
 * with @previous (nullable) where they can be.
 */
FlPatch *fl_patch_new (const FlSurface *pixels, const FlPatch *previous);
FlPatch *fl_patch_new_moved (const FlPatch *self, FlPoint offset);
FlPatch *fl_patch_ref (const FlPatch *self);
void fl_patch_unref (FlPatch *self);

FlRect fl_patch_get_area (const FlPatch *self);
gboolean fl_patch_equal (const FlPatch *a, const FlPatch *b);
/* Whether any pixel is FL_ERASED. */
gboolean fl_patch_erases (const FlPatch *self);
/* Returns the pixels, FL_ERASED included, on a surface that also covers @at_least. */
FlSurface *fl_patch_unpack (const FlPatch *self, FlRect at_least);
/* Writes the patch's values to @surface, and clears it where the patch is FL_ERASED. */
void fl_patch_draw (const FlPatch *self, FlSurface *surface);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlPatch, fl_patch_unref)
