#include "fl-check-runner.h"

enum
{
  STROKE_PAUSE = 200, /* milliseconds between checks while a gesture is under way */
};

typedef enum
{
  VERDICT_NO_FIX,
  VERDICT_UNTRIED,
  VERDICT_FIXES,
} Verdict;

struct _FlCheckRunner
{
  GObject parent_instance;
  FlSession *session;
  FlReport *report;
  const FlFinding *candidate; /* nullable; the one in the report whose fix is wanted */
  Verdict verdict;

  FlChecker *checker; /* NULL while a job has it */
  guint epoch;        /* counts the changes of room, after which a job's report is of no use */
  gboolean is_stale;
  guint timer;
};

/* A check that makes the report, or, if there is a candidate, a trial of its fix. */
typedef struct
{
  FlChecker *checker;
  const FlProject *project;
  const FlRoom *room; /* the project's */
  guint epoch;
  FlReport *report;
  const FlFinding *candidate;
  GWeakRef check_runner; /* so that the other thread never holds the last reference */
} Job;

G_DEFINE_FINAL_TYPE (FlCheckRunner, fl_check_runner, G_TYPE_OBJECT)

static guint reported_signal, fix_proven_signal;

static void schedule (FlCheckRunner *self, guint delay);

static void
job_free (Job *job)
{
  g_clear_pointer (&job->checker, fl_checker_free);
  g_clear_pointer (&job->report, fl_report_unref);
  fl_node_unref (job->project);
  g_weak_ref_clear (&job->check_runner);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

static void
run_check (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  fl_checker_set_project (job->checker, job->project);
  job->report = fl_checker_check (job->checker, job->room);
  g_task_return_boolean (task, TRUE);
}

static void
run_trial (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  g_task_return_boolean (task, fl_checker_try_fix (job->checker, job->report, job->candidate));
}

static void
take_verdict (FlCheckRunner *self, gboolean fixes)
{
  self->verdict = fixes ? VERDICT_FIXES : VERDICT_NO_FIX;
  if (fixes)
    g_signal_emit (self, fix_proven_signal, 0);
}

/* Listeners may still look at the old report while they take up the new one. */
static void
set_report (FlCheckRunner *self, FlReport *report)
{
  g_autoptr (FlReport) previous = self->report;

  self->report = report;
  self->candidate = NULL;
  self->verdict = VERDICT_NO_FIX;
  if (report != previous)
    g_signal_emit (self, reported_signal, 0);
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Job) job = data;
  g_autoptr (FlCheckRunner) self = g_weak_ref_get (&job->check_runner);

  if (self == NULL)
    return;
  self->checker = g_steal_pointer (&job->checker);
  if (job->candidate == NULL && job->epoch == self->epoch)
    set_report (self, g_steal_pointer (&job->report));
  else if (job->candidate != NULL && job->candidate == self->candidate)
    take_verdict (self, g_task_propagate_boolean (G_TASK (result), NULL));
  schedule (self, self->is_stale && job->epoch == self->epoch ? STROKE_PAUSE : 0);
}

static gboolean
start_job (gpointer user_data)
{
  FlCheckRunner *self = user_data;
  Job *job = g_new0 (Job, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_job_done, job);

  self->timer = 0;
  job->checker = g_steal_pointer (&self->checker);
  job->epoch = self->epoch;
  if (self->is_stale)
    {
      job->project = fl_node_ref (fl_session_get_project (self->session));
      job->room = fl_session_get_room (self->session);
    }
  else
    {
      job->report = fl_report_ref (self->report);
      job->candidate = self->candidate;
    }
  self->is_stale = FALSE;
  g_weak_ref_init (&job->check_runner, self);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, job->candidate != NULL ? run_trial : run_check);
  return G_SOURCE_REMOVE;
}

static void
schedule (FlCheckRunner *self, guint delay)
{
  if (delay == 0)
    g_clear_handle_id (&self->timer, g_source_remove);
  if ((self->is_stale || self->verdict == VERDICT_UNTRIED) && self->checker != NULL &&
      self->timer == 0 && fl_session_shows_page (self->session, FL_PAGE_ROOM))
    self->timer = g_timeout_add_full (G_PRIORITY_LOW, delay, start_job, self, NULL);
}

static void
on_session_changed (FlCheckRunner *self, FlChange change)
{
  self->is_stale |= (change & (FL_CHANGE_PROJECT | FL_CHANGE_ROOM)) != 0;
  if (change & FL_CHANGE_ROOM)
    {
      self->epoch++;
      set_report (self, NULL);
    }
  schedule (self, change & FL_CHANGE_SETTLED ? 0 : STROKE_PAUSE);
}

static void
on_page_changed (FlCheckRunner *self)
{
  schedule (self, 0);
}

static void
fl_check_runner_finalize (GObject *object)
{
  FlCheckRunner *self = FL_CHECK_RUNNER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->checker, fl_checker_free);
  g_clear_pointer (&self->report, fl_report_unref);
  g_object_unref (self->session);
  G_OBJECT_CLASS (fl_check_runner_parent_class)->finalize (object);
}

static void
fl_check_runner_class_init (FlCheckRunnerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_check_runner_finalize;
  reported_signal = g_signal_new ("reported", FL_TYPE_CHECK_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  fix_proven_signal = g_signal_new ("fix-proven", FL_TYPE_CHECK_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
fl_check_runner_init (FlCheckRunner *self)
{
  self->checker = fl_checker_new ();
}

FlCheckRunner *
fl_check_runner_new (FlSession *session)
{
  FlCheckRunner *self = g_object_new (FL_TYPE_CHECK_RUNNER, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::page", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);
  on_session_changed (self, FL_CHANGE_ROOM | FL_CHANGE_SETTLED);
  return self;
}

const FlReport *
fl_check_runner_get_report (FlCheckRunner *self)
{
  return self->report;
}

void
fl_check_runner_try_fix (FlCheckRunner *self, const FlFinding *finding)
{
  if (finding == self->candidate)
    return;
  self->candidate = finding;
  self->verdict =
      finding != NULL && finding->fix.kind != FL_QUICK_FIX_NONE ? VERDICT_UNTRIED : VERDICT_NO_FIX;
  if (!self->is_stale)
    schedule (self, 0);
}

gboolean
fl_check_runner_is_fix_proven (FlCheckRunner *self)
{
  return self->verdict == VERDICT_FIXES;
}
