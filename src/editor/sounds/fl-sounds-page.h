#pragma once

#include "fl-session.h"

#include <gtk/gtk.h>

/* The project's sounds, and the grid on which one of them is written and heard. */
#define FL_TYPE_SOUNDS_PAGE (fl_sounds_page_get_type ())
G_DECLARE_FINAL_TYPE (FlSoundsPage, fl_sounds_page, FL, SOUNDS_PAGE, GtkBox)

GtkWidget *fl_sounds_page_new (FlSession *session);
