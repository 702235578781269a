#include "fl-input.h"

#include "fl-brush.h"
#include "fl-recipes.h"

static gboolean
grabs_selection (FlEasel *self, const FlSample *sample, FlButton button)
{
  return (fl_tool_get_options (self->tool) & FL_OPTION_SELECTION) && self->selection != NULL &&
         button == FL_BUTTON_PRIMARY &&
         !(sample->modifiers & (FL_MODIFIER_SHIFT | FL_MODIFIER_ALT)) &&
         fl_mask_contains (self->selection, fl_sample_get_pixel (sample));
}

/* Returns NULL if a press would do nothing. */
static const FlRecipe *
choose_recipe (FlEasel *self, const FlSample *sample, FlButton button)
{
  const FlRecipe *in_hand = fl_recipe_find (self->tool);
  const gboolean alt_picks = in_hand != NULL && in_hand->alt_picks;

  if (button == FL_BUTTON_ERASER)
    return fl_recipe_find (FL_TOOL_ERASER);
  if (button == FL_BUTTON_BARREL || (alt_picks && (sample->modifiers & FL_MODIFIER_ALT)))
    return fl_recipe_find (FL_TOOL_PICKER);
  return grabs_selection (self, sample, button) ? &fl_recipe_move_pixels : in_hand;
}

static void
begin_stroke (FlEasel *self, const FlSample *sample, FlButton button)
{
  const FlRecipe *recipe = choose_recipe (self, sample, button);
  g_autoptr (FlStroke) stroke = NULL;

  fl_easel_set_layer (self, sample->layer);
  if (recipe == NULL)
    return;
  stroke = fl_stroke_new (self, recipe, sample, button);
  if (recipe->ink->begin != NULL && !recipe->ink->begin (stroke))
    return;
  self->stroke = g_steal_pointer (&stroke);
  self->endings = &fl_stroke_endings;
}

static void
advance (FlEasel *self, FlProgress progress)
{
  if (progress == FL_GESTURE_COMPLETE)
    fl_easel_finish (self);
  else
    self->stroke->recipe->ink->apply (self->stroke);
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
      advance (self, self->stroke->recipe->gesture->press (self->stroke, sample));
    }
}

void
fl_easel_move (FlEasel *self, const FlSample *samples, guint n_samples)
{
  if (self->stroke == NULL)
    return;
  for (guint i = 0; i < n_samples; i++)
    self->stroke->recipe->gesture->move (self->stroke, &samples[i]);
  advance (self, FL_GESTURE_OPEN);
}

void
fl_easel_release (FlEasel *self, const FlSample *sample)
{
  if (self->stroke == NULL || !self->stroke->is_pressed)
    return;
  self->stroke->is_pressed = FALSE;
  advance (self, self->stroke->recipe->gesture->release (self->stroke, sample));
}

FlMask *
fl_easel_dup_tip (FlEasel *self, const FlSample *pointer)
{
  const FlStroke *stroke = self->stroke;
  const FlButton button =
      pointer->modifiers & FL_MODIFIER_ERASER ? FL_BUTTON_ERASER : FL_BUTTON_PRIMARY;
  const FlRecipe *recipe = stroke != NULL ? stroke->recipe : choose_recipe (self, pointer, button);
  FlDab dab;

  if (recipe == NULL || !(fl_tool_get_options (recipe->id) & FL_OPTION_BRUSH))
    return NULL;
  dab = stroke != NULL ? *fl_stroke_get_last (stroke)
                       : (FlDab){ fl_sample_get_pixel (pointer), self->sizes[recipe->id] };
  return fl_brush_new_tip (dab.at, dab.size, self->options.square);
}

const FlSample *
fl_easel_get_steadied (FlEasel *self)
{
  return self->stroke != NULL && self->stroke->options.stabiliser ? &self->stroke->steadied : NULL;
}
