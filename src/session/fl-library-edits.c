#include "fl-library-edits.h"

#include "fl-object-edits.h"
#include "fl-pieces.h"

#include <glib/gi18n.h>

enum
{
  SUGGESTED_ROW = 140,
  SUGGESTION_STEP = 8, /* columns */
};

static FlPoint
get_foot (const FlObject *object)
{
  const FlRect bounds = fl_object_get_bounds (object);

  return (FlPoint){ bounds.x + bounds.width / 2, bounds.y + bounds.height - 1 };
}

/* Returns NULL if the room is full, and else sets @id to the copy's. */
static FlRoom *
copy_room_with (
    FlSession *session, const FlRoom *room, const FlObject *piece, FlPoint foot, int *id)
{
  const FlProject *project = fl_session_get_project (session);
  const FlPoint from = get_foot (piece);
  FlObject *copy;
  FlRoom *draft;

  if (room->drawing->objects->len >= FL_MAX_OBJECTS)
    return NULL;
  copy = fl_object_copy (piece);
  copy->piece = fl_project_get_piece (project, piece->id) == piece ? piece->id : 0;
  copy->ego = fl_project_get_ego_size (project);
  fl_object_move (copy, (FlPoint){ foot.x - from.x, foot.y - from.y });
  draft = fl_room_copy (room);
  *id = fl_drawing_insert_object (fl_node_edit (&draft->drawing), -1, copy);
  return draft;
}

void
fl_library_preview_piece (FlSession *session,
                          const FlRoom *room,
                          const FlObject *piece,
                          FlPoint foot)
{
  g_return_if_fail (FL_IS_SESSION (session) && room != NULL && piece != NULL);

  int id;
  g_autoptr (FlRoom) draft = copy_room_with (session, room, piece, foot, &id);

  if (draft != NULL)
    fl_session_show_room (session, draft);
}

void
fl_library_place_piece (FlSession *session, const FlObject *piece, FlPoint foot)
{
  g_return_if_fail (FL_IS_SESSION (session) && piece != NULL);

  int id;
  g_autoptr (FlRoom) draft =
      copy_room_with (session, fl_session_get_room (session), piece, foot, &id);

  if (draft == NULL)
    {
      fl_session_notice (session, _ ("A room can have at most %d objects"), FL_MAX_OBJECTS);
      return;
    }
  fl_session_commit_room (session, draft, _ ("Add Scenery"));
  fl_drawing_editor_set_object (fl_session_get_drawing_editor (session), id);
}

static gboolean
is_taken (const FlDrawing *drawing, FlRect row)
{
  for (guint i = 1; i < drawing->objects->len; i++)
    {
      const FlObject *object = fl_object_at (drawing->objects, i);

      if (!object->is_floor &&
          !fl_rect_is_empty (fl_rect_intersect (fl_object_get_bounds (object), row)))
        return TRUE;
    }
  return FALSE;
}

FlPoint
fl_library_suggest_place (FlSession *session, const FlObject *piece)
{
  const FlPoint middle = { FL_ROOM_WIDTH / 2, SUGGESTED_ROW };

  g_return_val_if_fail (FL_IS_SESSION (session) && piece != NULL, middle);

  const int width = fl_object_get_bounds (piece).width;

  for (int distance = 0; distance + width / 2 < middle.x; distance += SUGGESTION_STEP)
    for (int side = -1; side <= 1; side += 2)
      {
        const int x = middle.x + side * distance;

        if (!is_taken (fl_session_get_room (session)->drawing,
                       (FlRect){ x - width / 2, middle.y, width, 1 }))
          return (FlPoint){ x, middle.y };
      }
  return middle;
}

gboolean
fl_library_fill_blank_room (FlSession *session, const FlRoom *starter)
{
  g_return_val_if_fail (FL_IS_SESSION (session) && starter != NULL, FALSE);

  g_autoptr (FlRoom) draft = fl_room_copy (fl_session_get_room (session));

  if (draft->drawing->objects->len > 1 || draft->underlay != NULL || draft->links->len > 0 ||
      fl_drawing_get_background (draft->drawing)->shapes->len > 0)
    return FALSE;
  fl_node_set (&draft->drawing, starter->drawing);
  if (!draft->has_start)
    draft->start = starter->start;
  draft->has_start = TRUE;
  if (draft->horizon == FL_HORIZON_BY_RULES)
    draft->horizon = starter->horizon;
  fl_session_commit_room (session, draft, _ ("Use Starter Room"));
  return TRUE;
}

void
fl_library_add_selected (FlSession *session)
{
  g_return_if_fail (FL_IS_SESSION (session));

  g_autoptr (FlProject) draft = fl_project_copy (fl_session_get_project (session));

  if (draft->pieces->len >= FL_MAX_PIECES)
    {
      fl_session_notice (session, _ ("A project’s library can have at most %d pieces"),
                         FL_MAX_PIECES);
      return;
    }
  fl_project_add_piece (draft, fl_session_get_room (session)->number,
                        fl_object_get_selected (session)->id);
  fl_session_commit (session, draft, _ ("Add to Library"));
  fl_session_notice (session, _ ("“%s” is in the library. Change any copy, and all follow."),
                     fl_object_get_selected (session)->name);
}

void
fl_library_unlink_selected (FlSession *session)
{
  g_return_if_fail (FL_IS_SESSION (session));

  g_autoptr (FlObject) draft = fl_object_copy (fl_object_get_selected (session));

  draft->piece = 0;
  fl_object_commit (session, draft, _ ("Unlink Copy"), NULL);
}

void
fl_library_remove_selected (FlSession *session)
{
  g_return_if_fail (FL_IS_SESSION (session));

  g_autoptr (FlProject) draft = fl_project_copy (fl_session_get_project (session));

  fl_project_remove_piece (draft, fl_object_get_selected (session)->piece);
  fl_session_commit (session, draft, _ ("Remove from Library"));
}
