#include "fl-game-watcher.h"

#include "fl-agi-sync.h"
#include "fl-dialogs.h"
#include "fl-job.h"

#include <glib/gi18n.h>

enum
{
  QUIET_MS = 300, /* a tool writes a game's files one after another */
};

#define FL_TYPE_GAME_WATCHER (fl_game_watcher_get_type ())
G_DECLARE_FINAL_TYPE (FlGameWatcher, fl_game_watcher, FL, GAME_WATCHER, GObject)

struct _FlGameWatcher
{
  GObject parent_instance;

  FlShell *shell; /* owns this; NULL once it is destroyed */
  FlSession *session;
  char *path; /* that is watched; nullable */
  GFileMonitor *monitor;
  guint timeout;
  FlJob *job;
  FlPrefer prefer;    /* in the next job */
  char *told, *asked; /* the last of each, which is not repeated */
};

G_DEFINE_FINAL_TYPE (FlGameWatcher, fl_game_watcher, G_TYPE_OBJECT)

typedef struct
{
  const FlProject *project;
  char *origin;
  FlPrefer prefer;
  FlAgiSync result;
} Job;

static void schedule (FlGameWatcher *self);

static void
clear_job (gpointer data)
{
  Job *job = data;

  fl_node_unref (job->project);
  g_free (job->origin);
  fl_agi_sync_clear (&job->result);
}

static void
run_job (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->result = fl_agi_sync (job->project, job->origin, job->prefer);
}

static void
on_answered (const char *reply, gpointer watcher)
{
  FlGameWatcher *self = watcher;

  if (self->shell == NULL || !g_str_equal (reply, "theirs"))
    return;
  self->prefer = FL_PREFER_THEIRS;
  schedule (self);
}

static void
ask (FlGameWatcher *self, const char *conflicts)
{
  g_autofree char *body =
      g_strdup_printf (_ ("Another tool has changed what was also edited here: %s."), conflicts);
  const FlQuestion question = {
    .heading = _ ("Which Version Should the Project Have?"),
    .body = body,
    .answers = { { "ours", _ ("_Keep Mine"), ADW_RESPONSE_DEFAULT },
                 { "theirs", _ ("_Take Theirs"), ADW_RESPONSE_DEFAULT } },
  };

  fl_ask (GTK_WIDGET (self->shell), &question, on_answered, self);
}

/* Returns whether @text, which is nullable, is something new to say. */
static gboolean
remember (char **last, const char *text)
{
  const gboolean is_new = text != NULL && g_strcmp0 (*last, text) != 0;

  g_free (*last);
  *last = g_strdup (text);
  return is_new;
}

static void
on_job_done (gpointer watcher, gpointer data)
{
  const Job *job = data;
  FlGameWatcher *self = watcher;

  if (job->result.project != NULL && (job->project != fl_session_get_project (self->session) ||
                                      fl_session_is_in_gesture (self->session)))
    {
      schedule (self);
      return;
    }
  self->prefer = FL_PREFER_OURS;
  if (job->result.project != NULL)
    fl_session_commit (self->session, job->result.project, _ ("Take In Changes to the Game"));
  if (remember (&self->told, job->result.summary) || job->result.project != NULL)
    fl_session_notice (self->session, "%s", job->result.summary);
  if (remember (&self->asked, job->result.conflicts))
    ask (self, job->result.conflicts);
}

static void
start_job (gpointer watcher)
{
  static const FlJobType type = { sizeof (Job), run_job, on_job_done, clear_job };
  FlGameWatcher *self = watcher;
  const Job job = { .project = fl_node_ref (fl_session_get_project (self->session)),
                    .origin = g_strdup (fl_session_get_path (self->session)),
                    .prefer = self->prefer };

  self->timeout = 0;
  fl_job_start (&self->job, self, &type, &job);
}

static void
stop_job (FlGameWatcher *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  fl_job_cancel (&self->job);
}

static void
schedule (FlGameWatcher *self)
{
  stop_job (self);
  self->timeout = g_timeout_add_once (QUIET_MS, start_job, self);
}

static void
stop_watching (FlGameWatcher *self)
{
  stop_job (self);
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->told, g_free);
  g_clear_pointer (&self->asked, g_free);
  self->prefer = FL_PREFER_OURS;
}

static void
follow_project (FlGameWatcher *self, FlChange change)
{
  const FlAgiSource *source = fl_session_get_project (self->session)->source;
  const char *path = source != NULL && g_path_is_absolute (source->folder) ? source->folder : NULL;
  g_autoptr (GFile) file = NULL;

  if (!(change & FL_CHANGE_OPENED) && g_strcmp0 (path, self->path) == 0)
    return;
  stop_watching (self);
  if (path == NULL)
    return;
  self->path = g_strdup (path);
  file = g_file_new_for_path (path);
  self->monitor = g_file_monitor (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (schedule), self,
                             G_CONNECT_SWAPPED);
  schedule (self);
}

static void
detach (gpointer watcher)
{
  FlGameWatcher *self = watcher;

  g_signal_handlers_disconnect_by_data (self->session, self);
  stop_watching (self);
  g_clear_object (&self->session);
  self->shell = NULL;
  g_object_unref (self);
}

static void
fl_game_watcher_class_init (FlGameWatcherClass *klass)
{
}

static void
fl_game_watcher_init (FlGameWatcher *self)
{
}

void
fl_game_watcher_attach (FlShell *shell)
{
  FlGameWatcher *self;

  g_return_if_fail (FL_IS_SHELL (shell));

  self = g_object_new (FL_TYPE_GAME_WATCHER, NULL);
  self->shell = shell;
  self->session = g_object_ref (fl_shell_get_session (shell));
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (follow_project), self);
  g_signal_connect_swapped (shell, "destroy", G_CALLBACK (detach), self);
  follow_project (self, FL_CHANGE_OPENED);
}
