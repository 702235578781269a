#include "fl-document.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-folder.h"
#include "fl-project-file.h"
#include "fl-world.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdlib.h>

enum
{
  MAX_INNER_IMAGE_SIZE = 44 << 20, /* in Base64, it leaves the drawing space in FL_MAX_FILE_SIZE */
};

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
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
               _ ("“%s” is not this room’s file. A room on its own may name only the logic "
                  "that has its own name, and images that Footline saved for it"),
               name);
  fl_error_prefix_path (path, error);
}

/* Whose numbered logic it was can only be told once the room has been read. */
static gboolean
check_files_are_own (const FlRoom *room, const char *path, GHashTable *files, GError **error)
{
  g_autofree char *own_name = g_path_get_basename (path);
  g_autofree char *stem = fl_document_dup_file_stem (&room->node);
  g_autofree char *logic = g_strconcat (stem, FL_LOGIC_SUFFIX, NULL);
  g_autoptr (GPtrArray) names = fl_file_table_list (files);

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
  return fl_room_file_load_with_notes (path, rules, NULL, error);
}

FlProject *
fl_room_file_load_with_notes (const char *path,
                              const FlRules *rules,
                              GPtrArray *notes,
                              GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (GHashTable) files = fl_file_table_new ();
  FlDocumentReader reader = { read_from_room_file, (gpointer) path, parent, files,
                              .rules = rules,      .notes = notes };
  g_autoptr (FlRoom) room = fl_document_read (&reader, name, &fl_room_type, error);

  if (room == NULL || !check_files_are_own (room, path, files, error))
    return NULL;
  return fl_project_new_for_room (room, reader.rules != NULL ? reader.rules
                                                             : fl_rules_get (FL_RULES_FOOTLINE));
}

/* Returns NULL unless @bytes (nullable) are a sound document of @type. */
static gpointer
parse_as (GBytes *bytes, const FlNodeType *type, const FlRules **rules)
{
  FlNode *node = bytes != NULL ? fl_document_parse (bytes, rules, NULL) : NULL;

  if (node != NULL && node->type != type)
    g_clear_pointer (&node, fl_node_unref);
  return node;
}

/* The placeholder that the project in @folder has for its file @name, or NULL. */
static FlRoom *
find_listing (const char *folder, const char *name)
{
  g_autoptr (FlFolder) opened = fl_folder_open (folder, NULL);
  g_autoptr (GBytes) bytes = opened != NULL ? fl_folder_read (opened, FL_PROJECT_FILE, NULL) : NULL;
  g_autoptr (FlProject) project = parse_as (bytes, &fl_project_type, NULL);

  for (guint i = 0; project != NULL && i < project->rooms->len; i++)
    if (g_str_equal (fl_document_get_placeholder (fl_node_get_name (project->rooms->pdata[i])),
                     name))
      return fl_node_ref (project->rooms->pdata[i]);
  return NULL;
}

/*
 * The stored room that a project has at @path, or only its placeholder if that file is damaged.
 * Returns NULL if no project lists the file.
 */
static FlRoom *
read_listed_room (const char *path, char **project_folder, const FlRules **rules)
{
  g_autofree char *real = realpath (path, NULL);
  g_autofree char *absolute = real != NULL ? g_strdup (real) : g_canonicalize_filename (path, NULL);
  g_autofree char *parent = g_path_get_dirname (absolute), *folder = g_path_get_dirname (parent);
  g_autoptr (FlRoom) listing =
      find_listing (folder, absolute + strlen (folder) + (folder[1] != '\0'));
  g_autoptr (GBytes) bytes = listing != NULL ? fl_file_read (path, NULL) : NULL;
  FlRoom *room = parse_as (bytes, &fl_room_type, rules);

  if (listing != NULL && project_folder != NULL)
    *project_folder = g_steal_pointer (&folder);
  return room != NULL ? room : g_steal_pointer (&listing);
}

char *
fl_room_file_dup_project (const char *path, int *room_id)
{
  g_autoptr (FlRoom) room = NULL;
  char *folder = NULL;

  g_return_val_if_fail (path != NULL && room_id != NULL, NULL);

  room = fl_file_has_suffix (path, FL_ROOM_SUFFIX) ? read_listed_room (path, &folder, NULL) : NULL;
  *room_id = room != NULL ? fl_node_get_id (room) : FL_NO_ID;
  return folder;
}

static gboolean
has_same_id (gconstpointer a, gconstpointer b)
{
  return fl_node_get_id (a) == fl_node_get_id (b);
}

/* @present with the content of @room, but with its own place in the project. */
static FlRoom *
refill_room (const FlRoom *present, const FlRoom *room)
{
  static const char *const own[] = { "name", "on-map", "cell", "doors", NULL };
  g_autoptr (FlRoom) blank = fl_node_new (&fl_room_type);
  FlRoom *draft = fl_room_copy (present);

  for (const FlField *field = fl_room_type.fields; field->name != NULL; field++)
    if (field->holds == FL_HOLDS_DATA && !g_strv_contains (own, field->name) &&
        !fl_field_equal (room, blank, field))
      fl_field_copy (draft, room, field);
  if (fl_document_get_placeholder (draft->name) != NULL)
    fl_node_set_string (&draft->name, room->name);
  for (guint i = 0; i < room->doors->len; i++)
    if (!g_ptr_array_find_with_equal_func (draft->doors, room->doors->pdata[i], has_same_id, NULL))
      g_ptr_array_add (draft->doors, fl_node_ref (room->doors->pdata[i]));
  return draft;
}

GBytes *
fl_room_file_encode (const FlRoom *room, const FlRules *rules, const char *path, GError **error)
{
  g_autoptr (FlRoom) present = NULL, refilled = NULL;
  const FlRules *present_rules = NULL;

  g_return_val_if_fail (room != NULL && rules != NULL && path != NULL, NULL);

  present = read_listed_room (path, NULL, &present_rules);
  if (present == NULL)
    return fl_document_write_room (room, rules, error);
  refilled = refill_room (present, room);
  return fl_document_print (refilled, present_rules != NULL ? present_rules : rules, error);
}

gboolean
fl_room_file_can_hold (const FlProject *project)
{
  g_return_val_if_fail (project != NULL, FALSE);

  const FlRoom *room = fl_room_at (project->rooms, 0);
  g_autoptr (FlProject) reopened = fl_project_new_for_room (room, fl_project_get_rules (project));

  /* The title is only the room's name, and does not follow when the room is renamed. */
  fl_node_set_string (&reopened->title, project->title);
  return fl_node_equal (reopened, project) &&
         (room->underlay == NULL ||
          fl_stored_image_get_size (room->underlay->image) <= MAX_INNER_IMAGE_SIZE);
}

gboolean
fl_room_file_save (const FlProject *project, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  g_return_val_if_fail (project != NULL, FALSE);

  if (fl_room_file_can_hold (project))
    bytes = fl_room_file_encode (fl_room_at (project->rooms, 0), fl_project_get_rules (project),
                                 path, error);
  else
    g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
                 _ ("A room file holds only one room, with an image of up to %d MiB; save this as "
                    "a project"),
                 MAX_INNER_IMAGE_SIZE >> 20);
  if (bytes != NULL)
    return fl_file_write (path, bytes, error);
  fl_error_prefix_path (path, error);
  return FALSE;
}
