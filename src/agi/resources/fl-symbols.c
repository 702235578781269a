#include "fl-symbols.h"

#include "fl-binary.h"

/* The offsets of four voices, the end mark that they share, and a signature. */
static const char sound_header[] = "\x08\0\x08\0\x08\0\x08\0\xFF\xFF"
                                   "Footline symbols";

enum
{
  BYTES_PER_SOUND = FL_MAX_RESOURCE_SIZE - sizeof sound_header,
};

FlSymbols *
fl_symbols_new (void)
{
  FlSymbols *self = g_new0 (FlSymbols, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (FlSymbol));
  self->strings = g_string_chunk_new (1024);
  return self;
}

void
fl_symbols_free (FlSymbols *self)
{
  g_array_unref (self->entries);
  g_string_chunk_free (self->strings);
  g_free (self);
}

void
fl_symbols_add (FlSymbols *self, FlSymbol symbol)
{
  g_return_if_fail (symbol.id != NULL && symbol.name != NULL);

  symbol.id = g_string_chunk_insert (self->strings, symbol.id);
  symbol.name = g_string_chunk_insert (self->strings, symbol.name);
  g_array_append_val (self->entries, symbol);
}

FlSymbols *
fl_symbols_copy_for_room (const FlSymbols *self, guint8 room)
{
  FlSymbols *copy = fl_symbols_new ();

  g_return_val_if_fail (self != NULL, NULL);

  copy->project_id = self->project_id;
  copy->first_flag = self->first_flag;
  copy->first_variable = self->first_variable;
  copy->unread_flag = self->unread_flag;
  for (guint i = 0; i < self->entries->len; i++)
    if (fl_symbols_get (self, i)->scope == 0 || fl_symbols_get (self, i)->scope == room)
      fl_symbols_add (copy, *fl_symbols_get (self, i));
  return copy;
}

GBytes *
fl_symbols_encode (const FlSymbols *self)
{
  GByteArray *out = g_byte_array_new ();

  g_return_val_if_fail (self != NULL, NULL);

  fl_append_u32 (out, self->project_id);
  fl_append_u8 (out, self->first_flag);
  fl_append_u8 (out, self->first_variable);
  fl_append_u8 (out, self->unread_flag);
  for (guint i = 0; i < self->entries->len; i++)
    {
      const FlSymbol *symbol = fl_symbols_get (self, i);
      const guint8 numbers[] = { symbol->kind, symbol->purpose, symbol->number, symbol->scope };

      g_byte_array_append (out, numbers, sizeof numbers);
      fl_append_text (out, symbol->id);
      fl_append_text (out, symbol->name);
    }
  return g_byte_array_free_to_bytes (out);
}

static const char *
read_text (FlReader *reader)
{
  const gsize start = reader->at;

  while (fl_reader_u8 (reader) != '\0')
    continue;
  return (const char *) reader->data + start;
}

FlSymbols *
fl_symbols_decode (GBytes *bytes)
{
  g_autoptr (FlSymbols) self = fl_symbols_new ();
  FlReader reader = fl_reader_start (bytes, 0);

  self->project_id = fl_reader_u32 (&reader);
  self->first_flag = fl_reader_u8 (&reader);
  self->first_variable = fl_reader_u8 (&reader);
  self->unread_flag = fl_reader_u8 (&reader);
  while (reader.at < reader.size)
    {
      FlSymbol symbol;

      symbol.kind = fl_reader_u8 (&reader);
      symbol.purpose = fl_reader_u8 (&reader);
      symbol.number = fl_reader_u8 (&reader);
      symbol.scope = fl_reader_u8 (&reader);
      symbol.id = read_text (&reader);
      symbol.name = read_text (&reader);
      if (reader.overrun || symbol.kind >= FL_N_SYMBOL_KINDS || symbol.purpose >= FL_N_PURPOSES ||
          !g_utf8_validate (symbol.name, -1, NULL))
        return NULL;
      fl_symbols_add (self, symbol);
    }
  return reader.overrun ? NULL : g_steal_pointer (&self);
}

/* Borrows that sound, or returns NULL unless it carries symbols. */
static GBytes *
get_carrier (const FlGame *game, int number)
{
  GBytes *sound = fl_game_get_resource (game, FL_RESOURCE_SOUND, number);

  return sound != NULL && g_bytes_get_size (sound) >= sizeof sound_header &&
                 memcmp (g_bytes_get_data (sound, NULL), sound_header, sizeof sound_header) == 0
             ? sound
             : NULL;
}

void
fl_game_set_symbols (FlGame *self, GBytes *encoded)
{
  const guint8 *data;
  gsize size, at = 0;

  g_return_if_fail (encoded != NULL);

  data = g_bytes_get_data (encoded, &size);
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      g_autoptr (GBytes) sound = NULL;

      if (fl_game_get_resource (self, FL_RESOURCE_SOUND, number) != NULL &&
          get_carrier (self, number) == NULL)
        continue;
      if (at < size)
        {
          GByteArray *out = g_byte_array_new ();

          g_byte_array_append (out, (const guint8 *) sound_header, sizeof sound_header);
          g_byte_array_append (out, data + at, MIN (size - at, BYTES_PER_SOUND));
          sound = g_byte_array_free_to_bytes (out);
          at += BYTES_PER_SOUND;
        }
      fl_game_set_resource (self, FL_RESOURCE_SOUND, number, sound);
    }
}

gboolean
fl_game_sound_carries_symbols (const FlGame *self, guint8 number)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return get_carrier (self, number) != NULL;
}

FlSymbols *
fl_game_dup_symbols (const FlGame *self)
{
  GByteArray *all = g_byte_array_new ();
  g_autoptr (GBytes) encoded = NULL;
  GBytes *sound;

  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if ((sound = get_carrier (self, number)) != NULL)
      g_byte_array_append (all,
                           (const guint8 *) g_bytes_get_data (sound, NULL) + sizeof sound_header,
                           g_bytes_get_size (sound) - sizeof sound_header);
  encoded = g_byte_array_free_to_bytes (all);
  return fl_symbols_decode (encoded);
}
