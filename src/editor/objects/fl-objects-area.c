#include "fl-areas.h"

#include "fl-object-actions.h"
#include "fl-object-marks.h"
#include "fl-objects-panel.h"
#include "fl-pointer-ego.h"

void
fl_objects_area_install (FlWindow *window)
{
  FlSession *session = fl_window_get_session (window);
  GtkWidget *panel = fl_objects_panel_new (session);

  g_object_set_data_full (G_OBJECT (panel), "marks", fl_object_marks_new (session), g_object_unref);
  fl_window_set_panel (window, FL_PANEL_OBJECTS, panel);
  fl_object_actions_add (window);
  fl_pointer_ego_add (window);
}
