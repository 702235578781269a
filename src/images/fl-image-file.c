#include "fl-image-file.h"

#include "fl-error.h"
#include "fl-image-chunks.h"
#include "fl-layered-image.h"
#include "fl-notes.h"

#include <glib/gi18n.h>

/* The TIFF loader sets this option itself. */
#define MORE_FRAMES_OPTION "multipage"
#define NOTES_KEY "footline-notes"

enum
{
  CHUNK_SIZE = 1 << 14,
  MEGA = 1000 * 1000,
};

typedef struct
{
  GStrv suffixes, mime_types;
  char *patterns;
} Formats;

static gpointer
list_formats (gpointer formats)
{
  Formats *self = formats;
  g_autoptr (GSList) list = gdk_pixbuf_get_formats ();
  g_autoptr (GStrvBuilder) suffixes = g_strv_builder_new (), mime_types = g_strv_builder_new ();
  g_autofree char *joined = NULL;

  g_strv_builder_add (mime_types, "image/png");
  for (const GSList *link = list; link != NULL; link = link->next)
    {
      g_auto (GStrv) own_suffixes = gdk_pixbuf_format_get_extensions (link->data);
      g_auto (GStrv) own_types = gdk_pixbuf_format_get_mime_types (link->data);

      g_strv_builder_addv (suffixes, (const char **) own_suffixes);
      g_strv_builder_addv (mime_types, (const char **) own_types);
    }
  g_strv_builder_add_many (suffixes, "aseprite", "ase", "ora", NULL);
  g_strv_builder_add_many (mime_types, "image/x-aseprite", "image/openraster", NULL);
  self->suffixes = g_strv_builder_end (suffixes);
  self->mime_types = g_strv_builder_end (mime_types);
  joined = g_strjoinv (" *.", self->suffixes);
  self->patterns = g_strconcat ("*.", joined, NULL);
  return self;
}

static const Formats *
get_formats (void)
{
  static GOnce once = G_ONCE_INIT;
  static Formats formats;

  return g_once (&once, list_formats, &formats);
}

const char *
fl_image_file_find_suffix (const char *path)
{
  const char *dot;

  g_return_val_if_fail (path != NULL, NULL);

  dot = strrchr (path, '.');
  for (GStrv suffix = get_formats ()->suffixes; dot != NULL && *suffix != NULL; suffix++)
    if (g_ascii_strcasecmp (dot + 1, *suffix) == 0)
      return dot;
  return NULL;
}

const char *
fl_image_file_get_patterns (void)
{
  return get_formats ()->patterns;
}

const char *const *
fl_image_file_get_mime_types (void)
{
  return (const char *const *) get_formats ()->mime_types;
}

/* With no @format, gdk-pixbuf goes by the content. Returns NULL if the loader is not installed. */
static GdkPixbufLoader *
create_loader (const char *format)
{
  return format != NULL ? gdk_pixbuf_loader_new_with_type (format, NULL) : gdk_pixbuf_loader_new ();
}

/* Writes @file to @loader and closes that, early if @stop is cancelled. */
static gboolean
feed (GdkPixbufLoader *loader, GBytes *file, GCancellable *stop, GError **error)
{
  gsize length;
  const guint8 *data = g_bytes_get_data (file, &length);

  for (gsize at = 0; at < length; at += CHUNK_SIZE)
    if (g_cancellable_set_error_if_cancelled (stop, error) ||
        !gdk_pixbuf_loader_write (loader, data + at, MIN (CHUNK_SIZE, length - at), error))
      {
        gdk_pixbuf_loader_close (loader, NULL);
        return FALSE;
      }
  return gdk_pixbuf_loader_close (loader, error);
}

typedef struct
{
  const char *format; /* for create_loader() */
  FlPoint size;
  GCancellable *is_known;
} Header;

/* A size of nothing makes the loader stop before it takes any memory. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Header *header)
{
  header->size = (FlPoint){ width, height };
  gdk_pixbuf_loader_set_size (loader, 0, 0);
  g_cancellable_cancel (header->is_known);
}

static Header
probe (GBytes *file, const char *format)
{
  g_autoptr (GdkPixbufLoader) loader = create_loader (format);
  Header header = { format, .is_known = g_cancellable_new () };

  if (loader != NULL)
    {
      g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &header);
      feed (loader, file, header.is_known, NULL);
    }
  g_clear_object (&header.is_known);
  return header;
}

gboolean
fl_image_file_check_size (FlPoint size, GError **error)
{
  if (size.x <= 0 || size.y <= 0)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("This is not an image that can be read. Save it as PNG or JPEG."));
  else if ((gint64) size.x * size.y > (gint64) FL_MAX_IMAGE_MEGAPIXELS * MEGA)
    g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
                 _ ("It is %d × %d pixels; the limit is %d megapixels"), size.x, size.y,
                 FL_MAX_IMAGE_MEGAPIXELS);
  else
    return TRUE;
  return FALSE;
}

static gboolean
read_header (GBytes *file, Header *header, GError **error)
{
  /* The named formats have no signature to be known by. */
  static const char *const formats[] = { NULL, "tga", "xbm" };

  *header = (Header){ 0 };
  for (guint i = 0; i < G_N_ELEMENTS (formats) && header->size.x <= 0; i++)
    *header = probe (file, formats[i]);

  return fl_image_file_check_size (header->size, error);
}

