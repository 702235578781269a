#include "fl-areas.h"

static void
on_activate (GtkApplication *application)
{
  g_autoptr (FlProject) project = fl_node_new (&fl_project_type);
  g_autoptr (FlRoom) room = fl_room_new ("", NULL);
  g_autoptr (FlSession) session = NULL;
  FlWindow *window;

  fl_project_put_room (project, room);
  session = fl_session_new (project);
  window = fl_window_new (application, session);
  fl_areas_install (window);
  gtk_window_present (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
      adw_application_new (FL_APP_ID, G_APPLICATION_NON_UNIQUE);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
