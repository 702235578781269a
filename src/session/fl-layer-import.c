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
  FlLayerReadFunc done;
  GBytes *values;
  GError *error;
} Job;

static void
clear_job (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  g_ptr_array_unref (job->notes);
  g_clear_pointer (&job->values, g_bytes_unref);
  g_clear_error (&job->error);
}

static void
run_job (gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (GBytes) file = fl_file_read (job->path, &job->error);
  g_autoptr (FlImage) values =
      file != NULL ? fl_layer_values_decode (file, job->layer, job->notes, &job->error) : NULL;

  if (file != NULL && values == NULL)
    fl_error_prefix_path (job->path, &job->error);
  if (values != NULL)
    job->values = fl_png_encode (values->pixels, FL_ROOM_WIDTH, FL_ROOM_HEIGHT, (FlPoint){ 1, 1 });
}

static void
on_read (gpointer owner, gpointer data)
{
  const Job *job = data;

  job->done (owner, job->values, job->notes, job->error);
}

void
fl_layer_import_read (
    FlJob **slot, gpointer owner, const char *path, FlLayer layer, FlLayerReadFunc done)
{
  static const FlJobType type = { sizeof (Job), run_job, on_read, clear_job };

  fl_job_start (slot, owner, &type,
                &(Job){ layer, g_strdup (path), fl_notes_new (), done, NULL, NULL });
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
