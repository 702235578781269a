#pragma once

#include "fl-sprite-editor.h"
#include "fl-window.h"

/* Adds the actions that take a sprite in and out, as a PNG sheet or as an AGI view file. */
void fl_sprite_files_add (FlWindow *window, FlSpriteEditor *editor);
