#pragma once

#include "fl-sprite-editor.h"

#include <gtk/gtk.h>

/* The project's sprites, with the buttons that add, rename and remove them. */
#define FL_TYPE_SPRITE_LIST (fl_sprite_list_get_type ())
G_DECLARE_FINAL_TYPE (FlSpriteList, fl_sprite_list, FL, SPRITE_LIST, GtkBox)

void fl_sprite_list_setup (FlSpriteList *self, FlSpriteEditor *editor);
