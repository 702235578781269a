#include "fl-job.h"

struct _FlJob
{
  const FlJobType *type;
  gpointer data;
  GObject *owner; /* NULL once cancelled */
  FlJob **slot;
  GCancellable *cancellable;
};

static void
detach (gpointer job, GObject *owner)
{
  FlJob *self = job;

  if (self->slot != NULL)
    *self->slot = NULL;
  self->owner = NULL;
  g_cancellable_cancel (self->cancellable);
}

static void
leave_owner (FlJob *self)
{
  g_object_weak_unref (self->owner, detach, self);
  detach (self, self->owner);
}

static void
run (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  const FlJob *self = job;

  self->type->run (self->data, self->cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer job)
{
  g_autofree FlJob *self = job;

  if (self->owner != NULL)
    {
      g_autoptr (GObject) owner = g_object_ref (self->owner);

      leave_owner (self);
      self->type->done (owner, self->data);
    }
  self->type->clear (self->data);
  g_free (self->data);
  g_object_unref (self->cancellable);
}

void
fl_job_start (FlJob **slot, gpointer owner, const FlJobType *type, gconstpointer data)
{
  g_autoptr (GTask) task = NULL;
  FlJob *self;

  g_return_if_fail (G_IS_OBJECT (owner) && type != NULL && data != NULL);

  self = g_new (FlJob, 1);
  *self = (FlJob){ type, g_memdup2 (data, type->size), owner, slot, g_cancellable_new () };
  if (slot != NULL)
    {
      fl_job_cancel (slot);
      *slot = self;
    }
  g_object_weak_ref (owner, detach, self);
  task = g_task_new (NULL, NULL, finish, self);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, run);
}

void
fl_job_cancel (FlJob **slot)
{
  g_return_if_fail (slot != NULL);

  if (*slot != NULL)
    leave_owner (*slot);
}
