#pragma once

#include "fl-pane.h"

/* A pane under its caption, which shows whether its layer is the active one. */
#define FL_TYPE_PANE_FRAME (fl_pane_frame_get_type ())
G_DECLARE_FINAL_TYPE (FlPaneFrame, fl_pane_frame, FL, PANE_FRAME, GtkBox)

typedef enum
{
  FL_PANE_EQUAL,
  FL_PANE_LARGE,
  FL_PANE_SMALL, /* an overview; a click makes it the large one */
} FlPaneSize;

GtkWidget *fl_pane_frame_new (FlCanvas *canvas, FlLayer layer);
FlPane *fl_pane_frame_get_pane (FlPaneFrame *self);
void fl_pane_frame_set_size (FlPaneFrame *self, FlPaneSize size);
