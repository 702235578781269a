#include "fl-project-file.h"

#include "fl-document.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-folder.h"
#include "fl-projects-resources.h"
#include "fl-references.h"

#include <glib/gi18n.h>

static GBytes *
read_from_folder (gpointer folder, const char *name, GError **error)
{
  return fl_folder_read (folder, name, error);
}

static FlStoredImage *
open_in_folder (gpointer folder, const char *name, const char *id, GError **error)
{
  return fl_folder_open_image (folder, name, id, error);
}

static GBytes *
read_from_resource (gpointer project, const char *name, GError **error)
{
  g_autofree char *path = g_build_path ("/", FL_RESOURCE_PATH, project, name, NULL);

  return g_resource_lookup_data (fl_projects_get_resource (), path, 0, error);
}

static FlProject *
load_built_in (const char *name)
{
  g_autoptr (GHashTable) files = fl_file_table_new ();
  g_autoptr (GError) error = NULL;
  FlDocumentReader reader = { read_from_resource, (gpointer) name, name, .files = files };
  FlProject *project = fl_document_read (&reader, FL_PROJECT_FILE, &fl_project_type, &error);

  g_assert_no_error (error);
  return project;
}

/* Every lone room in a batch needs it, and nodes are made to be shared. */
static FlProject *kept_starter;
static GMutex starter_mutex;

FlProject *
fl_project_new_starter (void)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&starter_mutex);

  if (kept_starter == NULL)
    kept_starter = load_built_in ("starter");
  return fl_project_copy (kept_starter);
}

void
fl_project_forget_starter (void)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&starter_mutex);

  g_clear_pointer (&kept_starter, fl_node_unref);
}

FlProject *
fl_project_new_sample (void)
{
  return load_built_in ("sample");
}

/* A room that was taken out of a project may have the ids of its rooms, in place of numbers. */
static int
detach_reference (gconstpointer node, const FlField *field, int value, gpointer room)
{
  if (value < FL_MIN_RANDOM_ID)
    return value;
  return value == ((const FlRoom *) room)->id ? 1 : FL_MAX_ROOM_NUMBER;
}

FlProject *
fl_project_new_for_room (const FlRoom *room, const FlRules *rules)
{
  FlProject *project = fl_project_new_starter ();
  g_autoptr (FlRoom) first = fl_room_copy (room);

  fl_node_map_references (first, detach_reference, (gpointer) room);
  g_ptr_array_set_size (first->mentions, 0);
  first->id = 0;
  project->first_room = first->number = 1;
  project->step_size = 1;
  project->rules = rules->id;
  fl_node_set_string (&project->title, room->name);
  g_ptr_array_set_size (project->rooms, 0);
  fl_project_put_room (project, first);
  return project;
}

gboolean
fl_project_exists (const char *folder)
{
  g_autoptr (FlFolder) opened = fl_folder_open (folder, NULL);

  return opened != NULL && fl_folder_has (opened, FL_PROJECT_FILE);
}

/* Adds the names of the project's files to @files, and its documents of earlier versions to
 * @outdated. */
static void
list_own_files (
    FlFolder *folder, const char *path, GHashTable *files, GHashTable *outdated, GError **error)
{
  FlDocumentReader reader = { read_from_folder,
                              folder,
                              path,
                              files,
                              .drops_drawings = TRUE,
                              .outdated = outdated,
                              .open_image = open_in_folder };

  fl_node_unref (fl_document_read (&reader, FL_PROJECT_FILE, &fl_project_type, error));
}

FlProject *
fl_project_load (const char *folder, GError **error)
{
  return fl_project_load_with_notes (folder, NULL, error);
}

FlProject *
fl_project_load_changed (const char *folder, GHashTable *known, GPtrArray *notes, GError **error)
{
  g_autoptr (FlFolder) opened = fl_folder_open (folder, error);
  g_autoptr (GHashTable) files = fl_file_table_new ();
  FlDocumentReader reader = { read_from_folder,
                              opened,
                              folder,
                              .files = files,
                              .notes = notes,
                              .known = known,
                              .open_image = open_in_folder };

  return opened != NULL ? fl_document_read (&reader, FL_PROJECT_FILE, &fl_project_type, error)
                        : NULL;
}

