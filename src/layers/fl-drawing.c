#include "fl-drawing.h"

#include "fl-depth.h"
#include "fl-error.h"
#include "fl-floor-wall.h"
#include "fl-ground-guess.h"

#include <glib/gi18n.h>

static const FlField fields[] = {
  FL_FIELD (
      FlDrawing, width, "width", INT, .min = 1, .max = FL_MAX_COORDINATE, .initial = FL_ROOM_WIDTH),
  FL_FIELD (FlDrawing,
            height,
            "height",
            INT,
            .min = 1,
            .max = FL_MAX_COORDINATE,
            .initial = FL_ROOM_HEIGHT),
  FL_FIELD (FlDrawing,
            vanishing_points,
            "vanishing-points",
            POINTS,
            .min = -FL_MAX_COORDINATE,
            .max = FL_MAX_COORDINATE),
  FL_FIELD (FlDrawing, is_sorted_by_depth, "sorted-by-depth", BOOLEAN),
  FL_FIELD (FlDrawing, objects, "objects", LIST, .max = FL_MAX_OBJECTS, .type = &fl_object_type),
  { 0 },
};

static gboolean
validate (gconstpointer node, GError **error)
{
  const FlDrawing *self = node;

  if (self->objects->len == 0)
    {
      g_set_error_literal (error, FL_ERROR, FL_ERROR_INVALID,
                           _ ("a drawing needs at least one object"));
      return FALSE;
    }
  if (self->vanishing_points != NULL && self->vanishing_points->len > FL_MAX_VANISHING_POINTS)
    {
      g_set_error_literal (error, FL_ERROR, FL_ERROR_INVALID,
                           _ ("a drawing may have at most two vanishing points"));
      return FALSE;
    }
  for (guint i = 0; i < self->objects->len; i++)
    {
      const FlObject *object = fl_object_at (self->objects, i);

      if (fl_drawing_find_object (self, object->id) != (int) i)
        {
          g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("two objects have the id %d"),
                       object->id);
          return FALSE;
        }
    }
  return TRUE;
}

const FlNodeType fl_drawing_type = { sizeof (FlDrawing), fields, validate };

FlDrawing *
fl_drawing_new (int width, int height)
{
  FlDrawing *self = fl_node_new (&fl_drawing_type);
  FlObject *background = fl_object_new (_ ("Background"));

  self->width = width;
  self->height = height;
  /* Not random, so that converting one image twice gives equal files. */
  background->id = 1;
  g_ptr_array_add (self->objects, background);
  return self;
}

FlDrawing *
fl_drawing_new_from_surface (const FlSurface *pixels)
{
  g_return_val_if_fail (pixels != NULL, NULL);

  FlDrawing *self = fl_drawing_new (pixels->area.width, pixels->area.height);

  fl_object_set_paint (fl_object_edit_at (self->objects, 0), pixels);
  return self;
}

FlDrawing *
fl_drawing_new_from_picture (GBytes *picture, FlRulesId rules)
{
  FlDrawing *self = fl_drawing_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  FlObject *background = fl_object_edit_at (self->objects, 0);

  g_ptr_array_add (background->shapes, fl_shape_new_picture (picture, rules));
  return self;
}

FlRect
fl_drawing_get_area (const FlDrawing *self)
{
  g_return_val_if_fail (self != NULL, (FlRect){ 0 });
  return (FlRect){ 0, 0, self->width, self->height };
}

const FlObject *
fl_drawing_get_background (const FlDrawing *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return fl_object_at (self->objects, 0);
}

int
fl_drawing_find_object (const FlDrawing *self, int id)
{
  g_return_val_if_fail (self != NULL, 0);

  for (guint i = 0; i < self->objects->len; i++)
    if (fl_object_at (self->objects, i)->id == id)
      return i;
  return -1;
}

const FlObject *
fl_drawing_get_object (const FlDrawing *self, int id)
{
  g_return_val_if_fail (self != NULL, NULL);

  int index = fl_drawing_find_object (self, id);

  return index >= 0 ? fl_object_at (self->objects, index) : NULL;
}

