#include "fl-aseprite.h"

#include "fl-error.h"

#include <glib/gi18n.h>

enum
{
  HEADER_SIZE = 128,
  FILE_MAGIC = 0xA5E0,
  FRAME_MAGIC = 0xF1FA,
  PALETTE_SIZE = 256,
  MAX_NAME_SIZE = 255,

  DEPTH_INDEXED = 8,
  DEPTH_GREY = 16,
  DEPTH_RGBA = 32,

  FILE_HAS_LAYER_OPACITY = 1,
  FILE_HAS_GROUP_OPACITY = 2,

  CHUNK_OLD_PALETTE = 0x0004,
  CHUNK_VGA_PALETTE = 0x0011,
  CHUNK_LAYER = 0x2004,
  CHUNK_CEL = 0x2005,
  CHUNK_TAGS = 0x2018,
  CHUNK_PALETTE = 0x2019,

  LAYER_IS_VISIBLE = 1,
  LAYER_IS_BACKGROUND = 8,
  LAYER_IS_REFERENCE = 64,
  LAYER_TYPE_GROUP = 1,
  LAYER_TYPE_TILEMAP = 2,

  CEL_RAW = 0,
  CEL_LINKED = 1,
  CEL_COMPRESSED = 2,

  TAG_IS_REVERSED = 1,
  TAG_RETURNS = 2,
};

/* Reading past the end gives zeros and sets @is_overrun, so it is checked once for each chunk. */
typedef struct
{
  const guint8 *data;
  gsize left;
  gboolean is_overrun;
} Cursor;

typedef struct
{
  char name[MAX_NAME_SIZE + 1];
  guint level;
  gboolean is_shown, is_background;
  double opacity;
} Layer;

typedef struct
{
  FlLayeredImage *image;
  guint depth, flags, transparent_index;
  guint8 palette[PALETTE_SIZE][4];
  gboolean has_new_palette;
  GArray *layers;
  GArray *cels; /* of the frame being read */
} Reader;

static Cursor
take (Cursor *self, gsize size)
{
  const Cursor part = { self->data, MIN (size, self->left), size > self->left };

  self->data += part.left;
  self->left -= part.left;
  self->is_overrun |= part.is_overrun;
  return part;
}

static guint32
take_number (Cursor *self, gsize size)
{
  const Cursor part = take (self, size);
  guint32 number = 0;

  for (gsize i = 0; i < part.left; i++)
    number |= (guint32) part.data[i] << 8 * i;
  return number;
}

static Cursor
take_string (Cursor *self)
{
  return take (self, take_number (self, 2));
}

/* A frame or chunk, whose length counts its own four bytes. */
static Cursor
take_block (Cursor *self)
{
  const guint32 size = take_number (self, 4);

  return take (self, size >= 4 ? size - 4 : G_MAXSIZE);
}

static FlPoint
take_size (Cursor *self)
{
  const int width = (int) take_number (self, 2);

  return (FlPoint){ width, (int) take_number (self, 2) };
}

static gboolean
refuse (const Reader *self, const char *cause, GError **error)
{
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("frame %u: %s"), self->image->frames->len,
               cause);
  return FALSE;
}

static void
read_palette (Reader *self, Cursor *chunk)
{
  guint32 first, last;

  take (chunk, 4);
  first = take_number (chunk, 4);
  last = take_number (chunk, 4);
  take (chunk, 8);
  for (guint32 i = first; i <= last && i < PALETTE_SIZE; i++)
    {
      const gboolean has_name = (take_number (chunk, 2) & 1) != 0;

      for (int channel = 0; channel < 4; channel++)
        self->palette[i][channel] = take_number (chunk, 1);
      if (has_name)
        take_string (chunk);
    }
  self->has_new_palette = TRUE;
}

