#pragma once

#include <glib.h>
#include <string.h>

/* Reads untrusted bytes. Past their end it gives zeros and sets @overrun, so check once, after. */
typedef struct
{
  const guint8 *data;
  gsize size, at;
  gboolean overrun;
} FlReader;

static inline FlReader
fl_reader_start (GBytes *bytes, gsize at)
{
  return (FlReader){ g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), at, FALSE };
}

static inline guint8
fl_reader_u8 (FlReader *self)
{
  if (self->at < self->size)
    return self->data[self->at++];
  self->overrun = TRUE;
  return 0;
}

static inline guint16
fl_reader_u16 (FlReader *self)
{
  guint8 low = fl_reader_u8 (self);

  return low | fl_reader_u8 (self) << 8;
}

static inline guint32
fl_reader_u32 (FlReader *self)
{
  guint16 low = fl_reader_u16 (self);

  return low | (guint32) fl_reader_u16 (self) << 16;
}

/* Passes over @count bytes and returns the first, or NULL if there are not so many. */
static inline const guint8 *
fl_reader_take (FlReader *self, gsize count)
{
  self->overrun |= self->at + count > self->size;
  if (self->overrun)
    return NULL;
  self->at += count;
  return &self->data[self->at - count];
}

/* Copies the text at @offset, which ends at a zero or with the bytes; NULL if it is outside. */
static inline char *
fl_reader_dup_text (const FlReader *self, gsize offset)
{
  if (offset >= self->size)
    return NULL;
  return g_strndup ((const char *) self->data + offset,
                    strnlen ((const char *) self->data + offset, self->size - offset));
}

static inline void
fl_append_u8 (GByteArray *array, guint8 value)
{
  g_byte_array_append (array, &value, 1);
}

static inline void
fl_append_u16 (GByteArray *array, guint16 value)
{
  g_byte_array_append (array, (const guint8[]){ value & 0xFF, value >> 8 }, 2);
}

static inline void
fl_append_u32 (GByteArray *array, guint32 value)
{
  fl_append_u16 (array, value & G_MAXUINT16);
  fl_append_u16 (array, value >> 16);
}

static inline void
fl_append_zeros (GByteArray *array, guint count)
{
  for (guint i = 0; i < count; i++)
    fl_append_u8 (array, 0);
}

static inline void
fl_append_bytes (GByteArray *array, GBytes *bytes)
{
  g_byte_array_append (array, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* With its terminator. */
static inline void
fl_append_text (GByteArray *array, const char *text)
{
  g_byte_array_append (array, (const guint8 *) text, strlen (text) + 1);
}

/* Overwrites two bytes that are there already. */
static inline void
fl_patch_u16 (GByteArray *array, gsize offset, guint16 value)
{
  array->data[offset] = value & 0xFF;
  array->data[offset + 1] = value >> 8;
}

/* Entries may share their text, so decoding a huge resource could take gigabytes. */
gboolean fl_check_resource_size (GBytes *resource, GError **error);
/* Consumes @array. Fails if it is too large for a resource. */
GBytes *fl_finish_resource (GByteArray *array, GError **error);
/* Returns @bytes with AGI's cipher applied from @start on. The cipher is its own inverse. */
GBytes *fl_apply_cipher (GBytes *bytes, gsize start);

/* Puts @magic, a format version and a checksum before @payload. */
GBytes *fl_wrap_with_checksum (const char *magic, guint8 version, GBytes *payload);
/* Returns the payload. Fails if the bytes are newer or damaged, and with the message @refusal if
 * they are of another kind. */
GBytes *fl_unwrap_with_checksum (
    const char *magic, guint8 version, GBytes *wrapped, const char *refusal, GError **error);
/* The format version of bytes that fl_unwrap_with_checksum() has accepted. */
static inline guint8
fl_get_wrapped_version (const char *magic, GBytes *wrapped)
{
  FlReader reader = fl_reader_start (wrapped, strlen (magic) + 1);

  return fl_reader_u8 (&reader);
}
