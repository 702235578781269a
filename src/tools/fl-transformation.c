#include "fl-transformation.h"

#include "fl-lift.h"
#include "fl-object-selection.h"
#include "fl-resample.h"
#include "fl-transform.h"

#include <glib/gi18n.h>

/* In rooms. Anything larger could not be redrawn within a frame. */
#define MAX_EXTENT 2
/* Of the original area. */
#define MIN_SHARE 1e-4
/* From the top of the box to the handle that rotates it, in rows. */
#define ROOM_HANDLE_GAP 12
#define CEL_HANDLE_GAP 2.5

void
fl_transformation_free (FlTransformation *self)
{
  fl_node_unref (self->original);
  fl_node_unref (self->result);
  g_clear_pointer (&self->objects, g_ptr_array_unref);
  g_clear_pointer (&self->pixels, fl_surface_free);
  g_clear_pointer (&self->selection, fl_mask_free);
  g_free (self);
}

/* A room's background is the whole room, which is never what is meant. */
static gboolean
has_target (FlDrawingEditor *self)
{
  return self->selection != NULL || self->is_for_cel ||
         fl_drawing_find_object (self->drawing, self->object) > 0;
}

/* A commit may put the objects in another order, so they are compared one by one. */
static gboolean
has_same_objects (FlDrawingEditor *self, const FlTransformation *series)
{
  g_autoptr (GPtrArray) selected = fl_drawing_editor_dup_objects (self);
  gboolean same = selected->len == series->objects->len;

  for (guint i = 0; same && i < series->objects->len; i++)
    {
      const int id = fl_object_at (series->objects, i)->id;
      const FlObject *now = fl_drawing_get_object (self->drawing, id);

      same = g_ptr_array_find (selected, now, NULL) &&
             fl_node_equal (now, fl_drawing_get_object (series->result, id));
    }
  return same;
}

static gboolean
can_go_on (FlDrawingEditor *self)
{
  const FlTransformation *series = self->transformation;

  if (series == NULL)
    return FALSE;
  if (series->objects != NULL)
    return self->selection == NULL && has_same_objects (self, series);
  return self->floating != NULL && self->floating->base == series->original &&
         self->floating->object == self->object && fl_node_equal (series->result, self->drawing);
}

static FlTransformation *
create_series (FlDrawingEditor *self)
{
  FlTransformation *series = g_new0 (FlTransformation, 1);

  series->result = fl_node_ref (self->drawing);
  series->affine = FL_AFFINE_IDENTITY;
  if (self->selection != NULL)
    {
      series->original = fl_node_ref (self->floating->base);
      series->pixels = fl_surface_copy (self->floating->pixels);
      series->selection = fl_mask_copy (self->selection);
      series->box = self->selection->area;
    }
  else
    {
      series->original = fl_node_ref (self->drawing);
      series->objects = fl_drawing_editor_dup_objects (self);
      series->box = fl_drawing_editor_get_objects_bounds (self);
    }
  return series;
}

gboolean
fl_drawing_editor_begin_transform (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  if (can_go_on (self))
    return TRUE;
  if (self->selection == NULL &&
      (!has_target (self) || fl_rect_is_empty (fl_drawing_editor_get_objects_bounds (self))))
    {
      fl_drawing_editor_refuse (self, _ ("Select an object or some pixels to transform."));
      return FALSE;
    }
  if (self->selection != NULL ? !fl_drawing_editor_lift (self)
                              : !fl_drawing_editor_check_objects_editable (self))
    return FALSE;
  g_clear_pointer (&self->transformation, fl_transformation_free);
  self->transformation = create_series (self);
  return TRUE;
}

static gboolean
is_within_limits (FlRect box, const FlAffine *affine)
{
  const FlRect result = fl_affine_map_rect (affine, box);

  return fabs (affine->xx * affine->yy - affine->xy * affine->yx) >= MIN_SHARE &&
         result.width <= MAX (box.width, MAX_EXTENT * FL_ROOM_WIDTH) &&
         result.height <= MAX (box.height, MAX_EXTENT * FL_ROOM_HEIGHT) &&
         MIN (result.x, result.y) >= -FL_MAX_COORDINATE &&
         MAX (result.x + result.width, result.y + result.height) <= FL_MAX_COORDINATE;
}