static void
read_old_palette (Reader *self, Cursor *chunk, guint max_value)
{
  guint index = 0;

  for (guint n = take_number (chunk, 2); n > 0 && index < PALETTE_SIZE; n--)
    {
      const guint first = index + take_number (chunk, 1), count = take_number (chunk, 1);
      const guint end = MIN (count > 0 ? first + count : PALETTE_SIZE, PALETTE_SIZE);

      for (index = first; index < end; index++)
        {
          for (int channel = 0; channel < 3; channel++)
            self->palette[index][channel] = take_number (chunk, 1) * G_MAXUINT8 / max_value;
          self->palette[index][3] = G_MAXUINT8;
        }
    }
}

static const Layer *
find_group (const Reader *self, guint level)
{
  for (guint i = self->layers->len; i-- > 0;)
    if (g_array_index (self->layers, Layer, i).level < level)
      return &g_array_index (self->layers, Layer, i);
  return NULL;
}

static gboolean
read_layer (Reader *self, Cursor *chunk, GError **error)
{
  const guint flags = take_number (chunk, 2), type = take_number (chunk, 2);
  const guint opacity_flag =
      type == LAYER_TYPE_GROUP ? FILE_HAS_GROUP_OPACITY : FILE_HAS_LAYER_OPACITY;
  Layer layer = { .level = take_number (chunk, 2), .opacity = 1 };
  const Layer *group = find_group (self, layer.level);
  guint blend_mode, opacity;
  Cursor name;

  take (chunk, 4);
  blend_mode = take_number (chunk, 2);
  opacity = take_number (chunk, 1);
  take (chunk, 3);
  name = take_string (chunk);
  memcpy (layer.name, name.data, MIN (name.left, MAX_NAME_SIZE));
  layer.is_background = (flags & LAYER_IS_BACKGROUND) != 0;
  layer.is_shown = (flags & (LAYER_IS_VISIBLE | LAYER_IS_REFERENCE)) == LAYER_IS_VISIBLE &&
                   (group == NULL || group->is_shown);
  if ((self->flags & opacity_flag) != 0 && !layer.is_background)
    layer.opacity = (double) opacity / G_MAXUINT8;
  if (group != NULL)
    layer.opacity *= group->opacity;
  if (layer.is_shown && blend_mode != 0)
    fl_layered_image_note_blend_mode (self->image);
  if (layer.is_shown && type == LAYER_TYPE_TILEMAP)
    {
      fl_layered_image_add_note (
          self->image, _ ("Tilemap layers were left out. Convert them to plain layers first."));
      layer.is_shown = FALSE;
    }
  g_array_append_val (self->layers, layer);
  return fl_layered_image_check_layers (self->layers->len, error);
}

/* Returns NULL unless there are @size bytes. */
static guint8 *
inflate_pixels (const Cursor *chunk, gsize size)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autoptr (GInputStream) packed =
      g_memory_input_stream_new_from_data (chunk->data, (gssize) chunk->left, NULL);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (packed, G_CONVERTER (zlib));
  g_autofree guint8 *pixels = g_malloc (size);
  gsize n_read = 0;

  g_input_stream_read_all (stream, pixels, size, &n_read, NULL, NULL);
  return n_read == size ? g_steal_pointer (&pixels) : NULL;
}

static GdkPixbuf *
convert_pixels (const Reader *self, const Layer *layer, const guint8 *stored, FlPoint size)
{
  GdkPixbuf *pixbuf = fl_pixbuf_new_clear (size);
  guint8 *rgba = gdk_pixbuf_get_pixels (pixbuf);

  for (gsize n = (gsize) size.x * size.y; n > 0; n--, rgba += 4, stored += self->depth / 8)
    if (self->depth == DEPTH_RGBA)
      memcpy (rgba, stored, 4);
    else if (self->depth == DEPTH_GREY)
      memcpy (rgba, (guint8[]){ stored[0], stored[0], stored[0], stored[1] }, 4);
    else if (*stored != self->transparent_index || layer->is_background)
      memcpy (rgba, self->palette[*stored], 4);
  return pixbuf;
}

