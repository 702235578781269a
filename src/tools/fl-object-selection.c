#include "fl-object-selection.h"

#include "fl-drawing-editor-private.h"
#include "fl-transform.h"

#include <glib/gi18n.h>

static gboolean
has_id (const GArray *ids, int id)
{
  for (guint i = 0; ids != NULL && i < ids->len; i++)
    if (g_array_index (ids, int, i) == id)
      return TRUE;
  return FALSE;
}

static GArray *
new_ids (void)
{
  return g_array_new (FALSE, FALSE, sizeof (int));
}

static gboolean
is_named (FlDrawingEditor *self, const FlObject *object)
{
  return object->id == self->object || has_id (self->objects, object->id);
}

GPtrArray *
fl_drawing_editor_dup_objects (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), NULL);

  const GPtrArray *all = self->drawing->objects;
  g_autoptr (GArray) groups = new_ids ();
  GPtrArray *selected = g_ptr_array_new ();

  for (guint i = 1; i < all->len; i++)
    {
      const FlObject *object = fl_object_at (all, i);

      if (object->group != 0 && is_named (self, object) && !has_id (groups, object->group))
        g_array_append_val (groups, object->group);
    }
  for (guint i = 1; i < all->len; i++)
    if (is_named (self, fl_object_at (all, i)) || has_id (groups, fl_object_at (all, i)->group))
      g_ptr_array_add (selected, g_ptr_array_index (all, i));
  if (selected->len == 0)
    g_ptr_array_add (selected, g_ptr_array_index (all, 0));
  return selected;
}

static GArray *
dup_selected_ids (FlDrawingEditor *self)
{
  g_autoptr (GPtrArray) objects = fl_drawing_editor_dup_objects (self);
  GArray *ids = new_ids ();

  for (guint i = 0; i < objects->len; i++)
    g_array_append_val (ids, fl_object_at (objects, i)->id);
  return ids;
}

gboolean
fl_drawing_editor_is_object_selected (FlDrawingEditor *self, int id)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  g_autoptr (GArray) ids = dup_selected_ids (self);

  return has_id (ids, id);
}

/* Takes @ids. */
static void
select_with (FlDrawingEditor *self, int id, GArray *ids)
{
  g_object_freeze_notify (G_OBJECT (self));
  fl_drawing_editor_set_object (self, id);
  g_clear_pointer (&self->objects, g_array_unref);
  self->objects = ids;
  g_object_thaw_notify (G_OBJECT (self));
  fl_drawing_editor_emit_marks_changed (self);
}

void
fl_drawing_editor_select_objects (FlDrawingEditor *self, const GArray *ids)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self) && ids->len > 0);

  const int background = fl_drawing_get_background (self->drawing)->id;
  GArray *others = new_ids ();
  int last = background;

  for (guint i = 0; i < ids->len; i++)
    if (g_array_index (ids, int, i) != background)
      {
        last = g_array_index (ids, int, i);
        g_array_append_val (others, last);
      }
  select_with (self, has_id (others, self->object) ? self->object : last, others);
}

void
fl_drawing_editor_toggle_object (FlDrawingEditor *self, int id)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  g_autoptr (GPtrArray) objects = fl_drawing_editor_dup_objects (self);
  const int group = fl_drawing_get_object (self->drawing, id)->group;
  g_autoptr (GArray) ids = new_ids ();

  for (guint i = 0; i < objects->len; i++)
    {
      const FlObject *object = fl_object_at (objects, i);

      if (object->id != id && (group == 0 || object->group != group))
        g_array_append_val (ids, object->id);
    }
  if (ids->len == objects->len)
    g_array_append_val (ids, id);
  if (ids->len > 0)
    fl_drawing_editor_select_objects (self, ids);
}

void
fl_drawing_editor_point_at_object (FlDrawingEditor *self, int id)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  g_autoptr (GArray) ids = dup_selected_ids (self);

  select_with (self, id, has_id (ids, id) && ids->len > 1 ? g_steal_pointer (&ids) : NULL);
}

gboolean
fl_drawing_editor_check_objects_editable (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  g_autoptr (GArray) ids = dup_selected_ids (self);

  for (guint i = 0; i < ids->len; i++)
    if (!fl_drawing_editor_check_editable (self, g_array_index (ids, int, i)))
      return FALSE;
  return TRUE;
}

FlRect
fl_drawing_editor_get_objects_bounds (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), (FlRect){ 0 });

  g_autoptr (GPtrArray) objects = fl_drawing_editor_dup_objects (self);
  FlRect bounds = { 0 };

  for (guint i = 0; i < objects->len; i++)
    bounds = fl_rect_union (bounds, fl_object_get_bounds (fl_object_at (objects, i)));
  return bounds;
}

FlDrawing *
fl_drawing_editor_move_objects (FlDrawingEditor *self, const FlDrawing *drawing, FlPoint offset)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), NULL);

  g_autoptr (GArray) ids = dup_selected_ids (self);
  FlDrawing *draft = fl_drawing_copy (drawing);

  for (guint i = 0; i < ids->len && (offset.x != 0 || offset.y != 0); i++)
    fl_object_move (fl_drawing_edit_object (draft, g_array_index (ids, int, i)), offset);
  return draft;
}

