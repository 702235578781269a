#pragma once

#include "fl-window.h"

/* Adds the actions that change how the room is shown: zoom, guides, active layer and layout. */
void fl_view_actions_add (FlWindow *window, FlRoomPage *page);
