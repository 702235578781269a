#include "fl-batch.h"

typedef struct
{
  FlBatchFunc work;
  gpointer user_data;
  gboolean *done; /* one for each index */
  GMutex mutex;
  GCond changed;
} Batch;

static void
run_job (gpointer data, gpointer user_data)
{
  Batch *self = user_data;
  gboolean *done = data;

  self->work (done - self->done, self->user_data);
  g_mutex_lock (&self->mutex);
  *done = TRUE;
  g_cond_signal (&self->changed);
  g_mutex_unlock (&self->mutex);
}

void
fl_batch_run (guint count, FlBatchFunc work, FlBatchFunc finish, gpointer user_data)
{
  g_autofree gboolean *done = g_new0 (gboolean, count);
  Batch self = { .work = work, .user_data = user_data, .done = done };
  GThreadPool *pool =
      g_thread_pool_new (run_job, &self, (int) g_get_num_processors (), FALSE, NULL);

  g_mutex_init (&self.mutex);
  g_cond_init (&self.changed);
  for (guint i = 0; i < count; i++)
    g_thread_pool_push (pool, &done[i], NULL);
  for (guint i = 0; i < count; i++)
    {
      g_mutex_lock (&self.mutex);
      while (!done[i])
        g_cond_wait (&self.changed, &self.mutex);
      g_mutex_unlock (&self.mutex);
      if (finish != NULL)
        finish (i, user_data);
    }
  g_thread_pool_free (pool, FALSE, TRUE);
  g_cond_clear (&self.changed);
  g_mutex_clear (&self.mutex);
}
