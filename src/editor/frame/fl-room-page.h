#pragma once

#include "fl-canvas.h"
#include "fl-session.h"

#include <adwaita.h>

/* The three panes and the panels round them. With "enlarged" set, the active layer has the space.
 */
#define FL_TYPE_ROOM_PAGE (fl_room_page_get_type ())
G_DECLARE_FINAL_TYPE (FlRoomPage, fl_room_page, FL, ROOM_PAGE, GtkBox)

typedef enum
{
  FL_PANEL_OBJECTS,
  FL_PANEL_PREVIEW,
  FL_PANEL_PROBLEMS,
} FlPanel;

FlRoomPage *fl_room_page_new (FlSession *session);
FlCanvas *fl_room_page_get_canvas (FlRoomPage *self);

void fl_room_page_add_bar (FlRoomPage *self, GtkWidget *bar, gboolean first);
GtkWidget *fl_room_page_reveal_panel (FlRoomPage *self, FlPanel panel);
void fl_room_page_set_panel (FlRoomPage *self, FlPanel panel, GtkWidget *widget);
/* While a pane is enlarged, @toggle is in the status line and puts Problems in place of Objects. */
void fl_room_page_set_problems_toggle (FlRoomPage *self, GtkToggleButton *toggle);
/* Moves the preview into @bin on another page, or back if that is NULL. */
void fl_room_page_lend_preview (FlRoomPage *self, AdwBin *bin);
