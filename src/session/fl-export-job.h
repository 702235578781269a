#pragma once

#include "fl-output.h"

/*
 * One export on another thread.
 *
 * Signals:
 *   progress (guint n_done, guint n_rooms)
 */
#define FL_TYPE_EXPORT_JOB (fl_export_job_get_type ())
G_DECLARE_FINAL_TYPE (FlExportJob, fl_export_job, FL, EXPORT_JOB, GObject)

typedef struct
{
  const FlProject *project;
  const FlRoom *room;      /* the project's; NULL for all of them */
  const char *path;        /* as fl-output.h takes it */
  FlExportOptions options; /* the job sees to the cache, progress and cancelling */
} FlExportRequest;

/* Copies @request. @done is always called, with the job as its source. */
FlExportJob *
fl_export_job_start (const FlExportRequest *request, GAsyncReadyCallback done, gpointer user_data);
/* A job that has begun to write finishes all the same, and says so. */
void fl_export_job_cancel (FlExportJob *self);
/* Returns sentences for the user, or NULL on failure. */
GPtrArray *fl_export_job_finish (GAsyncResult *result, GError **error);
