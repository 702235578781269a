/* The text tool's ink. */

#include "fl-inks.h"
#include "fl-painting.h"
#include "fl-typing.h"

typedef struct
{
  FlShape *shape; /* where it was before any drag; never shared */
  guint index;    /* in its object's shapes; their count if the text is new */
} Typing;

static void
typing_free (gpointer data)
{
  Typing *typing = data;

  fl_node_unref (typing->shape);
  g_free (typing);
}

/* The whole box of a text counts, for letters are too thin to aim at. */
static const FlShape *
find_text (const FlDrawing *drawing, FlPoint pixel, int *object_id, guint *index)
{
  for (guint i = drawing->objects->len; i-- > 0;)
    {
      const FlObject *object = fl_object_at (drawing->objects, i);

      for (guint j = object->shapes->len; j-- > 0 && !object->hidden;)
        {
          const FlShape *shape = fl_shape_at (object->shapes, j);

          if (shape->kind != FL_SHAPE_TEXT ||
              !fl_rect_contains (fl_shape_get_bounds (shape), pixel))
            continue;
          *object_id = object->id;
          *index = j;
          return shape;
        }
    }
  return NULL;
}

static gboolean
text_begin (FlStroke *stroke)
{
  const FlPoint pixel = fl_stroke_get_first_pixel (stroke);
  Typing typing = { NULL, fl_drawing_get_object (stroke->before, stroke->object)->shapes->len };
  const FlShape *found = find_text (stroke->before, pixel, &stroke->object, &typing.index);

  if (!fl_stroke_check_paintable (stroke, stroke->object))
    return FALSE;
  typing.shape = found != NULL ? fl_shape_copy (found)
                               : fl_shape_new_text (pixel, "", stroke->options.font, stroke->ink);
  fl_drawing_editor_set_object (stroke->drawing_editor, stroke->object);
  g_object_set (stroke->drawing_editor, "font", typing.shape->font, NULL);
  stroke->state = g_memdup2 (&typing, sizeof typing);
  stroke->free_state = typing_free;
  return TRUE;
}

static void
text_apply (FlStroke *stroke)
{
  FlDrawingEditor *drawing_editor = stroke->drawing_editor;
  const Typing *typing = stroke->state;
  const gboolean is_removed = stroke->is_complete && *typing->shape->text == '\0';
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (stroke->before);
  GPtrArray *shapes = fl_drawing_edit_object (drawing, stroke->object)->shapes;
  g_autoptr (FlShape) shape = fl_shape_copy (typing->shape);

  fl_shape_move (shape, fl_stroke_get_offset (stroke));
  if (typing->index < shapes->len)
    g_ptr_array_remove_index (shapes, typing->index);
  if (!is_removed)
    g_ptr_array_insert (shapes, (int) typing->index, g_steal_pointer (&shape));
  if (!fl_node_equal (drawing, drawing_editor->drawing))
    fl_drawing_editor_show (drawing_editor, drawing);
  fl_drawing_editor_set_part (
      drawing_editor,
      is_removed ? FL_WHOLE_OBJECT : (FlObjectPart){ (int) typing->index, FL_NO_PART, FL_NO_PART });
}

const FlToolInk fl_tool_ink_text = { text_begin, text_apply };

/* Typing begins when the press that places the text is over. */
static Typing *
get_typing (FlDrawingEditor *self)
{
  const FlStroke *stroke = self->stroke;

  return stroke != NULL && stroke->def->ink == &fl_tool_ink_text && !stroke->is_pressed
             ? stroke->state
             : NULL;
}

const char *
fl_drawing_editor_get_typed_text (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), NULL);

  const Typing *typing = get_typing (self);

  return typing != NULL ? typing->shape->text : NULL;
}

void
fl_drawing_editor_type (FlDrawingEditor *self, const char *text)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  Typing *typing = get_typing (self);

  if (typing == NULL ||
      (g_str_equal (text, typing->shape->text) && self->options.font == typing->shape->font))
    return;
  fl_shape_set_text (typing->shape, text, self->options.font);
  text_apply (self->stroke);
}

gboolean
fl_drawing_editor_set_typed_ink (FlDrawingEditor *self, FlLayer layer, guint8 value)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  Typing *typing = get_typing (self);

  if (typing == NULL)
    return FALSE;
  typing->shape->ink.layer[layer] = value;
  text_apply (self->stroke);
  return TRUE;
}
