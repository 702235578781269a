#include "fl-export-job.h"

#include "fl-notes.h"
#include "fl-picture-cache.h"

struct _FlExportJob
{
  GObject parent_instance;

  FlExportRequest request;
  char *path, *origin, *cache_folder;
  int n_done, n_rooms; /* atomic */
};

G_DEFINE_FINAL_TYPE (FlExportJob, fl_export_job, G_TYPE_OBJECT)

static guint progress_signal;

static gboolean
emit_progress (gpointer user_data)
{
  FlExportJob *self = user_data;

  g_signal_emit (self, progress_signal, 0, g_atomic_int_get (&self->n_done),
                 g_atomic_int_get (&self->n_rooms));
  return G_SOURCE_REMOVE;
}

static void
on_progress (guint n_done, guint n_rooms, gpointer user_data)
{
  FlExportJob *self = user_data;

  g_atomic_int_set (&self->n_rooms, n_rooms);
  g_atomic_int_set (&self->n_done, n_done);
  g_idle_add_full (G_PRIORITY_DEFAULT, emit_progress, g_object_ref (self), g_object_unref);
}

static gboolean
write_output (const FlExportRequest *request, GPtrArray *notes, GError **error)
{
  if (fl_format_holds_game (request->options.format))
    return fl_output_game (request->project, request->path, &request->options, notes, error);
  if (request->room != NULL)
    return fl_output_room (request->project, request->room, request->path, &request->options, notes,
                           error);
  return fl_output_rooms (request->project, request->path, &request->options, notes, error);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  GError *error = NULL;

  if (write_output (&FL_EXPORT_JOB (source)->request, notes, &error))
    g_task_return_pointer (task, g_steal_pointer (&notes), (GDestroyNotify) g_ptr_array_unref);
  else
    g_task_return_error (task, error);
}

static void
fl_export_job_finalize (GObject *object)
{
  FlExportJob *self = FL_EXPORT_JOB (object);

  fl_node_unref (self->request.project);
  g_object_unref (self->request.options.cancellable);
  g_free (self->path);
  g_free (self->origin);
  g_free (self->cache_folder);
  G_OBJECT_CLASS (fl_export_job_parent_class)->finalize (object);
}

static void
fl_export_job_class_init (FlExportJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_export_job_finalize;
  progress_signal = g_signal_new ("progress", FL_TYPE_EXPORT_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void
fl_export_job_init (FlExportJob *self)
{
}

FlExportJob *
fl_export_job_start (const FlExportRequest *request, GAsyncReadyCallback done, gpointer user_data)
{
  g_return_val_if_fail (request != NULL, NULL);

  FlExportJob *self = g_object_new (FL_TYPE_EXPORT_JOB, NULL);
  g_autoptr (GTask) task = g_task_new (self, NULL, done, user_data);
  FlExportOptions *options = &self->request.options;

  self->request = *request;
  fl_node_ref (request->project);
  self->request.path = self->path = g_strdup (request->path);
  options->origin = self->origin = g_strdup (options->origin);
  options->cache_folder = self->cache_folder = fl_picture_cache_dup_folder ();
  options->cancellable = g_cancellable_new ();
  options->progress = on_progress;
  options->user_data = self;
  g_task_run_in_thread (task, run);
  return self;
}

void
fl_export_job_cancel (FlExportJob *self)
{
  g_return_if_fail (FL_IS_EXPORT_JOB (self));
  g_cancellable_cancel (self->request.options.cancellable);
}

GPtrArray *
fl_export_job_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
