#include "fl-document.h"
#include "fl-project-file.h"

#include <sys/stat.h>

/* Stamps are added up, so that the order of a folder's listing does not matter. */
static guint64
stamp_file (const char *path)
{
  g_autofree char *facts = NULL, *hash = NULL;
  struct stat status;

  if (stat (path, &status) != 0)
    return 0;
  facts = g_strdup_printf ("%s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT ".%ld", path,
                           (gint64) status.st_size, (gint64) status.st_mtim.tv_sec,
                           status.st_mtim.tv_nsec);
  hash = g_compute_checksum_for_string (G_CHECKSUM_SHA1, facts, -1);
  hash[2 * sizeof (guint64)] = '\0';
  return g_ascii_strtoull (hash, NULL, 16);
}

static guint64
stamp_documents (const char *project, const FlNodeType *type)
{
  const FlDocumentKind *kind = fl_document_kind_find (type);
  g_autofree char *folder = g_build_filename (project, kind->folder, NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;
  guint64 stamp = 0;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (*name != '.' &&
        (g_str_has_suffix (name, kind->suffix) || g_str_has_suffix (name, FL_LOGIC_SUFFIX)))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        stamp += stamp_file (path);
      }
  return stamp;
}

char *
fl_project_take_stamp (const char *path)
{
  const guint64 stamp = !g_file_test (path, G_FILE_TEST_IS_DIR)
                            ? stamp_file (path)
                            : stamp_documents (path, &fl_project_type) +
                                  stamp_documents (path, &fl_room_type) +
                                  stamp_documents (path, &fl_sprite_type);

  return g_strdup_printf ("%" G_GINT64_MODIFIER "x", stamp);
}
