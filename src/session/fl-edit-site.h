#pragma once

#include "fl-project.h"

/*
 * What an edit changes. One that changes several things is of the first kind: renaming a room or an
 * item also rewrites logic, and deleting a sprite also changes actors.
 */
typedef enum
{
  FL_EDIT_ROOM_LIST,   /* which rooms there are, and their names */
  FL_EDIT_SPRITE_LIST, /* which sprites there are */
  FL_EDIT_SPRITES,
  FL_EDIT_SOUNDS,
  FL_EDIT_DRAWING, /* a room's drawing, underlay or links */
  FL_EDIT_ITEMS,
  FL_EDIT_PLAN,  /* a room's doors, regions, actors, exits, horizon, music or cell on the map */
  FL_EDIT_START, /* a room's */
  FL_EDIT_MAP,
  FL_EDIT_WORDS,
  FL_EDIT_ROOM_LOGIC,
  FL_EDIT_GAME_LOGIC,
  FL_EDIT_DISMISSALS, /* of a room's problems */
  FL_EDIT_SETTINGS,   /* all else, which no page shows */
} FlEditKind;

/* Where to look to see an edit. */
typedef struct
{
  FlEditKind kind;
  int room; /* a number */
} FlEditSite;

/* Its room is @current_room, unless only another one shows the difference. */
FlEditSite fl_edit_site_find (const FlProject *before, const FlProject *after, int current_room);
