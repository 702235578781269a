#include "fl-size-estimator.h"

#include "fl-export.h"
#include "fl-job.h"
#include "fl-picture.h"
#include "fl-session-private.h"

enum
{
  PAUSE = 120, /* milliseconds; a run of quick strokes is encoded once */
};

struct _FlSizeEstimator
{
  GObject parent_instance;

  FlSession *session;
  const FlDrawing *drawing; /* the latest, which is measured or about to be */
  FlRulesId rules;
  FlSizeEstimate *result;
  gboolean is_current;
  guint timeout;
  FlJob *job;
};

G_DEFINE_FINAL_TYPE (FlSizeEstimator, fl_size_estimator, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  const FlProject *project;
  const FlRoom *room; /* the project's */
  FlSizeEstimate *result;
} Job;

static void
free_estimate (gpointer data)
{
  FlSizeEstimate *self = data;

  g_bytes_unref (self->picture);
  g_free (self->costs);
  g_clear_error (&self->error);
  g_free (self);
}

static void
clear_job (gpointer data)
{
  Job *job = data;

  fl_node_unref (job->project);
  g_clear_pointer (&job->result, free_estimate);
}

/* AGI draws control lines on the priority plane, but the artist sees them on their own layer. */
static void
move_control_costs (FlSizeEstimate *self)
{
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);

  fl_planes_clear (planes, self->rules);
  fl_picture_draw (self->picture, self->rules, planes);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (planes->layer[FL_LAYER_PRIORITY][i] <= FL_CONTROL_WATER)
      {
        self->costs->bytes[FL_LAYER_CONTROL][i] = self->costs->bytes[FL_LAYER_PRIORITY][i];
        self->costs->bytes[FL_LAYER_PRIORITY][i] = 0;
      }
}

static void
run_job (gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  const FlExportOptions options = { .format = FL_FORMAT_GAME,
                                    .effort = FL_EFFORT_FAST,
                                    .cancellable = cancellable };
  FlSizeEstimate *result = g_new0 (FlSizeEstimate, 1);

  result->rules = fl_project_get_rules (job->project);
  result->picture = fl_export_picture (job->project, job->room, &options, &result->error);
  if (result->picture != NULL)
    result->costs = fl_cost_map_new (result->picture, result->rules);
  if (result->picture != NULL && result->rules->control_shares_priority)
    move_control_costs (result);
  job->result = result;
}

static void
on_measured (gpointer owner, gpointer data)
{
  FlSizeEstimator *self = owner;
  Job *job = data;

  g_clear_pointer (&self->result, free_estimate);
  self->result = g_steal_pointer (&job->result);
  self->is_current = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
start_job (gpointer user_data)
{
  static const FlJobType type = { sizeof (Job), run_job, on_measured, clear_job };
  FlSizeEstimator *self = user_data;

  self->timeout = 0;
  fl_job_start (&self->job, self, &type,
                &(Job){ .project = fl_node_ref (fl_session_get_project (self->session)),
                        .room = fl_session_get_room (self->session) });
  return G_SOURCE_REMOVE;
}

static void
stop_job (FlSizeEstimator *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  fl_job_cancel (&self->job);
}

gboolean
fl_size_estimator_update (FlSizeEstimator *self, FlChange change)
{
  g_return_val_if_fail (FL_IS_SIZE_ESTIMATOR (self), FALSE);

  const FlDrawing *drawing = fl_session_get_room (self->session)->drawing;
  const FlRulesId rules = fl_session_get_project (self->session)->rules;
  const gboolean is_other_room = (change & (FL_CHANGE_ROOM | FL_CHANGE_OPENED)) != 0;
  gboolean is_news = FALSE;

  if (is_other_room || drawing != self->drawing || rules != self->rules)
    {
      is_news = self->is_current || is_other_room;
      stop_job (self);
      fl_node_set (&self->drawing, drawing);
      self->rules = rules;
      self->is_current = FALSE;
      if (is_other_room)
        g_clear_pointer (&self->result, free_estimate);
    }
  if (change & FL_CHANGE_SETTLED && !self->is_current && self->timeout == 0 && self->job == NULL)
    self->timeout = g_timeout_add (PAUSE, start_job, self);
  return is_news;
}

static void
fl_size_estimator_dispose (GObject *object)
{
  FlSizeEstimator *self = FL_SIZE_ESTIMATOR (object);

  stop_job (self);
  g_clear_pointer (&self->result, free_estimate);
  fl_node_set (&self->drawing, NULL);
  G_OBJECT_CLASS (fl_size_estimator_parent_class)->dispose (object);
}

static void
fl_size_estimator_class_init (FlSizeEstimatorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fl_size_estimator_dispose;
  changed_signal = g_signal_new ("changed", FL_TYPE_SIZE_ESTIMATOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
fl_size_estimator_init (FlSizeEstimator *self)
{
}

FlSizeEstimator *
fl_size_estimator_new (FlSession *session)
{
  FlSizeEstimator *self = g_object_new (FL_TYPE_SIZE_ESTIMATOR, NULL);

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self->session = session;
  return self;
}

const FlSizeEstimate *
fl_size_estimator_get (FlSizeEstimator *self)
{
  g_return_val_if_fail (FL_IS_SIZE_ESTIMATOR (self), NULL);
  return self->result;
}

gboolean
fl_size_estimator_is_current (FlSizeEstimator *self)
{
  g_return_val_if_fail (FL_IS_SIZE_ESTIMATOR (self), FALSE);
  return self->is_current;
}
