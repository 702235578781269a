#pragma once

#include "fl-affine.h"
#include "fl-mask.h"

/*
 * Transforms pixel art with no new colours. As in RotSprite, it is sampled as if enlarged eight
 * times with Scale2x, which turns stair steps back into the slopes that they stand for. Its outline
 * keeps its colour, and lines on the control layer stay unbroken.
 */
FlSurface *fl_surface_transform (const FlSurface *self, const FlAffine *affine);
/* Has the area that a surface over the mask's area would get. */
FlMask *fl_mask_transform (const FlMask *self, const FlAffine *affine);
