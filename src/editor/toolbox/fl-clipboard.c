#include "fl-clipboard.h"

#include "fl-binary.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-ink-names.h"
#include "fl-job.h"
#include "fl-notes.h"
#include "fl-object-selection.h"
#include "fl-pixel-aspect.h"
#include "fl-png.h"
#include "fl-room-image.h"
#include "fl-selection.h"

#include <glib/gi18n.h>

enum
{
  CHUNK_SIZE = 1 << 18,
};

#define FL_TYPE_PIXELS (fl_pixels_get_type ())
GType fl_pixels_get_type (void);
G_DEFINE_BOXED_TYPE (FlSurface, fl_pixels, fl_surface_copy, fl_surface_free)

/* In a PNG pixels are square, so each becomes two. A boolean tells whether they are objects'. */
static gboolean
offer (GtkWidget *widget, const FlSurface *pixels, FlLayer layer, gboolean are_objects)
{
  g_autoptr (GBytes) png = fl_png_encode (pixels->layer[layer], pixels->area.width,
                                          pixels->area.height, (FlPoint){ FL_PIXEL_ASPECT, 1 });
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_union (
      (GdkContentProvider *[]){ gdk_content_provider_new_typed (FL_TYPE_PIXELS, pixels),
                                gdk_content_provider_new_typed (G_TYPE_BOOLEAN, are_objects),
                                gdk_content_provider_new_for_bytes ("image/png", png) },
      3);

  return gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
}

gboolean
fl_clipboard_copy (GtkWidget *widget, FlDrawingEditor *drawing_editor)
{
  g_autoptr (FlSurface) pixels = fl_drawing_editor_copy_pixels (drawing_editor);

  return pixels != NULL &&
         offer (widget, pixels, fl_drawing_editor_get_layer (drawing_editor), FALSE);
}

void
fl_clipboard_copy_objects (GtkWidget *widget, FlDrawingEditor *drawing_editor)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  g_autoptr (GPtrArray) objects = fl_drawing_editor_dup_objects (drawing_editor);
  const FlRect area =
      fl_rect_intersect (fl_drawing_editor_get_objects_bounds (drawing_editor), FL_ROOM_RECT);
  g_autoptr (FlSurface) pixels =
      fl_surface_new (fl_rect_is_empty (area) ? (FlRect){ 0, 0, 1, 1 } : area);

  for (guint i = 0; i < objects->len; i++)
    fl_surface_paste (pixels,
                      fl_renderer_get_object (fl_drawing_editor_get_renderer (drawing_editor),
                                              fl_object_at (objects, i)->id),
                      area);
  offer (widget, pixels, FL_LAYER_VISUAL, TRUE);
}

static void on_chunk_read (GObject *input, GAsyncResult *result, gpointer data);

/* A memory stream would clear all its new room as it grew, which takes frames for a photograph. */
static void
read_chunk (GInputStream *input, GTask *task)
{
  g_input_stream_read_bytes_async (input, CHUNK_SIZE, G_PRIORITY_DEFAULT, NULL, on_chunk_read,
                                   task);
}

static void
on_chunk_read (GObject *input, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GByteArray *file = g_task_get_task_data (task);
  GError *error = NULL;
  g_autoptr (GBytes) chunk =
      g_input_stream_read_bytes_finish (G_INPUT_STREAM (input), result, &error);

  if (chunk == NULL)
    g_task_return_error (task, error);
  else if (g_bytes_get_size (chunk) == 0)
    g_task_return_pointer (task, g_byte_array_free_to_bytes (g_byte_array_ref (file)),
                           (GDestroyNotify) g_bytes_unref);
  else if (file->len + g_bytes_get_size (chunk) > FL_MAX_FILE_SIZE)
    g_task_return_new_error (task, FL_ERROR, FL_ERROR_LIMIT, _ ("The image takes more than %d MB."),
                             FL_MAX_FILE_SIZE >> 20);
  else
    {
      fl_append_bytes (file, chunk);
      read_chunk (G_INPUT_STREAM (input), g_steal_pointer (&task));
    }
}

void
fl_clipboard_read_stream (GInputStream *input, GTask *task)
{
  g_return_if_fail (G_IS_INPUT_STREAM (input) && G_IS_TASK (task));

  g_task_set_task_data (task, g_byte_array_new (), (GDestroyNotify) g_byte_array_unref);
  read_chunk (input, task);
}

