#include "fl-scummvm.h"

#include "fl-dialogs.h"
#include "fl-file.h"
#include "fl-losses.h"
#include "fl-notes.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>

#define LOG_NAME "scummvm.log"
#define SCRATCH_TEMPLATE "footline-scummvm-XXXXXX"
#define FLATPAK_ID "org.scummvm.ScummVM"

enum
{
  MAX_LOG_LINES = 4,     /* that a message quotes */
  LOSSES_TIMEOUT_S = 20, /* long, as ScummVM covers the editor at first */
};

typedef struct
{
  GWeakRef shell;
  const FlProject *project;
  AdwToast *toast;
  char *folder; /* has the game, and all that ScummVM writes */
} Run;

static char *
find_program (void)
{
  char *path = g_find_program_in_path ("scummvm");

  /* Debian puts it here, which is not on every path. */
  return path != NULL ? path : g_find_program_in_path ("/usr/games/scummvm");
}

static gboolean
is_in_installation (const char *variable, const char *usual_folder)
{
  const char *folder = g_getenv (variable) != NULL ? g_getenv (variable) : usual_folder;
  g_autofree char *app = g_build_filename (folder, "app", FLATPAK_ID, "current", NULL);

  return g_file_test (app, G_FILE_TEST_EXISTS);
}

/* Asking flatpak itself would hold up the window's start. */
static gboolean
has_flatpak (void)
{
  g_autofree char *program = g_find_program_in_path ("flatpak");
  g_autofree char *user_folder = g_build_filename (g_get_user_data_dir (), "flatpak", NULL);

  return program != NULL && (is_in_installation ("FLATPAK_USER_DIR", user_folder) ||
                             is_in_installation ("FLATPAK_SYSTEM_DIR", "/var/lib/flatpak"));
}

gboolean
fl_scummvm_is_installed (void)
{
  g_autofree char *program = find_program ();

  return program != NULL || has_flatpak ();
}

static void
end_run (Run *self, const GError *error)
{
  g_autoptr (GtkWidget) shell = g_weak_ref_get (&self->shell);

  if (shell != NULL && error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    fl_show_error (shell, _ ("Could Not Run in ScummVM"), error);
  fl_file_remove_tree (self->folder, NULL);
  g_weak_ref_clear (&self->shell);
  fl_node_unref (self->project);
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

static char *
dup_log (const Run *self)
{
  g_autofree char *path = g_build_filename (self->folder, LOG_NAME, NULL);
  g_autoptr (GBytes) log = fl_file_read (path, NULL);

  if (log == NULL || g_bytes_get_size (log) == 0)
    return g_strdup ("");
  return g_strstrip (
      g_utf8_make_valid (g_bytes_get_data (log, NULL), (gssize) g_bytes_get_size (log)));
}

/* The last lines tell more than the exit status does. A usage error is followed by general help. */
static void
add_last_words (const Run *self, GError **error)
{
  g_autofree char *log = dup_log (self);
  g_auto (GStrv) lines = g_strsplit (log, "\n", -1);
  const guint n_lines = g_strv_length (lines);
  g_autofree char *last = g_strjoinv ("\n", lines + n_lines - MIN (n_lines, MAX_LOG_LINES));
  const char *usage_error = NULL;

  for (guint i = 0; i < n_lines && usage_error == NULL; i++)
    if (g_regex_match_simple ("^(\\S*/)?scummvm: ", lines[i], 0, 0))
      usage_error = lines[i];
  if (n_lines > 0)
    g_prefix_error (error, "%s\n\n", usage_error != NULL ? usage_error : last);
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

/* A scummvm on the user's path comes first, then a Flatpak, then one that is off the path. */
static gboolean
uses_flatpak (void)
{
  g_autofree char *program = g_find_program_in_path ("scummvm");

  return program == NULL && has_flatpak ();
}

static GStrv
build_command (const Run *self)
{
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();
  g_autofree char *program = find_program ();
  g_autofree char *access = g_strconcat ("--filesystem=", self->folder, NULL);
  g_autofree char *game = g_strconcat ("--path=", self->folder, NULL);
  g_autofree char *saves = g_strconcat ("--savepath=", self->folder, NULL);

  if (uses_flatpak ())
    g_strv_builder_add_many (command, "flatpak", "run", access, FLATPAK_ID, NULL);
  else
    g_strv_builder_add (command, program != NULL ? program : "scummvm");
  g_strv_builder_add_many (command, game, saves, "--auto-detect", NULL);
  return g_strv_builder_end (command);
}

static gboolean
may_have_sound (void)
{
  g_autofree char *server = g_build_filename (g_get_user_runtime_dir (), "pulse", "native", NULL);

  return g_file_test ("/dev/snd", G_FILE_TEST_EXISTS) || g_getenv ("PULSE_SERVER") != NULL ||
         g_file_test (server, G_FILE_TEST_EXISTS);
}

static gboolean
launch (Run *self, GError **error)
{
  g_auto (GStrv) command = build_command (self);
  g_autofree char *log = g_build_filename (self->folder, LOG_NAME, NULL);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_autoptr (GSubprocess) process = NULL;

  /* Not a pipe, which would end ScummVM when the editor closes. */
  g_subprocess_launcher_set_stdout_file_path (launcher, log);
  /* Without a sound card ScummVM 2.7 aborts, even in a silent game. */
  if ((self->project->source == NULL && self->project->sounds->len == 0) || !may_have_sound ())
    g_subprocess_launcher_setenv (launcher, "SDL_AUDIODRIVER", "dummy", FALSE);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) command, error);
  if (process != NULL)
    g_subprocess_wait_check_async (process, NULL, on_ended, self);
  return process != NULL;
}

static void
list_losses_in_thread (GTask *task, gpointer source, gpointer project, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) notes = fl_notes_new ();

  fl_losses_list (project, NULL, FL_FORMAT_AGI, notes);
  g_task_return_pointer (task, notes->len > 0 ? fl_notes_join (notes) : NULL, g_free);
}

