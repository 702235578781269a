#include "fl-recovery.h"

#include "fl-autosave.h"
#include "fl-dialogs.h"

#include <glib/gi18n.h>

/* Milliseconds from an edit to its copy. Further edits do not put that off. */
#define DELAY 1500
#define BASE_KEY "fl-base" /* on the task that reads a copy */

struct _FlRecovery
{
  GObject parent_instance;

  FlShell *shell; /* owns this */
  FlSession *session;
  FlSaver *saver;

  FlAutosave *autosave;  /* NULL while a job has it */
  const FlProject *kept; /* what the spare holds; nullable */
  guint delay_source;
  gboolean warned, stopped;

  FlAutosave *offered;
  FlProject *recovered;      /* from that, while the present work is protected */
  FlProject *recovered_base; /* nullable */
  gboolean offering_any;
};

G_DEFINE_FINAL_TYPE (FlRecovery, fl_recovery, G_TYPE_OBJECT)

typedef struct
{
  FlAutosave *autosave;
  const FlProject *project; /* NULL if nothing is unsaved */
  const FlProject *base;    /* nullable */
  FlSaveCache *cache;
  gboolean is_last;
  FlAutosaveLabel label;
} Job;

static void schedule (FlRecovery *self);

static void
job_free (gpointer data)
{
  Job *job = data;

  fl_node_unref (job->project);
  fl_node_unref (job->base);
  fl_save_cache_unref (job->cache);
  fl_autosave_label_clear (&job->label);
  g_free (job);
}

static const FlProject *
get_unsaved (FlRecovery *self)
{
  return !self->stopped && fl_session_get_modified (self->session)
             ? fl_session_get_project (self->session)
             : NULL;
}

static void
update_in_thread (GTask *task, gpointer recovery, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (job->is_last)
    fl_autosave_erase (job->autosave);
  else if (job->project == NULL)
    fl_autosave_withdraw (job->autosave);
  else
    fl_autosave_write (job->autosave, job->project, job->base, &job->label, job->cache, &error);
  if (error == NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_updated (GObject *recovery, GAsyncResult *result, gpointer application)
{
  FlRecovery *self = FL_RECOVERY (recovery);
  Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  /* A spare that was recovered meanwhile has taken this one's place. */
  if (self->autosave != NULL)
    {
      fl_autosave_erase (job->autosave);
      fl_autosave_free (job->autosave);
    }
  else
    {
      self->autosave = job->autosave;
      fl_node_set (&self->kept, job->project);
    }

  if (!g_task_propagate_boolean (G_TASK (result), &error) && !self->warned && !self->stopped)
    fl_show_error (GTK_WIDGET (self->shell), _ ("Unsaved Work Is Not Protected"), error);
  self->warned |= error != NULL;
  schedule (self);
  g_application_release (application);
}

static void
update (gpointer recovery)
{
  FlRecovery *self = recovery;
  GApplication *application = g_application_get_default ();
  const FlOrigin *origin = fl_session_get_origin (self->session);
  FlProjectMonitor *monitor = fl_session_get_monitor (self->session);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_updated, application);
  Job *job = g_new (Job, 1);

  *job = (Job){
    .autosave = g_steal_pointer (&self->autosave),
    .project = fl_node_ref (get_unsaved (self)),
    .base = monitor != NULL ? fl_node_ref (fl_project_monitor_get_base (monitor)) : NULL,
    .cache = fl_save_cache_ref (fl_saver_get_cache (self->saver)),
    .is_last = self->stopped,
    .label.origin = { g_strdup (origin->home), g_strdup (origin->etag), g_strdup (origin->name) },
    .label.title = g_strdup (fl_session_get_project (self->session)->title),
    .label.room = fl_session_get_room (self->session)->number,
    .label.time = g_get_real_time () / G_USEC_PER_SEC,
  };
  g_clear_handle_id (&self->delay_source, g_source_remove);
  g_application_hold (application);
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, update_in_thread);
}

/* A copy of work that has since been saved must not be offered, so it goes without delay. */
static void
schedule (FlRecovery *self)
{
  const FlProject *unsaved = get_unsaved (self);

  if (self->autosave == NULL ||
      (self->stopped ? !fl_autosave_is_on_disk (self->autosave) : unsaved == self->kept))
    g_clear_handle_id (&self->delay_source, g_source_remove);
  else if (unsaved == NULL)
    update (self);
  else if (self->delay_source == 0)
    self->delay_source = g_timeout_add_once (DELAY, update, self);
}

void
fl_recovery_stop (FlRecovery *self)
{
  self->stopped = TRUE;
  schedule (self);
}

static void
install (gpointer recovery)
{
  FlRecovery *self = recovery;
  g_autoptr (FlProject) project = g_steal_pointer (&self->recovered);
  g_autoptr (FlProject) base = g_steal_pointer (&self->recovered_base);
  const FlAutosaveLabel *label = fl_autosave_get_label (self->offered);

  fl_saver_recover (self->saver, project, &label->origin, base);
  fl_session_switch_room (self->session, label->room);

  /* The copy stays until the work is saved, so that a second crash loses nothing. */
  if (self->autosave != NULL)
    fl_autosave_erase (self->autosave);
  fl_autosave_free (self->autosave);
  self->autosave = g_steal_pointer (&self->offered);
  fl_node_set (&self->kept, project);
  schedule (self);
}

