#include "fl-save-cache.h"

#include "fl-file-table.h"

typedef struct
{
  const FlNode *node;
  const FlRules *rules;
  FlFolderChange files;
} Document;

struct _FlSaveCache
{
  GMutex mutex;          /* for the documents */
  GHashTable *documents; /* of Document, by name */
  FlFolderChange saved;
  GHashTable *etags; /* of the saved files and their folders; nullable */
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
fl_save_cache_new (void)
{
  FlSaveCache *self = g_atomic_rc_box_new0 (FlSaveCache);

  g_mutex_init (&self->mutex);
  self->documents = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, document_free);
  return self;
}

FlSaveCache *
fl_save_cache_ref (FlSaveCache *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
fl_save_cache_forget_saved (FlSaveCache *self)
{
  g_return_if_fail (self != NULL);

  fl_folder_change_clear (&self->saved);
  g_clear_pointer (&self->etags, g_hash_table_unref);
}

static void
finalize (gpointer data)
{
  FlSaveCache *self = data;

  fl_save_cache_forget_saved (self);
  g_hash_table_unref (self->documents);
  g_mutex_clear (&self->mutex);
}

void
fl_save_cache_unref (FlSaveCache *self)
{
  g_atomic_rc_box_release_full (self, finalize);
}

gboolean
fl_save_cache_find_document (FlSaveCache *self,
                             const char *name,
                             const FlNode *node,
                             const FlRules *rules,
                             FlFolderChange *files)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = NULL;
  const Document *document;

  g_return_val_if_fail (self != NULL && name != NULL, FALSE);

  locker = g_mutex_locker_new (&self->mutex);
  document = g_hash_table_lookup (self->documents, name);
  if (document == NULL || (node->type == &fl_room_type && document->rules != rules) ||
      !fl_node_equal (document->node, node))
    return FALSE;
  *files = share_files (&document->files);
  return TRUE;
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
  g_mutex_lock (&self->mutex);
  g_hash_table_insert (self->documents, g_strdup (name), document);
  g_mutex_unlock (&self->mutex);
}

static void
note_etag (FlSaveCache *self, FlFolder *folder, const char *name)
{
  if (!g_hash_table_contains (self->etags, name))
    g_hash_table_insert (self->etags, g_strdup (name), fl_folder_dup_etag (folder, name));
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

  fl_save_cache_forget_saved (self);
  self->saved = share_files (files);
  self->etags = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  names = fl_file_table_list (files->files);
  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *subfolder = g_path_get_dirname (names->pdata[i]);

      note_etag (self, folder, names->pdata[i]);
      note_etag (self, folder, subfolder);
    }
  g_mutex_lock (&self->mutex);
  g_hash_table_foreach_remove (self->documents, is_not_among, files->files);
  g_mutex_unlock (&self->mutex);
}

static gboolean
has_changed (FlFolder *folder, const char *name, const char *etag)
{
  g_autofree char *now = fl_folder_dup_etag (folder, name);

  return now == NULL || g_strcmp0 (now, etag) != 0;
}

const FlFolderChange *
fl_save_cache_find_saved (const FlSaveCache *self, FlFolder *folder)
{
  GHashTableIter iter;
  gpointer name, etag;

  g_return_val_if_fail (self != NULL && folder != NULL, NULL);

  if (self->etags == NULL)
    return NULL;
  g_hash_table_iter_init (&iter, self->etags);
  while (g_hash_table_iter_next (&iter, &name, &etag))
    if (has_changed (folder, name, etag))
      return NULL;
  return &self->saved;
}
