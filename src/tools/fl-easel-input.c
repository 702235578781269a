/* Runs gestures: chooses the tool for a press, feeds it samples, and ends it as one undo step. */

#include "fl-floating.h"
#include "fl-stroke.h"

#include <glib/gi18n.h>

static const FlTool *
choose_tool (FlEasel *self, const FlSample *sample, FlButton button)
{
  const FlTool *tool = fl_tool_get (self->tool);

  if (button == FL_BUTTON_ERASER)
    return fl_tool_get (FL_TOOL_ERASER);
  if (button == FL_BUTTON_BARREL || (tool->alt_picks && (sample->modifiers & FL_MODIFIER_ALT)))
    return fl_tool_get (FL_TOOL_PICKER);
  if ((tool->options & FL_OPTION_SELECTION) && self->selection != NULL &&
      button == FL_BUTTON_PRIMARY && !(sample->modifiers & (FL_MODIFIER_SHIFT | FL_MODIFIER_ALT)) &&
      fl_mask_contains (self->selection, fl_sample_get_pixel (sample)))
    return &fl_tool_move_pixels;
  return tool;
}

static void
begin_stroke (FlEasel *self, const FlSample *sample, FlButton button)
{
  const FlTool *tool = choose_tool (self, sample, button);
  g_autoptr (FlStroke) stroke = NULL;

  fl_easel_set_layer (self, sample->layer);
  if (tool->gesture == NULL)
    return;
  stroke = fl_stroke_new (self, tool, sample, button);
  if (stroke->tool->ink->begin == NULL || stroke->tool->ink->begin (stroke))
    self->stroke = g_steal_pointer (&stroke);
}

static void
advance (FlEasel *self, FlProgress progress)
{
  if (progress == FL_GESTURE_COMPLETE)
    fl_easel_finish (self);
  else
    self->stroke->tool->ink->apply (self->stroke);
}

void
fl_easel_press (FlEasel *self, const FlSample *sample, FlButton button, int n_presses)
{
  /* A release can get lost, and two strokes must not be joined for that. */
  if (self->stroke != NULL && self->stroke->is_pressed)
    fl_easel_finish (self);
  /* The other button, or a double click, ends a polyline. */
  if (self->stroke != NULL && (button != self->stroke->button || n_presses > 1))
    {
      fl_easel_finish (self);
      return;
    }

  if (self->stroke == NULL)
    begin_stroke (self, sample, button);
  if (self->stroke != NULL)
    {
      self->stroke->is_pressed = TRUE;
      advance (self, self->stroke->tool->gesture->press (self->stroke, sample));
    }
}

void
fl_easel_move (FlEasel *self, const FlSample *samples, guint n_samples)
{
  if (self->stroke == NULL)
    return;
  for (guint i = 0; i < n_samples; i++)
    self->stroke->tool->gesture->move (self->stroke, &samples[i]);
  advance (self, FL_GESTURE_OPEN);
}

void
fl_easel_release (FlEasel *self, const FlSample *sample)
{
  if (self->stroke == NULL || !self->stroke->is_pressed)
    return;
  self->stroke->is_pressed = FALSE;
  advance (self, self->stroke->tool->gesture->release (self->stroke, sample));
}

gboolean
fl_easel_finish (FlEasel *self)
{
  g_autoptr (FlStroke) stroke = g_steal_pointer (&self->stroke);

  if (stroke == NULL)
    return FALSE;
  if (stroke->tool->gesture->finish != NULL)
    stroke->tool->gesture->finish (stroke);
  stroke->is_complete = TRUE;
  stroke->tool->ink->apply (stroke);

  if (fl_node_equal (self->drawing, stroke->before))
    fl_easel_show (self, stroke->before);
  else
    fl_easel_commit (self, self->drawing, _ (stroke->label));
  fl_easel_emit_marks_changed (self);
  return TRUE;
}

gboolean
fl_easel_cancel (FlEasel *self)
{
  g_autoptr (FlStroke) stroke = g_steal_pointer (&self->stroke);

  if (stroke == NULL)
    return FALSE;
  fl_easel_take_selection (self, g_steal_pointer (&stroke->selection));
  fl_easel_show (self, stroke->before);
  return TRUE;
}

FlMask *
fl_easel_dup_tip (FlEasel *self, const FlSample *pointer)
{
  const FlStroke *stroke = self->stroke;
  const gboolean is_eraser = (pointer->modifiers & FL_MODIFIER_ERASER) != 0;
  const FlTool *tool =
      stroke != NULL
          ? stroke->tool
          : choose_tool (self, pointer, is_eraser ? FL_BUTTON_ERASER : FL_BUTTON_PRIMARY);
  FlDab dab = { fl_sample_get_pixel (pointer),
                self->sizes[is_eraser ? FL_TOOL_ERASER : self->tool] };

  if (!(tool->options & FL_OPTION_BRUSH))
    return NULL;
  if (stroke != NULL)
    dab = *fl_stroke_get_last (stroke);
  return fl_brush_new_tip (dab.at, dab.size, self->options.square);
}

const FlSample *
fl_easel_get_steadied (FlEasel *self)
{
  return self->stroke != NULL && self->stroke->options.stabiliser ? &self->stroke->steadied : NULL;
}
