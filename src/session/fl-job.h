#pragma once

#include <gio/gio.h>

/* Work on another thread, on a snapshot of its own, whose result is dropped if it comes too late.
 */
typedef struct _FlJob FlJob;

/* The data of a job is one struct, with what it is given and room for what it makes. */
typedef struct
{
  gsize size;
  /* On the other thread, where it may touch nothing but @data. */
  void (*run) (gpointer data, GCancellable *cancellable);
  /* On the main thread, unless the job was cancelled. It may steal from @data. */
  void (*done) (gpointer owner, gpointer data);
  /* On the main thread, in any case. */
  void (*clear) (gpointer data);
} FlJobType;

/*
 * Copies @data and takes what that holds. The job is cancelled when @owner, a GObject, is disposed.
 * @slot (nullable) is a field of @owner, which points to the job until it is done or cancelled.
 * A job that is there already is cancelled.
 */
void fl_job_start (FlJob **slot, gpointer owner, const FlJobType *type, gconstpointer data);
/* Does nothing if @slot is empty. */
void fl_job_cancel (FlJob **slot);
