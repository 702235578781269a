#include "fl-stroke.h"

#include "fl-openings.h"

#include "fl-brush.h"
#include "fl-drawing-aids.h"

#include <glib/gi18n.h>

enum
{
  SNAP_ROWS = 3,
};

static FlToolOptions
get_options (FlDrawingEditor *drawing_editor, FlToolId tool)
{
  const FlOptionSet supported = fl_tool_get_options (tool);
  FlToolOptions options = drawing_editor->options;

  options.size = supported & FL_OPTION_BRUSH ? drawing_editor->sizes[tool] : 1;
  options.pixel_perfect &= (supported & FL_OPTION_PIXEL_PERFECT) && options.size == 1;
  options.stabiliser &= (supported & FL_OPTION_STABILISER) != 0;
  options.snap &= (supported & FL_OPTION_SNAP) && !drawing_editor->is_for_cel;
  options.snap_to_guides &= (supported & FL_OPTION_PERSPECTIVE) &&
                            fl_drawing_editor_count_vanishing_points (drawing_editor) > 0;
  options.stop_at_colours &= (supported & FL_OPTION_STOP_AT_COLOURS) != 0;
  options.everywhere &= (supported & FL_OPTION_FLOOD) != 0;
  if (!(supported & FL_OPTION_FLOOD))
    options.gap = 0;
  if (!(supported & FL_OPTION_MIRROR))
    options.mirror = FL_MIRROR_NONE;
  if (!(supported & FL_OPTION_PAINT))
    {
      options.pattern = FL_PATTERN_SOLID;
      options.inside = FL_INSIDE_ANYWHERE;
    }
  return options;
}

static FlInk
get_other_ink (const FlStroke *self)
{
  const FlInkSlot slot = fl_stroke_get_slot (self) == FL_INK_FIRST ? FL_INK_SECOND : FL_INK_FIRST;
  const FlLayer layer =
      self->ink.layer[FL_LAYER_VISUAL] != FL_CLEAR ? FL_LAYER_VISUAL : self->first.layer;
  FlInk ink = self->ink;

  if (ink.layer[layer] != FL_CLEAR)
    ink.layer[layer] = self->drawing_editor->inks[slot].layer[layer];
  return ink;
}

FlStroke *
fl_stroke_new (FlDrawingEditor *drawing_editor,
               const FlToolDef *def,
               const FlSample *first,
               FlButton button)
{
  FlStroke *self = g_new (FlStroke, 1);

  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (drawing_editor), NULL);

  *self = (FlStroke){
    .drawing_editor = drawing_editor,
    .def = def,
    .label = def->label,
    .options = get_options (drawing_editor, def->id),
    .button = button,
    .first = *first,
    .object = drawing_editor->object,
    .before = fl_node_ref (drawing_editor->drawing),
    .seen = fl_drawing_editor_dup_visible (drawing_editor),
    .selection =
        drawing_editor->selection != NULL ? fl_mask_copy (drawing_editor->selection) : NULL,
    .stabilised = *first,
    .path = g_array_new (FALSE, FALSE, sizeof (FlDab)),
    .coverage = fl_mask_new (fl_drawing_get_area (drawing_editor->drawing)),
  };
  self->ink = drawing_editor->inks[fl_stroke_get_slot (self)];
  for (guint layer = 0; layer < FL_N_LAYERS; layer++)
    if (!fl_drawing_editor_writes (drawing_editor, first->layer, layer))
      self->ink.layer[layer] = FL_CLEAR;
  self->other_ink = get_other_ink (self);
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
  FlDrawingEditor *drawing_editor = self->drawing_editor;

  if (self->def->gesture->finish != NULL)
    self->def->gesture->finish (self);
  self->is_complete = TRUE;
  self->def->ink->apply (self);
  fl_stroke_open_footprints (self);

  if (fl_node_equal (drawing_editor->drawing, self->before))
    fl_drawing_editor_show (drawing_editor, self->before);
  else
    fl_drawing_editor_commit (drawing_editor, drawing_editor->drawing, _ (self->label));
  fl_drawing_editor_emit_marks_changed (drawing_editor);
}

static void
cancel (FlStroke *self)
{
  fl_drawing_editor_take_selection (self->drawing_editor, g_steal_pointer (&self->selection));
  fl_drawing_editor_show (self->drawing_editor, self->before);
}

const FlStrokeOps fl_stroke_ops = { finish, cancel, fl_stroke_free };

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

static void
mirror_coverage (FlStroke *self)
{
  const FlRect box = fl_drawing_editor_get_mirror_box (self->drawing_editor);
  const FlRect bounds = fl_mask_get_bounds (self->coverage);
  FlPoint images[FL_MAX_IMAGES];

  FL_FOR_EACH_PIXEL (at, bounds)
    if (*fl_mask_at (self->coverage, at))
      for (guint i = fl_mirror_reflect (self->options.mirror, box, at, images); i-- > 0;)
        fl_mask_add_pixel (self->coverage, images[i]);
}

const FlMask *
fl_stroke_get_coverage (FlStroke *self)
{
  if (self->n_covered < self->path->len)
    self->def->shape->cover (self);
  if (self->options.mirror != FL_MIRROR_NONE)
    mirror_coverage (self);
  self->n_covered = self->path->len;
  return self->coverage;
}

FlPoint
fl_stroke_get_offset (const FlStroke *self)
{
  FlPoint from = fl_stroke_get_dab (self, 0)->at, to = fl_stroke_get_last (self)->at;

  return (FlPoint){ to.x - from.x, to.y - from.y };
}

GRand *
fl_stroke_create_random (const FlStroke *self, guint dab_index)
{
  const FlPoint at = fl_stroke_get_dab (self, dab_index)->at,
                last = self->drawing_editor->last_pixel;
  const guint32 seed[] = { dab_index, at.x, at.y, last.x, last.y };

  return g_rand_new_with_seed_array (seed, G_N_ELEMENTS (seed));
}

FlPoint
fl_stroke_pick_in_tip (const FlStroke *self, const FlDab *dab, GRand *random)
{
  g_autoptr (FlMask) tip = fl_brush_new_tip (dab->at, dab->size, self->options.square);
  FlPoint pixel;

  do
    {
      pixel.x = tip->area.x + g_rand_int_range (random, 0, tip->area.width);
      pixel.y = tip->area.y + g_rand_int_range (random, 0, tip->area.height);
    }
  while (!fl_mask_contains (tip, pixel));
  return pixel;
}

gboolean
fl_stroke_stops_at_colours (const FlStroke *self)
{
  return self->options.stop_at_colours && self->first.layer == FL_LAYER_CONTROL &&
         fl_surface_get (self->seen, fl_stroke_get_first_pixel (self)).layer[FL_LAYER_CONTROL] ==
             fl_layer_get_blank (FL_LAYER_CONTROL, self->drawing_editor->rules);
}

int
fl_stroke_snap_row (const FlStroke *self, int row)
{
  const FlRules *rules = self->drawing_editor->rules;
  FlRect band = fl_rules_get_band (rules, fl_rules_get_priority (rules, row));
  int top = band.y, bottom = band.y + band.height - 1;

  if (!self->options.snap)
    return row;
  if (ABS (row - top) <= SNAP_ROWS)
    return top;
  return ABS (row - bottom) <= SNAP_ROWS ? bottom : row;
}
