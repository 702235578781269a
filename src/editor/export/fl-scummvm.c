#include "fl-scummvm.h"

#include "fl-dialogs.h"
#include "fl-export-job.h"
#include "fl-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>

#define RUNNING_KEY "fl-scummvm-job" /* on the window, so that two clicks make one run */
#define LOG_NAME "scummvm.log"

typedef struct
{
  GWeakRef window;
  AdwToast *toast;
  char *folder;
  gboolean has_sounds;
} Run;

static char *
find_program (void)
{
  char *path = g_find_program_in_path ("scummvm");

  /* Debian puts it here, which is not on every path. */
  return path != NULL ? path : g_find_program_in_path ("/usr/games/scummvm");
}

gboolean
fl_scummvm_is_installed (void)
{
  g_autofree char *program = find_program ();

  return program != NULL;
}

static void
end_run (Run *self, const GError *error)
{
  g_autoptr (GtkWidget) window = g_weak_ref_get (&self->window);
  g_autoptr (GDir) listing = g_dir_open (self->folder, 0, NULL);
  const char *name;

  if (window != NULL && error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    fl_show_error (window, _ ("Could Not Run in ScummVM"), error);
  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);

      g_unlink (path);
    }
  g_rmdir (self->folder);
  g_weak_ref_clear (&self->window);
  g_object_unref (self->toast);
  g_free (self->folder);
  g_free (self);
}

static gboolean
was_stopped_from_outside (GSubprocess *process)
{
  const int cause =
      g_subprocess_get_if_signaled (process) ? g_subprocess_get_term_sig (process) : 0;

  return cause == SIGTERM || cause == SIGINT || cause == SIGHUP || cause == SIGKILL;
}

/* ScummVM's last line tells more than its exit status does. */
static void
add_last_words (const Run *self, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, LOG_NAME, NULL);
  g_autoptr (GBytes) log = fl_file_read (path, NULL);
  g_autofree char *text = NULL;

  if (log == NULL || g_bytes_get_size (log) == 0)
    return;
  text = g_strchomp (
      g_utf8_make_valid (g_bytes_get_data (log, NULL), (gssize) g_bytes_get_size (log)));
  g_prefix_error (error, "%s\n\n", strrchr (text, '\n') != NULL ? strrchr (text, '\n') + 1 : text);
}

static void
on_ended (GObject *process, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;

  if (!was_stopped_from_outside (G_SUBPROCESS (process)) &&
      !g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, &error))
    add_last_words (self, &error);
  end_run (self, error);
}

static gboolean
launch (Run *self, GError **error)
{
  g_autofree char *program = find_program ();
  g_autofree char *path_option = g_strconcat ("--path=", self->folder, NULL);
  g_autofree char *log = g_build_filename (self->folder, LOG_NAME, NULL);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autoptr (GSubprocess) process = NULL;

  /* Not a pipe, which would end ScummVM when the editor closes. */
  g_subprocess_launcher_set_stderr_file_path (launcher, log);
  /* Without a sound card ScummVM 2.7 aborts, even in a silent game. */
  if (!self->has_sounds)
    g_subprocess_launcher_setenv (launcher, "SDL_AUDIODRIVER", "dummy", FALSE);
  process = g_subprocess_launcher_spawn (launcher, error, program != NULL ? program : "scummvm",
                                         path_option, "--auto-detect", NULL);
  if (process != NULL)
    g_subprocess_wait_check_async (process, NULL, on_ended, self);
  return process != NULL;
}

static void
on_exported (GObject *job, GAsyncResult *result, gpointer user_data)
{
  Run *self = user_data;
  g_autoptr (GObject) window = g_weak_ref_get (&self->window);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) notes = fl_export_job_finish (result, &error);

  if (window != NULL)
    {
      g_object_set_data (window, RUNNING_KEY, NULL);
      adw_toast_dismiss (self->toast);
    }
  if (window == NULL || notes == NULL || !launch (self, &error))
    end_run (self, error);
}

static void
on_progress (AdwToast *toast, guint n_done, guint n_rooms)
{
  g_autofree char *title =
      g_strdup_printf (ngettext ("Exporting for ScummVM: %u of %u room done",
                                 "Exporting for ScummVM: %u of %u rooms done", n_rooms),
                       n_done, n_rooms);

  adw_toast_set_title (toast, title);
}

static void
start_export (FlWindow *window, Run *self)
{
  const FlExportRequest request = {
    .project = fl_session_get_project (fl_window_get_session (window)),
    .path = self->folder,
    .options = { .format = FL_FORMAT_AGI },
  };
  FlExportJob *job = fl_export_job_start (&request, on_exported, self);

  g_object_set_data_full (G_OBJECT (window), RUNNING_KEY, job, g_object_unref);
  on_progress (self->toast, 0, request.project->rooms->len);
  adw_toast_set_timeout (self->toast, 0);
  adw_toast_set_button_label (self->toast, _ ("_Cancel"));
  g_signal_connect_object (job, "progress", G_CALLBACK (on_progress), self->toast,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->toast, "button-clicked", G_CALLBACK (fl_export_job_cancel), job,
                           G_CONNECT_SWAPPED);
  fl_window_add_toast (window, g_object_ref (self->toast));
}

void
fl_scummvm_run (FlWindow *window)
{
  g_autoptr (GError) error = NULL;
  char *folder;
  Run *self;

  if (g_object_get_data (G_OBJECT (window), RUNNING_KEY) != NULL)
    return;
  fl_window_finish_edits (window);
  folder = g_dir_make_tmp ("footline-scummvm-XXXXXX", &error);
  if (folder == NULL)
    {
      fl_show_error (GTK_WIDGET (window), _ ("Could Not Run in ScummVM"), error);
      return;
    }
  self = g_new (Run, 1);
  *self = (Run){ .toast = adw_toast_new (""),
                 .folder = folder,
                 .has_sounds =
                     fl_session_get_project (fl_window_get_session (window))->source != NULL };
  g_weak_ref_init (&self->window, window);
  start_export (window, self);
}