static GdkPixbuf *
read_pixels (Reader *self, const Layer *layer, guint type, Cursor *chunk, GError **error)
{
  const FlPoint size = take_size (chunk);
  const gsize n_bytes = (gsize) size.x * size.y * (self->depth / 8);
  g_autofree guint8 *inflated = NULL;

  if (!fl_layered_image_reserve (self->image, size, error))
    return NULL;
  if (n_bytes == 0)
    return fl_pixbuf_new_clear ((FlPoint){ 1, 1 });
  if (type == CEL_RAW && chunk->left >= n_bytes)
    return convert_pixels (self, layer, chunk->data, size);
  if (type == CEL_COMPRESSED)
    inflated = inflate_pixels (chunk, n_bytes);
  if (inflated != NULL)
    return convert_pixels (self, layer, inflated, size);
  refuse (self, _ ("The pixels of a cel are damaged"), error);
  return NULL;
}

static GdkPixbuf *
find_pixels (const GArray *cels, int layer)
{
  for (guint i = 0; i < cels->len; i++)
    if (g_array_index (cels, FlImageCel, i).layer == layer)
      return g_array_index (cels, FlImageCel, i).pixbuf;
  return NULL;
}

static GdkPixbuf *
follow_link (Reader *self, int layer, guint frame, GError **error)
{
  const GPtrArray *frames = self->image->frames;
  GdkPixbuf *pixbuf = frame < frames->len ? find_pixels (frames->pdata[frame], layer) : NULL;

  if (pixbuf == NULL)
    {
      refuse (self, _ ("A cel is linked to one that does not exist"), error);
      return NULL;
    }
  if (!fl_layered_image_reserve (
          self->image, (FlPoint){ gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf) },
          error))
    return NULL;
  return g_object_ref (pixbuf);
}

static gboolean
read_cel (Reader *self, Cursor *chunk, GError **error)
{
  FlImageCel cel = { .layer = (int) take_number (chunk, 2) };
  const Layer *layer;
  guint type;

  if (cel.layer >= (int) self->layers->len || find_pixels (self->cels, cel.layer) != NULL)
    return refuse (self, _ ("A cel has no layer of its own"), error);
  layer = &g_array_index (self->layers, Layer, cel.layer);
  if (!layer->is_shown)
    return TRUE;
  cel.position.x = (gint16) take_number (chunk, 2);
  cel.position.y = (gint16) take_number (chunk, 2);
  cel.opacity = layer->opacity * take_number (chunk, 1) / G_MAXUINT8;
  type = take_number (chunk, 2);
  cel.z_index = (gint16) take_number (chunk, 2);
  take (chunk, 5);
  cel.pixbuf = type == CEL_LINKED ? follow_link (self, cel.layer, take_number (chunk, 2), error)
                                  : read_pixels (self, layer, type, chunk, error);
  if (cel.pixbuf == NULL)
    return FALSE;
  cel.name = g_utf8_make_valid (layer->name, -1);
  g_array_append_val (self->cels, cel);
  return TRUE;
}

/* Aseprite keeps tags that reach past the last frame, and plays what there is of them. */
static void
read_tags (Reader *self, Cursor *chunk)
{
  const int n_frames = (int) self->image->n_frames;
  guint n_tags = take_number (chunk, 2);

  for (take (chunk, 8); n_tags > 0 && !chunk->is_overrun; n_tags--)
    {
      const int from = (int) take_number (chunk, 2), to = (int) take_number (chunk, 2);
      const int last = MIN (to, n_frames - 1);
      const guint direction = take_number (chunk, 1);
      const gboolean is_reversed = (direction & TAG_IS_REVERSED) != 0;
      const FlImageTag tag = { is_reversed ? last : from, is_reversed ? from : last,
                               (direction & TAG_RETURNS) != 0 };

      take (chunk, 12);
      take_string (chunk);
      if (from <= last)
        g_array_append_val (self->image->tags, tag);
    }
}

static gboolean
read_chunk (Reader *self, Cursor *chunk, GError **error)
{
  const guint type = take_number (chunk, 2);

  if (type == CHUNK_LAYER)
    return read_layer (self, chunk, error);
  if (type == CHUNK_CEL)
    return read_cel (self, chunk, error);
  if (type == CHUNK_TAGS)
    read_tags (self, chunk);
  else if (type == CHUNK_PALETTE)
    read_palette (self, chunk);
  else if ((type == CHUNK_OLD_PALETTE || type == CHUNK_VGA_PALETTE) && !self->has_new_palette)
    read_old_palette (self, chunk, type == CHUNK_VGA_PALETTE ? 63 : G_MAXUINT8);
  return TRUE;
}

