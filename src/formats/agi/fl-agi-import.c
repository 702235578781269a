#include "fl-agi-import.h"

#include "fl-agi-files.h"
#include "fl-agi-zip.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-instruction.h"
#include "fl-notes.h"
#include "fl-sound.h"
#include "fl-symbols.h"
#include "fl-view.h"

#include <glib/gi18n.h>

enum
{
  EGO = 0,
  N_WALKING_LOOPS = 2, /* at least */
};

static void
add_room (FlProject *project, int number, GBytes *picture)
{
  g_autofree char *name = fl_resource_describe (FL_RESOURCE_PICTURE, number);
  g_autoptr (FlDrawing) drawing =
      picture != NULL ? fl_drawing_new_from_picture (picture, project->rules) : NULL;
  g_autoptr (FlRoom) room = fl_room_new (name, drawing);

  room->number = number;
  fl_project_put_room (project, room);
}

static void
add_sprite (FlProject *project, int number, GBytes *view)
{
  g_autofree char *name = fl_resource_describe (FL_RESOURCE_VIEW, number);
  FlSprite *sprite = fl_node_new (&fl_sprite_type);

  sprite->number = number;
  sprite->view = g_bytes_ref (view);
  fl_node_set_string (&sprite->name, name);
  g_ptr_array_add (project->sprites, sprite);
}

static void
add_sound (FlProject *project, int number, GBytes *resource)
{
  g_autofree char *name = fl_resource_describe (FL_RESOURCE_SOUND, number);
  FlSound *sound = fl_sound_new_from_resource (name, resource);

  sound->id = 0;
  sound->number = number;
  g_ptr_array_add (project->sounds, sound);
}

void
fl_agi_project_add (FlProject *project, FlResourceKind kind, guint8 number, GBytes *resource)
{
  g_return_if_fail (project != NULL && resource != NULL);

  if (kind == FL_RESOURCE_PICTURE)
    add_room (project, number, resource);
  else if (kind == FL_RESOURCE_VIEW)
    add_sprite (project, number, resource);
  else if (kind == FL_RESOURCE_SOUND)
    add_sound (project, number, resource);
}

static void
add_resource (
    FlProject *project, const FlGame *game, FlResourceKind kind, int number, GPtrArray *notes)
{
  GBytes *resource = fl_game_get_resource (game, kind, number);
  g_autoptr (GError) error = NULL;

  if (kind == FL_RESOURCE_SOUND && fl_game_sound_carries_symbols (game, number))
    return;
  if (!fl_agi_check_resource (game, kind, number, &error))
    {
      if (notes != NULL)
        fl_notes_add (notes, _ ("%s. It is kept as it is."), error->message);
    }
  else if (resource != NULL)
    fl_agi_project_add (project, kind, number, resource);
}

/* A picture with walls is a place to walk in; those before it tend to be titles. */
static int
choose_first_room (const FlProject *project, const FlGame *game)
{
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);

  for (guint i = 0; i < project->rooms->len; i++)
    {
      const int number = fl_room_at (project->rooms, i)->number;

      if (fl_game_draw_picture (game, number, FALSE, planes) &&
          memchr (planes->layer[FL_LAYER_PRIORITY], FL_CONTROL_WALL, FL_ROOM_PIXELS) != NULL)
        return number;
    }
  return fl_room_at (project->rooms, 0)->number;
}

static gboolean
can_walk (const FlSprite *sprite)
{
  g_autoptr (FlView) view = sprite != NULL ? fl_view_decode (sprite->view, NULL) : NULL;

  return view != NULL && view->loops->len >= N_WALKING_LOOPS;
}

/* The walking view that the logics give ego most often, or else a number that gets a stand-in. */
static int
choose_ego (const FlProject *project, const FlGame *game)
{
  guint uses[FL_N_RESOURCE_NUMBERS] = { 0 };
  int best = FL_NO_SPRITE, unused = 0;

  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      FlInstructionIter iter = fl_instruction_iter_start (game, number);

      while (fl_instruction_iter_next_action (&iter))
        if (iter.current.code == FL_ACTION_SET_VIEW && iter.current.arguments[0] == EGO)
          uses[iter.current.arguments[1]]++;
    }
  /* By custom ego is view 0, which a game may also set through a variable. */
  uses[0] = 2 * uses[0] + 1;
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if (fl_project_get_sprite (project, number) == NULL)
      unused = number;
    else if (uses[number] > (best != FL_NO_SPRITE ? uses[best] : 0) &&
             can_walk (fl_project_get_sprite (project, number)))
      best = number;
  return best != FL_NO_SPRITE ? best : unused;
}

static int
find_unused_picture (const FlGame *game)
{
  for (int number = 1; number < FL_MAX_ROOM_NUMBER; number++)
    if (fl_game_get_resource (game, FL_RESOURCE_PICTURE, number) == NULL &&
        fl_game_get_record (game, FL_RESOURCE_PICTURE, number) == NULL)
      return number;
  return 0;
}

