#include "fl-figure-fill.h"

/* What part of a shape drew a pixel. */
typedef enum
{
  ROLE_OUTLINE,
  ROLE_FILL, /* with an outline of the same ink */
  N_ROLES,
} Role;

enum
{
  UNTOUCHED = 0xFD,
  DIGIT_BITS = 7, /* of an owner, in each layer of its ink */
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

/* To find who drew each pixel, shapes are drawn in inks that spell out their owner. */
static FlInk
encode_owner (int owner)
{
  const int digit = (1 << DIGIT_BITS) - 1;

  return (FlInk){ { owner & digit, (owner >> DIGIT_BITS) & digit, owner >> 2 * DIGIT_BITS } };
}

static void
mark_figure (const Filler *self, int index, gboolean with_empty_inside, FlSurface *marks)
{
  const FlShape *shape = get_shape (self, index);
  FlShape marked = *shape;

  marked.ink = marked.fill = FL_NO_INK;
  if (shape->ink.layer[self->layer] != FL_CLEAR && !is_solid (shape, self->layer))
    marked.ink = encode_owner (index * N_ROLES + ROLE_OUTLINE);
  if (shape->fill.layer[self->layer] != FL_CLEAR || with_empty_inside)
    marked.fill = encode_owner (index * N_ROLES + ROLE_FILL);
  if (!fl_ink_is_empty (marked.ink) || !fl_ink_is_empty (marked.fill))
    fl_shape_draw (&marked, marks);
}

/* Paint also owns the pixels that it erases. */
static void
mark_paint (const Filler *self, int index, FlSurface *marks)
{
  const FlShape *shape = get_shape (self, index);
  g_autoptr (FlSurface) paint =
      fl_surface_new (fl_rect_intersect (fl_shape_get_bounds (shape), self->bounds));

  fl_surface_fill (paint, paint->area, (FlInk){ { UNTOUCHED, UNTOUCHED, UNTOUCHED } });
  fl_shape_draw (shape, paint);
  FL_FOR_EACH_PIXEL (at, paint->area)
    if (*fl_surface_at (paint, self->layer, at) != UNTOUCHED)
      fl_surface_fill (marks, (FlRect){ at.x, at.y, 1, 1 },
                       encode_owner (index * N_ROLES + ROLE_FILL));
}

static void
find_owners (const Filler *self)
{
  g_autoptr (FlSurface) marks = fl_surface_new (self->bounds);
  guint8 *const *digits = marks->layer;

  for (int index = 0; index < (int) self->object->shapes->len; index++)
    if (fl_shape_has_points (get_shape (self, index)))
      mark_figure (self, index, FALSE, marks);
    else
      mark_paint (self, index, marks);
  for (int i = 0; i < self->bounds.width * self->bounds.height; i++)
    self->owners[i] = digits[0][i] == FL_CLEAR ? NO_OWNER
                                               : digits[0][i] | digits[1][i] << DIGIT_BITS |
                                                     digits[2][i] << 2 * DIGIT_BITS;
}

/* All that the fill of the figure at @index covers, or would cover. */
static FlMask *
dup_inside (const Filler *self, int index)
{
  g_autoptr (FlSurface) marks = fl_surface_new (
      fl_rect_intersect (fl_shape_get_bounds (get_shape (self, index)), self->bounds));

  mark_figure (self, index, TRUE, marks);
  return fl_mask_new_from_value (marks, 0, encode_owner (index * N_ROLES + ROLE_FILL).layer[0]);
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
  g_autoptr (FlMask) inside = dup_inside (self, index);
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

static void
fill_empty_figure (const Filler *self, int owner, guint8 value)
{
  g_autoptr (FlMask) inside = dup_inside (self, owner / N_ROLES);

  recolour (self, owner, value);
  FL_FOR_EACH_PIXEL (at, inside->area)
    if (*fl_mask_at (inside, at) && *owner_at (self, at) < owner)
      *fl_mask_at (self->area, at) = FALSE;
}

/* Of the pixels that one owner shows. */
typedef struct
{
  int n_in_area, n_outside;
  FlPoint seed; /* one that is in the area */
  gboolean is_recoloured;
} Tally;

static gboolean
is_covered (const Filler *self, int owner, const Tally *tally)
{
  if (tally->n_in_area <= tally->n_outside ||
      !fl_shape_has_points (get_shape (self, owner / N_ROLES)))
    return FALSE;
  return tally->n_outside == 0 ||
         (owner % N_ROLES == ROLE_FILL && has_inside (self, owner / N_ROLES, tally->seed));
}

static void
recolour_covered (const Filler *self, guint8 value)
{
  const int n_owners = (int) self->object->shapes->len * N_ROLES;
  g_autofree Tally *tallies = g_new0 (Tally, n_owners);

  FL_FOR_EACH_PIXEL (at, self->bounds)
    {
      const int owner = *owner_at (self, at);

      if (owner != NO_OWNER && *fl_mask_at (self->area, at))
        {
          tallies[owner].n_in_area++;
          tallies[owner].seed = at;
        }
      else if (owner != NO_OWNER)
        tallies[owner].n_outside++;
    }
  for (int owner = 0; owner < n_owners; owner++)
    {
      tallies[owner].is_recoloured = is_covered (self, owner, &tallies[owner]);
      if (tallies[owner].is_recoloured)
        recolour (self, owner, value);
    }
  FL_FOR_EACH_PIXEL (at, self->bounds)
    if (*owner_at (self, at) != NO_OWNER && tallies[*owner_at (self, at)].is_recoloured)
      *fl_mask_at (self->area, at) = FALSE;
}

static gboolean
has_figures (const FlObject *object)
{
  for (guint i = 0; i < object->shapes->len; i++)
    if (fl_shape_has_points (fl_shape_at (object->shapes, i)))
      return TRUE;
  return FALSE;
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
    fill_empty_figure (&self, empty, value);
  else
    recolour_covered (&self, value);
}
