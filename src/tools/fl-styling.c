#include "fl-styling.h"

#include "fl-lift.h"
#include "fl-motifs.h"
#include "fl-typing.h"

#include <glib/gi18n.h>

/* A draft of the figure that the points tool has chosen, within the new @drawing; or NULL. */
static FlShape *
edit_chosen_figure (FlDrawingEditor *self, FlDrawing **drawing)
{
  const FlShape *shape = fl_drawing_editor_get_shape (self);

  if (self->tool != FL_TOOL_POINTS || self->stroke != NULL || shape == NULL ||
      !fl_shape_has_points (shape) || !fl_drawing_editor_check_editable (self, self->object))
    return NULL;
  *drawing = fl_drawing_copy (self->drawing);
  return fl_shape_edit_at (fl_drawing_edit_object (*drawing, self->object)->shapes,
                           self->part.shape);
}

static void
commit_if_changed (FlDrawingEditor *self, const FlDrawing *drawing, const char *label)
{
  if (!fl_node_equal (drawing, self->drawing))
    fl_drawing_editor_commit (self, drawing, label);
}

/* A figure of one colour keeps to one with the first ink, and gains an outline with the second. */
static void
recolour (FlShape *shape, FlInkSlot slot, FlLayer layer, guint8 value)
{
  guint8 *outline = &shape->ink.layer[layer], *fill = &shape->fill.layer[layer];

  if (*outline == FL_CLEAR)
    *outline = *fill;
  if (slot == FL_INK_SECOND && fl_shape_is_closed (shape))
    *fill = value;
  else if (*fill == *outline && *fill != FL_CLEAR)
    *fill = *outline = value;
  else
    *outline = value;
}

void
fl_drawing_editor_choose_ink (FlDrawingEditor *self, FlInkSlot slot, FlLayer layer, guint8 value)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  g_autoptr (FlDrawing) drawing = NULL;
  FlShape *shape;

  fl_drawing_editor_set_ink (self, slot, layer, value);
  if (fl_drawing_editor_set_typed_ink (self, layer, value))
    return;
  shape = edit_chosen_figure (self, &drawing);
  if (shape == NULL)
    return;
  recolour (shape, slot, layer, value);
  commit_if_changed (self, drawing, _ ("Recolour Shape"));
}

void
fl_drawing_editor_apply_line_width (FlDrawingEditor *self)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  const FlShape *chosen = fl_drawing_editor_get_shape (self);
  g_autoptr (FlDrawing) drawing = NULL;
  FlShape *shape;

  if (chosen == NULL || chosen->kind == FL_SHAPE_TEXT ||
      chosen->line_width == self->options.line_width)
    return;
  shape = edit_chosen_figure (self, &drawing);
  if (shape == NULL)
    return;
  shape->line_width = self->options.line_width;
  fl_drawing_editor_commit (self, drawing, _ ("Change Line Width"));
}

static gboolean
is_beside (const FlMask *mask, FlPoint at)
{
  return !fl_mask_contains (mask, at) && (fl_mask_contains (mask, (FlPoint){ at.x - 1, at.y }) ||
                                          fl_mask_contains (mask, (FlPoint){ at.x + 1, at.y }) ||
                                          fl_mask_contains (mask, (FlPoint){ at.x, at.y - 1 }) ||
                                          fl_mask_contains (mask, (FlPoint){ at.x, at.y + 1 }));
}

void
fl_drawing_editor_outline (FlDrawingEditor *self)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  g_autoptr (FlSurface) rim = fl_surface_new (fl_drawing_get_area (self->drawing));
  g_autoptr (FlMask) inside = NULL;
  g_autoptr (FlDrawing) drawing = NULL;
  FlInk ink = self->inks[FL_INK_FIRST];

  fl_drawing_editor_finish (self);
  if (!fl_drawing_editor_check_editable (self, self->object))
    return;
  for (guint layer = 0; layer < FL_N_LAYERS; layer++)
    if (!fl_drawing_editor_writes (self, self->layer, layer))
      ink.layer[layer] = FL_CLEAR;
  inside = self->selection != NULL
               ? fl_mask_copy (self->selection)
               : fl_mask_new_from_layer (fl_renderer_get_object (self->renderer, self->object),
                                         FL_LAYER_VISUAL);
  FL_FOR_EACH_PIXEL (at, rim->area)
    if (is_beside (inside, at))
      fl_surface_fill (rim, (FlRect){ at.x, at.y, 1, 1 }, ink);
  if (fl_rect_is_empty (fl_surface_get_bounds (rim)))
    {
      fl_drawing_editor_refuse (
          self, _ ("There is no edge to outline. Select an object or some pixels."));
      return;
    }
  drawing = fl_drawing_copy (self->drawing);
  fl_object_add_paint (fl_drawing_edit_object (drawing, self->object), rim);
  commit_if_changed (self, drawing, _ ("Outline"));
}

void
fl_drawing_editor_make_brush (FlDrawingEditor *self)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self) && self->selection != NULL);

  g_autoptr (FlSurface) pixels = fl_drawing_editor_dup_selected (self);

  if (pixels == NULL)
    return;
  g_clear_pointer (&self->custom_brush, fl_surface_free);
  self->custom_brush = fl_surface_copy_area (pixels, fl_surface_get_bounds (pixels));
  fl_motif_centre (self->custom_brush);
  fl_drawing_editor_set_tool (self, FL_TOOL_CUSTOM_BRUSH);
  /* A selection would keep the new brush's paint in. */
  fl_drawing_editor_take_selection (self, NULL);
}
