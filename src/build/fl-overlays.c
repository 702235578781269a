#include "fl-overlays.h"

#include "fl-instruction.h"
#include "fl-picture.h"
#include "fl-renderer.h"

enum
{
  N_VARIABLES = 256,
};

/* What one logic does with a variable. */
typedef struct
{
  gboolean is_overlaid; /* it is given to overlay.pic */
  gboolean is_set;      /* to any constant */
  gboolean may_hold;    /* the number in question, as a constant or as the result of anything */
} Use;

static void
record_action (const FlInstruction *action, int number, Use *uses)
{
  const FlLogicOpcode *opcode = action->opcode;

  if (action->code == FL_ACTION_ASSIGNN)
    {
      uses[action->arguments[0]].is_set = TRUE;
      uses[action->arguments[0]].may_hold |= action->arguments[1] == number;
    }
  else if (action->code == FL_ACTION_OVERLAY_PIC)
    {
      uses[action->arguments[0]].is_overlaid = TRUE;
      uses[action->arguments[0]].may_hold |= !uses[action->arguments[0]].is_set;
    }
  else if (action->code < FL_ACTION_LOAD_PIC || action->code > FL_ACTION_DISCARD_PIC)
    for (int i = 0; i < opcode->n_arguments; i++)
      if (opcode->arguments[i] == FL_ARGUMENT_VARIABLE)
        uses[action->arguments[i]].may_hold = TRUE;
}

static gboolean
may_overlay (const FlGame *game, guint8 logic, int number)
{
  Use uses[N_VARIABLES] = { { 0 } };
  FlInstructionIter iter = fl_instruction_iter_start (game, logic);

  while (fl_instruction_iter_next_action (&iter))
    record_action (&iter.current, number, uses);
  for (int i = 0; i < N_VARIABLES; i++)
    if (uses[i].is_overlaid && uses[i].may_hold)
      return TRUE;
  return FALSE;
}

gboolean
fl_overlays_include (const FlAgiSource *source, int number)
{
  g_autoptr (FlGame) game = fl_game_unpack (source->game, NULL);

  for (int i = 0; game != NULL && i < FL_N_RESOURCE_NUMBERS; i++)
    if (may_overlay (game, i, number))
      return TRUE;
  return FALSE;
}

static FlSurface *
draw_paint (const FlDrawing *drawing, const FlRules *rules)
{
  g_autoptr (FlDrawing) paint = fl_drawing_copy (drawing);
  g_autoptr (FlRenderer) renderer = fl_renderer_new ();
  FlObject *background = fl_object_edit_at (paint->objects, 0);

  g_ptr_array_remove_index (background->shapes, 0);
  fl_renderer_update (renderer, paint, rules);
  return fl_surface_copy_area (fl_renderer_get_surface (renderer), FL_ROOM_RECT);
}

/* Flat planes that are FL_CLEAR wherever the imported picture is left as it was. */
static FlPlanes *
find_edits (const FlDrawing *drawing, const FlRules *rules)
{
  GBytes *picture = fl_drawing_get_picture (drawing)->picture;
  g_autoptr (FlSurface) paint = draw_paint (drawing, rules);
  g_autofree FlPlanes *before = g_new (FlPlanes, 1);
  FlPlanes *edits = g_new (FlPlanes, 1);

  fl_planes_clear (before, rules);
  fl_picture_draw (picture, rules, before);
  fl_drawing_render (drawing, rules, edits);
  fl_planes_flatten (edits, rules);
  /* White paint on a blank pixel changes nothing here, but covers what lies beneath in the game. */
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      const gboolean is_painted[FL_N_LAYERS] = {
        [FL_LAYER_VISUAL] = paint->layer[FL_LAYER_VISUAL][i] != FL_CLEAR,
        [FL_LAYER_PRIORITY] = paint->layer[FL_LAYER_PRIORITY][i] != FL_CLEAR ||
                              paint->layer[FL_LAYER_CONTROL][i] != FL_CLEAR,
      };

      for (int layer = 0; layer < FL_N_LAYERS; layer++)
        if (!is_painted[layer] && edits->layer[layer][i] == before->layer[layer][i])
          edits->layer[layer][i] = FL_CLEAR;
    }
  return edits;
}

void
fl_overlays_draw (const FlDrawing *drawing, const FlRules *rules, FlPlanes *planes)
{
  g_autofree FlPlanes *edits = find_edits (drawing, rules);

  fl_picture_draw (fl_drawing_get_picture (drawing)->picture, rules, planes);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (int i = 0; i < FL_ROOM_PIXELS; i++)
      if (edits->layer[layer][i] != FL_CLEAR)
        planes->layer[layer][i] = edits->layer[layer][i];
}

GBytes *
fl_overlays_encode (const FlDrawing *drawing,
                    const FlRules *rules,
                    FlEffort effort,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autofree FlPlanes *edits = find_edits (drawing, rules);

  return fl_encode_overlay (fl_drawing_get_picture (drawing)->picture, edits, rules, effort,
                            cancellable, error);
}