static void
show_losses (const char *losses, gpointer shell)
{
  fl_show_message (shell, _ ("Losses and Warnings"), losses);
}

static void
on_losses_listed (GObject *shell, GAsyncResult *result, gpointer unused)
{
  g_autofree char *losses = g_task_propagate_pointer (G_TASK (result), NULL);
  AdwToast *toast;

  if (losses == NULL || !gtk_widget_get_visible (GTK_WIDGET (shell)))
    return;
  toast = adw_toast_new (_ ("The game in ScummVM has losses or warnings"));
  adw_toast_set_button_label (toast, _ ("_Details"));
  adw_toast_set_timeout (toast, LOSSES_TIMEOUT_S);
  fl_toast_set_reply (toast, show_losses, losses, shell);
  fl_shell_add_toast (FL_SHELL (shell), toast);
}

static void
report_losses (GObject *shell, const FlProject *project)
{
  g_autoptr (GTask) task = g_task_new (shell, NULL, on_losses_listed, NULL);

  g_task_set_task_data (task, fl_node_ref (project), (GDestroyNotify) fl_node_unref);
  g_task_run_in_thread (task, list_losses_in_thread);
}

static void
on_exported (GObject *job, GAsyncResult *result, gpointer user_data)
{
  Run *self = user_data;
  g_autoptr (GObject) shell = g_weak_ref_get (&self->shell);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) notes = fl_export_job_finish (result, &error);

  if (shell != NULL)
    adw_toast_dismiss (self->toast);
  if (shell == NULL || notes == NULL || !launch (self, &error))
    end_run (self, error);
  else
    report_losses (shell, self->project);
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

static FlExportJob *
start_export (FlShell *shell, Run *self)
{
  const FlExportRequest request = {
    .project = self->project,
    .path = self->folder,
    .options = { .format = FL_FORMAT_AGI },
  };
  FlExportJob *job = fl_export_job_start (&request, on_exported, self);

  on_progress (self->toast, 0, request.project->rooms->len);
  adw_toast_set_timeout (self->toast, 0);
  adw_toast_set_button_label (self->toast, _ ("_Cancel"));
  g_signal_connect_object (job, "progress", G_CALLBACK (on_progress), self->toast,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->toast, "button-clicked", G_CALLBACK (fl_export_job_cancel), job,
                           G_CONNECT_SWAPPED);
  fl_shell_add_toast (shell, g_object_ref (self->toast));
  return job;
}

/* A Flatpak has a /tmp of its own, but shares its cache folder with the rest of the system. */
static char *
make_scratch_folder (GError **error)
{
  g_autofree char *cache = NULL, *folder = NULL;

  if (!uses_flatpak ())
    return g_dir_make_tmp (SCRATCH_TEMPLATE, error);
  cache = g_build_filename (g_get_home_dir (), ".var", "app", FLATPAK_ID, "cache", NULL);
  folder = g_build_filename (cache, SCRATCH_TEMPLATE, NULL);
  if (g_mkdir_with_parents (cache, 0700) == 0 && g_mkdtemp (folder) != NULL)
    return g_steal_pointer (&folder);
  fl_file_fail (cache, error);
  return NULL;
}

FlExportJob *
fl_scummvm_run (FlShell *shell)
{
  g_autoptr (GError) error = NULL;
  char *folder;
  Run *self;

  if (!fl_shell_merge_disk_changes (shell))
    return NULL;
  folder = make_scratch_folder (&error);
  if (folder == NULL)
    {
      fl_show_error (GTK_WIDGET (shell), _ ("Could Not Run in ScummVM"), error);
      return NULL;
    }
  self = g_new (Run, 1);
  *self = (Run){ .toast = adw_toast_new (""),
                 .folder = folder,
                 .project = fl_node_ref (fl_session_get_project (fl_shell_get_session (shell))) };
  g_weak_ref_init (&self->shell, shell);
  return start_export (shell, self);
}
