#pragma once

#include "fl-session.h"

/* Recent work, newest first. Each item also has a "name" and a "folder", as plain text. */
GMenuModel *fl_recent_menu_new (void);

void fl_recent_add (const char *path);
void fl_recent_remove (const char *path);

/* Call it before the session's project is closed. */
void fl_recent_remember_room (FlSession *session);
/* The id of the room in which the project at @path (nullable) was left, or FL_NO_ID. */
int fl_recent_get_room_id (const char *path);
