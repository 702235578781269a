#include "fl-drawing-editor-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (FlDrawingEditor, fl_drawing_editor, G_TYPE_OBJECT)

enum
{
  DRAWN,
  COMMITTED,
  REFUSED,
  INKS_CHANGED,
  MARKS_CHANGED,
  ZOOM,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
drop_stroke (FlDrawingEditor *self)
{
  if (self->stroke != NULL)
    self->stroke_ops->free (g_steal_pointer (&self->stroke));
}

static void
fl_drawing_editor_finalize (GObject *object)
{
  FlDrawingEditor *self = FL_DRAWING_EDITOR (object);

  drop_stroke (self);
  g_clear_pointer (&self->selection, fl_mask_free);
  g_clear_pointer (&self->floating, fl_floating_selection_free);
  g_clear_pointer (&self->custom_brush, fl_surface_free);
  g_clear_pointer (&self->objects, g_array_unref);
  g_clear_pointer (&self->transformation, fl_transformation_free);
  fl_renderer_free (self->renderer);
  fl_node_unref (self->drawing);
  G_OBJECT_CLASS (fl_drawing_editor_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType parameter)
{
  return g_signal_new (name, FL_TYPE_DRAWING_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, parameter != G_TYPE_NONE, parameter);
}

static void
fl_drawing_editor_class_init (FlDrawingEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = fl_drawing_editor_finalize;
  fl_drawing_editor_install_properties (object_class);

  signals[DRAWN] = add_signal ("drawn", G_TYPE_NONE);
  signals[COMMITTED] = add_signal ("committed", G_TYPE_STRING);
  signals[REFUSED] = add_signal ("refused", G_TYPE_STRING);
  signals[INKS_CHANGED] = add_signal ("inks-changed", G_TYPE_NONE);
  signals[MARKS_CHANGED] = add_signal ("marks-changed", G_TYPE_NONE);
  signals[ZOOM] = add_signal ("zoom", G_TYPE_INT);
}

static void
fl_drawing_editor_init (FlDrawingEditor *self)
{
  enum
  {
    BLACK = 0,
    MIDDLE_BAND = 9,
    FARTHEST_BAND = 1
  };
  g_autoptr (FlDrawing) blank = fl_drawing_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);

  self->renderer = fl_renderer_new_for_editing ();
  self->part = FL_WHOLE_OBJECT;
  self->inks[FL_INK_FIRST] = (FlInk){ { BLACK, MIDDLE_BAND, FL_CONTROL_WALL } };
  self->inks[FL_INK_SECOND] = (FlInk){ { FL_BLANK_COLOUR, FARTHEST_BAND, FL_CONTROL_NONE } };
  for (guint tool = 0; tool < FL_N_TOOLS; tool++)
    self->sizes[tool] = fl_tool_get_initial_size (tool);
  self->options = (FlToolOptions){ .size = self->sizes[self->tool],
                                   .pressure = TRUE,
                                   .pixel_perfect = TRUE,
                                   .line_width = 1,
                                   .snap_to_guides = TRUE,
                                   .stop_at_colours = TRUE };
  fl_drawing_editor_set_drawing (self, blank, fl_rules_get (FL_RULES_FOOTLINE));
}

FlDrawingEditor *
fl_drawing_editor_new (void)
{
  return g_object_new (FL_TYPE_DRAWING_EDITOR, NULL);
}

FlDrawingEditor *
fl_drawing_editor_new_for_cel (void)
{
  FlDrawingEditor *self = fl_drawing_editor_new ();

  self->is_for_cel = TRUE;
  fl_drawing_editor_set_tool_size (self, FL_TOOL_ERASER, 1);
  return self;
}

gboolean
fl_drawing_editor_is_for_cel (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);
  return self->is_for_cel;
}

/* If the selected object has gone, the one that has taken its place in the list is selected. */
static void
replace_drawing (FlDrawingEditor *self, const FlDrawing *drawing)
{
  int index = self->drawing != NULL ? fl_drawing_find_object (self->drawing, self->object) : 0;

  if (self->floating != NULL && !fl_node_equal (drawing, self->floating->result))
    g_clear_pointer (&self->floating, fl_floating_selection_free);
  fl_node_set (&self->drawing, drawing);
  fl_renderer_update (self->renderer, drawing, self->rules);
  if (fl_drawing_get_object (drawing, self->object) == NULL)
    {
      const FlObject *successor =
          fl_object_at (drawing->objects, CLAMP (index, 0, (int) drawing->objects->len - 1));

      fl_drawing_editor_set_object (self, successor->id);
    }
}

/* Undoing a move leaves its selection round other pixels, and another size has other edges. */
static gboolean
invalidates_selection (FlDrawingEditor *self, const FlDrawing *drawing)
{
  return !fl_rect_equal (fl_drawing_get_area (drawing), fl_drawing_get_area (self->drawing)) ||
         (self->floating != NULL && !fl_node_equal (drawing, self->floating->result));
}

void
fl_drawing_editor_set_drawing (FlDrawingEditor *self,
                               const FlDrawing *drawing,
                               const FlRules *rules)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  const gboolean renames_inks = rules != self->rules;

  if (drawing == self->drawing && !renames_inks)
    return;
  if (drawing != self->drawing)
    drop_stroke (self);
  if (self->selection != NULL && invalidates_selection (self, drawing))
    fl_drawing_editor_take_selection (self, NULL);
  self->rules = rules;
  replace_drawing (self, drawing);
  fl_drawing_editor_emit_marks_changed (self);
  if (renames_inks)
    g_signal_emit (self, signals[INKS_CHANGED], 0);
}

