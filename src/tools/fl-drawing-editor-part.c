/* The shape, command or point that is chosen within the selected object. */

#include "fl-drawing-editor-private.h"

#include <glib/gi18n.h>

/* Undo or a panel can take away what the part names, and then nothing is chosen. */
const FlShape *
fl_drawing_editor_get_shape (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), NULL);

  const GPtrArray *shapes = fl_drawing_get_object (self->drawing, self->object)->shapes;
  FlObjectPart part = self->part;
  g_autoptr (GArray) handles = NULL;
  const FlShape *shape;

  if ((guint) part.shape >= shapes->len)
    return NULL;
  shape = fl_shape_at (shapes, part.shape);
  handles = fl_object_part_dup_handles (shape, part);
  if (part.command != FL_NO_PART && (shape->kind != FL_SHAPE_PICTURE || handles->len == 0))
    return NULL;
  return part.point < (int) handles->len ? shape : NULL;
}

GArray *
fl_drawing_editor_dup_handles (FlDrawingEditor *self, int *chosen)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), NULL);

  const FlShape *shape = fl_drawing_editor_get_shape (self);

  *chosen = self->part.point;
  return shape != NULL ? fl_object_part_dup_handles (shape, self->part) : NULL;
}

/* The points tool shows the chosen figure's width, so that changing it changes the figure. */
static void
show_line_width (FlDrawingEditor *self)
{
  const FlShape *shape = self->tool == FL_TOOL_POINTS ? fl_drawing_editor_get_shape (self) : NULL;

  if (shape != NULL && fl_shape_has_points (shape))
    g_object_set (self, "line-width", shape->line_width, NULL);
}

void
fl_drawing_editor_set_part (FlDrawingEditor *self, FlObjectPart part)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  self->part = part;
  show_line_width (self);
  fl_drawing_editor_emit_marks_changed (self);
}

void
fl_drawing_editor_delete_part (FlDrawingEditor *self)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  g_autoptr (FlDrawing) drawing = fl_drawing_copy (self->drawing);
  FlObjectPart part = self->part;
  const guint n_shapes = fl_drawing_get_object (drawing, self->object)->shapes->len;
  int chosen;
  g_autoptr (GArray) handles = fl_drawing_editor_dup_handles (self, &chosen);

  if (!fl_drawing_editor_check_editable (self, self->object))
    return;
  if (chosen != FL_NO_PART && fl_drawing_editor_get_shape (self)->kind == FL_SHAPE_ELLIPSE)
    {
      fl_drawing_editor_refuse (
          self, _ ("An ellipse needs all four corners. Click its edge to make it a polygon."));
      return;
    }
  fl_object_part_delete (fl_drawing_edit_object (drawing, self->object), part);
  self->part = fl_drawing_get_object (drawing, self->object)->shapes->len == n_shapes &&
                       chosen != FL_NO_PART && handles->len > 1
                   ? (FlObjectPart){ part.shape, part.command, FL_NO_PART }
                   : FL_WHOLE_OBJECT;
  fl_drawing_editor_commit (self, drawing,
                            chosen != FL_NO_PART ? _ ("Remove Point") : _ ("Delete Shape"));
}
