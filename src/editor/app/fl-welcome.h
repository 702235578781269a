#pragma once

#include <adwaita.h>

/* What the window shows until there is work in it: the ways to begin, and recent work. */
#define FL_TYPE_WELCOME (fl_welcome_get_type ())
G_DECLARE_FINAL_TYPE (FlWelcome, fl_welcome, FL, WELCOME, GtkBox)

/* @recent is from fl_recent_menu_new(). */
GtkWidget *fl_welcome_new (GMenuModel *recent);
