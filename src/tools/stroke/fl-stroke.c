#include "fl-stroke.h"

#include <glib/gi18n.h>

enum
{
  SNAP_ROWS = 3,
};

static FlToolOptions
get_options (FlEasel *easel, FlToolId tool)
{
  const FlOptionSet heeded = fl_tool_get_options (tool);
  FlToolOptions options = easel->options;

  options.size = heeded & FL_OPTION_BRUSH ? easel->sizes[tool] : 1;
  options.pixel_perfect &= (heeded & FL_OPTION_PIXEL_PERFECT) && options.size == 1;
  options.stabiliser &= (heeded & FL_OPTION_STABILISER) != 0;
  options.snap &= (heeded & FL_OPTION_SNAP) && !easel->is_for_cel;
  return options;
}

FlStroke *
fl_stroke_new (FlEasel *easel, const FlRecipe *recipe, const FlSample *first, FlButton button)
{
  FlStroke *self = g_new (FlStroke, 1);

  *self = (FlStroke){
    .easel = easel,
    .recipe = recipe,
    .label = recipe->label,
    .options = get_options (easel, recipe->id),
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

static void
finish (FlStroke *self)
{
  FlEasel *easel = self->easel;

  if (self->recipe->gesture->finish != NULL)
    self->recipe->gesture->finish (self);
  self->is_complete = TRUE;
  self->recipe->ink->apply (self);

  if (fl_node_equal (easel->drawing, self->before))
    fl_easel_show (easel, self->before);
  else
    fl_easel_commit (easel, easel->drawing, _ (self->label));
  fl_easel_emit_marks_changed (easel);
}

static void
cancel (FlStroke *self)
{
  fl_easel_take_selection (self->easel, g_steal_pointer (&self->selection));
  fl_easel_show (self->easel, self->before);
}

const FlStrokeEndings fl_stroke_endings = { finish, cancel, fl_stroke_free };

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
    self->recipe->shape->cover (self);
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
