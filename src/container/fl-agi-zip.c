#include "fl-agi-zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>
#include <locale.h>

#include "fl-agi-files.h"
#include "fl-error.h"

enum
{
  BLOCK_SIZE = 64 << 10,
  MAX_TOTAL_SIZE = 128 << 20, /* of what is read, once unpacked */
  MAX_ENTRIES = 65535,
};

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

typedef struct
{
  Archive *archive;
  GHashTable *folders;
  GPtrArray *others;
  gsize total_size;
} Reader;

gboolean
fl_agi_is_zip (const char *path)
{
  g_return_val_if_fail (path != NULL, FALSE);

  return g_regex_match_simple ("\\.ZIP$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0) &&
         g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

static gboolean
fail (const Reader *self, GError **error)
{
  const char *cause = archive_error_string (self->archive);
  g_autofree char *shown = g_utf8_make_valid (cause != NULL ? cause : "?", -1);

  g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("The zip cannot be read (%s)"),
               g_strchomp (shown));
  return FALSE;
}

/* Counts what comes out, since the sizes that a zip states may be false. */
static GBytes *
read_entry (Reader *self, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  g_autofree guint8 *block = g_malloc (BLOCK_SIZE);
  la_ssize_t size;

  while ((size = archive_read_data (self->archive, block, BLOCK_SIZE)) > 0)
    {
      g_byte_array_append (contents, block, size);
      self->total_size += size;
      if (contents->len > FL_MAX_AGI_FILE_SIZE || self->total_size > MAX_TOTAL_SIZE)
        {
          g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
                       _ ("A game’s files may unpack to %d MiB each, and %d MiB in all"),
                       FL_MAX_AGI_FILE_SIZE >> 20, MAX_TOTAL_SIZE >> 20);
          return NULL;
        }
    }
  if (size == 0)
    return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
  fail (self, error);
  return NULL;
}

static gboolean
add_entry (Reader *self, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path), *name = g_path_get_basename (path);
  g_autofree char *shown = g_utf8_make_valid (path, -1);
  GBytes *contents;

  if (!fl_agi_is_loaded_file (name))
    {
      g_ptr_array_add (self->others, g_strdup (path));
      return TRUE;
    }
  contents = read_entry (self, error);
  if (contents == NULL)
    {
      g_prefix_error (error, "%s: ", shown);
      return FALSE;
    }
  if (!g_hash_table_contains (self->folders, folder))
    g_hash_table_insert (self->folders, g_strdup (folder), fl_file_table_new ());
  g_hash_table_insert (g_hash_table_lookup (self->folders, folder), g_steal_pointer (&name),
                       contents);
  return TRUE;
}

static gboolean
read_entries (Reader *self, GError **error)
{
  for (int i = 0; i <= MAX_ENTRIES; i++)
    {
      struct archive_entry *entry;
      const int status = archive_read_next_header (self->archive, &entry);

      if (status == ARCHIVE_EOF)
        return TRUE;
      if (status < ARCHIVE_WARN)
        return fail (self, error);
      if (archive_entry_filetype (entry) == AE_IFREG && archive_entry_pathname (entry) != NULL &&
          !add_entry (self, archive_entry_pathname (entry), error))
        return FALSE;
    }
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("A zip may have %d files at most"), MAX_ENTRIES);
  return FALSE;
}

static gboolean
read_zip (Reader *self, const char *path, GError **error)
{
  /* libarchive gives no name that the thread's locale cannot spell. */
  locale_t utf8 = newlocale (LC_CTYPE_MASK, "C.UTF-8", duplocale (LC_GLOBAL_LOCALE));
  locale_t previous = uselocale (utf8);
  gboolean is_read;

  archive_read_support_format_zip (self->archive);
  if (archive_read_open_filename (self->archive, path, BLOCK_SIZE) == ARCHIVE_OK)
    is_read = read_entries (self, error);
  else
    is_read = fail (self, error);
  uselocale (previous);
  g_clear_pointer (&utf8, freelocale);
  return is_read;
}

GHashTable *
fl_agi_zip_load (const char *path, GPtrArray *others, GError **error)
{
  g_autoptr (Archive) archive = archive_read_new ();
  g_autoptr (GHashTable) folders =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_hash_table_unref);
  Reader self = { archive, folders, others, 0 };

  g_return_val_if_fail (path != NULL && others != NULL, NULL);

  return read_zip (&self, path, error) ? g_steal_pointer (&folders) : NULL;
}
