#include "fl-renderer.h"

#include "fl-floor-wall.h"

typedef struct
{
  const FlObject *object;
  guint index; /* in the drawing */
  FlSurface *pixels;
  FlObjectDepth depth;
} Rendered;

struct _FlRenderer
{
  const FlDrawing *drawing;
  const FlRules *rules;
  gboolean is_for_editing;
  GHashTable *objects; /* from id to Rendered */
  FlSurface *surface;

  /* A gesture changes one shape over and over, so the shapes beneath that one are kept drawn. */
  GPtrArray *settled_shapes;
  FlSurface *settled;
};

static void
rendered_free (gpointer data)
{
  Rendered *rendered = data;

  fl_node_unref (rendered->object);
  fl_surface_free (rendered->pixels);
  g_free (rendered);
}

static Rendered *
lookup (const FlRenderer *self, int id)
{
  return g_hash_table_lookup (self->objects, GINT_TO_POINTER (id));
}

FlRenderer *
fl_renderer_new (void)
{
  FlRenderer *self = g_new0 (FlRenderer, 1);

  self->objects = g_hash_table_new_full (NULL, NULL, NULL, rendered_free);
  self->settled_shapes = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_node_unref);
  return self;
}

FlRenderer *
fl_renderer_new_for_editing (void)
{
  FlRenderer *self = fl_renderer_new ();

  self->is_for_editing = TRUE;
  return self;
}

static gboolean
shows (const FlRenderer *self, const FlObject *object)
{
  return self->is_for_editing ? !object->hidden : !object->left_out;
}

static void
forget_settled (FlRenderer *self)
{
  g_ptr_array_set_size (self->settled_shapes, 0);
  g_clear_pointer (&self->settled, fl_surface_free);
}

void
fl_renderer_free (FlRenderer *self)
{
  fl_node_unref (self->drawing);
  g_hash_table_unref (self->objects);
  g_ptr_array_unref (self->settled_shapes);
  fl_surface_free (self->settled);
  fl_surface_free (self->surface);
  g_free (self);
}

static guint
count_common_shapes (const GPtrArray *a, const GPtrArray *b)
{
  guint n = 0;

  while (n < a->len && n < b->len && fl_shape_at (a, n) == fl_shape_at (b, n))
    n++;
  return n;
}

static FlSurface *
redraw_shapes (FlRenderer *self, const FlObject *object, const FlObject *previous)
{
  const guint n_unchanged = count_common_shapes (object->shapes, previous->shapes);
  const FlRect area = self->surface->area;
  FlSurface *shapes;

  if (count_common_shapes (object->shapes, self->settled_shapes) < self->settled_shapes->len)
    forget_settled (self);
  if (self->settled == NULL)
    self->settled = fl_surface_new (area);
  while (self->settled_shapes->len < n_unchanged)
    {
      const FlShape *shape = fl_shape_at (object->shapes, self->settled_shapes->len);

      fl_shape_draw (shape, self->settled);
      g_ptr_array_add (self->settled_shapes, fl_node_ref (shape));
    }

  shapes =
      fl_surface_copy_area (self->settled, fl_rect_intersect (fl_object_get_bounds (object), area));
  for (guint i = self->settled_shapes->len; i < object->shapes->len; i++)
    fl_shape_draw (fl_shape_at (object->shapes, i), shapes);
  return shapes;
}

static Rendered *
render_object (FlRenderer *self, const FlObject *object, const Rendered *previous)
{
  const FlRect area = self->surface->area;
  g_autoptr (FlSurface) shapes = previous != NULL ? redraw_shapes (self, object, previous->object)
                                                  : fl_object_draw_shapes (object, area);
  Rendered *rendered = g_new0 (Rendered, 1);

  rendered->object = fl_node_ref (object);
  rendered->depth = fl_depth_measure (object, shapes, self->rules);
  if (rendered->depth.applies)
    rendered->pixels = fl_depth_apply (&rendered->depth, shapes, area);
  else if (object->is_floor)
    rendered->pixels = fl_floor_enclose (shapes, area, object->ego.step);
  else
    rendered->pixels = g_steal_pointer (&shapes);
  return rendered;
}

static gboolean
rows_equal (const FlSurface *a, const FlSurface *b, int y)
{
  const FlPoint start = { a->area.x, y };

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    if (memcmp (fl_surface_at (a, layer, start), fl_surface_at (b, layer, start), a->area.width) !=
        0)
      return FALSE;
  return TRUE;
}

/* A pen sample changes a few rows, and only those need every object pasted again. */
static FlRect
find_difference (const FlSurface *a, const FlSurface *b)
{
  FlRect rows = a->area;

  if (!fl_rect_equal (a->area, b->area) || fl_rect_is_empty (rows))
    return fl_rect_union (a->area, b->area);
  while (rows.height > 0 && rows_equal (a, b, rows.y + rows.height - 1))
    rows.height--;
  for (; rows.height > 0 && rows_equal (a, b, rows.y); rows.y++)
    rows.height--;
  return rows.height > 0 ? rows : (FlRect){ 0 };
}

/* Returns the area that changed. */
static FlRect
update_object (FlRenderer *self, guint index)
{
  const FlObject *object = fl_object_at (self->drawing->objects, index);
  Rendered *before = lookup (self, object->id), *after = before;
  FlRect changed;

  if (before == NULL || before->object != object)
    after = render_object (self, object, before);
  else if (before->index == index)
    return (FlRect){ 0 };

  if (before == NULL)
    changed = after->pixels->area;
  else if (before->index == index && shows (self, before->object) == shows (self, object))
    changed = find_difference (before->pixels, after->pixels);
  else
    changed = fl_rect_union (before->pixels->area, after->pixels->area);
  after->index = index;
  if (after != before)
    g_hash_table_insert (self->objects, GINT_TO_POINTER (object->id), after);
  return changed;
}

