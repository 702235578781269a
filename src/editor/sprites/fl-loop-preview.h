#pragma once

#include "fl-sprite-editor.h"

#include <gtk/gtk.h>

/* The current loop, playing at the game's speed in front of the current room. */
#define FL_TYPE_LOOP_PREVIEW (fl_loop_preview_get_type ())
G_DECLARE_FINAL_TYPE (FlLoopPreview, fl_loop_preview, FL, LOOP_PREVIEW, GtkBox)

void fl_loop_preview_setup (FlLoopPreview *self, FlSpriteEditor *editor);
