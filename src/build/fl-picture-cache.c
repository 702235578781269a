#include "fl-picture-cache.h"

#include <glib/gstdio.h>
#include <utime.h>

#include "fl-binary.h"
#include "fl-file.h"

#define MAGIC "FLPICTURE"
#define SUFFIX ".encoded"

enum
{
  ENTRY_VERSION = 2,           /* those of version 1 may have lines that are too long */
  MAX_AGE = 30 * 24 * 60 * 60, /* seconds */
  PRIVATE_FOLDER = 0700,
};

char *
fl_picture_cache_dup_folder (void)
{
  return g_build_filename (g_get_user_cache_dir (), "footline", "pictures", NULL);
}

static char *
dup_entry_path (const char *folder,
                const FlPlanes *planes,
                const FlRules *rules,
                FlEffort effort,
                GBytes *original)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  const guint8 settings[] = { ENTRY_VERSION, rules->id, effort, original != NULL };
  g_autofree char *name = NULL;

  g_checksum_update (checksum, (const guchar *) FL_VERSION, sizeof FL_VERSION);
  g_checksum_update (checksum, settings, sizeof settings);
  g_checksum_update (checksum, (const guchar *) planes, sizeof *planes);
  if (original != NULL)
    g_checksum_update (checksum, g_bytes_get_data (original, NULL), g_bytes_get_size (original));
  name = g_strconcat (g_checksum_get_string (checksum), SUFFIX, NULL);
  return g_build_filename (folder, name, NULL);
}

static GBytes *
read_entry (const char *path)
{
  g_autoptr (GBytes) entry = fl_file_read (path, NULL);

  if (entry == NULL)
    return NULL;
  g_utime (path, NULL);
  return fl_unwrap_with_checksum (MAGIC, ENTRY_VERSION, entry, "", NULL);
}

static void
write_entry (const char *folder, const char *path, GBytes *picture)
{
  g_autoptr (GBytes) entry = fl_wrap_with_checksum (MAGIC, ENTRY_VERSION, picture);

  g_mkdir_with_parents (folder, PRIVATE_FOLDER);
  g_file_set_contents (path, g_bytes_get_data (entry, NULL), g_bytes_get_size (entry), NULL);
}

GBytes *
fl_picture_cache_find (const char *folder,
                       const FlPlanes *planes,
                       const FlRules *rules,
                       FlEffort effort,
                       GBytes *original)
{
  g_autofree char *path = dup_entry_path (folder, planes, rules, effort, original);

  return read_entry (path);
}

GBytes *
fl_picture_cache_encode (const char *folder,
                         const FlPlanes *planes,
                         const FlRules *rules,
                         FlEffort effort,
                         GBytes *original,
                         GCancellable *cancellable,
                         GError **error)
{
  g_autofree char *path = dup_entry_path (folder, planes, rules, effort, original);
  GBytes *picture = read_entry (path);

  if (picture != NULL)
    return picture;
  picture = fl_encode_picture (planes, rules, effort, original, cancellable, error);
  if (picture != NULL)
    write_entry (folder, path, picture);
  return picture;
}

void
fl_picture_cache_prune (const char *folder)
{
  const gint64 oldest = g_get_real_time () / G_USEC_PER_SEC - MAX_AGE;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      GStatBuf status;

      if (g_str_has_suffix (name, SUFFIX) && g_stat (path, &status) == 0 &&
          status.st_mtime < oldest)
        g_unlink (path);
    }
}
