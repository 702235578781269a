#include "fl-object-edits.h"

#include <glib/gi18n.h>

const FlObject *
fl_object_get_selected (FlSession *session)
{
  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  FlDrawingEditor *drawing_editor = fl_session_get_drawing_editor (session);

  return fl_drawing_get_object (fl_drawing_editor_get_drawing (drawing_editor),
                                fl_drawing_editor_get_object (drawing_editor));
}

FlObjectDepth
fl_object_measure_selected (FlSession *session)
{
  g_return_val_if_fail (FL_IS_SESSION (session), (FlObjectDepth){ 0 });

  FlDrawingEditor *drawing_editor = fl_session_get_drawing_editor (session);

  return fl_renderer_get_depth (fl_drawing_editor_get_renderer (drawing_editor),
                                fl_drawing_editor_get_object (drawing_editor));
}

static FlProject *
copy_project_with (FlSession *session, const FlObject *object)
{
  FlProject *project = fl_project_copy (fl_session_get_project (session));
  FlDrawing *drawing = fl_node_edit (
      &fl_project_edit_room (project, fl_session_get_room (session)->number)->drawing);
  const int index = fl_drawing_find_object (drawing, object->id);

  if (index >= 0)
    fl_node_set (&g_ptr_array_index (drawing->objects, index), object);
  return project;
}

void
fl_object_show (FlSession *session, const FlObject *draft)
{
  g_return_if_fail (FL_IS_SESSION (session));

  g_autoptr (FlProject) project = copy_project_with (session, draft);

  fl_session_show (session, project);
}

void
fl_object_commit (FlSession *session,
                  const FlObject *draft,
                  const char *label,
                  gconstpointer source)
{
  g_return_if_fail (FL_IS_SESSION (session));

  g_autoptr (FlProject) project = copy_project_with (session, draft);

  fl_session_commit_coalesced (session, project, label, source);
}

void
fl_object_commit_drawing (FlSession *session, const FlDrawing *draft, const char *label)
{
  g_return_if_fail (FL_IS_SESSION (session));

  g_autoptr (FlRoom) room = fl_room_copy (fl_session_get_room (session));

  fl_node_set (&room->drawing, draft);
  fl_session_commit_room (session, room, label);
}

void
fl_object_reorder (FlSession *session, int id, int index)
{
  g_return_if_fail (FL_IS_SESSION (session));

  g_autoptr (FlDrawing) draft = fl_drawing_copy (fl_session_get_room (session)->drawing);
  const int from = fl_drawing_find_object (draft, id);

  if (from < 1)
    return;
  fl_list_move (draft->objects, from, CLAMP (index, 1, (int) draft->objects->len - 1));
  fl_object_commit_drawing (session, draft, _ ("Reorder Object"));
  if (draft->is_sorted_by_depth && !fl_node_equal (draft, fl_session_get_room (session)->drawing))
    fl_session_notice (session, _ ("Near objects stay above far ones. To order them by hand, turn "
                                   "off Keep in Order of Depth."));
}
