#pragma once

#include <gio/gio.h>

/* Recent work, newest first. Each item also has a "name" and a "folder", as plain text. */
GMenuModel *fl_recent_menu_new (void);

void fl_recent_add (const char *path);
void fl_recent_remove (const char *path);
