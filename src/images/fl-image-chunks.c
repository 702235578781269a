#include "fl-image-chunks.h"

#include "fl-binary.h"

#include <libexif/exif-data.h>

#define PNG_START "\x89PNG"
#define JPEG_START "\xFF\xD8"
#define RIFF_START "RIFF"
#define BMP_START "BM"
#define EXIF_START "Exif\0"

enum
{
  WORD_SIZE = 4, /* of a chunk's type, its length, and its checksum if it has one */
  CHUNK_HEADER_SIZE = 2 * WORD_SIZE,
  PNG_HEADER_SIZE = 8,
  RIFF_HEADER_SIZE = 12,
};

static gboolean
starts_with (GBytes *file, const char *start)
{
  return g_bytes_get_size (file) > strlen (start) &&
         memcmp (g_bytes_get_data (file, NULL), start, strlen (start)) == 0;
}

/* The content of the first chunk of @type in a PNG or else a RIFF file. NULL if there is none. */
static GBytes *
find_chunk (GBytes *file, const char *type)
{
  const gboolean is_png = starts_with (file, PNG_START);
  const guint checksum_size = is_png ? WORD_SIZE : 0;
  gsize length;
  const guint8 *data = g_bytes_get_data (file, &length);

  for (guint64 at = is_png ? PNG_HEADER_SIZE : RIFF_HEADER_SIZE; at + CHUNK_HEADER_SIZE <= length;)
    {
      const guint8 *header = data + at;
      guint32 size;

      memcpy (&size, header + (is_png ? 0 : WORD_SIZE), sizeof size);
      size = is_png ? GUINT32_FROM_BE (size) : GUINT32_FROM_LE (size);
      at += CHUNK_HEADER_SIZE;
      if (at + size + checksum_size <= length &&
          memcmp (header + (is_png ? WORD_SIZE : 0), type, WORD_SIZE) == 0)
        return g_bytes_new_from_bytes (file, at, size);
      at += (guint64) size + (is_png ? checksum_size : size % 2);
    }
  return NULL;
}

/* Segments are stepped over whole, since a thumbnail in one has an end of its own. */
static gboolean
jpeg_has_end (const guint8 *data, gsize length)
{
  enum
  {
    MARKER = 0xFF,
    FIRST_SEGMENT = 0xC0,
    FIRST_RESTART = 0xD0,
    END = 0xD9,
  };

  for (gsize at = strlen (JPEG_START); at + 1 < length; at++)
    {
      const guint8 code = data[at + 1];

      if (data[at] != MARKER || code < FIRST_SEGMENT || code == MARKER)
        continue;
      if (code == END)
        return TRUE;
      if ((code < FIRST_RESTART || code > END) && at + 3 < length)
        at += 1 + (data[at + 2] << 8 | data[at + 3]);
    }
  return FALSE;
}

/* Whether the little-endian word @at in @file counts more bytes than there are after @from. */
static gboolean
claims_more (GBytes *file, gsize at, gsize from)
{
  const guint8 *field = g_bytes_get_region (file, WORD_SIZE, at, 1);
  guint32 size = 0;

  if (field != NULL)
    memcpy (&size, field, sizeof size);
  return from + (guint64) GUINT32_FROM_LE (size) > g_bytes_get_size (file);
}

gboolean
fl_image_is_cut_short (GBytes *file)
{
  g_autoptr (GBytes) end = NULL;

  if (starts_with (file, JPEG_START))
    return !jpeg_has_end (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  if (starts_with (file, BMP_START))
    return claims_more (file, strlen (BMP_START), 0);
  if (starts_with (file, RIFF_START))
    return claims_more (file, WORD_SIZE, CHUNK_HEADER_SIZE);
  if (!starts_with (file, PNG_START))
    return FALSE;
  end = find_chunk (file, "IEND");
  return end == NULL;
}

/* libexif wants the label that the data has in a JPEG, which most programs leave out elsewhere. */
static int
read_orientation (GBytes *chunk)
{
  g_autoptr (GByteArray) labelled = g_byte_array_new ();
  const ExifEntry *entry;
  ExifData *exif;
  int orientation = 0;

  if (!starts_with (chunk, EXIF_START))
    g_byte_array_append (labelled, (const guint8 *) EXIF_START, sizeof EXIF_START);
  fl_append_bytes (labelled, chunk);
  exif = exif_data_new_from_data (labelled->data, labelled->len);
  entry = exif_content_get_entry (exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (entry != NULL && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof (ExifShort))
    orientation = exif_get_short (entry->data, exif_data_get_byte_order (exif));
  exif_data_unref (exif);
  return orientation <= 8 ? orientation : 0;
}

int
fl_image_find_orientation (GBytes *file)
{
  g_autoptr (GBytes) chunk = NULL;

  g_return_val_if_fail (file != NULL, 0);

  if (starts_with (file, PNG_START))
    chunk = find_chunk (file, "eXIf");
  else if (starts_with (file, RIFF_START))
    chunk = find_chunk (file, "EXIF");
  return chunk != NULL ? read_orientation (chunk) : 0;
}
