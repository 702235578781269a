#include "fl-scanning.h"

typedef struct
{
  FlPhoto *photo;
  FlQuad quad;
  FlPoint size;
  FlScannedFunc done;
  FlScan *scan;
} Job;

static const cairo_user_data_key_t scan_key;

static void
clear_job (gpointer data)
{
  Job *job = data;

  fl_photo_unref (job->photo);
  g_free (job->scan);
}

static void
run_job (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->scan = fl_photo_scan (job->photo, &job->quad, job->size.x, job->size.y);
}

static void
on_scanned (gpointer owner, gpointer data)
{
  Job *job = data;
  FlScan *scan = g_steal_pointer (&job->scan);
  cairo_surface_t *image = cairo_image_surface_create_for_data (
      (guint8 *) scan->pixels, CAIRO_FORMAT_ARGB32, scan->width, scan->height,
      scan->width * sizeof (guint32));

  cairo_surface_set_user_data (image, &scan_key, scan, g_free);
  job->done (owner, image);
}

void
fl_scan_start (FlJob **slot,
               gpointer owner,
               FlPhoto *photo,
               const FlQuad *quad,
               FlPoint size,
               FlScannedFunc done)
{
  static const FlJobType type = { sizeof (Job), run_job, on_scanned, clear_job };

  fl_job_start (slot, owner, &type, &(Job){ fl_photo_ref (photo), *quad, size, done, NULL });
}

const FlScan *
fl_scan_from_image (cairo_surface_t *image)
{
  return cairo_surface_get_user_data (image, &scan_key);
}
