#include "fl-openraster.h"

#include "fl-error.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <locale.h>

#define STACK_NAME "stack.xml"

enum
{
  BLOCK_SIZE = 1 << 14,
  MAX_UNPACKED_SIZE = 512 << 20,
  MAX_OFFSET = 1 << 24,
};

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

typedef struct
{
  FlLayeredImage *image;
  FlReadExtent extent;
  GHashTable *entries; /* path → GBytes */
  gsize unpacked_size;
  GArray *opacities; /* of double, for each open element; 0 if it is hidden */
  guint n_layers;
  GArray *cels;
} Reader;

typedef struct
{
  const char **names, **values;
} Attributes;

static gboolean
starts_with (GBytes *file, const char *signature)
{
  return g_bytes_get_size (file) >= strlen (signature) &&
         memcmp (g_bytes_get_data (file, NULL), signature, strlen (signature)) == 0;
}

static gboolean
refuse_zip (Archive *archive, GError **error)
{
  const char *cause = archive_error_string (archive);
  g_autofree char *shown = g_utf8_make_valid (cause != NULL ? cause : "?", -1);

  g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("The image is damaged (%s)"),
               g_strchomp (shown));
  return FALSE;
}

static gboolean
unpack_entry (Reader *self, Archive *archive, const char *path, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  guint8 block[BLOCK_SIZE];
  la_ssize_t size;

  while ((size = archive_read_data (archive, block, sizeof block)) > 0)
    {
      self->unpacked_size += size;
      if (self->unpacked_size > MAX_UNPACKED_SIZE)
        {
          g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
                       _ ("An OpenRaster file may unpack to %d MiB at most"),
                       MAX_UNPACKED_SIZE >> 20);
          return FALSE;
        }
      g_byte_array_append (contents, block, size);
    }
  if (size < 0)
    return refuse_zip (archive, error);
  g_hash_table_insert (self->entries, g_strdup (path),
                       g_byte_array_free_to_bytes (g_steal_pointer (&contents)));
  return TRUE;
}

static gboolean
unpack_entries (Reader *self, GBytes *file, GError **error)
{
  g_autoptr (Archive) archive = archive_read_new ();
  struct archive_entry *entry;
  int status;

  archive_read_support_format_zip_seekable (archive);
  if (archive_read_open_memory (archive, g_bytes_get_data (file, NULL), g_bytes_get_size (file)) !=
      ARCHIVE_OK)
    return refuse_zip (archive, error);
  while ((status = archive_read_next_header (archive, &entry)) != ARCHIVE_EOF)
    {
      const char *path;

      if (status < ARCHIVE_WARN)
        return refuse_zip (archive, error);
      path = archive_entry_pathname (entry);
      if (path != NULL && (self->extent != FL_READ_SIZE || g_str_equal (path, STACK_NAME)) &&
          !unpack_entry (self, archive, path, error))
        return FALSE;
    }
  return TRUE;
}

/* libarchive gives no name that the thread's locale cannot spell. */
static gboolean
unpack (Reader *self, GBytes *file, GError **error)
{
  locale_t utf8 = newlocale (LC_CTYPE_MASK, "C.UTF-8", duplocale (LC_GLOBAL_LOCALE));
  locale_t previous = uselocale (utf8);
  const gboolean is_unpacked = unpack_entries (self, file, error);

  uselocale (previous);
  g_clear_pointer (&utf8, freelocale);
  return is_unpacked;
}

static const char *
get_text (Attributes attributes, const char *name, const char *fallback)
{
  for (guint i = 0; attributes.names[i] != NULL; i++)
    if (g_str_equal (attributes.names[i], name))
      return attributes.values[i];
  return fallback;
}

static int
get_integer (Attributes attributes, const char *name)
{
  const gint64 value = g_ascii_strtoll (get_text (attributes, name, "0"), NULL, 10);

  return (int) CLAMP (value, -MAX_OFFSET, MAX_OFFSET);
}

static double
get_opacity (Attributes attributes)
{
  const double value = g_ascii_strtod (get_text (attributes, "opacity", "1"), NULL);

  if (g_str_equal (get_text (attributes, "visibility", ""), "hidden"))
    return 0;
  return value > 0 ? MIN (value, 1) : 0;
}

