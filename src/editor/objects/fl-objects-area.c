#include "fl-areas.h"

#include "fl-object-actions.h"
#include "fl-object-marks.h"
#include "fl-objects-panel.h"
#include "fl-pointer-ego.h"

/* They are the page's, since the panel is out of sight while Problems has its place. */
static void
add_keys (FlRoomPage *page)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (FL_RESOURCE_PATH "/ui/objects/object-keys.ui");
  GtkEventController *keys = GTK_EVENT_CONTROLLER (gtk_builder_get_object (builder, "keys"));

  gtk_widget_add_controller (GTK_WIDGET (page), g_object_ref (keys));
}

void
fl_objects_area_install (FlWindow *window)
{
  FlSession *session = fl_window_get_session (window);
  GtkWidget *panel = fl_objects_panel_new (session);

  g_object_set_data_full (G_OBJECT (panel), "marks",
                          fl_object_marks_new (session, fl_window_get_canvas (window)),
                          g_object_unref);
  fl_window_set_panel (window, FL_PANEL_OBJECTS, panel);
  fl_object_actions_add (window);
  add_keys (fl_window_get_room_page (window));
  fl_pointer_ego_add (window);
}
