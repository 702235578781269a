#pragma once

#include "fl-shell.h"

/* The map, beside the plan of the current room. */
#define FL_TYPE_WORLD_PAGE (fl_world_page_get_type ())
G_DECLARE_FINAL_TYPE (FlWorldPage, fl_world_page, FL, WORLD_PAGE, AdwBin)

void fl_world_page_setup (FlWorldPage *self, FlSession *session);
