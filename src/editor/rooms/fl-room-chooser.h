#pragma once

#include "fl-session.h"

#include <adwaita.h>

/* A button that names a room, and opens a picker for another. Its "number" is the room's. */
#define FL_TYPE_ROOM_CHOOSER (fl_room_chooser_get_type ())
G_DECLARE_FINAL_TYPE (FlRoomChooser, fl_room_chooser, FL, ROOM_CHOOSER, AdwBin)

/* Must come first. @label is the accessible name. */
void fl_room_chooser_setup (FlRoomChooser *self, FlSession *session, const char *label);
/* Offers @number, which is no room's, under that name. */
void fl_room_chooser_add_choice (FlRoomChooser *self, int number, const char *name);
/* Brings the button's text up to date, with @remark (nullable) after the name of such a choice. */
void fl_room_chooser_refresh (FlRoomChooser *self, const char *remark);
