#include "fl-application.h"

#include "fl-areas.h"
#include "fl-dialogs.h"
#include "fl-project-file.h"

#include <glib/gi18n.h>

struct _FlApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (FlApplication, fl_application, ADW_TYPE_APPLICATION)

/* An editor that is run from its build folder has its schemas there. */
static void
find_schemas (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *schemas = NULL, *folder = NULL;

  if (program == NULL)
    return;
  schemas = g_canonicalize_filename ("../../data/gschemas.compiled", program);
  folder = g_path_get_dirname (schemas);
  if (g_file_test (schemas, G_FILE_TEST_EXISTS))
    g_setenv ("GSETTINGS_SCHEMA_DIR", folder, TRUE);
}

/* Loads every style sheet in or below a folder of the resources. */
static void
load_styles (const char *folder)
{
  g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (folder, names[i], NULL);

      if (g_str_has_suffix (path, "/"))
        load_styles (path);
      else if (g_str_has_suffix (path, ".css"))
        {
          g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

          gtk_css_provider_load_from_resource (provider, path);
          gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                      GTK_STYLE_PROVIDER (provider),
                                                      GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
        }
    }
}

static void
fl_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (fl_application_parent_class)->startup (application);
  load_styles (FL_RESOURCE_PATH "/ui/");
  gtk_window_set_default_icon_name (FL_APP_ID);
}

static void
show_window (GApplication *application, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FlProject) project = NULL;
  g_autoptr (FlSession) session = NULL;
  FlWindow *window;

  if (path != NULL)
    project = g_file_test (path, G_FILE_TEST_IS_DIR) ? fl_project_load (path, &error)
                                                     : fl_room_file_load (path, NULL, &error);
  if (project == NULL)
    project = fl_project_new_sample ();
  session = fl_session_new (project);
  window = fl_window_new (GTK_APPLICATION (application), session);
  fl_areas_install (window);
  gtk_window_present (GTK_WINDOW (window));
  if (error != NULL)
    fl_show_error (GTK_WIDGET (window), _ ("Could Not Open"), error);
}

static void
fl_application_activate (GApplication *application)
{
  show_window (application, NULL);
}

static void
fl_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  show_window (application, g_file_peek_path (files[0]));
}

static void
fl_application_class_init (FlApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = fl_application_startup;
  application_class->activate = fl_application_activate;
  application_class->open = fl_application_open;
}

static void
fl_application_init (FlApplication *self)
{
}

FlApplication *
fl_application_new (void)
{
  find_schemas ();
  return g_object_new (FL_TYPE_APPLICATION, "application-id", FL_APP_ID, "flags",
                       G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_OPEN, NULL);
}
