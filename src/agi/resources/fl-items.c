#include "fl-items.h"

#include <glib/gi18n-lib.h>

#include "fl-binary.h"
#include "fl-error.h"

enum
{
  HEADER_SIZE = 3, /* the offsets of names count from its end */
  ENTRY_SIZE = 3,
};

static void
clear_entry (gpointer entry)
{
  g_free (((FlItemEntry *) entry)->name);
}

FlItems *
fl_items_new (guint8 last_actor)
{
  FlItems *self = g_new (FlItems, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (FlItemEntry));
  g_array_set_clear_func (self->entries, clear_entry);
  self->last_actor = last_actor;
  return self;
}

void
fl_items_free (FlItems *self)
{
  g_array_unref (self->entries);
  g_free (self);
}

void
fl_items_add (FlItems *self, const char *name, guint8 room)
{
  FlItemEntry entry = { g_strdup (name), room };

  g_return_if_fail (self != NULL);

  g_array_append_val (self->entries, entry);
}

/* Returns NULL if the table does not fit @plain. */
static FlItems *
read_items (GBytes *plain)
{
  FlReader reader = fl_reader_start (plain, 0);
  const guint n_items = fl_reader_u16 (&reader) / ENTRY_SIZE;
  g_autoptr (FlItems) self = fl_items_new (fl_reader_u8 (&reader));

  if (n_items > FL_MAX_ITEMS)
    return NULL;
  for (guint i = 0; i < n_items; i++)
    {
      g_autofree char *name = fl_reader_dup_text (&reader, HEADER_SIZE + fl_reader_u16 (&reader));

      fl_items_add (self, name != NULL ? name : "?", fl_reader_u8 (&reader));
    }
  return reader.overrun ? NULL : g_steal_pointer (&self);
}

FlItems *
fl_items_decode (GBytes *resource, GError **error)
{
  g_autoptr (GBytes) deciphered = NULL;
  FlItems *self;

  if (!fl_check_resource_size (resource, error))
    return NULL;
  /* Nothing marks the cipher, but with the wrong guess the table's size is absurd. */
  deciphered = fl_apply_cipher (resource, 0);
  self = read_items (deciphered);
  if (self == NULL)
    self = read_items (resource);
  if (self == NULL)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("The list of items is damaged"));
  return self;
}

GBytes *
fl_items_encode (const FlItems *self, GError **error)
{
  g_autoptr (GBytes) plain = NULL;
  GByteArray *out;

  g_return_val_if_fail (self != NULL, NULL);

  if (self->entries->len > FL_MAX_ITEMS)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("There are %u items, and the limit is %d"),
                   self->entries->len, FL_MAX_ITEMS);
      return NULL;
    }
  out = g_byte_array_new ();
  fl_append_u16 (out, ENTRY_SIZE * self->entries->len);
  fl_append_u8 (out, self->last_actor);
  fl_append_zeros (out, ENTRY_SIZE * self->entries->len);
  for (guint i = 0; i < self->entries->len; i++)
    {
      const FlItemEntry *entry = &g_array_index (self->entries, FlItemEntry, i);
      const guint at = HEADER_SIZE + ENTRY_SIZE * i;

      fl_patch_u16 (out, at, out->len - HEADER_SIZE);
      out->data[at + sizeof (guint16)] = entry->room;
      fl_append_text (out, entry->name);
    }
  plain = fl_finish_resource (out, error);
  return plain != NULL ? fl_apply_cipher (plain, 0) : NULL;
}
