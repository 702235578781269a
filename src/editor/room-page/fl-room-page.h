#pragma once

#include "fl-shell.h"

/* The three panes and the panels round them. With "enlarged" set, the active layer has the space.
 */
#define FL_TYPE_ROOM_PAGE (fl_room_page_get_type ())
G_DECLARE_FINAL_TYPE (FlRoomPage, fl_room_page, FL, ROOM_PAGE, GtkBox)

void fl_room_page_setup (FlRoomPage *self, FlShell *shell);
/* Moves the preview into @bin on another page, or back if that is NULL. */
void fl_room_page_lend_preview (FlRoomPage *self, AdwBin *bin);
