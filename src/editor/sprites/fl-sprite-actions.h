#pragma once

#include "fl-sprite-editor.h"

/* Adds the actions on sprites, loops and cels, and keeps them enabled only where they apply. */
void fl_sprite_actions_add (GActionMap *actions, FlSpriteEditor *editor);
