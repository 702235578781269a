#pragma once

#include "fl-game.h"

typedef struct
{
  FlResourceKind kind;
  guint8 number;
} FlResourceId;

/* Sets a resource (or removes it, for NULL). If that changes it, appends @id to @changed. */
void fl_game_update_resource (FlGame *game, FlResourceId id, GBytes *bytes, GArray *changed);
