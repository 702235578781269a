#pragma once

#include "fl-stroke.h"

/* Returns NULL for a tool that does nothing to the drawing. */
const FlRecipe *fl_recipe_find (FlToolId tool);
/* Stands in for a tool with FL_OPTION_SELECTION that is pressed inside the selection. */
extern const FlRecipe fl_recipe_move_pixels;
