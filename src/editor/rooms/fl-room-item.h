#pragma once

#include "fl-node-list.h"
#include "fl-session.h"

#include <gtk/gtk.h>

/*
 * A room as lists show it. It is also the room's thumbnail, a GdkPaintable that is drawn on another
 * thread when somebody first looks at it. Properties: "title", "current".
 */
#define FL_TYPE_ROOM_ITEM (fl_room_item_get_type ())
G_DECLARE_FINAL_TYPE (FlRoomItem, fl_room_item, FL, ROOM_ITEM, GObject)

/* Its number and name. */
char *fl_room_dup_title (const FlRoom *room);

/* Lends the one that goes with @entry, of the session's rooms, and lasts as long as that does. */
FlRoomItem *fl_room_item_get (FlSession *session, FlNodeItem *entry);
/* The same by number; NULL if there is no such room. */
FlRoomItem *fl_room_item_find (FlSession *session, int number);

int fl_room_item_get_number (FlRoomItem *self);
const char *fl_room_item_get_title (FlRoomItem *self);
/* Both lend what was last drawn, or NULL. If it is out of date, "invalidate-contents" will follow.
 */
const FlPlanes *fl_room_item_get_planes (FlRoomItem *self);
/* The picture for a map, at @size in device pixels. */
GdkTexture *fl_room_item_get_tile (FlRoomItem *self, FlPoint size);
/* Keeps the layout of its caption on the map, which is NULL at first. */
PangoLayout *fl_room_item_get_caption (FlRoomItem *self);
void fl_room_item_take_caption (FlRoomItem *self, PangoLayout *caption);
