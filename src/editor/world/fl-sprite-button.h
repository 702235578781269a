#pragma once

#include <gtk/gtk.h>

/*
 * Shows its "sprite", an FlSprite. A click activates "plan.add-actor" with the sprite's number, and
 * a drag carries that number.
 */
#define FL_TYPE_SPRITE_BUTTON (fl_sprite_button_get_type ())
G_DECLARE_FINAL_TYPE (FlSpriteButton, fl_sprite_button, FL, SPRITE_BUTTON, GtkButton)
