#include "fl-figure-fill.h"

/* What drew a pixel. These double as inks when a shape is drawn to find out. */
typedef enum
{
  ROLE_OUTLINE,
  ROLE_FILL, /* with an outline of the same ink */
  N_ROLES,
} Role;

enum
{
  UNTOUCHED = 0xFD,
  NO_OWNER = -1,
};

typedef struct
{
  FlObject *object;
  FlLayer layer;
  FlMask *area;
  FlRect bounds;
  int *owners; /* for each pixel of the bounds: a shape's index * N_ROLES + role, or NO_OWNER */
} Filler;

static int *
owner_at (const Filler *self, FlPoint at)
{
  return &self->owners[(at.y - self->bounds.y) * self->bounds.width + at.x - self->bounds.x];
}

static const FlShape *
get_shape (const Filler *self, int index)
{
  return fl_shape_at (self->object->shapes, index);
}

static gboolean
is_solid (const FlShape *shape, FlLayer layer)
{
  return fl_shape_is_closed (shape) && shape->fill.layer[layer] != FL_CLEAR &&
         (shape->ink.layer[layer] == FL_CLEAR ||
          shape->ink.layer[layer] == shape->fill.layer[layer]);
}

/* Draws a figure with its roles for inks, and paint as it is. Other pixels are UNTOUCHED. */
static FlSurface *
draw_roles (const Filler *self, const FlShape *shape, gboolean with_empty_inside)
{
  FlSurface *surface =
      fl_surface_new (fl_rect_intersect (fl_shape_get_bounds (shape), self->bounds));
  FlShape marked = *shape;
  FlInk untouched = FL_NO_INK;

  untouched.layer[self->layer] = UNTOUCHED;
  fl_surface_fill (surface, surface->area, untouched);
  marked.ink = marked.fill = FL_NO_INK;
  if (shape->ink.layer[self->layer] != FL_CLEAR && !is_solid (shape, self->layer))
    marked.ink.layer[self->layer] = ROLE_OUTLINE;
  if (shape->fill.layer[self->layer] != FL_CLEAR || with_empty_inside)
    marked.fill.layer[self->layer] = ROLE_FILL;
  fl_shape_draw (&marked, surface);
  return surface;
}

static void
find_owners (const Filler *self)
{
  FL_FOR_EACH_PIXEL (at, self->bounds)
    *owner_at (self, at) = NO_OWNER;
  for (int index = 0; index < (int) self->object->shapes->len; index++)
    {
      const gboolean is_figure = fl_shape_has_points (get_shape (self, index));
      g_autoptr (FlSurface) roles = draw_roles (self, get_shape (self, index), FALSE);

      FL_FOR_EACH_PIXEL (at, roles->area)
        {
          const guint8 role = *fl_surface_at (roles, self->layer, at);

          if (role != UNTOUCHED)
            *owner_at (self, at) = index * N_ROLES + (is_figure ? role : ROLE_FILL);
        }
    }
}

static void
recolour (const Filler *self, int owner, guint8 value)
{
  FlShape *shape = fl_shape_edit_at (self->object->shapes, owner / N_ROLES);

  if (owner % N_ROLES == ROLE_OUTLINE ||
      shape->ink.layer[self->layer] == shape->fill.layer[self->layer])
    shape->ink.layer[self->layer] = value;
  if (owner % N_ROLES == ROLE_FILL)
    shape->fill.layer[self->layer] = value;
}

static gboolean
has_only_outlines (const Filler *self)
{
  const FlRect bounds = fl_mask_get_bounds (self->area);

  FL_FOR_EACH_PIXEL (at, bounds)
    if (*fl_mask_at (self->area, at) &&
        (!fl_rect_contains (self->bounds, at) || *owner_at (self, at) % N_ROLES != ROLE_OUTLINE))
      return FALSE;
  return TRUE;
}

/*
 * Whether the area has all that shows of the inside of the shape at @index. Specks that its own
 * outline cuts off from @seed, as in a sharp corner, do not count.
 */