static void
read_file_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  GBytes *file = fl_file_read (path, &error);

  if (file != NULL)
    g_task_return_pointer (task, file, (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

static void
on_file_named (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  const GValue *file = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  char *path = file != NULL && g_value_get_object (file) != NULL
                   ? g_file_get_path (g_value_get_object (file))
                   : NULL;

  g_task_set_task_data (task, path, g_free);
  if (path != NULL)
    g_task_run_in_thread (task, read_file_in_thread);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                             _ ("The clipboard holds no image."));
}

static void
on_opened (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  g_autoptr (GInputStream) input =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);

  if (input == NULL)
    g_task_return_error (task, error);
  else
    fl_clipboard_read_stream (input, g_steal_pointer (&task));
}

/* A file manager offers no pixels, but the name of a file. */
void
fl_clipboard_read_image_async (GtkWidget *widget, GAsyncReadyCallback callback, gpointer user_data)
{
  const char **types = (const char **) fl_image_file_get_mime_types ();
  g_autoptr (GdkContentFormats) images =
      gdk_content_formats_new (types, g_strv_length ((GStrv) types));
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);
  GTask *task = g_task_new (widget, NULL, callback, user_data);

  if (gdk_content_formats_match (gdk_clipboard_get_formats (clipboard), images))
    gdk_clipboard_read_async (clipboard, types, G_PRIORITY_DEFAULT, NULL, on_opened, task);
  else
    gdk_clipboard_read_value_async (clipboard, G_TYPE_FILE, G_PRIORITY_DEFAULT, NULL, on_file_named,
                                    task);
}

GBytes *
fl_clipboard_read_image_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static FlSurface *
create_pixels (const FlImage *image, FlLayer layer, GPtrArray *notes)
{
  FlSurface *pixels = fl_surface_new ((FlRect){ 0, 0, image->width, image->height });
  guint n_left_out = 0;

  FL_FOR_EACH_PIXEL (at, pixels->area)
    {
      const guint8 value = image->pixels[at.y * image->width + at.x];

      if (fl_layer_has_ink (layer, value))
        *fl_surface_at (pixels, layer, at) = value;
      else
        n_left_out += value != FL_CLEAR;
    }
  if (n_left_out > 0)
    fl_notes_add (notes,
                  ngettext ("%u pixel was left out, since this layer has no such colour.",
                            "%u pixels were left out, since this layer has no such colours.",
                            n_left_out),
                  n_left_out);
  return pixels;
}

typedef struct
{
  GBytes *file;
  FlLayer layer;
  gboolean is_for_cel;
  FlPoint size;
  FlPoint space; /* the size of the room or cel */
  GPtrArray *notes;
  FlSurface *pixels; /* stays NULL if the image is too large to paste */
  GError *error;
  FlDrawingEditor *drawing_editor; /* for the main thread */
} Decoding;

static void
clear_decoding (gpointer data)
{
  Decoding *decoding = data;

  g_bytes_unref (decoding->file);
  g_clear_pointer (&decoding->pixels, fl_surface_free);
  g_ptr_array_unref (decoding->notes);
  g_clear_error (&decoding->error);
  g_object_unref (decoding->drawing_editor);
}

static gboolean
could_be_pasted (FlPoint size)
{
  return size.x <= FL_PIXEL_ASPECT * FL_ROOM_WIDTH && size.y <= FL_ROOM_HEIGHT;
}

/* Returns NULL if @pixbuf is too large. One with the size of the room or cel is a copy of one. */
static FlImage *
quantise (Decoding *decoding, GdkPixbuf *pixbuf)
{
  const FlPoint size = { gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf) };
  FlQuantiseReport report;
  g_autoptr (FlImage) image = could_be_pasted (size) ? fl_quantise (pixbuf, &report) : NULL;

  if (image == NULL || (size.x > FL_ROOM_WIDTH && !fl_image_has_wide_pixels (image)))
    return decoding->is_for_cel ? NULL
                                : fl_room_image_read (pixbuf, FL_LAYER_VISUAL, FL_ROOM_IMAGE_EXACT,
                                                      decoding->notes, NULL);
  fl_quantise_report_add_notes (&report, decoding->notes);
  return fl_point_equal (size, decoding->space)
             ? g_steal_pointer (&image)
             : fl_image_convert_square_pixels (image, decoding->space);
}