const FlDrawing *
fl_drawing_editor_get_drawing (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), NULL);
  return self->drawing;
}

const FlRules *
fl_drawing_editor_get_rules (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), NULL);
  return self->rules;
}

const FlRenderer *
fl_drawing_editor_get_renderer (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), NULL);
  return self->renderer;
}

void
fl_drawing_editor_show (FlDrawingEditor *self, const FlDrawing *drawing)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  if (drawing == self->drawing)
    return;
  replace_drawing (self, drawing);
  g_signal_emit (self, signals[DRAWN], 0);
}

void
fl_drawing_editor_commit (FlDrawingEditor *self, const FlDrawing *drawing, const char *label)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  drop_stroke (self);
  if (drawing != self->drawing)
    replace_drawing (self, drawing);
  g_signal_emit (self, signals[COMMITTED], 0, label);
  fl_drawing_editor_emit_marks_changed (self);
}

/* The stroke is detached before it ends, so that signal handlers find none under way. */
gboolean
fl_drawing_editor_finish (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  FlStroke *stroke = g_steal_pointer (&self->stroke);

  if (stroke == NULL)
    return FALSE;
  self->stroke_ops->finish (stroke);
  self->stroke_ops->free (stroke);
  return TRUE;
}

gboolean
fl_drawing_editor_cancel (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  FlStroke *stroke = g_steal_pointer (&self->stroke);

  if (stroke == NULL)
    return FALSE;
  self->stroke_ops->cancel (stroke);
  self->stroke_ops->free (stroke);
  return TRUE;
}

void
fl_drawing_editor_take_selection (FlDrawingEditor *self, FlMask *selection)
{
  g_autoptr (FlMask) taken = selection;
  FlRect bounds = taken != NULL ? fl_mask_get_bounds (taken) : (FlRect){ 0 };

  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  g_clear_pointer (&self->floating, fl_floating_selection_free);
  g_clear_pointer (&self->selection, fl_mask_free);
  if (!fl_rect_is_empty (bounds))
    self->selection = fl_mask_copy_area (taken, bounds);
  fl_drawing_editor_emit_marks_changed (self);
}

static gboolean
has_object_named (const FlDrawing *drawing, const char *name)
{
  for (guint i = 0; i < drawing->objects->len; i++)
    if (g_str_equal (fl_object_at (drawing->objects, i)->name, name))
      return TRUE;
  return FALSE;
}

FlObject *
fl_drawing_editor_create_object (FlDrawingEditor *self)
{
  g_autofree char *name = NULL;
  FlObject *object;

  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), NULL);

  for (guint n = self->drawing->objects->len;
       name == NULL || has_object_named (self->drawing, name); n++)
    {
      g_free (name);
      name = g_strdup_printf (_ ("Object %u"), n);
    }
  object = fl_object_new (name);
  object->depth = FL_DEPTH_BASE;
  object->has_footprint = TRUE;
  return object;
}

void
fl_drawing_editor_refuse (FlDrawingEditor *self, const char *format, ...)
{
  g_autofree char *reason = NULL;
  va_list arguments;

  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  va_start (arguments, format);
  reason = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit (self, signals[REFUSED], 0, reason);
}

gboolean
fl_drawing_editor_check_editable (FlDrawingEditor *self, int id)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  const FlObject *object = fl_drawing_get_object (self->drawing, id);

  if (object->locked)
    fl_drawing_editor_refuse (self, _ ("“%s” is locked. Unlock it in the list of objects."),
                              object->name);
  else if (object->hidden)
    fl_drawing_editor_refuse (self, _ ("“%s” is hidden. Show it in the list of objects."),
                              object->name);
  return !object->locked && !object->hidden;
}

void
fl_drawing_editor_emit_marks_changed (FlDrawingEditor *self)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));
  g_signal_emit (self, signals[MARKS_CHANGED], 0);
}

void
fl_drawing_editor_emit_zoom (FlDrawingEditor *self, int steps)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));
  g_signal_emit (self, signals[ZOOM], 0, steps);
}

FlSurface *
fl_drawing_editor_dup_visible (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), NULL);

  FlSurface *seen = fl_surface_new (fl_drawing_get_area (self->drawing));
  FlInk blank = FL_NO_INK;

  for (guint layer = 0; layer < FL_N_LAYERS && !self->is_for_cel; layer++)
    blank.layer[layer] = fl_layer_get_blank (layer, self->rules);
  fl_surface_fill (seen, seen->area, blank);
  fl_surface_paste (seen, fl_renderer_get_surface (self->renderer), seen->area);
  return seen;
}

FlInk
fl_drawing_editor_get_ink (FlDrawingEditor *self, FlInkSlot slot)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), (FlInk){ 0 });
  return self->inks[slot];
}

void
fl_drawing_editor_set_ink (FlDrawingEditor *self, FlInkSlot slot, FlLayer layer, guint8 value)
{
  g_return_if_fail (value < FL_N_COLOURS);

  if (self->inks[slot].layer[layer] == value)
    return;
  self->inks[slot].layer[layer] = value;
  g_signal_emit (self, signals[INKS_CHANGED], 0);
}

void
fl_drawing_editor_pick (FlDrawingEditor *self, FlLayer layer, guint8 value)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));
  fl_drawing_editor_set_ink (self, FL_INK_FIRST, layer, value);
}
