#include "fl-planes.h"

#include <string.h>

const guint32 fl_palette[FL_N_COLOURS] = {
  0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
  0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
};

guint8
fl_layer_get_blank (FlLayer layer, const FlRules *rules)
{
  if (layer == FL_LAYER_PRIORITY)
    return rules->blank_priority;
  return layer == FL_LAYER_VISUAL ? FL_BLANK_COLOUR : FL_CONTROL_NONE;
}

void
fl_planes_clear (FlPlanes *self, const FlRules *rules)
{
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    memset (self->layer[layer], fl_layer_get_blank (layer, rules), FL_ROOM_PIXELS);
}

gboolean
fl_planes_equal (const FlPlanes *a, const FlPlanes *b)
{
  g_return_val_if_fail (a != NULL, FALSE);
  return memcmp (a->layer, b->layer, sizeof a->layer) == 0;
}

void
fl_planes_flatten (FlPlanes *self, const FlRules *rules)
{
  const guint8 blank = rules->blank_priority;

  g_return_if_fail (self != NULL);

  if (!rules->control_shares_priority)
    return;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      guint8 priority = MAX (self->layer[FL_LAYER_PRIORITY][i], blank);
      guint8 control = self->layer[FL_LAYER_CONTROL][i];
      guint8 last_winner = priority == blank ? FL_CONTROL_WATER : FL_CONTROL_TRIGGER;

      self->layer[FL_LAYER_PRIORITY][i] = control <= last_winner ? control : priority;
      self->layer[FL_LAYER_CONTROL][i] = FL_CONTROL_NONE;
    }
}

void
fl_planes_separate (FlPlanes *self, const FlRules *rules)
{
  const guint8 blank = rules->blank_priority;
  guint8 depth_below[FL_ROOM_WIDTH];

  g_return_if_fail (self != NULL);

  if (!rules->control_shares_priority)
    return;

  /* AGI looks down the column for the depth under a line, and the search ends at water. */
  memset (depth_below, blank, sizeof depth_below);
  for (int row = FL_ROOM_PIXELS - FL_ROOM_WIDTH; row >= 0; row -= FL_ROOM_WIDTH)
    for (int x = 0; x < FL_ROOM_WIDTH; x++)
      {
        guint8 value = self->layer[FL_LAYER_PRIORITY][row + x];

        depth_below[x] = value < FL_CONTROL_WATER ? depth_below[x] : MAX (value, blank);
        self->layer[FL_LAYER_PRIORITY][row + x] = depth_below[x];
        self->layer[FL_LAYER_CONTROL][row + x] = value < blank ? value : FL_CONTROL_NONE;
      }
}
