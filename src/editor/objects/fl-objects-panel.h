#pragma once

#include "fl-session.h"

#include <gtk/gtk.h>

/* The current room's objects, top first, and the selected one's depth. */
#define FL_TYPE_OBJECTS_PANEL (fl_objects_panel_get_type ())
G_DECLARE_FINAL_TYPE (FlObjectsPanel, fl_objects_panel, FL, OBJECTS_PANEL, GtkBox)

void fl_objects_panel_setup (FlObjectsPanel *self, FlSession *session);
/* Lets the artist type a name for the selected object. */
void fl_objects_panel_rename (FlObjectsPanel *self);
/* The commands for the selected objects. */
GMenuModel *fl_objects_panel_get_menu (FlObjectsPanel *self);
