#include "fl-application.h"

#include "fl-project-file.h"

#include <glib/gi18n.h>
#include <locale.h>

#define JOB_TIMEOUT (20 * G_TIME_SPAN_SECOND)
#define JOB_POLL (10 * G_TIME_SPAN_MILLISECOND)

/*
 * Schemas and translations are in the build folder, or under a prefix that GLib may not search.
 * Returns the first page of the manual, which is in the same place.
 */
static GFile *
find_data (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *build = g_canonicalize_filename ("../..", program != NULL ? program : "/");
  g_autofree char *data = g_build_filename (build, "data", NULL);
  g_autofree char *compiled = g_build_filename (data, "gschemas.compiled", NULL);
  g_autofree char *translations = g_build_filename (build, "po", NULL);
  const gboolean installed = !g_file_test (compiled, G_FILE_TEST_EXISTS);

  bindtextdomain (GETTEXT_PACKAGE, installed ? FL_LOCALE_DIR : translations);
  g_setenv ("GSETTINGS_SCHEMA_DIR", installed ? FL_DATA_DIR "/glib-2.0/schemas" : data, !installed);
  return g_file_new_build_filename (installed ? FL_DATA_DIR "/footline" : data, "manual",
                                    "README.html", NULL);
}

/* With G_MESSAGES_DEBUG=Footline. Jobs that are still running have snapshots to give back. */
static void
report_leaks (void)
{
  const gint64 deadline = g_get_monotonic_time () + JOB_TIMEOUT;

  if (g_log_writer_default_would_drop (G_LOG_LEVEL_DEBUG, G_LOG_DOMAIN))
    return;
  do
    {
      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (JOB_POLL);
      fl_project_forget_starter ();
    }
  while (fl_node_count_alive () > 0 && g_get_monotonic_time () < deadline);
  g_debug ("%d nodes are left", fl_node_count_alive ());
}

int
main (int argc, char **argv)
{
  g_autoptr (GFile) manual = NULL;
  FlApplication *application;
  int status;

  setlocale (LC_ALL, "");
  manual = find_data ();
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name (_ ("Footline"));

  application = fl_application_new (manual);
  status = g_application_run (G_APPLICATION (application), argc, argv);
  g_object_unref (application);
  report_leaks ();
  return status;
}
