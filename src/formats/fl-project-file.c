#include "fl-project-file.h"

#include "fl-document.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-folder.h"
#include "fl-projects-resources.h"

#include <glib/gi18n.h>

static GBytes *
read_from_folder (gpointer folder, const char *name, GError **error)
{
  return fl_folder_read (folder, name, error);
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
  g_autoptr (GHashTable) files = fl_files_new ();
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

FlProject *
fl_project_new_for_room (const FlRoom *room, const FlRules *rules)
{
  FlProject *project = fl_project_new_starter ();
  g_autoptr (FlRoom) first = fl_room_copy (room);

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

/* Adds the names of the project's files to @files. */
static void
list_own_files (FlFolder *folder, const char *path, GHashTable *files, GError **error)
{
  FlDocumentReader reader = { read_from_folder, folder, path, files, .drops_drawings = TRUE };

  fl_node_unref (fl_document_read (&reader, FL_PROJECT_FILE, &fl_project_type, error));
}

FlProject *
fl_project_load (const char *folder, GError **error)
{
  g_autoptr (FlFolder) opened = fl_folder_open (folder, error);
  g_autoptr (GHashTable) files = fl_files_new ();
  FlDocumentReader reader = { read_from_folder, opened, folder, .files = files };

  return opened != NULL ? fl_document_read (&reader, FL_PROJECT_FILE, &fl_project_type, error)
                        : NULL;
}

/* Fails if one of @files would replace a different file that is not among @own. */
static gboolean
check_way_is_clear (FlFolder *folder, GHashTable *files, GHashTable *own, GError **error)
{
  g_autoptr (GPtrArray) names = fl_files_list (files);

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

/* Marks for removal the files that only the project's saved version needs. */
static gboolean
succeed_saved_version (FlFolder *folder, const char *path, GHashTable *files, GError **error)
{
  g_autoptr (GHashTable) own = fl_files_new ();
  g_autoptr (GError) cause = NULL;
  g_autoptr (GPtrArray) names = NULL;

  if (fl_folder_has (folder, FL_PROJECT_FILE))
    list_own_files (folder, path, own, &cause);
  if (g_error_matches (cause, FL_ERROR, FL_ERROR_NEWER))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  /* A damaged project cannot say which files are its own, so none is removed. */
  if (cause != NULL)
    return TRUE;
  if (!check_way_is_clear (folder, files, own, error))
    {
      fl_file_blame (path, error);
      return FALSE;
    }
  names = fl_files_list (own);
  for (guint i = 0; i < names->len; i++)
    if (!g_hash_table_contains (files, names->pdata[i]))
      g_hash_table_insert (files, g_strdup (names->pdata[i]), NULL);
  return TRUE;
}

gboolean
fl_project_save (const FlProject *project, const char *folder, GError **error)
{
  g_autoptr (GHashTable) files = fl_files_new ();
  g_autoptr (FlFolder) opened = NULL;

  if (!fl_document_write (project, FL_PROJECT_FILE, files, error))
    {
      fl_file_blame (folder, error);
      return FALSE;
    }
  opened = fl_folder_open_to_write (folder, error);
  return opened != NULL && succeed_saved_version (opened, folder, files, error) &&
         fl_folder_commit (opened, files, error);
}
