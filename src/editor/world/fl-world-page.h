#pragma once

#include "fl-shell.h"

/* The map, beside the plan of the current room. */
GtkWidget *fl_world_page_new (FlSession *session);