static GdkPixbuf *
decode_layer (Reader *self, GBytes *png, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  FlPoint size;

  if (!fl_image_file_measure (png, &size, error) ||
      !fl_layered_image_reserve (self->image, size, error))
    return NULL;
  pixbuf = fl_image_file_decode (png, NULL, error);
  if (pixbuf == NULL || gdk_pixbuf_get_has_alpha (pixbuf))
    return g_steal_pointer (&pixbuf);
  return gdk_pixbuf_add_alpha (pixbuf, FALSE, 0, 0, 0);
}

/* The file lists the top layer first. */
static void
add_layer (Reader *self, Attributes attributes, double opacity, GError **error)
{
  const char *path = get_text (attributes, "src", "");
  GBytes *png = g_hash_table_lookup (self->entries, path);
  FlImageCel cel = { .position = { get_integer (attributes, "x"), get_integer (attributes, "y") },
                     .opacity = opacity };

  if (png == NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("The layer’s image “%s” is missing"),
                   path);
      return;
    }
  if (!starts_with (png, "\x89PNG"))
    {
      fl_layered_image_add_note (self->image, _ ("Layers that are not PNG images were left out."));
      return;
    }
  cel.pixbuf = decode_layer (self, png, error);
  if (cel.pixbuf == NULL)
    {
      g_prefix_error (error, "%s: ", path);
      return;
    }
  cel.name = g_strdup (get_text (attributes, "name", ""));
  g_array_prepend_val (self->cels, cel);
}

static void
on_start (GMarkupParseContext *context,
          const char *element,
          const char **names,
          const char **values,
          gpointer data,
          GError **error)
{
  Reader *self = data;
  const Attributes attributes = { names, values };
  const guint level = self->opacities->len;
  const gboolean is_layer = g_str_equal (element, "layer");
  const double opacity = get_opacity (attributes) *
                         (level > 0 ? g_array_index (self->opacities, double, level - 1) : 1);

  g_array_append_val (self->opacities, opacity);
  if (level == 0)
    self->image->size = (FlPoint){ get_integer (attributes, "w"), get_integer (attributes, "h") };
  /* The outermost stack is no layer. */
  if (level < 2 || (!is_layer && !g_str_equal (element, "stack")) ||
      !fl_layered_image_check_layers (++self->n_layers, error) || opacity <= 0)
    return;
  if (!g_str_equal (get_text (attributes, "composite-op", "svg:src-over"), "svg:src-over"))
    fl_layered_image_note_blend_mode (self->image);
  if (is_layer && self->extent != FL_READ_SIZE)
    add_layer (self, attributes, opacity, error);
}

static void
on_end (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Reader *self = data;

  g_array_set_size (self->opacities, self->opacities->len - 1);
}

static gboolean
read_stack (Reader *self, GBytes *stack, GError **error)
{
  static const GMarkupParser parser = { .start_element = on_start, .end_element = on_end };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, self, NULL);
  const gsize n_skipped = starts_with (stack, "\xEF\xBB\xBF") ? 3 : 0;
  gsize size;
  const char *text = g_bytes_get_data (stack, &size);

  if (g_markup_parse_context_parse (context, text + n_skipped, (gssize) (size - n_skipped),
                                    error) &&
      g_markup_parse_context_end_parse (context, error))
    return TRUE;
  g_prefix_error (error, "%s: ", STACK_NAME);
  return FALSE;
}

gboolean
fl_openraster_recognise (GBytes *file)
{
  g_return_val_if_fail (file != NULL, FALSE);

  return starts_with (file, "PK\3\4");
}

gboolean
fl_openraster_read (GBytes *file, FlReadExtent extent, FlLayeredImage *image, GError **error)
{
  g_return_val_if_fail (file != NULL && image != NULL, FALSE);

  g_autoptr (GHashTable) entries =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_autoptr (GArray) opacities = g_array_new (FALSE, FALSE, sizeof (double));
  Reader self = { image, extent, entries, 0, opacities, 0, fl_layered_image_add_frame (image) };
  GBytes *stack;

  image->n_frames = 1;
  if (!unpack (&self, file, error))
    return FALSE;
  stack = g_hash_table_lookup (entries, STACK_NAME);
  if (stack != NULL && g_bytes_get_size (stack) > 0)
    return read_stack (&self, stack, error);
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
               _ ("It is a zip, but no OpenRaster image: it has no “%s”"), STACK_NAME);
  return FALSE;
}
