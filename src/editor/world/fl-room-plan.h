#pragma once

#include "fl-session.h"

#include <gtk/gtk.h>

/* The current room with its doors, regions, horizon and actors, and the means to change them. */
#define FL_TYPE_ROOM_PLAN (fl_room_plan_get_type ())
G_DECLARE_FINAL_TYPE (FlRoomPlan, fl_room_plan, FL, ROOM_PLAN, GtkBox)

void fl_room_plan_setup (FlRoomPlan *self, FlSession *session);
