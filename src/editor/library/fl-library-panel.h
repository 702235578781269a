#pragma once

#include "fl-pane.h"
#include "fl-shell.h"

/*
 * The scenery library: the project's pieces, and the pieces and starter rooms that come with
 * Footline. It adds the actions "library" and "starter-rooms", which open it.
 *
 * Signals:
 *   opened ()   it is to be shown
 *   used ()     something was placed, so the keyboard belongs to the room again
 *   closed ()   it is to be hidden
 */
#define FL_TYPE_LIBRARY_PANEL (fl_library_panel_get_type ())
G_DECLARE_FINAL_TYPE (FlLibraryPanel, fl_library_panel, FL, LIBRARY_PANEL, GtkBox)

void fl_library_panel_setup (FlLibraryPanel *self, FlShell *shell);
/* Lets pieces be dragged into @pane. */
void fl_library_panel_add_pane (FlLibraryPanel *self, FlPane *pane);
