#include "fl-save-cache.h"

#include "fl-files.h"

typedef struct
{
  const FlNode *node;
  const FlRules *rules;
  FlFolderChange files;
} Document;

struct _FlSaveCache
{
  FlSaveImages images;
  GHashTable *documents; /* of Document, by name */
  FlFolderChange saved;
  GHashTable *statuses; /* of struct stat, for the saved files and their folders; nullable */
};

static FlFolderChange
share_files (const FlFolderChange *files)
{
  return (FlFolderChange){ .files = g_hash_table_ref (files->files),
                           .images = g_hash_table_ref (files->images) };
}

static void
document_free (gpointer data)
{
  Document *document = data;

  fl_node_unref (document->node);
  fl_folder_change_clear (&document->files);
  g_free (document);
}

FlSaveCache *
fl_save_cache_new (FlSaveImages images)
{
  FlSaveCache *self = g_atomic_rc_box_new0 (FlSaveCache);

  self->images = images;
  self->documents = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, document_free);
  return self;
}

FlSaveCache *
fl_save_cache_ref (FlSaveCache *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
forget_saved (FlSaveCache *self)
{
  fl_folder_change_clear (&self->saved);
  g_clear_pointer (&self->statuses, g_hash_table_unref);
}

static void
finalize (gpointer data)
{
  FlSaveCache *self = data;

  forget_saved (self);
  g_hash_table_unref (self->documents);
}

void
fl_save_cache_unref (FlSaveCache *self)
{
  g_atomic_rc_box_release_full (self, finalize);
}

FlSaveImages
fl_save_cache_get_images (const FlSaveCache *self)
{
  return self->images;
}

const FlFolderChange *
fl_save_cache_find_document (const FlSaveCache *self,
                             const char *name,
                             const FlNode *node,
                             const FlRules *rules)
{
  const Document *document;

  g_return_val_if_fail (self != NULL && name != NULL, NULL);

  document = g_hash_table_lookup (self->documents, name);
  return document != NULL && document->rules == rules && fl_node_equal (document->node, node)
             ? &document->files
             : NULL;
}

void
fl_save_cache_add_document (FlSaveCache *self,
                            const char *name,
                            const FlNode *node,
                            const FlRules *rules,
                            const FlFolderChange *files)
{
  Document *document;

  g_return_if_fail (self != NULL && name != NULL);

  document = g_new (Document, 1);
  *document = (Document){ fl_node_ref (node), rules, share_files (files) };
  g_hash_table_insert (self->documents, g_strdup (name), document);
}

static void
note_status (FlSaveCache *self, FlFolder *folder, const char *name)
{
  struct stat *status;

  if (g_hash_table_contains (self->statuses, name))
    return;
  status = g_new0 (struct stat, 1);
  fl_folder_stat (folder, name, status);
  g_hash_table_insert (self->statuses, g_strdup (name), status);
}

static gboolean
is_not_among (gpointer name, gpointer document, gpointer files)
{
  return !g_hash_table_contains (files, name);
}

void
fl_save_cache_note_saved (FlSaveCache *self, FlFolder *folder, const FlFolderChange *files)
{
  g_autoptr (GPtrArray) names = NULL;

  g_return_if_fail (self != NULL && folder != NULL);

  forget_saved (self);
  self->saved = share_files (files);
  self->statuses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  names = fl_files_list (files->files);
  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *subfolder = g_path_get_dirname (names->pdata[i]);

      note_status (self, folder, names->pdata[i]);
      note_status (self, folder, subfolder);
    }
  g_hash_table_foreach_remove (self->documents, is_not_among, files->files);
}

/* The time of the last change of status is the one that no program can set back. */
static gboolean
has_changed (gpointer name, gpointer status, gpointer folder)
{
  const struct stat *then = status;
  struct stat now;

  return !fl_folder_stat (folder, name, &now) || now.st_dev != then->st_dev ||
         now.st_ino != then->st_ino || now.st_size != then->st_size ||
         now.st_ctim.tv_sec != then->st_ctim.tv_sec || now.st_ctim.tv_nsec != then->st_ctim.tv_nsec;
}

const FlFolderChange *
fl_save_cache_find_saved (const FlSaveCache *self, FlFolder *folder)
{
  g_return_val_if_fail (self != NULL && folder != NULL, NULL);

  return self->statuses != NULL && g_hash_table_find (self->statuses, has_changed, folder) == NULL
             ? &self->saved
             : NULL;
}
