#pragma once

#include "fl-room-page.h"

/* Adds the actions that change how the room is shown: zoom, guides, active layer and layout. */
void fl_view_actions_add (GActionMap *actions, FlSession *session, FlRoomPage *page);