gboolean
fl_image_file_measure (GBytes *file, FlPoint *size, GError **error)
{
  Header header;

  g_return_val_if_fail (file != NULL && size != NULL, FALSE);

  if (fl_layered_image_recognise (file))
    {
      g_autoptr (FlLayeredImage) image = fl_layered_image_read (file, FL_READ_SIZE, error);

      if (image != NULL)
        *size = image->size;
      return image != NULL;
    }
  if (!read_header (file, &header, error))
    return FALSE;
  *size = header.size;
  return TRUE;
}

static gboolean
refuse_cut_short (GError **error)
{
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
               _ ("The file ends before the image does. Copy or save it again."));
  return FALSE;
}

static void
on_area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, int *n_rows)
{
  *n_rows = MAX (*n_rows, y + height);
}

/* A PNM does not state its length, and its loader just stops. */
static gboolean
lacks_rows (GdkPixbufLoader *loader, int n_rows)
{
  g_autofree char *format = gdk_pixbuf_format_get_name (gdk_pixbuf_loader_get_format (loader));

  return g_str_equal (format, "pnm") &&
         n_rows < gdk_pixbuf_get_height (gdk_pixbuf_loader_get_pixbuf (loader));
}

static gboolean
load (GdkPixbufLoader *loader, GBytes *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) cause = NULL;
  int n_rows = 0;

  g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_updated), &n_rows);
  if (feed (loader, file, cancellable, &cause) && gdk_pixbuf_loader_get_pixbuf (loader) != NULL)
    return lacks_rows (loader, n_rows) ? refuse_cut_short (error) : TRUE;
  if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("The image is damaged (%s)"),
                 cause != NULL ? cause->message : _ ("it has no pixels"));
  return FALSE;
}

/* Only the loaders for JPEG and TIFF find the orientation themselves. */
static GdkPixbuf *
turn_upright (GdkPixbuf *stored, GBytes *file)
{
  g_autofree char *orientation = g_strdup_printf ("%d", fl_image_find_orientation (file));
  GdkPixbuf *upright;

  gdk_pixbuf_set_option (stored, "orientation", orientation);
  upright = gdk_pixbuf_apply_embedded_orientation (stored);
  if (upright != stored)
    gdk_pixbuf_copy_options (stored, upright);
  gdk_pixbuf_remove_option (upright, "orientation");
  return upright;
}

static GdkPixbuf *
flatten (GBytes *file, GError **error)
{
  g_autoptr (FlLayeredImage) image = fl_layered_image_read (file, FL_READ_FIRST_FRAME, error);
  GdkPixbuf *pixbuf;

  if (image == NULL)
    return NULL;
  pixbuf = fl_pixbuf_new_clear (image->size);
  fl_layered_image_draw (image, 0, pixbuf, (FlPoint){ 0, 0 });
  if (image->n_frames > 1)
    gdk_pixbuf_set_option (pixbuf, MORE_FRAMES_OPTION, "yes");
  g_object_set_data_full (G_OBJECT (pixbuf), NOTES_KEY, g_ptr_array_ref (image->notes),
                          (GDestroyNotify) g_ptr_array_unref);
  return pixbuf;
}

GdkPixbuf *
fl_image_file_decode (GBytes *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = NULL;
  GdkPixbuf *stored;
  Header header;

  g_return_val_if_fail (file != NULL, NULL);

  if (fl_layered_image_recognise (file))
    return flatten (file, error);
  if (fl_image_is_cut_short (file))
    {
      refuse_cut_short (error);
      return NULL;
    }
  if (!read_header (file, &header, error))
    return NULL;
  loader = create_loader (header.format);
  if (!load (loader, file, cancellable, error))
    return NULL;
  stored = gdk_pixbuf_loader_get_pixbuf (loader);
  if (!gdk_pixbuf_animation_is_static_image (gdk_pixbuf_loader_get_animation (loader)))
    gdk_pixbuf_set_option (stored, MORE_FRAMES_OPTION, "yes");
  return turn_upright (stored, file);
}

gboolean
fl_pixbuf_has_more_frames (GdkPixbuf *pixbuf)
{
  g_return_val_if_fail (GDK_IS_PIXBUF (pixbuf), FALSE);

  return gdk_pixbuf_get_option (pixbuf, MORE_FRAMES_OPTION) != NULL;
}

void
fl_pixbuf_add_notes (GdkPixbuf *pixbuf, GPtrArray *notes)
{
  g_return_if_fail (GDK_IS_PIXBUF (pixbuf) && notes != NULL);

  const GPtrArray *own = g_object_get_data (G_OBJECT (pixbuf), NOTES_KEY);

  for (guint i = 0; own != NULL && i < own->len; i++)
    fl_notes_add (notes, "%s", (const char *) own->pdata[i]);
}
