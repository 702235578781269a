#include "fl-stroke.h"

enum
{
  SNAP_ROWS = 3,
};

static FlToolOptions
get_options (FlEasel *easel, const FlTool *tool)
{
  FlToolOptions options = easel->options;

  options.size = 1;
  for (guint id = 0; id < FL_N_TOOLS; id++)
    if (fl_tool_get (id) == tool && (tool->options & FL_OPTION_BRUSH))
      options.size = easel->sizes[id];
  options.pixel_perfect &= (tool->options & FL_OPTION_PIXEL_PERFECT) && options.size == 1;
  options.stabiliser &= (tool->options & FL_OPTION_STABILISER) != 0;
  options.snap &= (tool->options & FL_OPTION_SNAP) && !easel->is_for_cel;
  return options;
}

FlStroke *
fl_stroke_new (FlEasel *easel, const FlTool *tool, const FlSample *first, FlButton button)
{
  FlStroke *self = g_new (FlStroke, 1);

  *self = (FlStroke){
    .easel = easel,
    .tool = tool,
    .label = tool->label,
    .options = get_options (easel, tool),
    .button = button,
    .first = *first,
    .object = easel->object,
    .before = fl_node_ref (easel->drawing),
    .seen = fl_easel_dup_seen (easel),
    .selection = easel->selection != NULL ? fl_mask_copy (easel->selection) : NULL,
    .steadied = *first,
    .path = g_array_new (FALSE, FALSE, sizeof (FlDab)),
    .coverage = fl_mask_new (fl_drawing_get_area (easel->drawing)),
  };
  self->ink = easel->inks[fl_stroke_get_slot (self)];
  for (guint layer = 0; layer < FL_N_LAYERS; layer++)
    if (!fl_easel_writes (easel, first->layer, layer))
      self->ink.layer[layer] = FL_CLEAR;
  return self;
}

void
fl_stroke_free (FlStroke *self)
{
  if (self->state != NULL)
    self->free_state (self->state);
  fl_node_unref (self->before);
  fl_surface_free (self->seen);
  g_clear_pointer (&self->selection, fl_mask_free);
  g_array_unref (self->path);
  fl_mask_free (self->coverage);
  g_free (self);
}

void
fl_stroke_rewind (FlStroke *self, guint length)
{
  g_array_set_size (self->path, length);
  if (self->n_covered > length)
    {
      fl_mask_clear (self->coverage);
      self->n_covered = 0;
    }
}

const FlMask *
fl_stroke_get_coverage (FlStroke *self)
{
  if (self->n_covered < self->path->len)
    self->tool->shape->cover (self);
  self->n_covered = self->path->len;
  return self->coverage;
}

FlPoint
fl_stroke_get_offset (const FlStroke *self)
{
  FlPoint from = fl_stroke_get_dab (self, 0)->at, to = fl_stroke_get_last (self)->at;

  return (FlPoint){ to.x - from.x, to.y - from.y };
}

int
fl_stroke_snap_row (const FlStroke *self, int row)
{
  const FlRules *rules = self->easel->rules;
  FlRect band = fl_rules_get_band (rules, fl_rules_get_priority (rules, row));
  int top = band.y, bottom = band.y + band.height - 1;

  if (!self->options.snap)
    return row;
  if (ABS (row - top) <= SNAP_ROWS)
    return top;
  return ABS (row - bottom) <= SNAP_ROWS ? bottom : row;
}
