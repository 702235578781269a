#pragma once

#include "fl-canvas.h"
#include "fl-session.h"

/* What is under the pointer, what ego is doing, and the zoom buttons. */
#define FL_TYPE_STATUS_LINE (fl_status_line_get_type ())
G_DECLARE_FINAL_TYPE (FlStatusLine, fl_status_line, FL, STATUS_LINE, GtkBox)

void fl_status_line_setup (FlStatusLine *self, FlSession *session, FlCanvas *canvas);
/* While a pane is enlarged, it puts Problems in place of Objects. */
GtkToggleButton *fl_status_line_get_problems_toggle (FlStatusLine *self);
