#include "fl-scanning.h"

typedef struct
{
  FlPhoto *photo;
  FlQuad quad;
  FlPoint size;
} Job;

static const cairo_user_data_key_t scan_key;

static void
job_free (gpointer data)
{
  Job *job = data;

  fl_photo_unref (job->photo);
  g_free (job);
}

static void
scan_in_thread (GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;

  g_task_return_pointer (task, fl_photo_scan (job->photo, &job->quad, job->size.x, job->size.y),
                         g_free);
}

/* @owner is not the task's source, for a task may be freed on its thread, and a widget may not. */
void
fl_scan_async (
    gpointer owner, FlPhoto *photo, const FlQuad *quad, FlPoint size, GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, g_object_ref (owner));
  Job *job = g_new (Job, 1);

  *job = (Job){ fl_photo_ref (photo), *quad, size };
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, scan_in_thread);
}

cairo_surface_t *
fl_scan_finish (GAsyncResult *result)
{
  FlScan *scan = g_task_propagate_pointer (G_TASK (result), NULL);
  cairo_surface_t *image = cairo_image_surface_create_for_data (
      (guint8 *) scan->pixels, CAIRO_FORMAT_ARGB32, scan->width, scan->height,
      scan->width * sizeof (guint32));

  cairo_surface_set_user_data (image, &scan_key, scan, g_free);
  return image;
}

const FlScan *
fl_scan_from_image (cairo_surface_t *image)
{
  return cairo_surface_get_user_data (image, &scan_key);
}
