/* The inks that add to the drawing or take from it. */

#include "fl-drawing-aids.h"
#include "fl-inks.h"
#include "fl-paint.h"
#include "fl-painting.h"

typedef struct
{
  FlPaint *paint;
  FlMask *allowed;
} Painting;

static void
painting_free (gpointer data)
{
  Painting *painting = data;

  fl_paint_free (painting->paint);
  fl_mask_free (painting->allowed);
  g_free (painting);
}

static gboolean
paint_begin (FlStroke *stroke)
{
  Painting *painting;

  fl_stroke_choose_object (stroke);
  if (!fl_stroke_check_paintable (stroke, stroke->object))
    return FALSE;
  painting = g_new (Painting, 1);
  *painting =
      (Painting){ fl_paint_new (stroke->before, stroke->object), fl_stroke_dup_allowed (stroke) };
  stroke->state = painting;
  stroke->free_state = painting_free;
  return TRUE;
}

static void
paint_apply (FlStroke *stroke)
{
  Painting *painting = stroke->state;
  const FlMask *coverage = fl_stroke_get_coverage (stroke);
  FlRect bounds = fl_mask_get_bounds (coverage);
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (stroke->drawing_editor->drawing);

  fl_paint_reset (painting->paint);
  FL_FOR_EACH_PIXEL (point, bounds)
    if (*fl_mask_at (coverage, point) && *fl_mask_at (painting->allowed, point))
      fl_paint_put (painting->paint, point, stroke->ink);
  fl_paint_store (painting->paint, drawing);
  fl_drawing_editor_show (stroke->drawing_editor, drawing);
  if (stroke->is_complete)
    fl_stroke_explain_if_unseen (stroke);
}

const FlToolInk fl_tool_ink_paint = { paint_begin, paint_apply };

static gboolean
band_begin (FlStroke *stroke)
{
  stroke->ink = FL_NO_INK;
  stroke->ink.layer[FL_LAYER_PRIORITY] =
      fl_rules_get_priority (stroke->drawing_editor->rules, fl_stroke_get_first_pixel (stroke).y);
  return paint_begin (stroke);
}

const FlToolInk fl_tool_ink_band = { band_begin, paint_apply };

static gboolean
erase_begin (FlStroke *stroke)
{
  for (guint layer = 0; layer < FL_N_LAYERS; layer++)
    if (stroke->ink.layer[layer] != FL_CLEAR)
      stroke->ink.layer[layer] = FL_ERASED;
  return paint_begin (stroke);
}

const FlToolInk fl_tool_ink_erase = { erase_begin, paint_apply };

static gboolean
figure_begin (FlStroke *stroke)
{
  return fl_stroke_check_paintable (stroke, stroke->object);
}

static void
figure_apply (FlStroke *stroke)
{
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (stroke->before);
  GPtrArray *shapes = fl_drawing_edit_object (drawing, stroke->object)->shapes;
  g_autoptr (FlShape) figure = stroke->def->shape->build (stroke);
  const FlRect box = fl_drawing_editor_get_mirror_box (stroke->drawing_editor);
  const int index = (int) shapes->len;

  for (guint axes = FL_MIRROR_NONE; axes <= FL_MIRROR_BOTH; axes++)
    if (fl_mirror_makes (stroke->options.mirror, axes))
      {
        FlShape *image = fl_shape_copy (figure);

        fl_shape_flip (image, box, (axes & FL_MIRROR_LEFT_RIGHT) != 0,
                       (axes & FL_MIRROR_TOP_BOTTOM) != 0);
        g_ptr_array_add (shapes, image);
      }
  fl_drawing_editor_show (stroke->drawing_editor, drawing);
  if (stroke->is_complete && stroke->object == stroke->drawing_editor->object)
    fl_drawing_editor_set_part (stroke->drawing_editor,
                                (FlObjectPart){ index, FL_NO_PART, FL_NO_PART });
}

const FlToolInk fl_tool_ink_figure = { figure_begin, figure_apply };
