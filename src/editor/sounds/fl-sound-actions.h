#pragma once

#include "fl-sound-editor.h"

/* Adds the actions that edit sounds and notes. @editor must outlive them. */
void fl_sound_actions_add (GActionMap *actions, FlSoundEditor *editor);
