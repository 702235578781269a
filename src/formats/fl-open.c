#include "fl-open.h"

#include "fl-agi-finder.h"
#include "fl-agi-import.h"
#include "fl-document.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-footprints.h"
#include "fl-format.h"
#include "fl-image-file.h"
#include "fl-layer-images.h"
#include "fl-layered-room.h"
#include "fl-pcjr.h"
#include "fl-project-file.h"

#include <glib/gi18n.h>

typedef enum
{
  KIND_UNKNOWN,
  KIND_PROJECT,
  KIND_ROOM,
  KIND_PICTURE,
  KIND_PCJR,
  KIND_IMAGE,
} Kind;

static gboolean
is_numbered_picture (const char *name)
{
  return g_regex_match_simple ("^picture\\.[0-9]+$", name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static Kind
identify (const char *path)
{
  static const struct
  {
    const char *suffix;
    Kind kind;
  } suffixes[] = {
    { FL_ROOM_SUFFIX, KIND_ROOM },
    { ".pic", KIND_PICTURE },
    { ".agp", KIND_PICTURE },
    { ".bin", KIND_PCJR },
  };
  g_autofree char *name = g_path_get_basename (path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return fl_project_exists (path) ? KIND_PROJECT : KIND_UNKNOWN;
  if (g_str_equal (name, FL_PROJECT_FILE))
    return KIND_PROJECT;
  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    if (fl_file_has_suffix (name, suffixes[i].suffix))
      return suffixes[i].kind;
  if (is_numbered_picture (name))
    return KIND_PICTURE;
  return fl_image_file_find_suffix (name) != NULL ? KIND_IMAGE : KIND_UNKNOWN;
}

gboolean
fl_open_is_document (const char *path)
{
  return identify (path) != KIND_UNKNOWN;
}

static char *
dup_folder (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_DIR) ? g_strdup (path) : g_path_get_dirname (path);
}

char *
fl_open_dup_name (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_path_get_basename (absolute);
  const char *dot = strrchr (name, '.');

  if (identify (path) == KIND_IMAGE)
    return fl_layer_images_dup_stem (name);
  if (dot == NULL || is_numbered_picture (name) || g_file_test (path, G_FILE_TEST_IS_DIR))
    return g_steal_pointer (&name);
  return g_strndup (name, dot - name);
}

char *
fl_open_dup_identity (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  FlLayer layer;

  if (fl_layer_images_find_layer (absolute, &layer))
    return fl_layer_images_dup_stem (absolute);
  return g_steal_pointer (&absolute);
}

char *
fl_open_dup_home (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *folder = dup_folder (absolute);
  g_autofree char *folder_name = g_path_get_basename (folder);
  g_autofree char *above = g_path_get_dirname (folder);
  const Kind kind = identify (path);

  if (kind == KIND_PROJECT)
    return g_steal_pointer (&folder);
  /* Saved as a lone room, a project's room would become number 1 and break the project. */
  if (g_str_equal (folder_name, fl_document_kind_find (&fl_room_type)->folder) &&
      fl_project_exists (above))
    return NULL;
  return kind == KIND_ROOM ? g_steal_pointer (&absolute) : NULL;
}

static FlProject *
wrap_drawing (const char *path, const FlDrawing *drawing, const FlRules *rules)
{
  g_autofree char *name = fl_open_dup_name (path);
  g_autofree char *shown = g_filename_display_name (name);
  g_autoptr (FlRoom) room = fl_room_new (shown, drawing);

  return fl_project_new_for_room (room, rules);
}

static FlProject *
wrap_planes (const char *path, const FlPlanes *planes, const FlRules *rules)
{
  g_autoptr (FlSurface) surface = fl_surface_new_from_planes (planes, rules);
  g_autoptr (FlDrawing) drawing = fl_drawing_new_from_surface (surface);

  return wrap_drawing (path, drawing, rules);
}

static FlProject *
open_picture (const char *path, const FlRules *rules, GError **error)
{
  g_autoptr (FlDrawing) drawing = NULL;

  rules = rules != NULL ? rules : fl_rules_get (FL_RULES_AGI);
  drawing = fl_agi_load_picture (path, rules, error);
  return drawing != NULL ? wrap_drawing (path, drawing, rules) : NULL;
}

static FlProject *
open_pcjr (const char *path, const FlRules *rules, GError **error)
{
  g_autoptr (GBytes) bytes = fl_file_read (path, error);
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);

  rules = rules != NULL ? rules : fl_rules_get (FL_RULES_FOOTLINE);
  if (bytes == NULL)
    return NULL;
  if (fl_pcjr_decode (bytes, rules, planes, error))
    return wrap_planes (path, planes, rules);
  fl_error_prefix_path (path, error);
  return NULL;
}

/* Keeps the layers of the visual image at @path, if it has any. */
static FlProject *
wrap_layers (const char *path, const FlPlanes *planes, const FlRules *rules, GError **error)
{
  g_autoptr (GBytes) file = fl_file_read (path, error);
  g_autoptr (FlLayeredImage) image = NULL;
  g_autoptr (FlDrawing) drawing = NULL;

  if (file == NULL)
    return NULL;
  if (!fl_layered_image_recognise (file))
    return wrap_planes (path, planes, rules);
  image = fl_layered_image_read (file, FL_READ_FIRST_FRAME, error);
  if (image == NULL)
    {
      fl_error_prefix_path (path, error);
      return NULL;
    }
  drawing = fl_drawing_new_from_layers (image, planes, rules);
  return wrap_drawing (path, drawing, rules);
}

static FlProject *
open_images (const char *path, const FlRules *rules, GPtrArray *notes, GError **error)
{
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);
  FlLayer layer = FL_LAYER_VISUAL;

  if (!fl_layer_images_load (path, &rules, planes, notes, error))
    return NULL;
  fl_layer_images_find_layer (path, &layer);
  return layer == FL_LAYER_VISUAL ? wrap_layers (path, planes, rules, error)
                                  : wrap_planes (path, planes, rules);
}

