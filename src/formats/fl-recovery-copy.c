#include "fl-recovery-copy.h"

#include "fl-document.h"
#include "fl-file.h"
#include "fl-project-file.h"

#define ARCHIVE_FILE "archive"
#define ARCHIVE_TYPE "a{say}"
#define WORK "work"
#define BASE "base"
#define BASE_ETAG_FILE BASE "/etag"

enum
{
  MAX_FILES_PER_WRITE = 32, /* of the work; more cost less as a new archive */
};

struct _FlRecoveryCopy
{
  char *path;
  GHashTable *archived;  /* by their names in a project; NULL until it is written */
  GHashTable *written;   /* the folder's other files, but for photographs */
  const FlProject *base; /* nullable */
  FlFolderChange base_files;
};

FlRecoveryCopy *
fl_recovery_copy_new (const char *path)
{
  FlRecoveryCopy *self = g_new0 (FlRecoveryCopy, 1);

  self->path = g_strdup (path);
  self->written = fl_file_table_new ();
  self->base_files = fl_folder_change_new ();
  return self;
}

void
fl_recovery_copy_free (FlRecoveryCopy *self)
{
  g_free (self->path);
  g_clear_pointer (&self->archived, g_hash_table_unref);
  g_hash_table_unref (self->written);
  fl_node_unref (self->base);
  fl_folder_change_clear (&self->base_files);
  g_free (self);
}

/* Where @version keeps its own copy of the project's file @name. */
static char *
dup_own_name (const char *version, const char *name)
{
  g_autofree char *escaped = g_uri_escape_string (name, NULL, FALSE);

  return g_strconcat (version, "/", escaped, NULL);
}

static void
add_to_archive (gpointer name, gpointer bytes, gpointer builder)
{
  g_variant_builder_add (builder, "{s@ay}", name,
                         g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE));
}

static GBytes *
encode_archive (GHashTable *files)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (ARCHIVE_TYPE));
  g_autoptr (GVariant) archive = NULL;

  g_hash_table_foreach (files, add_to_archive, &builder);
  archive = g_variant_ref_sink (g_variant_builder_end (&builder));
  return g_variant_get_data_as_bytes (archive);
}

/* Adds to @to what @version has in @files that is not @archived. */
static void
add_differences (const FlFolderChange *to,
                 const char *version,
                 const FlFolderChange *files,
                 GHashTable *archived)
{
  g_autoptr (GHashTable) changed = fl_file_table_copy (files->files);
  GHashTableIter iter;
  gpointer name, value;

  fl_file_table_remove_equal (changed, archived);
  g_hash_table_iter_init (&iter, changed);
  while (g_hash_table_iter_next (&iter, &name, &value))
    g_hash_table_insert (to->files, dup_own_name (version, name), g_bytes_ref (value));
  /* A room adopts logic that lies beside it, so logic that was removed has to be hidden. */
  g_hash_table_iter_init (&iter, archived);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    if (g_str_has_suffix (name, FL_LOGIC_SUFFIX) && !g_hash_table_contains (files->files, name))
      g_hash_table_insert (to->files, dup_own_name (version, name), g_bytes_new (NULL, 0));
  g_hash_table_iter_init (&iter, files->images);
  while (g_hash_table_iter_next (&iter, &name, &value))
    g_hash_table_insert (to->images, g_strdup (name), fl_stored_image_ref (value));
}

static gboolean
needs_new_archive (const FlRecoveryCopy *self, FlFolder *folder, const FlFolderChange *work)
{
  g_auto (FlFolderChange) change = fl_folder_change_new ();

  if (self->archived == NULL || !fl_folder_has (folder, ARCHIVE_FILE))
    return TRUE;
  add_differences (&change, WORK, work, self->archived);
  fl_file_table_remove_equal (change.files, self->written);
  return g_hash_table_size (change.files) > MAX_FILES_PER_WRITE;
}

/* Marks for removal what @subfolder has but @change lacks. */
static void
remove_others (const FlRecoveryCopy *self, const char *subfolder, const FlFolderChange *change)
{
  g_autofree char *path = g_build_filename (self->path, subfolder, NULL);
  g_autoptr (GPtrArray) leaves = fl_file_list_folder (path, NULL);

  for (guint i = 0; leaves != NULL && i < leaves->len; i++)
    {
      g_autofree char *name = g_strconcat (subfolder, "/", leaves->pdata[i], NULL);

      if (!g_hash_table_contains (change->files, name) &&
          !g_hash_table_contains (change->images, name))
        g_hash_table_insert (change->files, g_steal_pointer (&name), NULL);
    }
}

/* A base that cannot be printed loses no work: saving asks before it replaces other changes. */
static void
set_base (FlRecoveryCopy *self, const FlProject *base, FlSaveCache *cache)
{
  if (base == self->base)
    return;
  fl_folder_change_clear (&self->base_files);
  self->base_files = fl_folder_change_new ();
  if (base != NULL &&
      !fl_document_write_cached (base, FL_PROJECT_FILE, &self->base_files, cache, NULL))
    base = NULL;
  fl_node_set (&self->base, base);
}

