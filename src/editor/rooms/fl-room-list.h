#pragma once

#include "fl-room-item.h"
#include "fl-session.h"

/*
 * The session's rooms as a list of FlRoomItem, in order of number. The session owns it. It is
 * brought up to date when a change has settled, before any handler that was connected later.
 */
GListModel *fl_room_list_get (FlSession *session);
/* Lends the item, or returns NULL if there is no such room. */
FlRoomItem *fl_room_list_find (FlSession *session, int number);
