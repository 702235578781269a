#include "fl-document.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-folder.h"
#include "fl-project-file.h"

#include <glib/gi18n.h>

/*
 * A room that was taken out of a project names its logic and images. But it may lie in any folder,
 * and must not take in somebody's other files, which saving would copy into it.
 */
static gboolean
is_companion (const char *room_name, const char *name)
{
  const char *dot = strrchr (room_name, '.');
  g_autofree char *stem =
      dot != NULL ? g_strndup (room_name, dot - room_name) : g_strdup (room_name);
  g_autofree char *logic = g_strconcat (stem, FL_LOGIC_SUFFIX, NULL);

  return g_str_equal (name, room_name) || g_str_equal (name, logic) ||
         fl_document_is_image_name (name);
}

/* A room's file may have been renamed, while its logic has the name that a project gave it. */
static gboolean
is_numbered_logic (const char *name)
{
  return g_regex_match_simple ("^[0-9]{3}(-[a-z0-9]+)*\\" FL_LOGIC_SUFFIX "$", name, G_REGEX_RAW,
                               0);
}

static void
refuse_stranger (const char *path, const char *name, GError **error)
{
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
               _ ("“%s” is not this room’s file. A room on its own may name only the logic "
                  "that has its own name, and images that Footline saved for it"),
               name);
  fl_file_blame (path, error);
}

/* Whose numbered logic it was can only be told once the room has been read. */
static gboolean
check_files_are_own (const FlRoom *room, const char *path, GHashTable *files, GError **error)
{
  g_autofree char *own_name = g_path_get_basename (path);
  g_autofree char *stem = fl_document_dup_stem (&room->node);
  g_autofree char *logic = g_strconcat (stem, FL_LOGIC_SUFFIX, NULL);
  g_autoptr (GPtrArray) names = fl_files_list (files);

  for (guint i = 0; i < names->len; i++)
    if (!is_companion (own_name, names->pdata[i]) && !g_str_equal (names->pdata[i], logic))
      {
        refuse_stranger (path, names->pdata[i], error);
        return FALSE;
      }
  return TRUE;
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
  if (!is_companion (own_name, name) && !is_numbered_logic (name))
    {
      refuse_stranger (path, name, error);
      return NULL;
    }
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

  if (room == NULL || !check_files_are_own (room, path, files, error))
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