static gboolean
decode (Decoding *decoding, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  g_autoptr (FlImage) image = NULL;

  if (!fl_image_file_measure (decoding->file, &decoding->size, error))
    return FALSE;
  if (MAX (decoding->size.x, decoding->size.y) > FL_ROOM_HEIGHT &&
      !could_be_pasted (decoding->size) && !fl_room_image_has_size (decoding->size))
    return TRUE;
  pixbuf = fl_image_file_decode (decoding->file, NULL, error);
  if (pixbuf != NULL && (image = quantise (decoding, pixbuf)) != NULL)
    decoding->pixels = create_pixels (image, decoding->layer, decoding->notes);
  return pixbuf != NULL;
}

static void
decode_in_thread (gpointer decoding, GCancellable *cancellable)
{
  decode (decoding, &((Decoding *) decoding)->error);
}

static void
paste_in_the_middle (FlDrawingEditor *drawing_editor, FlSurface *pixels, const GPtrArray *notes)
{
  const FlDrawing *drawing = fl_drawing_editor_get_drawing (drawing_editor);
  g_autofree char *changes = fl_notes_join_sentences (notes);

  pixels->area.x = (drawing->width - pixels->area.width) / 2;
  pixels->area.y = (drawing->height - pixels->area.height) / 2;
  fl_drawing_editor_paste_pixels (drawing_editor, pixels);
  if (notes->len > 0)
    fl_drawing_editor_refuse (drawing_editor, "%s", changes);
}

static void
on_decoded (gpointer widget, gpointer data)
{
  const Decoding *decoding = data;

  if (decoding->error != NULL)
    fl_drawing_editor_refuse (decoding->drawing_editor, "%s", decoding->error->message);
  else if (decoding->pixels != NULL)
    paste_in_the_middle (decoding->drawing_editor, decoding->pixels, decoding->notes);
  else if (decoding->is_for_cel)
    fl_drawing_editor_refuse (decoding->drawing_editor,
                              _ ("The image is %d × %d pixels, which is larger than any cel."),
                              decoding->size.x, decoding->size.y);
  else
    gtk_widget_activate_action_variant (
        widget, "win.trace-image",
        g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, decoding->file, TRUE));
}

/* Even measuring is left to a thread, for some loaders take in the whole file to do it. */
void
fl_clipboard_paste_image (GtkWidget *widget, FlDrawingEditor *drawing_editor, GBytes *file)
{
  static const FlJobType type = { sizeof (Decoding), decode_in_thread, on_decoded, clear_decoding };

  const FlDrawing *drawing = fl_drawing_editor_get_drawing (drawing_editor);

  g_return_if_fail (GTK_IS_WIDGET (widget) && file != NULL);

  fl_job_start (NULL, widget, &type,
                &(Decoding){ .file = g_bytes_ref (file),
                             .layer = fl_drawing_editor_get_layer (drawing_editor),
                             .is_for_cel = fl_drawing_editor_is_for_cel (drawing_editor),
                             .space = { drawing->width, drawing->height },
                             .notes = fl_notes_new (),
                             .drawing_editor = g_object_ref (drawing_editor) });
}

static void
on_image_read (GObject *widget, GAsyncResult *result, gpointer data)
{
  g_autoptr (FlDrawingEditor) drawing_editor = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = fl_clipboard_read_image_finish (result, &error);

  if (file != NULL)
    fl_clipboard_paste_image (GTK_WIDGET (widget), drawing_editor, file);
  else
    fl_drawing_editor_refuse (drawing_editor, "%s", error->message);
}

static gboolean
holds_objects (GdkContentProvider *own)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, G_TYPE_BOOLEAN);
  return own != NULL && gdk_content_provider_get_value (own, &value, NULL) &&
         g_value_get_boolean (&value);
}

void
fl_clipboard_paste (GtkWidget *widget, FlDrawingEditor *drawing_editor)
{
  GdkContentProvider *own = gdk_clipboard_get_content (gtk_widget_get_clipboard (widget));
  g_auto (GValue) pixels = G_VALUE_INIT;

  g_value_init (&pixels, FL_TYPE_PIXELS);
  if (holds_objects (own) && !fl_drawing_editor_is_for_cel (drawing_editor))
    gtk_widget_activate_action (widget, "win.paste-object", NULL);
  else if (own != NULL && gdk_content_provider_get_value (own, &pixels, NULL))
    fl_drawing_editor_paste_pixels (drawing_editor, g_value_get_boxed (&pixels));
  else
    fl_clipboard_read_image_async (widget, on_image_read, g_object_ref (drawing_editor));
}
