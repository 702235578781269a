/* The inks that only look at the drawing. */

#include "fl-stroke.h"

/* Picks on the layers that a stroke would write. */
static void
pick_apply (FlStroke *stroke)
{
  FlInk seen = fl_surface_get (stroke->seen, fl_stroke_get_last (stroke)->at);

  for (guint layer = 0; layer < FL_N_LAYERS; layer++)
    if (stroke->ink.layer[layer] != FL_CLEAR && seen.layer[layer] != FL_CLEAR)
      fl_easel_set_ink (stroke->easel, fl_stroke_get_slot (stroke), layer, seen.layer[layer]);
}

const FlToolInk fl_tool_ink_pick = { .apply = pick_apply };

static void
zoom_apply (FlStroke *stroke)
{
  gboolean out =
      stroke->button == FL_BUTTON_SECONDARY || (stroke->first.modifiers & FL_MODIFIER_ALT);

  fl_easel_emit_zoom (stroke->easel, out ? -1 : 1);
}

const FlToolInk fl_tool_ink_zoom = { .apply = zoom_apply };