/* Erased parts of shapes do not count, so that what is seen stays in place. */
static FlRect
get_drawn_bounds (const GPtrArray *objects)
{
  FlRect bounds = { 0 };

  for (guint i = 0; i < objects->len; i++)
    {
      const FlObject *object = fl_object_at (objects, i);
      g_autoptr (FlSurface) pixels = fl_object_draw_shapes (object, fl_object_get_bounds (object));

      bounds = fl_rect_union (bounds, fl_surface_get_bounds (pixels));
    }
  return bounds;
}

void
fl_drawing_editor_flip_objects (FlDrawingEditor *self, gboolean horizontally)
{
  g_autoptr (GPtrArray) objects = NULL;
  g_autoptr (FlDrawing) draft = NULL;
  FlRect box;

  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  fl_drawing_editor_finish (self);
  objects = fl_drawing_editor_dup_objects (self);
  box = get_drawn_bounds (objects);
  if (!fl_drawing_editor_check_objects_editable (self) || fl_rect_is_empty (box))
    return;
  draft = fl_drawing_copy (self->drawing);
  for (guint i = 0; i < objects->len; i++)
    fl_object_mirror (fl_drawing_edit_object (draft, fl_object_at (objects, i)->id), box,
                      horizontally, !horizontally);
  fl_drawing_editor_commit (self, draft, objects->len > 1 ? _ ("Flip Objects") : _ ("Flip Object"));
}

void
fl_drawing_editor_delete_objects (FlDrawingEditor *self)
{
  g_autoptr (GArray) ids = NULL;
  g_autoptr (FlDrawing) draft = NULL;
  int lowest;

  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  fl_drawing_editor_finish (self);
  ids = dup_selected_ids (self);
  lowest = fl_drawing_find_object (self->drawing, g_array_index (ids, int, 0));
  if (lowest == 0)
    return;
  draft = fl_drawing_copy (self->drawing);
  for (guint i = 0; i < ids->len; i++)
    {
      const int id = g_array_index (ids, int, i);

      if (fl_drawing_get_object (draft, id)->locked && !fl_drawing_editor_check_editable (self, id))
        return;
      g_ptr_array_remove_index (draft->objects, fl_drawing_find_object (draft, id));
    }
  fl_drawing_editor_commit (self, draft, ids->len > 1 ? _ ("Delete Objects") : _ ("Delete Object"));
  select_with (self, fl_object_at (draft->objects, lowest - 1)->id, NULL);
}

void
fl_drawing_editor_set_grouped (FlDrawingEditor *self, gboolean grouped)
{
  const int group = grouped ? fl_id_new () : 0;
  g_autoptr (GArray) ids = NULL;
  g_autoptr (FlDrawing) draft = NULL;

  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  fl_drawing_editor_finish (self);
  ids = dup_selected_ids (self);
  draft = fl_drawing_copy (self->drawing);
  for (guint i = 0; i < ids->len; i++)
    fl_drawing_edit_object (draft, g_array_index (ids, int, i))->group = group;
  fl_drawing_editor_commit (self, draft, grouped ? _ ("Group Objects") : _ ("Ungroup Objects"));
}

/* @renewed has the new value for each group that has been met. */
static int
renew_group (GHashTable *renewed, int group)
{
  if (group != 0 && !g_hash_table_contains (renewed, GINT_TO_POINTER (group)))
    g_hash_table_insert (renewed, GINT_TO_POINTER (group), GINT_TO_POINTER (fl_id_new ()));
  return GPOINTER_TO_INT (g_hash_table_lookup (renewed, GINT_TO_POINTER (group)));
}

void
fl_drawing_editor_insert_objects (FlDrawingEditor *self,
                                  const GPtrArray *objects,
                                  const char *label)
{
  g_autoptr (GHashTable) groups = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) ids = NULL;
  g_autoptr (FlDrawing) draft = NULL;
  int index;

  g_return_if_fail (FL_IS_DRAWING_EDITOR (self) && objects->len > 0);

  fl_drawing_editor_finish (self);
  if (self->drawing->objects->len + objects->len > FL_MAX_OBJECTS)
    {
      fl_drawing_editor_refuse (self, _ ("A room can have at most %d objects."), FL_MAX_OBJECTS);
      return;
    }
  ids = dup_selected_ids (self);
  draft = fl_drawing_copy (self->drawing);
  index = fl_drawing_find_object (draft, g_array_index (ids, int, ids->len - 1));
  g_array_set_size (ids, 0);
  for (guint i = 0; i < objects->len; i++)
    {
      FlObject *object = fl_node_ref (fl_object_at (objects, i));

      object->group = renew_group (groups, object->group);
      fl_drawing_insert_object (draft, ++index, object);
      g_array_append_val (ids, object->id);
    }
  fl_drawing_editor_commit (self, draft, label);
  fl_drawing_editor_select_objects (self, ids);
}
