#include "fl-check-runner.h"

#include "fl-job.h"
#include "fl-session-private.h"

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
  FlReport *retired;          /* listeners may still look at it while they take up the new one */
  const FlFinding *candidate; /* nullable; the one in the report whose fix is wanted */
  Verdict verdict;

  FlChecker *checker;     /* NULL while a job has it */
  gboolean has_left_room; /* since the job began, whose report is then of no use */
  gboolean is_stale;
  guint timer;
};

/* A check that makes the report, or, if there is a candidate, a trial of its fix. */
typedef struct
{
  FlChecker *checker;
  const FlProject *project;
  const FlRoom *room; /* the project's */

  FlReport *report;
  const FlFinding *candidate;
  gboolean fixes;
} Job;

G_DEFINE_FINAL_TYPE (FlCheckRunner, fl_check_runner, G_TYPE_OBJECT)

static guint reported_signal, fix_proven_signal;

static void schedule (FlCheckRunner *self, guint delay);

static void
clear_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->checker, fl_checker_free);
  g_clear_pointer (&job->report, fl_report_unref);
  fl_node_unref (job->project);
}

static void
run_job (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  if (job->candidate != NULL)
    job->fixes = fl_checker_try_fix (job->checker, job->report, job->candidate);
  else
    {
      fl_checker_set_project (job->checker, job->project);
      job->report = fl_checker_check (job->checker, job->room);
    }
}

static void
take_verdict (FlCheckRunner *self, gboolean fixes)
{
  self->verdict = fixes ? VERDICT_FIXES : VERDICT_NO_FIX;
  if (fixes)
    g_signal_emit (self, fix_proven_signal, 0);
}

/* Takes @report. Returns whether it is another. */
static gboolean
set_report (FlCheckRunner *self, FlReport *report)
{
  g_clear_pointer (&self->retired, fl_report_unref);
  self->retired = self->report;
  self->report = report;
  self->candidate = NULL;
  self->verdict = VERDICT_NO_FIX;
  return report != self->retired;
}

static void
on_job_done (gpointer owner, gpointer data)
{
  FlCheckRunner *self = owner;
  Job *job = data;

  self->checker = g_steal_pointer (&job->checker);
  if (job->candidate != NULL && job->candidate == self->candidate)
    take_verdict (self, job->fixes);
  else if (job->candidate == NULL && !self->has_left_room &&
           set_report (self, g_steal_pointer (&job->report)))
    g_signal_emit (self, reported_signal, 0);
  schedule (self, self->is_stale && !self->has_left_room ? STROKE_PAUSE : 0);
}

static gboolean
start_job (gpointer user_data)
{
  static const FlJobType type = { sizeof (Job), run_job, on_job_done, clear_job };
  FlCheckRunner *self = user_data;
  Job job = { .checker = g_steal_pointer (&self->checker) };

  if (self->is_stale)
    {
      job.project = fl_node_ref (fl_session_get_project (self->session));
      job.room = fl_session_get_room (self->session);
    }
  else
    {
      job.report = fl_report_ref (self->report);
      job.candidate = self->candidate;
    }
  self->timer = 0;
  self->is_stale = self->has_left_room = FALSE;
  fl_job_start (NULL, self, &type, &job);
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

gboolean
fl_check_runner_update (FlCheckRunner *self, FlChange change)
{
  g_return_val_if_fail (FL_IS_CHECK_RUNNER (self), FALSE);

  self->is_stale |= (change & (FL_CHANGE_PROJECT | FL_CHANGE_ROOM)) != 0;
  self->has_left_room |= (change & FL_CHANGE_ROOM) != 0;
  schedule (self, change & FL_CHANGE_SETTLED ? 0 : STROKE_PAUSE);
  return change & FL_CHANGE_ROOM && set_report (self, NULL);
}

static void
on_page_changed (FlCheckRunner *self)
{
  schedule (self, 0);
}

static void
fl_check_runner_dispose (GObject *object)
{
  FlCheckRunner *self = FL_CHECK_RUNNER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->checker, fl_checker_free);
  g_clear_pointer (&self->report, fl_report_unref);
  g_clear_pointer (&self->retired, fl_report_unref);
  G_OBJECT_CLASS (fl_check_runner_parent_class)->dispose (object);
}

static void
fl_check_runner_class_init (FlCheckRunnerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fl_check_runner_dispose;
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

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self->session = session;
  g_signal_connect_object (session, "notify::page", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const FlReport *
fl_check_runner_get_report (FlCheckRunner *self)
{
  g_return_val_if_fail (FL_IS_CHECK_RUNNER (self), NULL);
  return self->report;
}

void
fl_check_runner_try_fix (FlCheckRunner *self, const FlFinding *finding)
{
  g_return_if_fail (FL_IS_CHECK_RUNNER (self));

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
  g_return_val_if_fail (FL_IS_CHECK_RUNNER (self), FALSE);
  return self->verdict == VERDICT_FIXES;
}
