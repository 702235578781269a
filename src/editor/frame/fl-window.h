#pragma once

#include "fl-lazy-page.h"
#include "fl-room-page.h"

/* The editor's frame. Each area of the editor puts its own widgets, actions and keys into it. */
#define FL_TYPE_WINDOW (fl_window_get_type ())
G_DECLARE_FINAL_TYPE (FlWindow, fl_window, FL, WINDOW, AdwApplicationWindow)

typedef enum
{
  /* Each of these holds one widget. */
  FL_SLOT_ROOMS, /* first in the header bar */
  FL_SLOT_MAIN_MENU,
  FL_SLOT_TOOLBOX,
  FL_SLOT_PROBLEMS_TOGGLE, /* a GtkToggleButton; see fl_room_page_set_problems_toggle() */
  /* These hold any number. */
  FL_SLOT_HEADER_END,
  FL_SLOT_BARS, /* below the toolbox, for a mode that is sometimes on */
} FlSlot;

typedef enum
{
  FL_MENU_PICTURE, /* things done to the current room's pixels */
  FL_MENU_VIEW,
} FlMenu;

FlWindow *fl_window_new (GtkApplication *application, FlSession *session);
FlSession *fl_window_get_session (FlWindow *self);
FlRoomPage *fl_window_get_room_page (FlWindow *self);
/* Lends the room page's. */
FlCanvas *fl_window_get_canvas (FlWindow *self);

void fl_window_add (FlWindow *self, FlSlot slot, GtkWidget *widget);
/* Lends the panel, having brought it into sight. */
GtkWidget *fl_window_reveal_panel (FlWindow *self, FlPanel panel);
void fl_window_set_panel (FlWindow *self, FlPanel panel, GtkWidget *widget);
/* The page is made in a spare moment after the start, or when it is shown if that comes first. */
void fl_window_add_page (FlWindow *self,
                         const char *name,
                         const char *title,
                         const char *icon_name,
                         FlPageFunc new_page);
void fl_window_add_menu_section (FlWindow *self, FlMenu menu, GMenuModel *section);
/* The key, such as "<Shift>u", fires only if the focused widget has no use for it. */
void fl_window_add_shortcut (FlWindow *self, const char *trigger, const char *detailed_action);
/* Turns all of those keys, and the window's own, off or on. */
void fl_window_enable_shortcuts (FlWindow *self, gboolean enabled);
/* @name is one of the window's GSimpleActions, without "win.". */
void fl_window_enable (FlWindow *self, const char *name, gboolean enabled);
/* Adds the action @name, whose state is the @property of @object. */
void
fl_window_add_property (FlWindow *self, const char *name, gpointer object, const char *property);
/* The same, and remembers it as the key @name in the settings of @area, such as "play". */
void fl_window_add_setting (
    FlWindow *self, const char *area, const char *name, gpointer object, const char *property);
/*
 * Brings a half-drawn shape, or half-typed text, into the project. An action calls it before it
 * saves, exports, copies or leaves the work.
 */
void fl_window_finish_edits (FlWindow *self);
/* Takes the toast. */
void fl_window_add_toast (FlWindow *self, AdwToast *toast);
