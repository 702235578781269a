#pragma once

#include "fl-project.h"

#include <gtk/gtk.h>

/*
 * A row of the project's sprites. A click on one activates "plan.add-actor" with its number, and a
 * drag carries that number.
 */
#define FL_TYPE_SPRITE_PALETTE (fl_sprite_palette_get_type ())
G_DECLARE_FINAL_TYPE (FlSpritePalette, fl_sprite_palette, FL, SPRITE_PALETTE, GtkBox)

void fl_sprite_palette_show (FlSpritePalette *self, const FlProject *project);
