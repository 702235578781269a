#include "fl-object.h"

enum
{
  MAX_SHAPES = 1000000,
};

static const char *const depth_nicks[] = { "painted", "base", "fixed", "row", "none", NULL };

static const FlField fields[] = {
  FL_ID_FIELD (FlObject),
  FL_FIELD (FlObject, name, "name", STRING),
  FL_FIELD (FlObject, hidden, "hidden", BOOLEAN),
  FL_FIELD (FlObject, left_out, "left-out", BOOLEAN),
  FL_FIELD (FlObject, locked, "locked", BOOLEAN),
  FL_FIELD (FlObject, is_floor, "is-floor", BOOLEAN),
  FL_FIELD (FlObject, group, "group", INT, .max = FL_MAX_ID),
  FL_FIELD (FlObject, piece, "piece", INT, .max = FL_MAX_ID),
  FL_FIELD (FlObject, depth, "depth", ENUM, .nicks = depth_nicks),
  FL_FIELD (FlObject,
            priority,
            "priority",
            INT,
            .min = 1,
            .max = FL_MAX_PRIORITY,
            .initial = FL_MAX_PRIORITY),
  FL_FIELD (FlObject, has_baseline, "has-baseline", BOOLEAN),
  FL_FIELD (
      FlObject, baseline, "baseline", INT, .min = -FL_MAX_COORDINATE, .max = FL_MAX_COORDINATE),
  FL_FIELD (FlObject, has_footprint, "has-footprint", BOOLEAN),
  FL_FIELD (FlObject, footprint_covers_paint, "footprint-covers-paint", BOOLEAN),
  FL_FIELD (FlObject, ego.width, "ego-width", INT, .min = 1, .max = G_MAXUINT8, .initial = 7),
  FL_FIELD (FlObject, ego.height, "ego-height", INT, .min = 1, .max = G_MAXUINT8, .initial = 32),
  FL_FIELD (FlObject, ego.step, "ego-step", INT, .min = 1, .max = G_MAXUINT8, .initial = 1),
  FL_FIELD (
      FlObject, ground, "ground", LIST, .max = FL_MAX_GROUND_PIECES, .type = &fl_ground_piece_type),
  FL_FIELD (FlObject, shapes, "shapes", LIST, .max = MAX_SHAPES, .type = &fl_shape_type),
  { 0 },
};

const FlNodeType fl_object_type = { sizeof (FlObject), fields, NULL };

FlObject *
fl_object_new (const char *name)
{
  FlObject *self = fl_node_new (&fl_object_type);

  fl_node_set_string (&self->name, name);
  return self;
}

FlRect
fl_object_get_bounds (const FlObject *self)
{
  FlRect bounds = { 0 };

  g_return_val_if_fail (self != NULL, (FlRect){ 0 });

  for (guint i = 0; i < self->shapes->len; i++)
    bounds = fl_rect_union (bounds, fl_shape_get_bounds (fl_shape_at (self->shapes, i)));
  return bounds;
}

FlSurface *
fl_object_draw_shapes (const FlObject *self, FlRect clip)
{
  g_return_val_if_fail (self != NULL, NULL);

  FlSurface *surface = fl_surface_new (fl_rect_intersect (fl_object_get_bounds (self), clip));

  for (guint i = 0; i < self->shapes->len; i++)
    fl_shape_draw (fl_shape_at (self->shapes, i), surface);
  return surface;
}

static const FlPatch *
get_paint (const FlObject *self)
{
  const FlShape *top =
      self->shapes->len > 0 ? fl_shape_at (self->shapes, self->shapes->len - 1) : NULL;

  return top != NULL && top->kind == FL_SHAPE_PATCH ? top->patch : NULL;
}

FlSurface *
fl_object_dup_paint (const FlObject *self, FlRect at_least)
{
  const FlPatch *paint = get_paint (self);

  return paint != NULL ? fl_patch_unpack (paint, at_least) : fl_surface_new (at_least);
}

void
fl_object_set_paint (FlObject *self, const FlSurface *paint)
{
  g_return_if_fail (self != NULL);

  const FlPatch *previous = get_paint (self);
  g_autoptr (FlPatch) patch = fl_patch_new (paint, previous);

  if (previous != NULL)
    g_ptr_array_remove_index (self->shapes, self->shapes->len - 1);
  if (patch != NULL)
    g_ptr_array_add (self->shapes, fl_shape_new_patch (patch));
}

void
fl_object_add_paint (FlObject *self, const FlSurface *pixels)
{
  g_autoptr (FlSurface) paint = fl_object_dup_paint (self, pixels->area);

  fl_surface_paste (paint, pixels, pixels->area);
  fl_object_set_paint (self, paint);
}

void
fl_object_move (FlObject *self, FlPoint offset)
{
  g_return_if_fail (self != NULL);

  FlRect bounds = fl_object_get_bounds (self);

  /* The whole object stops at the limit, so that no shape is squashed against it. */
  offset.x = CLAMP (offset.x, -FL_MAX_COORDINATE - bounds.x,
                    FL_MAX_COORDINATE + 1 - bounds.x - bounds.width);
  offset.y = CLAMP (offset.y, -FL_MAX_COORDINATE - bounds.y,
                    FL_MAX_COORDINATE + 1 - bounds.y - bounds.height);
  for (guint i = 0; i < self->shapes->len; i++)
    fl_shape_move (fl_shape_edit_at (self->shapes, i), offset);
  fl_ground_move (self->ground, offset);
  if (self->has_baseline)
    self->baseline = CLAMP (self->baseline + offset.y, -FL_MAX_COORDINATE, FL_MAX_COORDINATE);
}

void
fl_object_flip (FlObject *self, gboolean horizontally, gboolean vertically)
{
  g_return_if_fail (self != NULL);

  g_autoptr (FlSurface) pixels = fl_object_draw_shapes (self, fl_object_get_bounds (self));

  fl_object_mirror (self, fl_surface_get_bounds (pixels), horizontally, vertically);
}

void
fl_object_mirror (FlObject *self, FlRect box, gboolean horizontally, gboolean vertically)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; !fl_rect_is_empty (box) && i < self->shapes->len; i++)
    fl_shape_flip (fl_shape_edit_at (self->shapes, i), box, horizontally, vertically);

  /* Upside down it stands on what was its top, so the ground is guessed anew. */
  if (vertically)
    g_ptr_array_set_size (self->ground, 0);
  else if (horizontally && !fl_rect_is_empty (box))
    fl_ground_mirror (self->ground, box);
}
