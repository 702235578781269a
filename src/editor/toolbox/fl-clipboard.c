#include "fl-clipboard.h"

#include "fl-binary.h"
#include "fl-colour-match.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-ink-names.h"
#include "fl-photo.h"
#include "fl-png.h"
#include "fl-selection.h"

#include <glib/gi18n.h>

enum
{
  CHUNK_SIZE = 1 << 18,
};

#define FL_TYPE_PIXELS (fl_pixels_get_type ())
GType fl_pixels_get_type (void);
G_DEFINE_BOXED_TYPE (FlSurface, fl_pixels, fl_surface_copy, fl_surface_free)

gboolean
fl_clipboard_copy (GtkWidget *widget, FlEasel *easel)
{
  g_autoptr (FlSurface) pixels = fl_easel_copy_pixels (easel);
  g_autoptr (GdkContentProvider) content = NULL;
  g_autoptr (GBytes) png = NULL;

  if (pixels == NULL)
    return FALSE;
  png = fl_png_encode (pixels->layer[fl_easel_get_layer (easel)], pixels->area.width,
                       pixels->area.height, (FlPoint){ 1, 1 });
  content = gdk_content_provider_new_union (
      (GdkContentProvider *[]){ gdk_content_provider_new_typed (FL_TYPE_PIXELS, pixels),
                                gdk_content_provider_new_for_bytes ("image/png", png) },
      2);
  return gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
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

  g_task_set_task_data (task, g_byte_array_new (), (GDestroyNotify) g_byte_array_unref);
  if (input == NULL)
    g_task_return_error (task, error);
  else
    read_chunk (input, g_steal_pointer (&task));
}

/* A file manager offers no pixels, but the name of a file. */
void
fl_clipboard_read_image_async (GtkWidget *widget, GAsyncReadyCallback callback, gpointer user_data)
{
  static const char *types[] = { "image/png", "image/jpeg", "image/tiff", "image/bmp", NULL };
  g_autoptr (GdkContentFormats) images = gdk_content_formats_new (types, G_N_ELEMENTS (types) - 1);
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

/* Each pixel takes the nearest colour, and is left out if that is no ink of @layer. */
static FlSurface *
create_pixels (GdkPixbuf *image, FlLayer layer)
{
  g_autoptr (GdkPixbuf) rgba = gdk_pixbuf_add_alpha (image, FALSE, 0, 0, 0);
  FlSurface *pixels =
      fl_surface_new ((FlRect){ 0, 0, gdk_pixbuf_get_width (rgba), gdk_pixbuf_get_height (rgba) });
  g_autoptr (FlColourMatch) match = fl_colour_match_new (FL_USUAL_VIVIDNESS);

  FL_FOR_EACH_PIXEL (at, pixels->area)
    {
      const guint8 *pixel =
          gdk_pixbuf_read_pixels (rgba) + at.y * gdk_pixbuf_get_rowstride (rgba) + at.x * 4;
      const guint8 value = fl_colour_match_find (match, pixel[0] << 16 | pixel[1] << 8 | pixel[2]);

      if (pixel[3] > G_MAXUINT8 / 2 && fl_layer_has_ink (layer, value))
        *fl_surface_at (pixels, layer, at) = value;
    }
  return pixels;
}

typedef struct
{
  GBytes *file;
  FlLayer layer;
  FlPoint size;
  FlSurface *pixels; /* stays NULL if the image is larger than a room */
} Decoding;

static void
decoding_free (gpointer data)
{
  Decoding *decoding = data;

  g_bytes_unref (decoding->file);
  g_clear_pointer (&decoding->pixels, fl_surface_free);
  g_free (decoding);
}

static gboolean
decode (Decoding *decoding, GError **error)
{
  g_autoptr (GdkPixbuf) image = NULL;

  if (!fl_photo_measure (decoding->file, &decoding->size, error))
    return FALSE;
  if (decoding->size.x > FL_ROOM_WIDTH || decoding->size.y > FL_ROOM_HEIGHT)
    return TRUE;
  image = fl_photo_decode (decoding->file, NULL, error);
  if (image != NULL)
    decoding->pixels = create_pixels (image, decoding->layer);
  return image != NULL;
}

static void
decode_in_thread (GTask *task, gpointer source, gpointer decoding, GCancellable *cancellable)
{
  GError *error = NULL;

  if (decode (decoding, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* Where an image is going. It is apart from the task's data, which may be freed on any thread. */
typedef struct
{
  GtkWidget *widget;
  FlEasel *easel;
} Paste;

static void
paste_free (Paste *paste)
{
  g_object_unref (paste->widget);
  g_object_unref (paste->easel);
  g_free (paste);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Paste, paste_free)

static void
paste_in_the_middle (FlEasel *easel, FlSurface *pixels)
{
  const FlDrawing *drawing = fl_easel_get_drawing (easel);

  pixels->area.x = (drawing->width - pixels->area.width) / 2;
  pixels->area.y = (drawing->height - pixels->area.height) / 2;
  fl_easel_paste_pixels (easel, pixels);
}

static void
on_decoded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Paste) paste = data;
  const Decoding *decoding = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    fl_easel_refuse (paste->easel, "%s", error->message);
  else if (decoding->pixels != NULL)
    paste_in_the_middle (paste->easel, decoding->pixels);
  else if (fl_easel_is_for_cel (paste->easel))
    fl_easel_refuse (paste->easel, _ ("The image is %d × %d pixels, which is larger than any cel."),
                     decoding->size.x, decoding->size.y);
  else
    gtk_widget_activate_action_variant (
        paste->widget, "win.trace-image",
        g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, decoding->file, TRUE));
}

/* Even measuring is left to a thread, for some loaders take in the whole file to do it. */
static void
on_image_read (GObject *widget, GAsyncResult *result, gpointer data)
{
  g_autoptr (FlEasel) easel = data;
  g_autoptr (GError) error = NULL;
  GBytes *file = fl_clipboard_read_image_finish (result, &error);
  g_autoptr (GTask) task = NULL;
  Decoding *decoding;
  Paste *paste;

  if (file == NULL)
    {
      fl_easel_refuse (easel, "%s", error->message);
      return;
    }
  decoding = g_new (Decoding, 1);
  *decoding = (Decoding){ .file = file, .layer = fl_easel_get_layer (easel) };
  paste = g_new (Paste, 1);
  *paste = (Paste){ GTK_WIDGET (g_object_ref (widget)), g_object_ref (easel) };
  task = g_task_new (NULL, NULL, on_decoded, paste);
  g_task_set_task_data (task, decoding, decoding_free);
  g_task_run_in_thread (task, decode_in_thread);
}

void
fl_clipboard_paste (GtkWidget *widget, FlEasel *easel)
{
  GdkContentProvider *own = gdk_clipboard_get_content (gtk_widget_get_clipboard (widget));
  g_auto (GValue) pixels = G_VALUE_INIT;

  g_value_init (&pixels, FL_TYPE_PIXELS);
  if (own != NULL && gdk_content_provider_get_value (own, &pixels, NULL))
    fl_easel_paste_pixels (easel, g_value_get_boxed (&pixels));
  else
    fl_clipboard_read_image_async (widget, on_image_read, g_object_ref (easel));
}
