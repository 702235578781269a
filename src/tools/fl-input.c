#include "fl-input.h"

#include "fl-brush.h"
#include "fl-curve.h"
#include "fl-handles.h"
#include "fl-tool-defs.h"

static gboolean
grabs_selection (FlDrawingEditor *self, const FlSample *sample, FlButton button)
{
  return (fl_tool_get_options (self->tool) & FL_OPTION_SELECTION) && self->selection != NULL &&
         button == FL_BUTTON_PRIMARY &&
         !(sample->modifiers & (FL_MODIFIER_SHIFT | FL_MODIFIER_ALT)) &&
         fl_mask_contains (self->selection, fl_sample_get_pixel (sample));
}

/* The curve tool bends the curve that it has just drawn. Its anchors are for starting the next. */
static gboolean
grabs_curve_handle (FlDrawingEditor *self, const FlSample *sample)
{
  const FlShape *shape = self->tool == FL_TOOL_CURVE ? fl_drawing_editor_get_shape (self) : NULL;

  for (guint i = 0; shape != NULL && shape->kind == FL_SHAPE_CURVE && i < shape->points->len; i++)
    if (i % FL_CURVE_STRIDE != 0 &&
        fl_sample_reaches (sample, g_array_index (shape->points, FlPoint, i)))
      return TRUE;
  return FALSE;
}

/* Returns NULL if a press would do nothing. */
static const FlToolDef *
choose_def (FlDrawingEditor *self, const FlSample *sample, FlButton button)
{
  const FlToolDef *in_hand = fl_tool_def_find (self->tool);
  const gboolean alt_picks = in_hand != NULL && in_hand->alt_picks;

  if (button == FL_BUTTON_ERASER)
    return fl_tool_def_find (FL_TOOL_ERASER);
  if (button == FL_BUTTON_BARREL || (alt_picks && (sample->modifiers & FL_MODIFIER_ALT)))
    return fl_tool_def_find (FL_TOOL_PICKER);
  if (grabs_curve_handle (self, sample))
    return fl_tool_def_find (FL_TOOL_POINTS);
  if (button == FL_BUTTON_PRIMARY && fl_drawing_editor_is_on_handle (self, sample))
    return &fl_tool_def_transform;
  return grabs_selection (self, sample, button) ? &fl_tool_def_move_pixels : in_hand;
}

gboolean
fl_drawing_editor_would_pick (FlDrawingEditor *self, const FlSample *sample, FlButton button)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);
  return choose_def (self, sample, button) == fl_tool_def_find (FL_TOOL_PICKER);
}

static void
begin_stroke (FlDrawingEditor *self, const FlSample *sample, FlButton button)
{
  const FlToolDef *def = choose_def (self, sample, button);
  g_autoptr (FlStroke) stroke = NULL;

  fl_drawing_editor_set_layer (self, sample->layer);
  if (def == NULL)
    return;
  stroke = fl_stroke_new (self, def, sample, button);
  if (def->ink->begin != NULL && !def->ink->begin (stroke))
    return;
  self->stroke = g_steal_pointer (&stroke);
  self->stroke_ops = &fl_stroke_ops;
}

static void
advance (FlDrawingEditor *self, FlGestureState progress)
{
  if (progress == FL_GESTURE_COMPLETE)
    fl_drawing_editor_finish (self);
  else
    self->stroke->def->ink->apply (self->stroke);
}

void
fl_drawing_editor_press (FlDrawingEditor *self,
                         const FlSample *sample,
                         FlButton button,
                         int n_presses)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  /* A release can get lost, and two strokes must not be joined for that. */
  if (self->stroke != NULL && self->stroke->is_pressed)
    fl_drawing_editor_finish (self);
  /* The other button, or a double click, ends a polyline. */
  if (self->stroke != NULL && (button != self->stroke->button || n_presses > 1))
    {
      fl_drawing_editor_finish (self);
      return;
    }

  if (self->stroke == NULL)
    begin_stroke (self, sample, button);
  if (self->stroke != NULL)
    {
      self->stroke->is_pressed = TRUE;
      advance (self, self->stroke->def->gesture->press (self->stroke, sample));
    }
}

void
fl_drawing_editor_move (FlDrawingEditor *self, const FlSample *samples, guint n_samples)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  if (self->stroke == NULL)
    return;
  for (guint i = 0; i < n_samples; i++)
    self->stroke->def->gesture->move (self->stroke, &samples[i]);
  advance (self, FL_GESTURE_OPEN);
}

void
fl_drawing_editor_release (FlDrawingEditor *self, const FlSample *sample)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  if (self->stroke == NULL || !self->stroke->is_pressed)
    return;
  self->stroke->is_pressed = FALSE;
  advance (self, self->stroke->def->gesture->release (self->stroke, sample));
}

static FlMask *
dup_custom_tip (const FlSurface *brush, FlPoint centre)
{
  FlMask *tip = fl_mask_new (brush->area);

  FL_FOR_EACH_PIXEL (at, brush->area)
    *fl_mask_at (tip, at) = !fl_ink_is_empty (fl_surface_get (brush, at));
  tip->area.x += centre.x;
  tip->area.y += centre.y;
  return tip;
}

FlMask *
fl_drawing_editor_dup_tip (FlDrawingEditor *self, const FlSample *pointer)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), NULL);

  const FlStroke *stroke = self->stroke;
  const FlButton button =
      pointer->modifiers & FL_MODIFIER_ERASER ? FL_BUTTON_ERASER : FL_BUTTON_PRIMARY;
  const FlToolDef *def = stroke != NULL ? stroke->def : choose_def (self, pointer, button);
  FlDab dab;

  if (def != NULL && def->id == FL_TOOL_CUSTOM_BRUSH && self->custom_brush != NULL)
    return dup_custom_tip (self->custom_brush, fl_sample_get_pixel (pointer));
  if (def == NULL || !(fl_tool_get_options (def->id) & FL_OPTION_BRUSH))
    return NULL;
  dab = stroke != NULL ? *fl_stroke_get_last (stroke)
                       : (FlDab){ fl_sample_get_pixel (pointer), self->sizes[def->id] };
  return fl_brush_new_tip (dab.at, dab.size, self->options.square);
}

const FlSample *
fl_drawing_editor_get_stabilised (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), NULL);

  return self->stroke != NULL && self->stroke->options.stabiliser ? &self->stroke->stabilised
                                                                  : NULL;
}