static gboolean
has_inside (const Filler *self, int index, FlPoint seed)
{
  g_autoptr (FlSurface) roles = draw_roles (self, get_shape (self, index), TRUE);
  g_autoptr (FlMask) inside = fl_mask_new_from_value (roles, self->layer, ROLE_FILL);
  g_autoptr (FlMask) joined = NULL;

  if (!fl_mask_contains (inside, seed))
    return FALSE;
  joined = fl_mask_flood (inside, seed, 0);
  FL_FOR_EACH_PIXEL (at, joined->area)
    if (*fl_mask_at (joined, at) && *owner_at (self, at) < (index + 1) * N_ROLES &&
        !fl_mask_contains (self->area, at))
      return FALSE;
  return TRUE;
}

/* The lowest unfilled figure whose inside is the area, or NO_OWNER. */
static int
find_empty_figure (const Filler *self, FlPoint seed)
{
  for (int index = (*owner_at (self, seed) + N_ROLES) / N_ROLES;
       index < (int) self->object->shapes->len; index++)
    {
      const FlShape *shape = get_shape (self, index);

      if (fl_shape_is_closed (shape) && shape->ink.layer[self->layer] != FL_CLEAR &&
          shape->fill.layer[self->layer] == FL_CLEAR &&
          fl_rect_contains (fl_shape_get_bounds (shape), seed) && has_inside (self, index, seed))
        return index * N_ROLES + ROLE_FILL;
    }
  return NO_OWNER;
}

typedef struct
{
  gboolean is_in_area, is_outside;
  FlPoint seed;
} Tally;

static void
recolour_covered (const Filler *self, guint8 value)
{
  const int n_owners = (int) self->object->shapes->len * N_ROLES;
  g_autofree Tally *tallies = g_new0 (Tally, n_owners);

  FL_FOR_EACH_PIXEL (at, self->bounds)
    {
      const int owner = *owner_at (self, at);

      if (owner != NO_OWNER && *fl_mask_at (self->area, at))
        tallies[owner] = (Tally){ TRUE, tallies[owner].is_outside, at };
      else if (owner != NO_OWNER)
        tallies[owner].is_outside = TRUE;
    }
  for (int owner = 0; owner < n_owners; owner++)
    if (tallies[owner].is_in_area && fl_shape_has_points (get_shape (self, owner / N_ROLES)) &&
        (!tallies[owner].is_outside ||
         (owner % N_ROLES == ROLE_FILL && has_inside (self, owner / N_ROLES, tallies[owner].seed))))
      recolour (self, owner, value);
}

static gboolean
has_figures (const FlObject *object)
{
  for (guint i = 0; i < object->shapes->len; i++)
    if (fl_shape_has_points (fl_shape_at (object->shapes, i)))
      return TRUE;
  return FALSE;
}

static void
take_filled_from_area (const Filler *self, guint8 value)
{
  g_autoptr (FlSurface) pixels = fl_object_draw_shapes (self->object, self->bounds);
  g_autoptr (FlMask) filled = fl_mask_new_from_value (pixels, self->layer, value);

  fl_mask_combine (self->area, FL_MASK_SUBTRACT, filled);
}

void
fl_object_fill_figures (FlObject *object, FlLayer layer, guint8 value, FlPoint seed, FlMask *area)
{
  g_return_if_fail (object != NULL && area != NULL);

  const FlRect bounds = fl_rect_intersect (fl_object_get_bounds (object), area->area);
  const gboolean has_seed = fl_rect_contains (bounds, seed) && *fl_mask_at (area, seed);
  g_autofree int *owners = NULL;
  Filler self = { object, layer, area, bounds, NULL };
  int empty;

  if (fl_rect_is_empty (bounds) || !has_figures (object))
    return;
  self.owners = owners = g_new0 (int, (gsize) bounds.width *bounds.height);
  find_owners (&self);
  if (has_seed && has_only_outlines (&self))
    {
      recolour (&self, *owner_at (&self, seed), value);
      fl_mask_clear (area);
      return;
    }
  empty = has_seed ? find_empty_figure (&self, seed) : NO_OWNER;
  if (empty != NO_OWNER)
    recolour (&self, empty, value);
  else
    recolour_covered (&self, value);
  take_filled_from_area (&self, value);
}
