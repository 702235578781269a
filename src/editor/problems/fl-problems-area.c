#include "fl-areas.h"
#include "fl-problems-panel.h"

void
fl_problems_area_install (FlWindow *window)
{
  fl_window_set_panel (window, FL_PANEL_PROBLEMS, fl_problems_panel_new (window));
}