const FlShape *
fl_drawing_get_picture (const FlDrawing *self)
{
  const FlObject *background = fl_drawing_get_background (self);
  const FlShape *bottom = background->shapes->len > 0 ? fl_shape_at (background->shapes, 0) : NULL;

  return !background->left_out && bottom != NULL && bottom->kind == FL_SHAPE_PICTURE ? bottom
                                                                                     : NULL;
}

gboolean
fl_drawing_is_bare_picture (const FlDrawing *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const FlObject *background = fl_drawing_get_background (self);
  guint n_shown = 0;

  for (guint i = 0; i < self->objects->len; i++)
    {
      const FlObject *object = fl_object_at (self->objects, i);

      n_shown += object->left_out ? 0 : object->shapes->len;
    }
  return n_shown == 1 && background->depth == FL_DEPTH_PAINTED &&
         fl_drawing_get_picture (self) != NULL;
}

FlObject *
fl_drawing_edit_object (FlDrawing *self, int id)
{
  g_return_val_if_fail (self != NULL, NULL);

  int index = fl_drawing_find_object (self, id);

  return index >= 0 ? fl_object_edit_at (self->objects, index) : NULL;
}

int
fl_drawing_insert_object (FlDrawing *self, int index, FlObject *object)
{
  g_return_val_if_fail (self != NULL, 0);

  do
    object->id = fl_id_new ();
  while (fl_drawing_find_object (self, object->id) >= 0);
  g_ptr_array_insert (self->objects, index, object);
  return object->id;
}

static gboolean
has_erased_pixels (const FlObject *object)
{
  for (guint i = 0; i < object->shapes->len; i++)
    {
      const FlShape *shape = fl_shape_at (object->shapes, i);

      if (shape->kind == FL_SHAPE_PATCH && fl_patch_erases (shape->patch))
        return TRUE;
    }
  return FALSE;
}

static GPtrArray *
dup_ground (const FlObject *object)
{
  g_autoptr (FlSurface) shapes = fl_object_draw_shapes (object, FL_ROOM_RECT);

  return fl_object_dup_ground (object, shapes);
}

/* If either ground was edited, the joined object stands on both. Two guesses become one guess. */
static void
join_grounds (FlObject *lower, const FlObject *upper)
{
  if (lower->depth != FL_DEPTH_BASE || upper->depth != FL_DEPTH_BASE ||
      lower->ground->len + upper->ground->len == 0)
    return;
  if (lower->ground->len == 0)
    g_ptr_array_extend_and_steal (lower->ground, dup_ground (lower));
  g_ptr_array_extend_and_steal (lower->ground, dup_ground (upper));
  g_ptr_array_set_size (lower->ground, MIN ((int) lower->ground->len, FL_MAX_GROUND_PIECES));
}

void
fl_drawing_merge_down (FlDrawing *self, guint index, const FlRules *rules)
{
  g_autoptr (FlObject) upper = NULL;
  g_autoptr (FlSurface) shapes = NULL;
  g_autoptr (FlSurface) seen = NULL;
  FlObjectDepth depth;
  FlObject *lower;

  g_return_if_fail (index > 0 && index < self->objects->len);

  upper = g_ptr_array_steal_index (self->objects, index);
  lower = fl_object_edit_at (self->objects, index - 1);
  shapes = fl_object_draw_shapes (upper, fl_object_get_bounds (upper));

  if (upper->is_floor && !lower->is_floor)
    {
      seen = fl_floor_enclose (shapes, fl_drawing_get_area (self), upper->ego.step);
      fl_object_add_paint (lower, seen);
      return;
    }
  join_grounds (lower, upper);

  /* Shapes stay editable, unless their erased pixels would cut through the lower object's. */
  if (has_erased_pixels (upper))
    fl_object_add_paint (lower, shapes);
  else
    for (guint i = 0; i < upper->shapes->len; i++)
      g_ptr_array_add (lower->shapes, fl_node_ref (fl_shape_at (upper->shapes, i)));

  seen = fl_surface_copy_area (shapes, fl_drawing_get_area (self));
  depth = fl_depth_measure (upper, seen, rules);
  if (depth.applies && lower->depth == FL_DEPTH_PAINTED)
    fl_object_paint_depth (lower, &depth, shapes);
}