FlProject *
fl_agi_project_new (const FlGame *game, GPtrArray *notes)
{
  FlProject *project;

  g_return_val_if_fail (game != NULL, NULL);

  project = fl_node_new (&fl_project_type);
  project->rules = fl_game_get_rules (game)->id;
  for (int kind = 0; kind < FL_N_RESOURCE_KINDS; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      add_resource (project, game, kind, number, notes);
  if (project->rooms->len == 0)
    add_room (project, find_unused_picture (game), NULL);
  project->first_room = choose_first_room (project, game);
  project->ego_sprite = choose_ego (project, game);
  return project;
}

static char *
dup_title (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  char *title = g_filename_display_basename (absolute);

  if (fl_agi_is_zip (path))
    *strrchr (title, '.') = '\0';
  return title;
}

static void
note_palettes (const FlFoundGame *found, GPtrArray *notes)
{
  g_autoptr (GPtrArray) names = fl_agi_list_palettes (found->support_files);
  g_autofree char *listed = fl_notes_list_names (names, names->len);

  if (names->len > 0)
    fl_notes_add (notes,
                  _ ("Footline shows EGA’s colours in place of the game’s own palettes, which "
                     "are kept for AGI exports: %s."),
                  listed);
}

FlProject *
fl_agi_import (const char *path, GPtrArray *notes, GError **error)
{
  g_autoptr (FlFoundGame) found = fl_agi_find (path, error);
  g_autofree char *title = NULL;
  FlAgiSource *source;
  FlProject *project;

  if (found == NULL)
    return NULL;
  project = fl_agi_project_new (found->game, notes);
  title = dup_title (found->path);
  fl_node_set_string (&project->title, title);
  source = fl_agi_source_new (found->game, found->path);
  fl_agi_source_set_files (source, found);
  project->source = source;
  if (notes != NULL)
    note_palettes (found, notes);
  return project;
}

FlDrawing *
fl_agi_load_picture (const char *path, const FlRules *rules, GError **error)
{
  /* Whatever rules the room follows, the instructions are AGI's. */
  const FlRulesId picture_rules = rules->control_shares_priority ? rules->id : FL_RULES_AGI;
  g_autoptr (GBytes) picture = fl_file_read (path, error);

  if (picture == NULL)
    return NULL;
  if (g_bytes_get_size (picture) > FL_MAX_RESOURCE_SIZE)
    g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("An AGI picture has %d bytes at most"),
                 FL_MAX_RESOURCE_SIZE);
  else if (fl_resource_is_bitmap (picture))
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("It is an AGI256 bitmap, which is not supported"));
  else
    return fl_drawing_new_from_picture (picture, picture_rules);
  fl_error_prefix_path (path, error);
  return NULL;
}

/* Names and contents. It has no numbers, so it is the same in either byte order. */
#define FILES_TYPE G_VARIANT_TYPE ("a{smay}")

void
fl_agi_source_set_files (FlAgiSource *self, const FlFoundGame *found)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (FILES_TYPE);
  g_autoptr (GPtrArray) names = NULL;
  g_autoptr (GVariant) files = NULL;

  g_return_if_fail (self != NULL && found != NULL);

  names = fl_file_table_list (found->support_files);
  for (guint i = 0; i < names->len; i++)
    g_variant_builder_add (&builder, "{sm@ay}", names->pdata[i],
                           g_variant_new_from_bytes (
                               G_VARIANT_TYPE_BYTESTRING,
                               g_hash_table_lookup (found->support_files, names->pdata[i]), TRUE));
  for (guint i = 0; i < found->other_names->len; i++)
    g_variant_builder_add (&builder, "{sm@ay}", found->other_names->pdata[i], NULL);
  files = g_variant_ref_sink (g_variant_builder_end (&builder));
  g_bytes_unref (self->files);
  self->files = g_variant_n_children (files) > 0 ? g_variant_get_data_as_bytes (files) : NULL;
}

GHashTable *
fl_agi_source_dup_files (const FlAgiSource *self)
{
  g_autoptr (GVariant) stored = NULL;
  GHashTable *files;
  GVariantIter iter;
  GVariant *contents;
  const char *name;

  g_return_val_if_fail (self != NULL, NULL);

  files = fl_file_table_new ();
  if (self->files == NULL)
    return files;
  stored = g_variant_ref_sink (g_variant_new_from_bytes (FILES_TYPE, self->files, FALSE));
  g_variant_iter_init (&iter, stored);
  /* Files are written under these names, which a project from elsewhere could have forged. */
  while (g_variant_iter_loop (&iter, "{&sm@ay}", &name, &contents))
    g_hash_table_insert (files, g_strdup (name),
                         contents != NULL && fl_agi_is_support_file (name)
                             ? g_variant_get_data_as_bytes (contents)
                             : NULL);
  return files;
}
