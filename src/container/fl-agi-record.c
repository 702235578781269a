#include "fl-agi-record.h"

#include <glib/gi18n-lib.h>

#include "fl-binary.h"
#include "fl-error.h"
#include "fl-logic.h"
#include "fl-opcodes.h"

enum
{
  SIGNATURE = 0x3412,
  VOLUME_AT = 2,
  PACKED_PICTURE = 0x80, /* beside the volume's number */

  LZW_RESET = 256,
  LZW_END = 257,
  LZW_FIRST_FREE = 258,
  LZW_MAX_CODES = 2048,
};

typedef struct
{
  gboolean valid, packed;
  gsize size; /* of the header itself */
  gsize unpacked_size, stored_size;
} Header;

static Header
read_header (GBytes *record, gboolean v3)
{
  FlReader reader = fl_reader_start (record, 0);
  const guint16 signature = fl_reader_u16 (&reader);
  Header header = { .packed = fl_reader_u8 (&reader) & PACKED_PICTURE && v3 };

  header.unpacked_size = fl_reader_u16 (&reader);
  header.stored_size = v3 ? fl_reader_u16 (&reader) : header.unpacked_size;
  header.size = reader.at;
  header.valid = signature == SIGNATURE && !reader.overrun;
  return header;
}

gsize
fl_record_measure (GBytes *bytes, gboolean v3)
{
  const Header header = read_header (bytes, v3);

  return header.valid ? header.size + header.stored_size : 0;
}

/* Past the end of @data, gives the code that ends a stream. */
static guint
read_code (GBytes *data, gsize *bit, guint next_free)
{
  const guint width = g_bit_storage (MIN (next_free, LZW_MAX_CODES - 1));
  FlReader reader = fl_reader_start (data, *bit / 8);
  guint32 code = fl_reader_u16 (&reader);

  code = (code | fl_reader_u8 (&reader) << 16) >> *bit % 8;
  *bit += width;
  return *bit <= 8 * reader.size ? code & ((1U << width) - 1) : LZW_END;
}

/* Stops at the first sign of damage, so that the result is then too short. */
static GByteArray *
expand_lzw (GBytes *data, gsize size)
{
  /* A code stands for bytes that were put out before. */
  struct
  {
    guint start, length;
  } strings[LZW_MAX_CODES], previous = { 0 };
  GByteArray *out = g_byte_array_sized_new (size);
  guint next_free = LZW_FIRST_FREE, code;
  gsize bit = 0;

  while (out->len < size && (code = read_code (data, &bit, next_free)) != LZW_END)
    {
      const guint start = out->len;

      if (code == LZW_RESET)
        next_free = LZW_FIRST_FREE;
      else if (previous.length > 0 && next_free < LZW_MAX_CODES)
        {
          previous.length++;
          strings[next_free++] = previous;
        }
      if (code >= next_free)
        break;
      if (code < LZW_RESET)
        fl_append_u8 (out, code);
      for (guint i = 0; code > LZW_END && i < strings[code].length && out->len < size; i++)
        fl_append_u8 (out, out->data[strings[code].start + i]);
      previous.start = start;
      previous.length = out->len - start;
    }
  return out;
}

static guint8
read_nibble (const guint8 *data, gsize *nibble)
{
  const gsize at = (*nibble)++;

  return at % 2 == 0 ? data[at / 2] >> 4 : data[at / 2] & 0xF;
}

/* In a packed picture, the value after “set colour” and “set priority” takes half a byte. */
static GByteArray *
unpack_picture (GBytes *packed)
{
  gsize size, nibble = 0;
  const guint8 *data = g_bytes_get_data (packed, &size);
  GByteArray *out = g_byte_array_new ();
  guint8 byte = 0;

  while (byte != FL_OP_END && nibble + 2 <= 2 * size)
    {
      byte = read_nibble (data, &nibble) << 4;
      byte |= read_nibble (data, &nibble);
      fl_append_u8 (out, byte);
      if ((byte == FL_OP_VISUAL_ON || byte == FL_OP_PRIORITY_ON) && nibble < 2 * size)
        fl_append_u8 (out, read_nibble (data, &nibble));
    }
  return out;
}

static GBytes *
refuse (const char *cause, GError **error)
{
  g_set_error_literal (error, FL_ERROR, FL_ERROR_INVALID, cause);
  return NULL;
}

GBytes *
fl_record_decode (GBytes *record, FlResourceKind kind, gboolean v3, GError **error)
{
  const Header header = read_header (record, v3);
  g_autoptr (GBytes) data = NULL;
  g_autoptr (GBytes) expanded = NULL;

  if (g_bytes_get_size (record) == 0)
    return refuse (_ ("Its volume is missing or too short"), error);
  if (!header.valid)
    return refuse (_ ("Its header is damaged"), error);
  if (header.size + header.stored_size > g_bytes_get_size (record))
    return refuse (_ ("It is cut short"), error);
  data = g_bytes_new_from_bytes (record, header.size, header.stored_size);
  if (header.packed)
    return fl_finish_resource (unpack_picture (data), error);
  if (header.stored_size == header.unpacked_size)
    return g_steal_pointer (&data);
  expanded = g_byte_array_free_to_bytes (expand_lzw (data, header.unpacked_size));
  if (g_bytes_get_size (expanded) != header.unpacked_size)
    return refuse (_ ("Its compressed data is damaged"), error);
  return kind == FL_RESOURCE_LOGIC ? fl_logic_toggle_cipher (expanded) : g_bytes_ref (expanded);
}

GBytes *
fl_record_encode (GBytes *resource, gboolean v3)
{
  GByteArray *record = g_byte_array_new ();

  fl_append_u16 (record, SIGNATURE);
  fl_append_u8 (record, 0);
  fl_append_u16 (record, g_bytes_get_size (resource));
  if (v3)
    fl_append_u16 (record, g_bytes_get_size (resource));
  fl_append_bytes (record, resource);
  return g_byte_array_free_to_bytes (record);
}

void
fl_record_append (GBytes *record, GByteArray *volume, guint number)
{
  const guint at = volume->len + VOLUME_AT;

  fl_append_bytes (volume, record);
  if (read_header (record, FALSE).valid)
    volume->data[at] = (volume->data[at] & PACKED_PICTURE) | number;
}
