#include "fl-test-layered.h"

#include "fl-png.h"

#include <archive.h>
#include <archive_entry.h>
#include <gio/gio.h>

/* Each digit of @sizes is the size of a little-endian field, and 0 is a zero byte with no value. */
static void
put (GByteArray *out, const char *sizes, const guint *values)
{
  for (; *sizes != '\0'; sizes++)
    {
      const guint32 value = *sizes == '0' ? 0 : GUINT32_TO_LE (*values++);

      g_byte_array_append (out, (const guint8 *) &value, MAX (*sizes - '0', 1));
    }
}

#define PUT(out, sizes, ...) put (out, sizes, (const guint[]){ __VA_ARGS__ })

static GByteArray *
add_chunk (GPtrArray *chunks, guint type)
{
  GByteArray *chunk = g_byte_array_new ();

  PUT (chunk, "2", type);
  g_ptr_array_add (chunks, chunk);
  return chunk;
}

static void
put_block (GByteArray *out, const GByteArray *block)
{
  PUT (out, "4", block->len + 4);
  g_byte_array_append (out, block->data, block->len);
}

static void
put_colour (GByteArray *out, guint8 colour, guint depth)
{
  const guint32 rgb = fl_palette[colour];

  if (depth == 32)
    PUT (out, "1111", rgb >> 16, rgb >> 8, rgb, 255);
  else if (depth == 16)
    PUT (out, "11", rgb, 255);
  else
    PUT (out, "1", colour);
}

static void
put_compressed (GByteArray *out, const GByteArray *pixels)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);
  guint8 packed[4096];
  gsize n_read, n_written;

  g_assert_cmpint (g_converter_convert (G_CONVERTER (zlib), pixels->data, pixels->len, packed,
                                        sizeof packed, G_CONVERTER_INPUT_AT_END, &n_read,
                                        &n_written, NULL),
                   ==, G_CONVERTER_FINISHED);
  g_byte_array_append (out, packed, n_written);
}

static void
put_cel (GByteArray *out, const FlTestCel *cel, guint depth)
{
  g_autoptr (GByteArray) pixels = g_byte_array_new ();

  PUT (out, "22212200000", cel->layer, cel->area.x, cel->area.y, 255, cel->type, cel->z_index);
  if (cel->type == FL_TEST_CEL_LINKED)
    {
      PUT (out, "2", 0);
      return;
    }
  PUT (out, "22", cel->area.width, cel->area.height);
  for (int i = 0; i < cel->area.width * cel->area.height; i++)
    put_colour (pixels, cel->colour, depth);
  if (cel->type == FL_TEST_CEL_RAW)
    g_byte_array_append (out, pixels->data, pixels->len);
  else
    put_compressed (out, pixels);
}

static void
add_definitions (GPtrArray *chunks, const FlTestSprite *sprite)
{
  GByteArray *chunk = add_chunk (chunks, 0x2019);

  PUT (chunk, "44400000000", FL_N_COLOURS, 0, FL_N_COLOURS - 1);
  for (int colour = 0; colour < FL_N_COLOURS; colour++)
    {
      PUT (chunk, "2", 0);
      put_colour (chunk, colour, 32);
    }
  for (const FlTestLayer *layer = sprite->layers; layer->name != NULL; layer++)
    {
      chunk = add_chunk (chunks, 0x2004);
      PUT (chunk, "2220000210002", (layer->is_hidden ? 0 : 1) + (layer->is_background ? 8 : 0),
           layer->type, layer->level, layer->blend_mode, 255 - layer->transparency,
           strlen (layer->name));
      g_byte_array_append (chunk, (const guint8 *) layer->name, strlen (layer->name));
    }
  chunk = add_chunk (chunks, 0x2018);
  PUT (chunk, "200000000", sprite->n_tags);
  for (guint i = 0; i < sprite->n_tags; i++)
    put (chunk, "22100000000000000", sprite->tags[i]);
}

static void
put_frame (GByteArray *out, const FlTestSprite *sprite, guint number)
{
  g_autoptr (GPtrArray) chunks =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_byte_array_unref);
  g_autoptr (GByteArray) frame = g_byte_array_new ();

  if (number == 0)
    add_definitions (chunks, sprite);
  for (guint i = 0; i < sprite->n_cels; i++)
    if (sprite->cels[i].frame == number)
      put_cel (add_chunk (chunks, 0x2005), &sprite->cels[i], sprite->depth);
  PUT (frame, "222004", 0xF1FA, chunks->len, 100, chunks->len);
  for (guint i = 0; i < chunks->len; i++)
    put_block (frame, chunks->pdata[i]);
  put_block (out, frame);
}

GBytes *
fl_test_build_aseprite (const FlTestSprite *sprite)
{
  GByteArray *out = g_byte_array_new ();

  PUT (out, "0000222224", 0xA5E0, sprite->n_frames, sprite->size.x, sprite->size.y, sprite->depth,
       3);
  while (out->len < 128)
    PUT (out, "1", 0);
  for (guint i = 0; i < sprite->n_frames; i++)
    put_frame (out, sprite, i);
  return g_byte_array_free_to_bytes (out);
}

static void
add_entry (struct archive *zip, const char *name, gconstpointer data, gsize size)
{
  struct archive_entry *entry = archive_entry_new ();

  archive_entry_set_pathname (entry, name);
  archive_entry_set_filetype (entry, AE_IFREG);
  archive_entry_set_size (entry, (la_int64_t) size);
  g_assert_cmpint (archive_write_header (zip, entry), ==, ARCHIVE_OK);
  g_assert_cmpint (archive_write_data (zip, data, size), ==, size);
  archive_entry_free (entry);
}

GBytes *
fl_test_build_openraster (const char *stack, FlPoint size)
{
  const gsize capacity = 1 << 16;
  g_autofree char *buffer = g_malloc (capacity);
  g_autoptr (FlImage) image = fl_image_new (size.x, size.y);
  struct archive *zip = archive_write_new ();
  size_t used = 0;

  archive_write_set_format_zip (zip);
  archive_write_zip_set_compression_store (zip);
  archive_write_open_memory (zip, buffer, capacity, &used);
  add_entry (zip, "mimetype", "image/openraster", strlen ("image/openraster"));
  add_entry (zip, "stack.xml", stack, strlen (stack));
  for (int colour = 0; colour < FL_N_COLOURS; colour++)
    {
      g_autofree char *name = g_strdup_printf ("%d.png", colour);
      g_autoptr (GBytes) png = NULL;

      memset (image->pixels, colour, (gsize) size.x * size.y);
      png = fl_png_encode (image->pixels, size.x, size.y, (FlPoint){ 1, 1 });
      add_entry (zip, name, g_bytes_get_data (png, NULL), g_bytes_get_size (png));
    }
  g_assert_cmpint (archive_write_free (zip), ==, ARCHIVE_OK);
  return g_bytes_new (buffer, used);
}
