#include "fl-agi-patch.h"

#include <glib/gi18n-lib.h>

#include "fl-agi-files.h"
#include "fl-agi-record.h"
#include "fl-binary.h"
#include "fl-error.h"

typedef struct
{
  GHashTable *files;
  const FlGame *before, *after;
  const char *v3_prefix; /* NULL for v2 */
  guint volume;          /* the one that grows */
  gboolean is_interim;
} Patch;

gboolean
fl_agi_is_volume (const char *name)
{
  return g_regex_match_simple ("VOL\\.[0-9]+$", name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* The contents of the file @name, whatever its letter case; empty if there is no such file. */
static GByteArray *
copy_file (GHashTable *files, const char *name)
{
  GBytes *bytes = g_hash_table_lookup (files, fl_files_spell (files, name));
  GByteArray *copy = g_byte_array_new ();

  if (bytes != NULL)
    fl_append_bytes (copy, bytes);
  return copy;
}

static void
put_file (GHashTable *files, const char *name, const GByteArray *contents)
{
  g_hash_table_insert (files, g_strdup (fl_files_spell (files, name)),
                       g_bytes_new (contents->data, contents->len));
}

static gboolean
is_same (GBytes *a, GBytes *b)
{
  return a == b || (a != NULL && b != NULL && g_bytes_equal (a, b));
}

static gboolean
differs (const FlGame *a, const FlGame *b, FlResourceKind kind, guint8 number)
{
  return !is_same (fl_game_get_resource (a, kind, number), fl_game_get_resource (b, kind, number));
}

/* Takes as much of the volume in the interim as in the end, so that one directory serves both. */
static void
append_resource (const Patch *self, GBytes *before, GBytes *after, GByteArray *volume)
{
  GBytes *resource = self->is_interim && before != NULL ? before : after;
  g_autoptr (GBytes) record = fl_record_encode (resource, self->v3_prefix != NULL);
  const gsize size = MAX (before != NULL ? g_bytes_get_size (before) : 0, g_bytes_get_size (after));

  fl_record_append (record, volume, self->volume);
  fl_append_zeros (volume, size - g_bytes_get_size (resource));
}

/* Returns FALSE if the volume has no room. */
static gboolean
patch_directory (const Patch *self, FlResourceKind kind, GByteArray *directory, GByteArray *volume)
{
  for (guint number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      GBytes *resource = fl_game_get_resource (self->after, kind, number);
      guint8 entry[FL_DIRECTORY_ENTRY_SIZE] = { 0xFF, 0xFF, 0xFF };

      if (!differs (self->before, self->after, kind, number))
        continue;
      if (resource != NULL)
        {
          const guint start = volume->len;

          append_resource (self, fl_game_get_resource (self->before, kind, number), resource,
                           volume);
          if (volume->len >= FL_MAX_VOLUME_SIZE)
            return FALSE;
          fl_record_write_entry (entry, self->volume, start);
        }
      while (directory->len < (number + 1) * sizeof entry)
        fl_append_u8 (directory, 0xFF);
      memcpy (directory->data + number * sizeof entry, entry, sizeof entry);
    }
  return TRUE;
}

static gboolean
patch_v2_directories (const Patch *self, GByteArray *volume)
{
  for (int kind = 0; kind < FL_N_VOLUME_KINDS; kind++)
    {
      g_autoptr (GByteArray) directory = copy_file (self->files, fl_directory_names[kind]);

      if (!patch_directory (self, kind, directory, volume))
        return FALSE;
      if (directory->len > 0)
        put_file (self->files, fl_directory_names[kind], directory);
    }
  return TRUE;
}

/* The four directories share a file, which begins with where each of them starts. */
static gboolean
patch_v3_directory (const Patch *self, GByteArray *volume)
{
  g_autofree char *name = g_strconcat (self->v3_prefix, "DIR", NULL);
  g_autoptr (GByteArray) old = copy_file (self->files, name), combined = g_byte_array_new ();
  FlReader starts = { .data = old->data, .size = old->len };
  guint end = fl_reader_u16 (&starts);

  fl_append_zeros (combined, sizeof (guint16) * FL_N_VOLUME_KINDS);
  for (int kind = 0; kind < FL_N_VOLUME_KINDS; kind++)
    {
      g_autoptr (GByteArray) directory = g_byte_array_new ();
      const guint start = end;

      end = kind + 1 < FL_N_VOLUME_KINDS ? fl_reader_u16 (&starts) : old->len;
      if (start < MIN (end, old->len))
        g_byte_array_append (directory, old->data + start, MIN (end, old->len) - start);
      if (!patch_directory (self, kind, directory, volume))
        return FALSE;
      fl_patch_u16 (combined, sizeof (guint16) * kind, combined->len);
      g_byte_array_append (combined, directory->data, directory->len);
    }
  put_file (self->files, name, combined);
  return TRUE;
}

/* A resource that was cut short at a volume's end would take in what follows it. */
static gboolean
is_exact (const Patch *self)
{
  g_autoptr (FlGame) result = fl_agi_files_decode (self->files, NULL);

  for (int kind = 0; result != NULL && kind < FL_N_VOLUME_KINDS; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      if (differs (result, self->after, kind, number))
        return FALSE;
  return result != NULL;
}

static gboolean
try_volume (const Patch *self)
{
  g_autofree char *name =
      g_strdup_printf ("%sVOL.%u", self->v3_prefix != NULL ? self->v3_prefix : "", self->volume);
  g_autoptr (GByteArray) volume = copy_file (self->files, name);

  if (!(self->v3_prefix != NULL ? patch_v3_directory : patch_v2_directories) (self, volume))
    return FALSE;
  put_file (self->files, name, volume);
  return self->is_interim || is_exact (self);
}

gboolean
fl_agi_files_patch (GHashTable *files, const FlGame *game, GHashTable **interim, GError **error)
{
  g_autoptr (FlGame) before = fl_agi_files_decode (files, error);
  const char *v3_prefix = before != NULL ? fl_game_get_v3_prefix (before) : NULL;

  if (before == NULL)
    return FALSE;
  for (guint volume = 0; volume < (v3_prefix != NULL ? FL_N_V3_VOLUMES : FL_N_V2_VOLUMES); volume++)
    {
      g_autoptr (GHashTable) trial = fl_files_copy (files);

      if (try_volume (&(Patch){ trial, before, game, v3_prefix, volume, FALSE }))
        {
          *interim = fl_files_copy (files);
          try_volume (&(Patch){ *interim, before, game, v3_prefix, volume, TRUE });
          fl_files_add_all (files, trial);
          return TRUE;
        }
    }
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
               _ ("The game’s volumes are full; export it to an empty folder, which packs them"));
  return FALSE;
}