static FlProject *
refuse (const char *path, GError **error)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    {
      fl_file_fail (path, error);
      return NULL;
    }
  if (fl_file_has_suffix (path, FL_GAME_SUFFIX))
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("It is an exported game, which can only be played; open its project instead"));
  else if (g_file_test (path, G_FILE_TEST_IS_DIR))
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("The folder holds neither a “%s” nor an AGI game"), FL_PROJECT_FILE);
  else
    g_set_error (
        error, FL_ERROR, FL_ERROR_INVALID,
        _ ("It is not a room: the name must end in .room, .pic, .agp or .bin, or be an image’s"));
  fl_error_prefix_path (path, error);
  return NULL;
}

/* Takes @project, which may be NULL. A merge or a text editor may have changed ego alone. */
static FlProject *
refit (FlProject *project)
{
  g_autoptr (FlProject) stored = project;

  return stored != NULL ? (FlProject *) fl_project_refit_footprints (stored, NULL) : NULL;
}

FlProject *
fl_open (const char *path, const FlRules *rules, GPtrArray *notes, GError **error)
{
  g_autofree char *folder = dup_folder (path);

  switch (identify (path))
    {
    case KIND_PROJECT:
      return refit (fl_project_load_with_notes (folder, notes, error));
    case KIND_ROOM:
      return fl_room_file_load_with_notes (path, rules, notes, error);
    case KIND_PICTURE:
      return open_picture (path, rules, error);
    case KIND_PCJR:
      return open_pcjr (path, rules, error);
    case KIND_IMAGE:
      return open_images (path, rules, notes, error);
    default:
      return fl_agi_can_find (path) ? fl_agi_import (path, notes, error) : refuse (path, error);
    }
}

static char *
dup_logic_name (const FlRoom *room)
{
  g_autofree char *stem = room != NULL ? fl_document_dup_file_stem (&room->node) : NULL;

  if (room == NULL)
    return g_strdup (FL_GAME_STEM FL_LOGIC_SUFFIX);
  return g_strconcat (fl_document_kind_find (&fl_room_type)->folder, "/", stem, FL_LOGIC_SUFFIX,
                      NULL);
}

void
fl_error_prefix_source_path (const char *path, const FlProject *project, GError **error)
{
  g_autofree char *home = NULL, *name = NULL, *logic = NULL;

  if ((*error)->domain == FL_LOGIC_ERROR && identify (path) == KIND_PROJECT)
    {
      home = fl_open_dup_home (path);
      name = dup_logic_name (fl_project_get_room (project, (*error)->code));
      logic = g_build_filename (home, name, NULL);
    }
  fl_error_prefix_path (logic != NULL && g_file_test (logic, G_FILE_TEST_EXISTS) ? logic : path,
                        error);
}
