#include "fl-selection.h"

#include "fl-lift.h"
#include "fl-object-selection.h"

#include <glib/gi18n.h>

const FlMask *
fl_drawing_editor_get_selection (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), NULL);
  return self->selection;
}

void
fl_drawing_editor_select_all (FlDrawingEditor *self)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  fl_drawing_editor_finish (self);
  fl_drawing_editor_take_selection (self, fl_mask_new_full (fl_drawing_get_area (self->drawing)));
}

gboolean
fl_drawing_editor_select_none (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  if (self->selection == NULL)
    return FALSE;
  fl_drawing_editor_finish (self);
  fl_drawing_editor_take_selection (self, NULL);
  return TRUE;
}

void
fl_drawing_editor_invert_selection (FlDrawingEditor *self)
{
  FlMask *inverse;

  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  fl_drawing_editor_finish (self);
  inverse = fl_mask_new_full (fl_drawing_get_area (self->drawing));
  if (self->selection != NULL)
    fl_mask_combine (inverse, FL_MASK_SUBTRACT, self->selection);
  fl_drawing_editor_take_selection (self, inverse);
}

FlSurface *
fl_drawing_editor_copy_pixels (FlDrawingEditor *self)
{
  g_return_val_if_fail (self->selection != NULL, NULL);

  return fl_drawing_editor_dup_selected (self);
}

static void
commit_floating (FlDrawingEditor *self, FlPoint offset, const char *label)
{
  FlRect area = self->selection->area;
  g_autoptr (FlDrawing) drawing =
      fl_drawing_editor_place_floating (self, (FlPoint){ area.x + offset.x, area.y + offset.y });

  fl_drawing_editor_commit (self, drawing, label);
}

/* Takes back the pixels that would lie outside @area, as far as they fit. */
static void
move_into (FlSurface *pixels, FlRect area)
{
  pixels->area.x = CLAMP (pixels->area.x, 0, MAX (area.width - pixels->area.width, 0));
  pixels->area.y = CLAMP (pixels->area.y, 0, MAX (area.height - pixels->area.height, 0));
}

void
fl_drawing_editor_paste_pixels (FlDrawingEditor *self, const FlSurface *pixels)
{
  g_autoptr (FlSurface) pasted = fl_surface_copy (pixels);

  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  fl_drawing_editor_finish (self);
  if (!fl_drawing_editor_check_editable (self, self->object))
    return;
  move_into (pasted, fl_drawing_get_area (self->drawing));
  for (guint layer = FL_LAYER_PRIORITY; layer < FL_N_LAYERS && self->is_for_cel; layer++)
    memset (pasted->layer[layer], FL_CLEAR, (gsize) pasted->area.width * pasted->area.height);
  if (!(fl_tool_get_options (self->tool) & FL_OPTION_SELECTION))
    fl_drawing_editor_set_tool (self, FL_TOOL_MARQUEE);

  fl_drawing_editor_take_selection (self, fl_mask_new_full (pasted->area));
  fl_drawing_editor_float (self, self->drawing, pasted);
  commit_floating (self, (FlPoint){ 0 }, _ ("Paste"));
}

static void
flip_selection (FlDrawingEditor *self, gboolean horizontally, gboolean vertically)
{
  g_autoptr (FlMask) before = fl_mask_copy (self->selection);
  FlRect area = before->area;

  FL_FOR_EACH_PIXEL (point, area)
    {
      FlPoint mirrored = { horizontally ? 2 * area.x + area.width - 1 - point.x : point.x,
                           vertically ? 2 * area.y + area.height - 1 - point.y : point.y };

      *fl_mask_at (self->selection, point) = *fl_mask_at (before, mirrored);
    }
}

/* Menus and keys can come in the middle of a gesture, which may itself change the selection. */
static gboolean
finish_gesture (FlDrawingEditor *self)
{
  if (self->selection != NULL)
    fl_drawing_editor_finish (self);
  return self->selection != NULL;
}

gboolean
fl_drawing_editor_grow_selection (FlDrawingEditor *self)
{
  static const FlPoint steps[] = { { 0, 0 }, { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
  FlMask *grown;

  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  if (!finish_gesture (self))
    return FALSE;
  grown = fl_mask_new (fl_drawing_get_area (self->drawing));
  FL_FOR_EACH_PIXEL (at, self->selection->area)
    for (guint i = 0; i < G_N_ELEMENTS (steps) && *fl_mask_at (self->selection, at); i++)
      fl_mask_add_pixel (grown, (FlPoint){ at.x + steps[i].x, at.y + steps[i].y });
  fl_drawing_editor_take_selection (self, grown);
  return TRUE;
}

gboolean
fl_drawing_editor_flip_pixels (FlDrawingEditor *self, gboolean horizontally, gboolean vertically)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  if (!finish_gesture (self))
    return FALSE;
  if (fl_drawing_editor_lift (self))
    {
      fl_surface_flip (self->floating->pixels, horizontally, vertically);
      flip_selection (self, horizontally, vertically);
      commit_floating (self, (FlPoint){ 0 }, _ ("Flip Pixels"));
    }
  return TRUE;
}

static gboolean
edits_part (FlDrawingEditor *self)
{
  return self->tool == FL_TOOL_POINTS && self->stroke == NULL &&
         fl_drawing_editor_get_shape (self) != NULL;
}

gboolean
fl_drawing_editor_delete_pixels (FlDrawingEditor *self)
{
  g_autoptr (FlDrawing) drawing = NULL;

  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  if (!finish_gesture (self))
    return FALSE;
  if (fl_drawing_editor_lift (self))
    {
      drawing = fl_node_ref (self->floating->base);
      fl_drawing_editor_take_selection (self, NULL);
      fl_drawing_editor_commit (self, drawing, _ ("Delete Pixels"));
    }
  return TRUE;
}

gboolean
fl_drawing_editor_delete (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  if (!edits_part (self))
    return fl_drawing_editor_delete_pixels (self);
  fl_drawing_editor_delete_part (self);
  return TRUE;
}

static void
nudge_part (FlDrawingEditor *self, FlPoint offset)
{
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (self->drawing);

  if (!fl_drawing_editor_check_editable (self, self->object))
    return;
  fl_object_part_move (fl_drawing_edit_object (drawing, self->object), self->part, offset);
  fl_drawing_editor_commit (self, drawing, _ ("Nudge"));
}

static void
nudge_objects (FlDrawingEditor *self, FlPoint offset)
{
  g_autoptr (FlDrawing) drawing = fl_drawing_editor_move_objects (self, self->drawing, offset);

  if (fl_drawing_editor_check_objects_editable (self))
    fl_drawing_editor_commit (self, drawing, _ ("Nudge"));
}

gboolean
fl_drawing_editor_nudge (FlDrawingEditor *self, FlPoint offset)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  if (self->stroke != NULL)
    return FALSE;
  if (edits_part (self))
    nudge_part (self, offset);
  else if (self->selection != NULL && (fl_tool_get_options (self->tool) & FL_OPTION_SELECTION))
    {
      if (fl_drawing_editor_lift (self))
        commit_floating (self, offset, _ ("Nudge"));
    }
  else if (self->tool == FL_TOOL_MOVE)
    nudge_objects (self, offset);
  else
    return FALSE;
  return TRUE;
}