static int
compare_cels (gconstpointer one, gconstpointer other)
{
  const FlImageCel *a = one, *b = other;
  const int order = (a->layer + a->z_index) - (b->layer + b->z_index);

  return order != 0 ? order : a->z_index - b->z_index;
}

static gboolean
read_frame (Reader *self, Cursor frame, GError **error)
{
  const guint magic = take_number (&frame, 2), short_count = take_number (&frame, 2);
  guint32 n_chunks;

  self->cels = fl_layered_image_add_frame (self->image);
  self->has_new_palette = FALSE;
  take (&frame, 4);
  n_chunks = take_number (&frame, 4);
  if (frame.is_overrun || magic != FRAME_MAGIC)
    return refuse (self, _ ("The frame is damaged or cut short"), error);
  for (n_chunks = n_chunks > 0 ? n_chunks : short_count; n_chunks > 0; n_chunks--)
    {
      Cursor chunk = take_block (&frame);

      if (!chunk.is_overrun && !read_chunk (self, &chunk, error))
        return FALSE;
      if (chunk.is_overrun)
        return refuse (self, _ ("The frame is damaged or cut short"), error);
    }
  g_array_sort (self->cels, compare_cels);
  return TRUE;
}

static gboolean
read_header (Reader *self, Cursor header, GError **error)
{
  guint pixel_width, pixel_height;

  take (&header, 6);
  self->image->n_frames = take_number (&header, 2);
  self->image->size = take_size (&header);
  self->depth = take_number (&header, 2);
  self->flags = take_number (&header, 4);
  take (&header, 10);
  self->transparent_index = take_number (&header, 1);
  take (&header, 5);
  pixel_width = take_number (&header, 1);
  pixel_height = take_number (&header, 1);
  self->image->has_wide_pixels = pixel_height > 0 && pixel_width == FL_PIXEL_ASPECT * pixel_height;
  if (pixel_width * pixel_height > 0 && pixel_width != pixel_height &&
      !self->image->has_wide_pixels)
    fl_layered_image_add_note (self->image, _ ("The pixel aspect ratio was ignored."));
  if (!header.is_overrun && self->image->n_frames > 0 &&
      (self->depth == DEPTH_INDEXED || self->depth == DEPTH_GREY || self->depth == DEPTH_RGBA))
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
               _ ("The Aseprite file’s header is damaged or cut short"));
  return FALSE;
}

static Cursor
start (GBytes *file)
{
  return (Cursor){ g_bytes_get_data (file, NULL), g_bytes_get_size (file), FALSE };
}

gboolean
fl_aseprite_recognise (GBytes *file)
{
  g_return_val_if_fail (file != NULL, FALSE);

  Cursor cursor = start (file);

  if (cursor.left < 6)
    return FALSE;
  take (&cursor, 4);
  return take_number (&cursor, 2) == FILE_MAGIC;
}

gboolean
fl_aseprite_read (GBytes *file, FlReadExtent extent, FlLayeredImage *image, GError **error)
{
  g_return_val_if_fail (file != NULL && image != NULL, FALSE);

  g_autoptr (GArray) layers = g_array_new (FALSE, FALSE, sizeof (Layer));
  Reader self = { .image = image, .layers = layers };
  Cursor cursor = start (file);
  guint n_wanted = extent == FL_READ_SIZE ? 0 : 1;

  if (!read_header (&self, take (&cursor, HEADER_SIZE), error))
    return FALSE;
  if (extent == FL_READ_ALL_FRAMES)
    n_wanted = image->n_frames;
  for (guint i = 0; i < n_wanted; i++)
    if (!read_frame (&self, take_block (&cursor), error))
      return FALSE;
  return TRUE;
}