FlProject *
fl_project_load_with_notes (const char *folder, GPtrArray *notes, GError **error)
{
  return fl_project_load_changed (folder, NULL, notes, error);
}

/* A folder that keeps what is read from it. */
typedef struct
{
  FlFolder *folder;
  const FlFolderChange *contents;
} Source;

static GBytes *
read_and_keep (gpointer data, const char *name, GError **error)
{
  const Source *source = data;
  GBytes *bytes = fl_folder_read (source->folder, name, error);

  if (bytes != NULL)
    g_hash_table_insert (source->contents->files, g_strdup (name), g_bytes_ref (bytes));
  return bytes;
}

static FlStoredImage *
open_and_keep (gpointer data, const char *name, const char *id, GError **error)
{
  const Source *source = data;
  FlStoredImage *image = fl_folder_open_image (source->folder, name, id, error);

  if (image != NULL)
    g_hash_table_insert (source->contents->images, g_strdup (name), fl_stored_image_ref (image));
  return image;
}

FlProject *
fl_project_load_cached (const char *folder, FlSaveCache *cache, GPtrArray *notes, GError **error)
{
  g_autoptr (FlFolder) opened = fl_folder_open (folder, error);
  g_autoptr (GHashTable) files = fl_file_table_new (), outdated = fl_file_table_new ();
  g_auto (FlFolderChange) contents = fl_folder_change_new ();
  g_autofree char *before = fl_project_dup_etag (folder), *after = NULL;
  FlDocumentReader reader = {
    read_and_keep,        &(Source){ opened, &contents }, folder,        files, .notes = notes,
    .outdated = outdated, .open_image = open_and_keep,    .cache = cache
  };
  FlProject *project;

  g_return_val_if_fail (cache != NULL, NULL);

  project =
      opened != NULL ? fl_document_read (&reader, FL_PROJECT_FILE, &fl_project_type, error) : NULL;
  /* Only a save that reads the folder keeps documents of earlier versions as they are. */
  if (project == NULL || g_hash_table_size (outdated) > 0)
    return project;
  fl_save_cache_note_saved (cache, opened, &contents);
  after = fl_project_dup_etag (folder);
  if (!g_str_equal (before, after))
    fl_save_cache_forget_saved (cache);
  return project;
}

/* Fails if one of @files would replace a different file that is not among @own. */
static gboolean
check_way_is_clear (FlFolder *folder, GHashTable *files, GHashTable *own, GError **error)
{
  g_autoptr (GPtrArray) names = fl_file_table_list (files);

  for (guint i = 0; i < names->len; i++)
    {
      const char *name = names->pdata[i];
      g_autoptr (GBytes) present =
          g_hash_table_contains (own, name) ? NULL : fl_folder_read (folder, name, NULL);

      if (present != NULL && !g_bytes_equal (present, g_hash_table_lookup (files, name)))
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                       _ ("“%s” is not part of the project, but is in the way; move it"), name);
          return FALSE;
        }
    }
  return TRUE;
}

/*
 * A document of an earlier version stays as it is until its content changes. Otherwise two branches
 * would each rewrite every file, and conflict over all that either of them had edited.
 */
static void
keep_unchanged_documents (GHashTable *files, GHashTable *outdated, const FlRules *project_rules)
{
  GHashTableIter iter;
  gpointer name, bytes;

  fl_file_table_remove_equal (outdated, files);
  g_hash_table_iter_init (&iter, outdated);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    {
      GBytes *wanted = g_hash_table_lookup (files, name);
      const FlRules *rules = NULL;
      gpointer node = wanted != NULL ? fl_document_parse (bytes, &rules, NULL) : NULL;
      g_autoptr (GBytes) upgraded =
          node != NULL ? fl_document_print (node, rules != NULL ? rules : project_rules, NULL)
                       : NULL;

      if (upgraded != NULL && g_bytes_equal (upgraded, wanted))
        g_hash_table_insert (files, g_strdup (name), g_bytes_ref (bytes));
      fl_node_unref (node);
    }
}

