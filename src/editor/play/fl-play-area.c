#include "fl-areas.h"
#include "fl-play-panel.h"

void
fl_play_area_install (FlWindow *window)
{
  fl_window_set_panel (window, FL_PANEL_PREVIEW, fl_play_panel_new (window));
}
