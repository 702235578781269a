#pragma once

#include "fl-sprite-editor.h"
#include "fl-window.h"

/*
 * Adds the actions that take a sprite in and out, as a sheet or as an AGI view file. Drops use
 * win.import-sprite-file, with a path, and win.import-sheet-image, with the bytes of an image file.
 */
void fl_sprite_files_add (FlWindow *window, FlSpriteEditor *editor);
/* Whether @path is a sheet or a view, to judge by its name. */
gboolean fl_sprite_files_can_import (const char *path);
