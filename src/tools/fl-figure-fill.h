#pragma once

#include "fl-mask.h"
#include "fl-object.h"

/*
 * Does as much of a bucket fill as it can by changing the inks of the figures of the draft
 * @object, so that they stay figures, and takes those pixels out of @area.
 *
 * An outline or a fill is recoloured if @area has all of it that no later shape hides. If @area
 * has nothing but outlines, the whole of the one at @seed is recoloured, since a flood cannot
 * follow a slanting line. The empty inside of a closed figure becomes its fill.
 */
void
fl_object_fill_figures (FlObject *object, FlLayer layer, guint8 value, FlPoint seed, FlMask *area);