static gboolean
write_files (FlRecoveryCopy *self,
             FlFolder *folder,
             const FlFolderChange *work,
             const char *etag,
             GError **error)
{
  const gboolean is_new = needs_new_archive (self, folder, work);
  g_autoptr (GHashTable) archived = g_hash_table_ref (is_new ? work->files : self->archived);
  g_autoptr (GHashTable) written = g_steal_pointer (&self->written);
  g_auto (FlFolderChange) change = fl_folder_change_new ();

  change.links_images = TRUE;
  if (self->base != NULL)
    {
      add_differences (&change, BASE, &self->base_files, archived);
      g_hash_table_insert (change.files, g_strdup (BASE_ETAG_FILE),
                           g_bytes_new (etag, strlen (etag)));
    }
  add_differences (&change, WORK, work, archived);
  self->written = fl_file_table_copy (change.files);
  remove_others (self, BASE, &change);
  remove_others (self, WORK, &change);
  remove_others (self, fl_document_kind_find (&fl_room_type)->folder, &change);
  if (is_new)
    g_hash_table_insert (change.files, g_strdup (ARCHIVE_FILE), encode_archive (archived));
  else
    fl_file_table_remove_equal (change.files, written);

  /* After a failure, nothing is known of the folder. */
  g_clear_pointer (&self->archived, g_hash_table_unref);
  if (fl_folder_apply (folder, &change, error))
    self->archived = g_steal_pointer (&archived);
  return self->archived != NULL;
}

gboolean
fl_recovery_copy_write (FlRecoveryCopy *self,
                        const FlProject *work,
                        const FlProject *base,
                        const char *etag,
                        FlSaveCache *cache,
                        GError **error)
{
  g_auto (FlFolderChange) files = fl_folder_change_new ();
  g_autoptr (FlFolder) folder = NULL;

  g_return_val_if_fail (self != NULL && work != NULL && (base == NULL || etag != NULL), FALSE);

  /* The base goes first, while the cache still has its rooms in place of the edited ones. */
  set_base (self, base, cache);
  if (!fl_document_write_cached (work, FL_PROJECT_FILE, &files, cache, error))
    {
      fl_error_prefix_path (self->path, error);
      return FALSE;
    }
  folder = fl_folder_open_to_write (self->path, error);
  return folder != NULL && write_files (self, folder, &files, etag, error);
}

typedef struct
{
  FlFolder *folder;
  const char *version;
  GVariant *archive;
} Source;

static GBytes *
read_file (gpointer data, const char *name, GError **error)
{
  const Source *source = data;
  g_autofree char *own = dup_own_name (source->version, name);
  g_autoptr (GVariant) archived = fl_folder_has (source->folder, own)
                                      ? NULL
                                      : g_variant_lookup_value (source->archive, name, NULL);

  /* A copy, so that an image does not keep the whole archive in memory. */
  return archived != NULL
             ? g_bytes_new (g_variant_get_data (archived), g_variant_get_size (archived))
             : fl_folder_read (source->folder, own, error);
}

static FlStoredImage *
open_image (gpointer data, const char *name, const char *id, GError **error)
{
  return fl_folder_open_image (((const Source *) data)->folder, name, id, error);
}

static FlProject *
read_version (const FlRecoveryCopy *self, FlFolder *folder, const char *version, GError **error)
{
  g_autoptr (GBytes) bytes = fl_folder_read_limited (folder, ARCHIVE_FILE, G_MAXSSIZE, error);
  g_autoptr (GHashTable) files = fl_file_table_new ();
  g_autoptr (GVariant) archive = NULL;
  Source source = { folder, version, NULL };
  FlDocumentReader reader = { read_file, &source, self->path, files, .open_image = open_image };

  if (bytes == NULL)
    return NULL;
  source.archive = archive =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (ARCHIVE_TYPE), bytes, FALSE));
  return fl_document_read (&reader, FL_PROJECT_FILE, &fl_project_type, error);
}

FlProject *
fl_recovery_copy_read (FlRecoveryCopy *self, GError **error)
{
  g_autoptr (FlFolder) folder = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  folder = fl_folder_open (self->path, error);
  if (folder == NULL)
    return NULL;
  /* Version 1 wrote an ordinary project. */
  return fl_folder_has (folder, ARCHIVE_FILE) ? read_version (self, folder, WORK, error)
                                              : fl_project_load (self->path, error);
}

FlProject *
fl_recovery_copy_read_base (FlRecoveryCopy *self, const char *etag)
{
  g_autoptr (FlFolder) folder = NULL;
  g_autoptr (GBytes) wanted = NULL, kept = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  folder = etag != NULL ? fl_folder_open (self->path, NULL) : NULL;
  kept = folder != NULL ? fl_folder_read (folder, BASE_ETAG_FILE, NULL) : NULL;
  if (kept == NULL)
    return NULL;
  wanted = g_bytes_new (etag, strlen (etag));
  return g_bytes_equal (kept, wanted) ? read_version (self, folder, BASE, NULL) : NULL;
}
