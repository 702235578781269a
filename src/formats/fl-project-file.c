#include "fl-project-file.h"

#include "fl-document.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-folder.h"
#include "fl-projects-resources.h"

#include <glib/gi18n.h>
#include <sys/stat.h>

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

/* The user chose the room's file, so that may be a link. What the file names may not. */
static GBytes *
read_from_room_file (gpointer path, const char *name, GError **error)
{
  g_autofree char *own_name = g_path_get_basename (path);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (FlFolder) folder = NULL;

  if (g_str_equal (name, own_name))
    return fl_file_read (path, error);
  folder = fl_folder_open (parent, error);
  return folder != NULL ? fl_folder_read (folder, name, error) : NULL;
}

FlProject *
fl_room_file_load (const char *path, const FlRules *rules, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (GHashTable) files = fl_files_new ();
  FlDocumentReader reader = { read_from_room_file, (gpointer) path, parent, files, .rules = rules };
  g_autoptr (FlRoom) room = fl_document_read (&reader, name, &fl_room_type, error);

  if (room == NULL)
    return NULL;
  return fl_project_new_for_room (room, reader.rules != NULL ? reader.rules
                                                             : fl_rules_get (FL_RULES_FOOTLINE));
}

gboolean
fl_room_file_can_hold (const FlProject *project)
{
  const FlRoom *room = fl_list_get (project->rooms, 0);
  g_autoptr (FlProject) reopened = fl_project_new_for_room (room, fl_project_get_rules (project));

  /* The title is only the room's name, and does not follow when the room is renamed. */
  fl_node_set_string (&reopened->title, project->title);
  return fl_node_equal (reopened, project);
}

gboolean
fl_room_file_save (const FlProject *project, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (fl_room_file_can_hold (project))
    bytes = fl_document_write_room (fl_list_get (project->rooms, 0), fl_project_get_rules (project),
                                    error);
  else
    g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
                 _ ("A room file holds one room and nothing else; save this as a project"));
  if (bytes != NULL)
    return fl_file_write (path, bytes, error);
  fl_file_blame (path, error);
  return FALSE;
}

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
