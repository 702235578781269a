#pragma once

#include "fl-sprite-editor.h"

#include <gtk/gtk.h>

/* Shows whichever sprite is at the position of a list item. */
#define FL_TYPE_SPRITE_ROW (fl_sprite_row_get_type ())
G_DECLARE_FINAL_TYPE (FlSpriteRow, fl_sprite_row, FL, SPRITE_ROW, GtkBox)

GtkWidget *fl_sprite_row_new (FlSpriteEditor *editor, GtkListItem *item);