/* Returns the area that the objects covered. */
static FlRect
drop_removed_objects (FlRenderer *self)
{
  const GPtrArray *objects = self->drawing->objects;
  FlRect covered = { 0 };
  GHashTableIter iter;
  gpointer value;

  g_hash_table_iter_init (&iter, self->objects);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    {
      const Rendered *rendered = value;

      if (rendered->index >= objects->len ||
          fl_object_at (objects, rendered->index) != rendered->object)
        {
          covered = fl_rect_union (covered, rendered->pixels->area);
          g_hash_table_iter_remove (&iter);
        }
    }
  return covered;
}

FlRect
fl_renderer_update (FlRenderer *self, const FlDrawing *drawing, const FlRules *rules)
{
  const FlRect area = fl_drawing_get_area (drawing);
  FlRect changed = { 0 };

  g_return_val_if_fail (self != NULL, (FlRect){ 0 });

  if (rules != self->rules || !fl_rect_equal (area, self->surface->area))
    {
      g_hash_table_remove_all (self->objects);
      forget_settled (self);
      fl_surface_free (self->surface);
      self->surface = fl_surface_new (area);
      self->rules = rules;
      changed = area;
    }
  fl_node_set (&self->drawing, drawing);

  for (guint i = 0; i < drawing->objects->len; i++)
    changed = fl_rect_union (changed, update_object (self, i));
  changed = fl_rect_union (changed, drop_removed_objects (self));

  fl_surface_clear (self->surface, changed);
  for (guint i = 0; i < drawing->objects->len; i++)
    {
      const FlObject *object = fl_object_at (drawing->objects, i);

      if (shows (self, object))
        fl_surface_paste (self->surface, lookup (self, object->id)->pixels, changed);
    }
  return changed;
}

const FlSurface *
fl_renderer_get_surface (const FlRenderer *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->surface;
}

const FlSurface *
fl_renderer_get_object (const FlRenderer *self, int id)
{
  const Rendered *rendered = lookup (self, id);

  return rendered != NULL ? rendered->pixels : NULL;
}

FlObjectDepth
fl_renderer_get_depth (const FlRenderer *self, int id)
{
  const Rendered *rendered = lookup (self, id);

  return rendered != NULL ? rendered->depth : (FlObjectDepth){ 0 };
}

void
fl_renderer_get_planes (const FlRenderer *self, FlPlanes *planes)
{
  g_return_if_fail (fl_rect_equal (self->surface->area, FL_ROOM_RECT));

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      const guint8 blank = fl_layer_get_blank (layer, self->rules);
      const guint8 *restrict from = self->surface->layer[layer];
      guint8 *restrict to = planes->layer[layer];

      for (int i = 0; i < FL_ROOM_PIXELS; i++)
        to[i] = from[i] == FL_CLEAR ? blank : from[i];
    }
}

/* Returns the index of the top shape that writes @layer at @point, or -1. */
static int
find_shape (const FlObject *object, FlLayer layer, FlPoint point)
{
  g_autoptr (FlSurface) pixel = fl_surface_new (fl_rect_from_corners (point, point));

  for (guint i = object->shapes->len; i-- > 0;)
    {
      fl_shape_draw (fl_shape_at (object->shapes, i), pixel);
      if (*pixel->layer[layer] != FL_CLEAR)
        return i;
    }
  return -1;
}

static int
find_source (const Rendered *rendered, FlLayer layer, FlPoint point)
{
  gboolean has_colour = fl_surface_get (rendered->pixels, point).layer[FL_LAYER_VISUAL] != FL_CLEAR;

  if (layer == FL_LAYER_CONTROL && fl_depth_is_in_footprint (&rendered->depth, point) &&
      fl_surface_get (rendered->pixels, point).layer[layer] == FL_CONTROL_WALL)
    return -1;
  if (layer == FL_LAYER_PRIORITY && rendered->depth.applies && has_colour)
    layer = FL_LAYER_VISUAL;
  return find_shape (rendered->object, layer, point);
}

const FlObject *
fl_renderer_find_owner (const FlRenderer *self, FlLayer layer, FlPoint point)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = self->drawing->objects->len; i-- > 0;)
    {
      const FlObject *object = fl_object_at (self->drawing->objects, i);

      if (shows (self, object) &&
          fl_surface_get (lookup (self, object->id)->pixels, point).layer[layer] != FL_CLEAR)
        return object;
    }
  return NULL;
}

gboolean
fl_renderer_hit (const FlRenderer *self, FlLayer layer, FlPoint point, FlHit *hit)
{
  const FlObject *owner = fl_renderer_find_owner (self, layer, point);

  if (owner != NULL)
    *hit = (FlHit){ owner->id, find_source (lookup (self, owner->id), layer, point) };
  return owner != NULL;
}

void
fl_drawing_render (const FlDrawing *drawing, const FlRules *rules, FlPlanes *planes)
{
  g_autoptr (FlRenderer) renderer = fl_renderer_new ();

  fl_renderer_update (renderer, drawing, rules);
  fl_renderer_get_planes (renderer, planes);
}
