#include "fl-migration.h"

#include "fl-agi-import.h"
#include "fl-image-chunks.h"
#include "fl-object.h"
#include "fl-symbols.h"
#include "fl-tracks.h"
#include "fl-underlay.h"

static void
migrate_from_1 (JsonObject *object, const FlNodeType *type)
{
  /* An id that was left out was 0; now it is derived from the name. */
  if (type == &fl_object_type && !json_object_has_member (object, "id"))
    json_object_set_int_member (object, "id", 0);
  /* Hiding an object also left it out of the game. */
  if (type == &fl_object_type && json_object_has_member (object, "hidden"))
    json_object_set_member (object, "left-out", json_object_dup_member (object, "hidden"));
}

void
fl_migrate_members (JsonObject *object, const FlNodeType *type, int version)
{
  g_return_if_fail (object != NULL && type != NULL);

  if (version <= 1)
    migrate_from_1 (object, type);
}

/* How many quarter turns clockwise an EXIF orientation asks for. A quad cannot be mirrored. */
static int
count_quarter_turns (int orientation)
{
  static const int turns[] = { [3] = 2, [6] = 1, [8] = 3 };

  return turns[orientation];
}

/* Version 1 showed a PNG or WebP as it is stored. Now it is turned, so the corners turn too. */
static void
turn_corners (FlUnderlay *underlay)
{
  const char *id = fl_stored_image_get_id (underlay->image);
  g_autoptr (GBytes) file = NULL;

  if (!g_str_has_suffix (id, ".png") && !g_str_has_suffix (id, ".webp"))
    return;
  file = fl_stored_image_read (underlay->image, NULL);
  if (file == NULL)
    return;
  for (int n_turns = count_quarter_turns (fl_image_find_orientation (file)); n_turns > 0; n_turns--)
    for (int i = 0; i < FL_N_CORNERS; i++)
      {
        const FlImagePoint corner = underlay->room.corners[i];

        underlay->room.corners[i] = (FlImagePoint){ 1 - corner.y, corner.x };
      }
}

/* Version 1 gave an object one base row, and its footprint covered all that it had painted. */
static void
keep_depth (FlObject *object)
{
  if (object->depth == FL_DEPTH_BASE)
    object->depth = FL_DEPTH_ROW;
  if (object->has_footprint)
    {
      g_autoptr (FlSurface) shapes = fl_object_draw_shapes (object, FL_ROOM_RECT);
      const guint8 *control = shapes->layer[FL_LAYER_CONTROL];

      for (int i = 0; i < shapes->area.width * shapes->area.height; i++)
        if (control[i] == FL_CONTROL_NONE || control[i] == FL_CONTROL_GATE)
          object->footprint_covers_paint = TRUE;
    }
}

/* Version 1 left an imported game's sounds inside it. */
static void
list_imported_sounds (FlProject *project)
{
  g_autoptr (FlGame) game = project->source != NULL && project->source->game != NULL
                                ? fl_game_unpack (project->source->game, NULL)
                                : NULL;

  for (int number = 0; game != NULL && number < FL_N_RESOURCE_NUMBERS; number++)
    {
      GBytes *sound = fl_game_get_resource (game, FL_RESOURCE_SOUND, number);

      if (sound != NULL && fl_tracks_check (sound, NULL) &&
          !fl_game_sound_carries_symbols (game, number))
        fl_agi_project_add (project, FL_RESOURCE_SOUND, number, sound);
    }
}

void
fl_migrate_node (FlNode *node, const FlNodeType *type, int version)
{
  g_return_if_fail (node != NULL && type != NULL);

  if (version <= 1 && type == &fl_object_type)
    keep_depth ((FlObject *) node);
  if (version <= 1 && type == &fl_project_type && ((FlProject *) node)->sounds->len == 0)
    list_imported_sounds ((FlProject *) node);
  if (version <= 1 && type == &fl_underlay_type && ((FlUnderlay *) node)->image != NULL)
    turn_corners ((FlUnderlay *) node);
}
