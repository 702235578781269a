/* The inks that only look at the drawing. */

#include "fl-inks.h"

/* Picks on the layers that a stroke would write. */
static void
pick_apply (FlStroke *stroke)
{
  FlInk seen = fl_surface_get (stroke->seen, fl_stroke_get_last (stroke)->at);

  for (guint layer = 0; layer < FL_N_LAYERS; layer++)
    if (stroke->ink.layer[layer] != FL_CLEAR && seen.layer[layer] != FL_CLEAR)
      fl_drawing_editor_set_ink (stroke->drawing_editor, fl_stroke_get_slot (stroke), layer,
                                 seen.layer[layer]);
}

const FlToolInk fl_tool_ink_pick = { .apply = pick_apply };

static void
zoom_apply (FlStroke *stroke)
{
  gboolean out =
      stroke->button == FL_BUTTON_SECONDARY || (stroke->first.modifiers & FL_MODIFIER_ALT);

  fl_drawing_editor_emit_zoom (stroke->drawing_editor, out ? -1 : 1);
}

const FlToolInk fl_tool_ink_zoom = { .apply = zoom_apply };

/* Shift adds to the selection; Alt and the right button take from it. */
static void
select_apply (FlStroke *stroke)
{
  FlModifiers modifiers = stroke->first.modifiers;
  gboolean subtracts = stroke->button == FL_BUTTON_SECONDARY || (modifiers & FL_MODIFIER_ALT);
  FlMask *selection = fl_mask_new (stroke->seen->area);

  if (stroke->selection != NULL && (subtracts || (modifiers & FL_MODIFIER_SHIFT)))
    fl_mask_combine (selection, FL_MASK_ADD, stroke->selection);
  fl_mask_combine (selection, subtracts ? FL_MASK_SUBTRACT : FL_MASK_ADD,
                   fl_stroke_get_coverage (stroke));
  fl_drawing_editor_take_selection (stroke->drawing_editor, selection);
}

const FlToolInk fl_tool_ink_select = { .apply = select_apply };
