#include "fl-layer-import.h"

#include "fl-file.h"
#include "fl-layer-values.h"
#include "fl-notes.h"
#include "fl-paint.h"
#include "fl-png.h"

typedef struct
{
  FlLayer layer;
  char *path;
  GPtrArray *notes;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  g_ptr_array_unref (job->notes);
  g_free (job);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  g_autoptr (GBytes) file = fl_file_read (job->path, &error);
  g_autoptr (FlImage) values =
      file != NULL ? fl_layer_values_decode (file, job->layer, job->notes, &error) : NULL;

  if (file != NULL && values == NULL)
    fl_error_prefix_path (job->path, &error);
  if (values == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (
        task, fl_png_encode (values->pixels, FL_ROOM_WIDTH, FL_ROOM_HEIGHT, (FlPoint){ 1, 1 }),
        (GDestroyNotify) g_bytes_unref);
}

void
fl_layer_import_read_async (gpointer owner,
                            const char *path,
                            FlLayer layer,
                            GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, g_object_ref (owner));
  Job *job = g_new (Job, 1);

  *job = (Job){ layer, g_strdup (path), fl_notes_new () };
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, read_in_thread);
}

GBytes *
fl_layer_import_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

const GPtrArray *
fl_layer_import_get_notes (GAsyncResult *result)
{
  g_return_val_if_fail (G_IS_TASK (result), NULL);

  return ((const Job *) g_task_get_task_data (G_TASK (result)))->notes;
}

/* Returns NULL for anything but what this file writes, since a project's files can be changed. */
static FlImage *
decode_values (GBytes *png)
{
  FlPoint size;

  if (png == NULL || !fl_image_file_measure (png, &size, NULL) || size.x != FL_ROOM_WIDTH ||
      size.y != FL_ROOM_HEIGHT)
    return NULL;
  return fl_image_decode (png, NULL);
}

void
fl_layer_import_apply (FlDrawing *drawing, FlLayer layer, GBytes *values, GBytes *previous)
{
  g_autoptr (FlImage) now = decode_values (values), before = decode_values (previous);
  g_autoptr (FlPaint) paint = fl_paint_new (drawing, fl_drawing_get_background (drawing)->id);

  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    {
      const int i = at.y * FL_ROOM_WIDTH + at.x;
      FlInk ink = FL_NO_INK;

      ink.layer[layer] = now->pixels[i] == FL_CLEAR ? FL_ERASED : now->pixels[i];
      if (before == NULL || before->pixels[i] != now->pixels[i])
        fl_paint_put (paint, at, ink);
    }
  fl_paint_store (paint, drawing);
}
