#include "fl-pieces.h"

/* How a copy lies: the piece is mirrored first, and then moved. */
typedef struct
{
  gboolean is_mirrored;
  FlPoint offset;
} Placement;

/* About column 0, so that the result does not depend on the extent of the art. */
static void
mirror (FlObject *draft)
{
  const FlRect axis = { 0, 0, 1, 1 };

  for (guint i = 0; i < draft->shapes->len; i++)
    fl_shape_flip (fl_shape_edit_at (draft->shapes, i), axis, TRUE, FALSE);
  fl_ground_mirror (draft->ground, axis);
}

/* A draft with the art, depth and ground of @content, and all that is a copy's own from @owner. */
static FlObject *
copy_content (const FlObject *content, const FlObject *owner)
{
  FlObject *draft = fl_object_copy (content);

  draft->id = owner->id;
  fl_node_set_string (&draft->name, owner->name);
  draft->hidden = owner->hidden;
  draft->left_out = owner->left_out;
  draft->locked = owner->locked;
  draft->group = owner->group;
  draft->piece = owner->piece;
  draft->ego = owner->ego;
  return draft;
}

static FlObject *
place (const FlObject *piece, Placement placement, const FlObject *owner)
{
  FlObject *draft = copy_content (piece, owner);

  if (placement.is_mirrored)
    mirror (draft);
  fl_object_move (draft, placement.offset);
  return draft;
}

static FlObject *
unplace (const FlObject *copy, Placement placement, const FlObject *owner)
{
  FlObject *draft = copy_content (copy, owner);

  fl_object_move (draft, (FlPoint){ -placement.offset.x, -placement.offset.y });
  if (placement.is_mirrored)
    mirror (draft);
  return draft;
}

/* Whether @copy is @original, moved and perhaps mirrored. @placement is nullable. */
static gboolean
find_placement (const FlObject *copy, const FlObject *original, Placement *placement)
{
  const FlRect to = fl_object_get_bounds (copy);

  for (int is_mirrored = FALSE; is_mirrored <= TRUE; is_mirrored++)
    {
      g_autoptr (FlObject) placed = place (original, (Placement){ is_mirrored, { 0, 0 } }, copy);
      const FlRect from = fl_object_get_bounds (placed);
      const FlPoint offset = { to.x - from.x, to.y - from.y };

      fl_object_move (placed, offset);
      if (!fl_node_equal (placed, copy))
        continue;
      if (placement != NULL)
        *placement = (Placement){ is_mirrored, offset };
      return TRUE;
    }
  return FALSE;
}

static int
find_piece (const FlProject *self, int id)
{
  for (guint i = 0; id != 0 && i < self->pieces->len; i++)
    if (fl_object_at (self->pieces, i)->id == id)
      return (int) i;
  return -1;
}

const FlObject *
fl_project_get_piece (const FlProject *self, int id)
{
  g_return_val_if_fail (self != NULL, NULL);

  const int index = find_piece (self, id);

  return index >= 0 ? fl_object_at (self->pieces, index) : NULL;
}

gboolean
fl_project_is_linked (const FlProject *self, const FlObject *object)
{
  g_return_val_if_fail (self != NULL && object != NULL, FALSE);

  const FlObject *piece = fl_project_get_piece (self, object->piece);

  return piece != NULL && find_placement (object, piece, NULL);
}

static FlDrawing *
edit_drawing (FlProject *draft, int room)
{
  return fl_node_edit (&fl_project_edit_room (draft, room)->drawing);
}

void
fl_project_add_piece (FlProject *self, int room, int object_id)
{
  g_return_if_fail (self != NULL && self->pieces->len < FL_MAX_PIECES);

  FlObject *object = fl_drawing_edit_object (edit_drawing (self, room), object_id);
  g_autoptr (FlObject) owner = fl_object_new (object->name);

  g_ptr_array_add (self->pieces, copy_content (object, owner));
  object->piece = owner->id;
}

/* Gives the copies of @piece the content of @successor, or unlinks them if that is NULL. */
static void
replace_copies (FlProject *draft, const FlObject *piece, const FlObject *successor)
{
  for (guint i = 0; i < draft->rooms->len; i++)
    for (guint j = 0; j < fl_room_at (draft->rooms, i)->drawing->objects->len; j++)
      {
        const FlRoom *room = fl_room_at (draft->rooms, i);
        const FlObject *copy = fl_object_at (room->drawing->objects, j);
        g_autoptr (FlObject) placed = NULL;
        Placement placement;

        if (copy->piece != piece->id)
          continue;
        if (successor == NULL)
          fl_object_edit_at (edit_drawing (draft, room->number)->objects, j)->piece = 0;
        else if (find_placement (copy, piece, &placement))
          {
            placed = place (successor, placement, copy);
            fl_node_set (&g_ptr_array_index (edit_drawing (draft, room->number)->objects, j),
                         placed);
          }
      }
}

void
fl_project_remove_piece (FlProject *self, int id)
{
  g_return_if_fail (self != NULL && fl_project_get_piece (self, id) != NULL);

  replace_copies (self, fl_project_get_piece (self, id), NULL);
  g_ptr_array_remove_index (self->pieces, find_piece (self, id));
}

/* Returns FALSE if @copy cannot be the piece: it is empty, or another copy's change came first. */
static gboolean
adopt_change (FlProject *draft, const FlObject *copy, const FlObject *earlier)
{
  g_autoptr (FlObject) piece = fl_node_ref (fl_project_get_piece (draft, copy->piece));
  g_autoptr (FlObject) successor = NULL;
  Placement placement;

  if (copy->shapes->len == 0 || !find_placement (earlier, piece, &placement))
    return FALSE;
  successor = unplace (copy, placement, piece);
  replace_copies (draft, piece, successor);
  fl_node_set (&g_ptr_array_index (draft->pieces, find_piece (draft, piece->id)), successor);
  return TRUE;
}

static void
follow_room (FlProject *draft, const FlRoom *room, const FlDrawing *before)
{
  for (guint i = 0; i < room->drawing->objects->len; i++)
    {
      const FlObject *copy = fl_object_at (room->drawing->objects, i);
      const FlObject *earlier = copy->piece != 0 ? fl_drawing_get_object (before, copy->id) : NULL;

      if (earlier == NULL || earlier == copy || earlier->piece != copy->piece ||
          find_piece (draft, copy->piece) < 0 || fl_project_is_linked (draft, copy) ||
          find_placement (copy, earlier, NULL))
        continue;
      if (!fl_node_equal (fl_drawing_get_background (room->drawing),
                          fl_drawing_get_background (before)) ||
          !adopt_change (draft, copy, earlier))
        fl_object_edit_at (edit_drawing (draft, room->number)->objects, i)->piece = 0;
    }
}

const FlProject *
fl_project_follow_pieces (const FlProject *project, const FlProject *before)
{
  g_return_val_if_fail (project != NULL && before != NULL, NULL);

  if (project->pieces->len == 0)
    return fl_node_ref (project);

  g_autoptr (FlProject) draft = fl_project_copy (project);

  for (guint i = 0; i < project->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (project->rooms, i);
      const FlRoom *earlier = fl_project_get_room (before, room->number);

      if (earlier != NULL && earlier->drawing != room->drawing)
        follow_room (draft, room, earlier->drawing);
    }
  return fl_node_ref (fl_node_equal (draft, project) ? project : draft);
}