static void
note_name (gpointer name, gpointer value, gpointer names)
{
  g_hash_table_insert (names, g_strdup (name), NULL);
}

/* Marks for removal those of the project's @own files that it no longer needs. */
static gboolean
succeed_own_files (FlFolder *folder,
                   const char *path,
                   GHashTable *own,
                   const FlFolderChange *change,
                   GError **error)
{
  g_autoptr (GPtrArray) names = fl_file_table_list (own);

  if (!check_way_is_clear (folder, change->files, own, error))
    {
      fl_error_prefix_path (path, error);
      return FALSE;
    }
  for (guint i = 0; i < names->len; i++)
    if (!g_hash_table_contains (change->files, names->pdata[i]) &&
        !g_hash_table_contains (change->images, names->pdata[i]))
      g_hash_table_insert (change->files, g_strdup (names->pdata[i]), NULL);
  return TRUE;
}

/* Fits @change to the version that the folder holds, which has to be read. */
static gboolean
succeed_unknown_version (FlFolder *folder,
                         const char *path,
                         const FlFolderChange *change,
                         const FlRules *rules,
                         GError **error)
{
  g_autoptr (GHashTable) own = fl_file_table_new (), outdated = fl_file_table_new ();
  g_autoptr (GError) cause = NULL;

  if (fl_folder_has (folder, FL_PROJECT_FILE))
    list_own_files (folder, path, own, outdated, &cause);
  if (g_error_matches (cause, FL_ERROR, FL_ERROR_NEWER))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  /* A damaged project cannot say which files are its own, so none is removed. */
  if (cause != NULL)
    return TRUE;
  keep_unchanged_documents (change->files, outdated, rules);
  return succeed_own_files (folder, path, own, change, error);
}

/* The same for a folder that still holds what was last @saved to it. */
static gboolean
succeed_known_version (FlFolder *folder,
                       const char *path,
                       const FlFolderChange *saved,
                       const FlFolderChange *change,
                       GError **error)
{
  g_autoptr (GHashTable) own = fl_file_table_new ();

  g_hash_table_foreach (saved->files, note_name, own);
  g_hash_table_foreach (saved->images, note_name, own);
  if (!succeed_own_files (folder, path, own, change, error))
    return FALSE;
  fl_file_table_remove_equal (change->files, saved->files);
  return TRUE;
}

static gboolean
put_files (FlFolder *folder,
           const char *path,
           const FlFolderChange *wanted,
           const FlRules *rules,
           FlSaveCache *cache,
           GError **error)
{
  const FlFolderChange *saved = cache != NULL ? fl_save_cache_find_saved (cache, folder) : NULL;
  g_auto (FlFolderChange) change = {
    .files = fl_file_table_copy (wanted->files),
    .images = g_hash_table_ref (wanted->images),
  };

  if (!(saved != NULL ? succeed_known_version (folder, path, saved, &change, error)
                      : succeed_unknown_version (folder, path, &change, rules, error)) ||
      !fl_folder_apply (folder, &change, error))
    return FALSE;
  if (cache != NULL)
    fl_save_cache_note_saved (cache, folder, wanted);
  return TRUE;
}

gboolean
fl_project_save_cached (const FlProject *project,
                        const char *folder,
                        FlSaveCache *cache,
                        GError **error)
{
  g_auto (FlFolderChange) wanted = fl_folder_change_new ();
  g_autoptr (FlFolder) opened = NULL;

  g_return_val_if_fail (project != NULL && folder != NULL, FALSE);

  if (!fl_document_write_cached (project, FL_PROJECT_FILE, &wanted, cache, error))
    {
      fl_error_prefix_path (folder, error);
      return FALSE;
    }
  opened = fl_folder_open_to_write (folder, error);
  return opened != NULL &&
         put_files (opened, folder, &wanted, fl_project_get_rules (project), cache, error);
}

gboolean
fl_project_save (const FlProject *project, const char *folder, GError **error)
{
  return fl_project_save_cached (project, folder, NULL, error);
}
