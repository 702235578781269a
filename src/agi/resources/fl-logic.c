#include "fl-logic.h"

#include <glib/gi18n-lib.h>

#include "fl-binary.h"
#include "fl-error.h"

FlLogic *
fl_logic_new (GBytes *code)
{
  FlLogic *self = g_new (FlLogic, 1);

  self->code = g_bytes_ref (code);
  self->messages = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
fl_logic_free (FlLogic *self)
{
  g_bytes_unref (self->code);
  g_ptr_array_unref (self->messages);
  g_free (self);
}

const char *
fl_logic_get_message (const FlLogic *self, guint number)
{
  g_return_val_if_fail (self != NULL, NULL);
  return number >= 1 && number <= self->messages->len ? self->messages->pdata[number - 1] : NULL;
}

/* Leaves @reader on the message table, from whose start the table's offsets count. */
static guint
read_message_count (FlReader *reader)
{
  guint code_size = fl_reader_u16 (reader);

  reader->at += code_size;
  return fl_reader_u8 (reader);
}

GBytes *
fl_logic_toggle_cipher (GBytes *resource)
{
  FlReader reader = fl_reader_start (resource, 0);
  guint n_messages = read_message_count (&reader);

  return fl_apply_cipher (resource, reader.at + sizeof (guint16) * (1 + n_messages));
}

FlLogic *
fl_logic_decode (GBytes *resource, GError **error)
{
  g_autoptr (GBytes) plain = fl_logic_toggle_cipher (resource);
  FlReader reader = fl_reader_start (plain, 0);
  const guint n_messages = read_message_count (&reader);
  const gsize table = reader.at;
  g_autoptr (GBytes) code = NULL;
  FlLogic *self;

  if (!fl_check_resource_size (resource, error))
    return NULL;
  if (reader.overrun)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("Its code is cut short"));
      return NULL;
    }
  code = g_bytes_new_from_bytes (resource, sizeof (guint16), table - 1 - sizeof (guint16));
  self = fl_logic_new (code);
  /* Tools disagree about the end of the text, so the terminators are trusted instead. */
  reader.at += sizeof (guint16);
  for (guint i = 0; i < n_messages; i++)
    {
      guint offset = fl_reader_u16 (&reader);

      g_ptr_array_add (self->messages,
                       offset != 0 ? fl_reader_dup_text (&reader, table + offset) : NULL);
    }
  return self;
}

GBytes *
fl_logic_encode (const FlLogic *self, GError **error)
{
  g_autoptr (GBytes) plain = NULL;
  GByteArray *out;
  guint table;

  g_return_val_if_fail (self != NULL, NULL);

  if (self->messages->len > FL_MAX_MESSAGES)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("It has %u messages, and the limit is %d"),
                   self->messages->len, FL_MAX_MESSAGES);
      return NULL;
    }
  out = g_byte_array_new ();
  fl_append_u16 (out, g_bytes_get_size (self->code));
  fl_append_bytes (out, self->code);
  fl_append_u8 (out, self->messages->len);
  table = out->len;
  fl_append_zeros (out, sizeof (guint16) * (1 + self->messages->len));
  for (guint number = 1; number <= self->messages->len; number++)
    if (fl_logic_get_message (self, number) != NULL)
      {
        fl_patch_u16 (out, table + sizeof (guint16) * number, out->len - table);
        fl_append_text (out, fl_logic_get_message (self, number));
      }
  fl_patch_u16 (out, table, out->len - table);
  plain = fl_finish_resource (out, error);
  return plain != NULL ? fl_logic_toggle_cipher (plain) : NULL;
}
