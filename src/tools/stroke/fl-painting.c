#include "fl-painting.h"

#include "fl-brush.h"

#include <glib/gi18n.h>

/* Automatic depth would cover priority paint, and the stroke would seem to do nothing. */
gboolean
fl_stroke_check_paintable (const FlStroke *stroke, int id)
{
  const FlObject *object = fl_drawing_get_object (stroke->before, id);
  FlInk others = stroke->ink;

  if (!fl_drawing_editor_check_editable (stroke->drawing_editor, id))
    return FALSE;
  others.layer[FL_LAYER_PRIORITY] = FL_CLEAR;
  if (object->depth == FL_DEPTH_PAINTED || !fl_ink_is_empty (others))
    return TRUE;
  fl_drawing_editor_refuse (
      stroke->drawing_editor,
      _ ("“%s” has automatic depth. To paint its priority, set its depth to Painted."),
      object->name);
  return FALSE;
}

static FlMask *
dup_inside_mask (const FlStroke *stroke)
{
  FlPoint first = fl_stroke_get_first_pixel (stroke);
  g_autoptr (FlMask) alike = NULL;

  switch (stroke->options.inside)
    {
    case FL_INSIDE_COLOUR:
      alike = fl_mask_new_from_value (stroke->seen, FL_LAYER_VISUAL,
                                      fl_surface_get (stroke->seen, first).layer[FL_LAYER_VISUAL]);
      return fl_mask_flood (alike, first, 0);
    case FL_INSIDE_OBJECT:
      return fl_mask_new_from_layer (
          fl_renderer_get_object (stroke->drawing_editor->renderer, stroke->object),
          FL_LAYER_VISUAL);
    case FL_INSIDE_ANYWHERE:
      break;
    }
  return fl_mask_new_full (stroke->seen->area);
}

FlMask *
fl_stroke_dup_allowed (const FlStroke *stroke)
{
  g_autoptr (FlMask) confines = dup_inside_mask (stroke);
  FlMask *allowed = fl_mask_copy_area (confines, stroke->seen->area);

  if (stroke->selection != NULL)
    fl_mask_combine (allowed, FL_MASK_INTERSECT, stroke->selection);
  if (stroke->options.pattern != FL_PATTERN_SOLID)
    FL_FOR_EACH_PIXEL (point, allowed->area)
      *fl_mask_at (allowed, point) &= fl_pattern_covers (stroke->options.pattern, point);
  return allowed;
}

void
fl_stroke_choose_object (FlStroke *stroke)
{
  FlHit hit;

  if (stroke->options.inside != FL_INSIDE_OBJECT ||
      !fl_renderer_hit (stroke->drawing_editor->renderer, FL_LAYER_VISUAL,
                        fl_stroke_get_first_pixel (stroke), &hit))
    return;
  stroke->object = hit.object_id;
  fl_drawing_editor_set_object (stroke->drawing_editor, hit.object_id);
}

void
fl_stroke_explain_if_unseen (const FlStroke *stroke)
{
  g_autoptr (FlSurface) seen = fl_drawing_editor_dup_visible (stroke->drawing_editor);
  FlPoint first = fl_stroke_get_first_pixel (stroke);
  FlLayer layer = stroke->first.layer;
  FlHit hit;

  for (guint i = 0; i < FL_N_LAYERS; i++)
    if (memcmp (seen->layer[i], stroke->seen->layer[i],
                (gsize) seen->area.width * seen->area.height) != 0)
      return;
  if (stroke->selection != NULL && !fl_mask_contains (stroke->selection, first))
    fl_drawing_editor_refuse (
        stroke->drawing_editor,
        _ ("Paint stays inside the selection. Press Ctrl+D to select nothing."));
  else if (stroke->ink.layer[layer] != FL_CLEAR &&
           stroke->ink.layer[layer] != fl_surface_get (seen, first).layer[layer] &&
           fl_renderer_hit (stroke->drawing_editor->renderer, layer, first, &hit) &&
           hit.object_id != stroke->object)
    fl_drawing_editor_refuse (stroke->drawing_editor,
                              _ ("Those pixels belong to “%s”, but “%s” is selected."),
                              fl_drawing_get_object (stroke->before, hit.object_id)->name,
                              fl_drawing_get_object (stroke->before, stroke->object)->name);
}
