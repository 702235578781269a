#include "fl-layer-import.h"

#include "fl-convert.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-ink-names.h"
#include "fl-layer-images.h"
#include "fl-paint.h"

#include <glib/gi18n.h>

typedef struct
{
  FlLayer layer;
  char *path;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  g_free (job);
}

static void
stretch (const FlImage *image, guint8 *values)
{
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    *values++ = image->pixels[(2 * at.y + 1) * image->height / (2 * FL_ROOM_HEIGHT) * image->width +
                              (2 * at.x + 1) * image->width / (2 * FL_ROOM_WIDTH)];
}

static gboolean
match_colours (GBytes *file, guint8 *values, GError **error)
{
  const FlQuad whole = fl_quad_from_box (0, 0, 1, 1);
  g_autoptr (FlPhoto) photo = fl_photo_new (file, NULL, error);
  g_autoptr (FlScan) scan = NULL;
  FlConversion conversion = fl_conversion_get_usual (FALSE);

  if (photo == NULL)
    return FALSE;
  conversion.despeckle = 0;
  scan = fl_photo_scan (photo, &whole, FL_SCAN_WIDTH, FL_SCAN_HEIGHT);
  fl_convert (scan, &conversion, values);
  return TRUE;
}

static gboolean
check_values (const guint8 *values, FlLayer layer, GError **error)
{
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    {
      const guint8 value = *values++;

      if (value == FL_CLEAR || fl_layer_has_ink (layer, value))
        continue;
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("pixel (%d, %d): A control image can only be black (wall), blue (gate), "
                      "green (trigger), cyan (water) and white (none)"),
                   at.x, at.y);
      return FALSE;
    }
  return TRUE;
}

/* @planes gets the values on @layer. A wall in a priority image is no depth, and is left out. */
static gboolean
decode (GBytes *file, FlLayer layer, FlPlanes *planes, GError **error)
{
  g_autoptr (GError) inexact = NULL;
  g_autoptr (FlImage) exact = fl_png_decode (file, &inexact);

  if (exact == NULL && layer == FL_LAYER_VISUAL && inexact->domain == FL_IMAGE_ERROR)
    return match_colours (file, planes->layer[layer], error);
  if (exact == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&inexact));
      return FALSE;
    }
  stretch (exact, planes->layer[layer]);
  if (layer == FL_LAYER_PRIORITY)
    fl_planes_separate_walls (planes, fl_rules_get (FL_RULES_FOOTLINE));
  return check_values (planes->layer[layer], layer, error);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  g_autofree FlPlanes *planes = g_new0 (FlPlanes, 1);
  g_autoptr (GBytes) file = fl_file_read (job->path, &error);

  if (file != NULL && !decode (file, job->layer, planes, &error))
    fl_file_blame (job->path, &error);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (
        task,
        fl_png_encode (planes->layer[job->layer], FL_ROOM_WIDTH, FL_ROOM_HEIGHT, (FlPoint){ 1, 1 }),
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

  *job = (Job){ layer, g_strdup (path) };
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, read_in_thread);
}

GBytes *
fl_layer_import_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* Returns NULL for anything but what this file writes, since a project's files can be changed. */
static FlImage *
decode_values (GBytes *png)
{
  FlPoint size;

  if (png == NULL || !fl_png_decode_size (png, &size, NULL) || size.x != FL_ROOM_WIDTH ||
      size.y != FL_ROOM_HEIGHT)
    return NULL;
  return fl_png_decode (png, NULL);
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
