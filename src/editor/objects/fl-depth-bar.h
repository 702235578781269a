#pragma once

#include "fl-session.h"

#include <gtk/gtk.h>

/* The selected object's depth setting and footprint. */
#define FL_TYPE_DEPTH_BAR (fl_depth_bar_get_type ())
G_DECLARE_FINAL_TYPE (FlDepthBar, fl_depth_bar, FL, DEPTH_BAR, GtkGrid)

GtkWidget *fl_depth_bar_new (FlSession *session);