static FlDrawing *
transform_objects (FlDrawingEditor *self, const FlTransformation *series)
{
  FlDrawing *draft = fl_drawing_copy (self->drawing);

  for (guint i = 0; i < series->objects->len; i++)
    {
      g_autoptr (FlObject) object = fl_object_copy (fl_object_at (series->objects, i));

      fl_object_transform (object, &series->affine);
      fl_node_set (&g_ptr_array_index (draft->objects, fl_drawing_find_object (draft, object->id)),
                   object);
    }
  return draft;
}

static FlDrawing *
transform_pixels (FlDrawingEditor *self, const FlTransformation *series)
{
  FlSurface *pixels = fl_surface_transform (series->pixels, &series->affine);

  fl_surface_free (self->floating->pixels);
  self->floating->pixels = pixels;
  fl_mask_free (self->selection);
  self->selection = fl_mask_transform (series->selection, &series->affine);
  FL_FOR_EACH_PIXEL (at, pixels->area)
    *fl_mask_at (self->selection, at) |= !fl_ink_is_empty (fl_surface_get (pixels, at));
  return fl_drawing_editor_place_floating (self, (FlPoint){ pixels->area.x, pixels->area.y });
}

gboolean
fl_drawing_editor_show_transform (FlDrawingEditor *self, FlAffine affine)
{
  g_autoptr (FlDrawing) drawing = NULL;
  FlTransformation *series;

  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self) && self->transformation != NULL, FALSE);

  series = self->transformation;
  if (!is_within_limits (series->box, &affine) ||
      (series->pixels != NULL && self->floating == NULL))
    return FALSE;
  series->affine = affine;
  drawing =
      series->objects != NULL ? transform_objects (self, series) : transform_pixels (self, series);
  fl_node_set (&series->result, drawing);
  fl_drawing_editor_show (self, drawing);
  return TRUE;
}

static gboolean
begin_step (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), FALSE);

  fl_drawing_editor_finish (self);
  return fl_drawing_editor_begin_transform (self);
}

/* A pivot is fixed to the original, so that a step and its opposite cancel exactly. */
static FlVector
get_pivot (FlDrawingEditor *self, double share_of_height)
{
  const FlTransformation *series = self->transformation;
  const FlRect box = series->box;

  return fl_affine_map (
      &series->affine, (FlVector){ box.x + box.width / 2.0, box.y + box.height * share_of_height });
}

static void
commit_step (FlDrawingEditor *self, FlAffine step, const char *label)
{
  if (fl_drawing_editor_show_transform (self, fl_affine_then (self->transformation->affine, step)))
    fl_drawing_editor_commit (self, self->drawing, label);
  else
    fl_drawing_editor_refuse (self,
                              _ ("The result would be too small, or over twice a room’s size."));
}

void
fl_drawing_editor_scale (FlDrawingEditor *self, double x, double y)
{
  if (begin_step (self))
    commit_step (self, fl_affine_scale (get_pivot (self, 1), x, y), _ ("Scale"));
}

void
fl_drawing_editor_rotate (FlDrawingEditor *self, double degrees)
{
  if (begin_step (self))
    commit_step (self, fl_affine_rotate (get_pivot (self, 0.5), degrees), _ ("Rotate"));
}

void
fl_drawing_editor_skew (FlDrawingEditor *self, double slope)
{
  if (begin_step (self))
    commit_step (self, fl_affine_skew (get_pivot (self, 1), -slope / FL_PIXEL_ASPECT, 0),
                 _ ("Skew"));
}

void
fl_drawing_editor_set_scales_with_distance (FlDrawingEditor *self, gboolean scales)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (self));

  fl_drawing_editor_finish (self);
  self->scales_with_distance = scales;
}

FlRect
fl_drawing_editor_get_transform_box (FlDrawingEditor *self)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), (FlRect){ 0 });

  const FlObject *object = fl_drawing_get_object (self->drawing, self->object);

  if (self->tool != FL_TOOL_MOVE || !has_target (self) ||
      (self->selection == NULL && (object->locked || object->hidden)))
    return (FlRect){ 0 };
  return fl_rect_intersect (self->selection != NULL ? self->selection->area
                                                    : fl_drawing_editor_get_objects_bounds (self),
                            fl_drawing_get_area (self->drawing));
}

FlVector
fl_drawing_editor_get_rotation_handle (FlDrawingEditor *self, FlRect box)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (self), (FlVector){ 0 });

  const double gap = self->is_for_cel ? CEL_HANDLE_GAP : ROOM_HANDLE_GAP;

  /* Above a room there is no space for it, so it goes inside the box. */
  return (FlVector){ box.x + box.width / 2.0,
                     self->is_for_cel || box.y >= gap ? box.y - gap : box.y + gap };
}
