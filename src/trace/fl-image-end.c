#include "fl-image-end.h"

#define PNG_START "\x89PNG"
#define JPEG_START "\xFF\xD8"

static gboolean
png_has_end (const guint8 *data, gsize length)
{
  enum
  {
    SIGNATURE_SIZE = 8,
    FRAME_SIZE = 12, /* of a chunk: its length, type and checksum */
  };

  for (guint64 at = SIGNATURE_SIZE; at + FRAME_SIZE <= length;)
    {
      guint32 size;

      if (memcmp (data + at + sizeof size, "IEND", 4) == 0)
        return TRUE;
      memcpy (&size, data + at, sizeof size);
      at += FRAME_SIZE + (guint64) GUINT32_FROM_BE (size);
    }
  return FALSE;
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

gboolean
fl_image_is_cut_short (GBytes *file)
{
  gsize length;
  const guint8 *data = g_bytes_get_data (file, &length);

  if (length > strlen (PNG_START) && memcmp (data, PNG_START, strlen (PNG_START)) == 0)
    return !png_has_end (data, length);
  if (length > strlen (JPEG_START) && memcmp (data, JPEG_START, strlen (JPEG_START)) == 0)
    return !jpeg_has_end (data, length);
  return FALSE;
}
