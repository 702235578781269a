#pragma once

#include "fl-session.h"

#include <gtk/gtk.h>

/*
 * A popover with the rooms' thumbnails and a search entry. It holds rooms only while it is open.
 *
 * Signals:
 *   picked (number)
 */
#define FL_TYPE_ROOM_PICKER (fl_room_picker_get_type ())
G_DECLARE_FINAL_TYPE (FlRoomPicker, fl_room_picker, FL, ROOM_PICKER, GtkPopover)

FlRoomPicker *fl_room_picker_new (FlSession *session);
/* Puts a button below the rooms. A click on it closes the popover. */
void fl_room_picker_add_button (FlRoomPicker *self, GtkButton *button);
