#include "fl-game-watcher.h"

#include "fl-agi-sync.h"
#include "fl-job.h"
#include "fl-session-private.h"

#include <glib/gi18n.h>

enum
{
  QUIET_MS = 300, /* a tool writes a game's files one after another */
};

struct _FlGameWatcher
{
  GObject parent_instance;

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

void
fl_game_watcher_take_theirs (FlGameWatcher *self)
{
  g_return_if_fail (FL_IS_GAME_WATCHER (self));

  self->prefer = FL_PREFER_THEIRS;
  schedule (self);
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
    g_signal_emit_by_name (self, "conflicted", job->result.conflicts);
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

void
fl_game_watcher_update (FlGameWatcher *self, FlChange change)
{
  g_return_if_fail (FL_IS_GAME_WATCHER (self));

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
fl_game_watcher_dispose (GObject *object)
{
  stop_watching (FL_GAME_WATCHER (object));
  G_OBJECT_CLASS (fl_game_watcher_parent_class)->dispose (object);
}

static void
fl_game_watcher_class_init (FlGameWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fl_game_watcher_dispose;
  g_signal_new ("conflicted", FL_TYPE_GAME_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
fl_game_watcher_init (FlGameWatcher *self)
{
}

FlGameWatcher *
fl_game_watcher_new (FlSession *session)
{
  FlGameWatcher *self = g_object_new (FL_TYPE_GAME_WATCHER, NULL);

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self->session = session;
  return self;
}