static void
read_in_thread (GTask *task, gpointer recovery, gpointer autosave, GCancellable *cancellable)
{
  GError *error = NULL;
  FlProject *project = fl_autosave_read (autosave, &error);

  if (project == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  g_object_set_data_full (G_OBJECT (task), BASE_KEY, fl_autosave_read_base (autosave),
                          (GDestroyNotify) fl_node_unref);
  g_task_return_pointer (task, project, (GDestroyNotify) fl_node_unref);
}

static void
on_read (GObject *recovery, GAsyncResult *result, gpointer unused)
{
  FlRecovery *self = FL_RECOVERY (recovery);
  g_autoptr (GError) error = NULL;

  self->recovered = g_task_propagate_pointer (G_TASK (result), &error);
  fl_node_set (&self->recovered_base, g_object_get_data (G_OBJECT (result), BASE_KEY));
  if (self->stopped)
    return;
  if (self->recovered != NULL)
    fl_saver_confirm_discard (self->saver, install, self);
  else
    fl_show_error (GTK_WIDGET (self->shell), _ ("Could Not Recover"), error);
}

static void
on_offer_answered (const char *answer, gpointer recovery)
{
  FlRecovery *self = recovery;

  if (g_str_equal (answer, "recover"))
    {
      g_autoptr (GTask) task = g_task_new (self, NULL, on_read, NULL);

      g_task_set_task_data (task, self->offered, NULL);
      g_task_run_in_thread (task, read_in_thread);
    }
  else if (g_str_equal (answer, "discard"))
    {
      fl_autosave_erase (self->offered);
      g_clear_pointer (&self->offered, fl_autosave_free);
      fl_recovery_offer (self, self->offering_any);
    }
  else
    g_clear_pointer (&self->offered, fl_autosave_free);
}

static void
ask (FlRecovery *self, const FlAutosaveLabel *label)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (label->time);
  g_autofree char *when = time != NULL ? g_date_time_format (time, "%x, %R") : NULL;
  g_autofree char *name = label->origin.home != NULL
                              ? g_filename_display_basename (label->origin.home)
                              : g_strdup (label->title);
  /* Translators: the second %s is a date and a time. */
  g_autofree char *body = g_strdup_printf (
      _ ("Footline ended before “%s” was saved. It kept the work as it stood on %s."), name,
      when ?: "?");
  const FlQuestion question = {
    .heading = _ ("Recover Unsaved Work?"),
    .body = body,
    .answers = { { "later", _ ("_Later"), ADW_RESPONSE_DEFAULT },
                 { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                 { "recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED } },
  };

  fl_ask (GTK_WIDGET (self->shell), &question, on_offer_answered, self);
}

static gboolean
is_from (gconstpointer autosave, gconstpointer home)
{
  return home != NULL && g_strcmp0 (fl_autosave_get_label (autosave)->origin.home, home) == 0;
}

void
fl_recovery_offer (FlRecovery *self, gboolean any)
{
  g_autoptr (GPtrArray) autosaves = self->offered == NULL ? fl_autosave_find_abandoned () : NULL;
  guint index = 0;

  if (autosaves == NULL || autosaves->len == 0)
    return;
  if (!g_ptr_array_find_with_equal_func (autosaves, fl_session_get_path (self->session), is_from,
                                         &index) &&
      !any)
    return;
  self->offering_any = any;
  self->offered = g_ptr_array_steal_index (autosaves, index);
  ask (self, fl_autosave_get_label (self->offered));
}

static void
on_changed (FlRecovery *self, FlChange change)
{
  if (change & FL_CHANGE_SETTLED)
    schedule (self);
}

static void
fl_recovery_finalize (GObject *object)
{
  FlRecovery *self = FL_RECOVERY (object);

  g_clear_handle_id (&self->delay_source, g_source_remove);
  fl_autosave_free (self->autosave);
  fl_autosave_free (self->offered);
  fl_node_unref (self->kept);
  fl_node_unref (self->recovered);
  fl_node_unref (self->recovered_base);
  g_object_unref (self->session);
  g_object_unref (self->saver);
  G_OBJECT_CLASS (fl_recovery_parent_class)->finalize (object);
}

static void
fl_recovery_class_init (FlRecoveryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_recovery_finalize;
}

static void
fl_recovery_init (FlRecovery *self)
{
  self->autosave = fl_autosave_new ();
}

FlRecovery *
fl_recovery_new (FlShell *shell, FlSaver *saver)
{
  FlRecovery *self = g_object_new (FL_TYPE_RECOVERY, NULL);

  self->shell = shell;
  self->session = g_object_ref (fl_shell_get_session (shell));
  self->saver = g_object_ref (saver);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "notify::modified", G_CALLBACK (schedule), self,
                           G_CONNECT_SWAPPED);
  return self;
}
