#pragma once

#include "fl-shell.h"
#include "fl-sprite-editor.h"

/*
 * Adds the actions that take a sprite in and out, as a sheet or as an AGI view file. Drops use
 * win.import-sprite-file, with a path, and win.import-sheet-image, with the bytes of an image file.
 */
#define FL_TYPE_SPRITE_FILES (fl_sprite_files_get_type ())
G_DECLARE_FINAL_TYPE (FlSpriteFiles, fl_sprite_files, FL, SPRITE_FILES, GObject)

FlSpriteFiles *fl_sprite_files_new (FlShell *shell, FlSpriteEditor *editor);
/* Whether @path is a sheet or a view, to judge by its name. */
gboolean fl_sprite_files_can_import (const char *path);
