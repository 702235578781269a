#include "fl-agi-directories.h"

#include "fl-binary.h"
#include "fl-file-table.h"

enum
{
  MAX_V2_VOLUMES = 5,
  ENTRY_SIZE = 3,
  ABSENT = 0xFF, /* each byte of the entry for a resource that the game lacks */
};

struct _FlDirectories
{
  char *v3_prefix;
  GByteArray *entries[FL_N_VOLUME_KINDS];
  gboolean needs_writing[FL_N_VOLUME_KINDS];
};

const char *const fl_directory_names[FL_N_VOLUME_KINDS] = { "LOGDIR", "PICDIR", "VIEWDIR",
                                                            "SNDDIR" };

FlDirectories *
fl_directories_new (const char *v3_prefix)
{
  FlDirectories *self = g_new (FlDirectories, 1);

  self->v3_prefix = g_strdup (v3_prefix);
  for (int kind = 0; kind < FL_N_VOLUME_KINDS; kind++)
    {
      self->entries[kind] = g_byte_array_new ();
      self->needs_writing[kind] = TRUE;
    }
  return self;
}

void
fl_directories_free (FlDirectories *self)
{
  for (int kind = 0; kind < FL_N_VOLUME_KINDS; kind++)
    g_byte_array_unref (self->entries[kind]);
  g_free (self->v3_prefix);
  g_free (self);
}

static char *
name_file (const FlDirectories *self, FlResourceKind kind)
{
  return self->v3_prefix != NULL ? g_strconcat (self->v3_prefix, "DIR", NULL)
                                 : g_strdup (fl_directory_names[kind]);
}

/* The file begins with where each section starts. */
static void
read_v3_section (GByteArray *entries, GBytes *file, FlResourceKind kind)
{
  FlReader starts = fl_reader_start (file, sizeof (guint16) * kind);
  const gsize start = fl_reader_u16 (&starts);
  const gsize next = kind + 1 < FL_N_VOLUME_KINDS ? fl_reader_u16 (&starts) : starts.size;
  const gsize end = MIN (next, starts.size);

  if (start < end)
    g_byte_array_append (entries, starts.data + start, end - start);
}

FlDirectories *
fl_directories_read (GHashTable *files, const char *v3_prefix)
{
  FlDirectories *self = fl_directories_new (v3_prefix);

  for (int kind = 0; kind < FL_N_VOLUME_KINDS; kind++)
    {
      g_autofree char *name = name_file (self, kind);
      GBytes *file = fl_file_table_find (files, name);

      self->needs_writing[kind] = FALSE;
      if (file != NULL && v3_prefix != NULL)
        read_v3_section (self->entries[kind], file, kind);
      else if (file != NULL)
        fl_append_bytes (self->entries[kind], file);
    }
  return self;
}

FlDirectoryEntry
fl_directories_get (const FlDirectories *self, FlResourceKind kind, guint8 number)
{
  const guint8 *bytes;
  FlDirectoryEntry entry;

  if (self->entries[kind]->len < (number + 1U) * ENTRY_SIZE)
    return (FlDirectoryEntry){ .is_present = FALSE };
  bytes = &self->entries[kind]->data[number * ENTRY_SIZE];
  entry.volume = bytes[0] >> 4;
  entry.offset = (bytes[0] & 0xF) << 16 | bytes[1] << 8 | bytes[2];
  /* AGI v2 looks only at the volume. */
  entry.is_present = entry.volume != ABSENT >> 4 ||
                     (self->v3_prefix != NULL && entry.offset != FL_MAX_VOLUME_SIZE);
  return entry;
}

void
fl_directories_set (FlDirectories *self, FlResourceKind kind, guint8 number, FlDirectoryEntry entry)
{
  GByteArray *entries = self->entries[kind];
  guint8 *bytes;

  while (entries->len < (number + 1U) * ENTRY_SIZE)
    fl_append_u8 (entries, ABSENT);
  bytes = &entries->data[number * ENTRY_SIZE];
  if (entry.is_present)
    {
      bytes[0] = entry.volume << 4 | entry.offset >> 16;
      bytes[1] = entry.offset >> 8;
      bytes[2] = entry.offset;
    }
  else
    memset (bytes, ABSENT, ENTRY_SIZE);
  self->needs_writing[kind] = TRUE;
}

static void
write_v3_file (const FlDirectories *self, GHashTable *files)
{
  g_autofree char *name = name_file (self, FL_RESOURCE_LOGIC);
  g_autoptr (GByteArray) file = g_byte_array_new ();

  fl_append_zeros (file, sizeof (guint16) * FL_N_VOLUME_KINDS);
  for (int kind = 0; kind < FL_N_VOLUME_KINDS; kind++)
    {
      fl_patch_u16 (file, sizeof (guint16) * kind, file->len);
      g_byte_array_append (file, self->entries[kind]->data, self->entries[kind]->len);
    }
  fl_file_table_put (files, name, file);
}

void
fl_directories_write (const FlDirectories *self, GHashTable *files)
{
  if (self->v3_prefix != NULL)
    {
      write_v3_file (self, files);
      return;
    }
  for (int kind = 0; kind < FL_N_VOLUME_KINDS; kind++)
    if (self->needs_writing[kind])
      fl_file_table_put (files, fl_directory_names[kind], self->entries[kind]);
}

char *
fl_directories_name_volume (const FlDirectories *self, guint number)
{
  return g_strdup_printf ("%sVOL.%u", self->v3_prefix != NULL ? self->v3_prefix : "", number);
}

guint
fl_agi_get_volume_limit (const FlGame *game)
{
  return fl_game_get_v3_prefix (game) != NULL ? FL_MAX_VOLUMES : MAX_V2_VOLUMES;
}
