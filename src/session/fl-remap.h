#pragma once

#include "fl-colour-map.h"
#include "fl-session.h"

/* Changes all 16 colours at once, in part of a session's project. */

typedef enum
{
  FL_REMAP_ROOM,
  FL_REMAP_OBJECTS, /* the selected ones */
  FL_REMAP_SPRITE,  /* every cel of the current one */
} FlRemapScope;

/* The current room or cel as it would be. */
FlSurface *fl_session_preview_remap (FlSession *self, FlRemapScope scope, const FlColourMap *map);
/* One undo step. */
void fl_session_remap (FlSession *self, FlRemapScope scope, const FlColourMap *map);
