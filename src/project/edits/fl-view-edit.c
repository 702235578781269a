#include "fl-view-edit.h"

#include "fl-error.h"
#include "fl-game.h"

#include <glib/gi18n.h>

/* For a new cel that has no neighbour to take its size from. */
static const FlPoint fallback_size = { 8, 32 };

static FlLoop *
get_loop (const FlView *self, int loop)
{
  return &g_array_index (self->loops, FlLoop, loop);
}

static int
count_loops (const FlView *self)
{
  return (int) self->loops->len;
}

static FlCel
make_blank_cel (FlPoint size)
{
  const gsize length = (gsize) size.x * size.y;

  return (FlCel){ size.x, size.y,
                  g_bytes_new_take (memset (g_malloc (length), FL_CLEAR, length), length) };
}

static FlCel
copy_cel (const FlCel *cel)
{
  return (FlCel){ cel->width, cel->height, g_bytes_ref (cel->pixels) };
}

/* Replaces the cels of loop @to with what @copy makes of those of loop @from. */
static void
copy_cels (FlView *self, int from, int to, FlCel (*copy) (const FlCel *))
{
  GArray *cels = get_loop (self, to)->cels;

  g_array_set_size (cels, 0);
  for (int i = 0; i < fl_view_get_n_cels (self, from); i++)
    {
      FlCel cel = copy (fl_view_get_cel (self, from, i));

      g_array_append_val (cels, cel);
    }
}

/* Carries a change in the loop @changed to its source, and from there to every mirror. */
static void
update_mirrors (FlView *self, int changed)
{
  int source = get_loop (self, changed)->mirror_of;

  if (source == FL_NOT_MIRRORED)
    source = changed;
  else
    copy_cels (self, changed, source, fl_cel_flip);
  for (int loop = 0; loop < count_loops (self); loop++)
    if (get_loop (self, loop)->mirror_of == source)
      copy_cels (self, source, loop, fl_cel_flip);
}

static void
release_mirrors (FlView *self, int source)
{
  for (int loop = 0; loop < count_loops (self); loop++)
    if (get_loop (self, loop)->mirror_of == source)
      get_loop (self, loop)->mirror_of = FL_NOT_MIRRORED;
}

FlView *
fl_view_new_blank (FlPoint size)
{
  FlView *self = fl_view_new ();
  const int loop = fl_view_add_loop (self);
  FlCel cel = make_blank_cel (size);

  g_array_append_val (get_loop (self, loop)->cels, cel);
  return self;
}

FlCelIndex
fl_view_clamp (const FlView *self, FlCelIndex cel_index)
{
  cel_index.loop = MAX (0, MIN (cel_index.loop, count_loops (self) - 1));
  cel_index.cel = MAX (0, MIN (cel_index.cel, fl_view_get_n_cels (self, cel_index.loop) - 1));
  return cel_index;
}

FlCelIndex
fl_view_step (const FlView *self, FlCelIndex cel_index, int steps)
{
  const int n_cels = MAX (1, fl_view_get_n_cels (self, cel_index.loop));

  return (FlCelIndex){ cel_index.loop, ((cel_index.cel + steps) % n_cels + n_cels) % n_cels };
}

FlPoint
fl_view_get_extent (const FlView *self)
{
  FlPoint extent = { 1, 1 };
  const FlCel *cel;

  for (int loop = 0; loop < count_loops (self); loop++)
    for (int i = 0; (cel = fl_view_get_cel (self, loop, i)) != NULL; i++)
      extent = (FlPoint){ MAX (extent.x, cel->width), MAX (extent.y, cel->height) };
  return extent;
}

static gboolean
differ_at (const FlView *a, const FlView *b, FlCelIndex cel_index)
{
  const FlCel *one = fl_view_get_cel (a, cel_index.loop, cel_index.cel);
  const FlCel *other = fl_view_get_cel (b, cel_index.loop, cel_index.cel);

  if (one == NULL || other == NULL)
    return one != other;
  return one->width != other->width || !g_bytes_equal (one->pixels, other->pixels);
}

FlCelIndex
fl_view_find_change (const FlView *self, const FlView *before, FlCelIndex near)
{
  if (differ_at (self, before, near))
    return fl_view_clamp (self, near);
  /* Beginning with this loop keeps the artist on the same side of a mirror. */
  for (int i = 0; i < count_loops (self); i++)
    for (FlCelIndex cel_index = { (near.loop + i) % count_loops (self), 0 };
         cel_index.cel < fl_view_get_n_cels (self, cel_index.loop); cel_index.cel++)
      if (differ_at (self, before, cel_index))
        return cel_index;
  return fl_view_clamp (self, near);
}

gboolean
fl_view_can_edit (const FlView *self, FlCelIndex cel_index, FlViewEdit edit)
{
  const int n_loops = count_loops (self), n_cels = fl_view_get_n_cels (self, cel_index.loop);

  switch (edit)
    {
    case FL_VIEW_EDIT_ADD_LOOP:
      return n_loops < FL_MAX_LOOPS;
    case FL_VIEW_EDIT_DUPLICATE_LOOP:
      return n_loops > 0 && n_loops < FL_MAX_LOOPS;
    case FL_VIEW_EDIT_DELETE_LOOP:
      return n_loops > 1;
    case FL_VIEW_EDIT_LOOP_UP:
      return cel_index.loop > 0;
    case FL_VIEW_EDIT_LOOP_DOWN:
      return cel_index.loop < n_loops - 1;
    case FL_VIEW_EDIT_ADD_CEL:
      return n_loops > 0 && n_cels < FL_MAX_CELS;
    case FL_VIEW_EDIT_DUPLICATE_CEL:
      return n_cels > 0 && n_cels < FL_MAX_CELS;
    case FL_VIEW_EDIT_DELETE_CEL:
      return n_cels > 1;
    case FL_VIEW_EDIT_CEL_EARLIER:
      return cel_index.cel > 0;
    case FL_VIEW_EDIT_CEL_LATER:
      return cel_index.cel < n_cels - 1;
    }
  g_return_val_if_reached (FALSE);
}

static FlCelIndex
swap_loops (FlView *self, FlCelIndex cel_index, int other)
{
  const FlLoop moved = *get_loop (self, cel_index.loop);

  *get_loop (self, cel_index.loop) = *get_loop (self, other);
  *get_loop (self, other) = moved;
  for (int loop = 0; loop < count_loops (self); loop++)
    {
      int *source = &get_loop (self, loop)->mirror_of;

      if (*source == cel_index.loop || *source == other)
        *source = cel_index.loop + other - *source;
    }
  /* A resource cannot say that a later loop is a mirror, or has one. */
  if (MAX (cel_index.loop, other) == FL_N_MIRRORABLE_LOOPS)
    {
      get_loop (self, FL_N_MIRRORABLE_LOOPS)->mirror_of = FL_NOT_MIRRORED;
      release_mirrors (self, FL_N_MIRRORABLE_LOOPS);
    }
  return (FlCelIndex){ other, cel_index.cel };
}

static FlCelIndex
delete_loop (FlView *self, FlCelIndex cel_index)
{
  release_mirrors (self, cel_index.loop);
  g_array_remove_index (self->loops, cel_index.loop);
  for (int loop = 0; loop < count_loops (self); loop++)
    if (get_loop (self, loop)->mirror_of > cel_index.loop)
      get_loop (self, loop)->mirror_of--;
  return fl_view_clamp (self, cel_index);
}

/* A loop's number says which way it faces, so a new loop goes last and renumbers no other. */
static FlCelIndex
duplicate_loop (FlView *self, FlCelIndex cel_index)
{
  const int copy = fl_view_add_loop (self);

  copy_cels (self, cel_index.loop, copy, copy_cel);
  return (FlCelIndex){ copy, cel_index.cel };
}

static FlCelIndex
insert_cel_after (FlView *self, FlCelIndex cel_index, FlCel cel)
{
  GArray *cels = get_loop (self, cel_index.loop)->cels;

  cel_index.cel = MIN (cel_index.cel + 1, (int) cels->len);
  g_array_insert_val (cels, cel_index.cel, cel);
  update_mirrors (self, cel_index.loop);
  return cel_index;
}

static FlCelIndex
delete_cel (FlView *self, FlCelIndex cel_index)
{
  g_array_remove_index (get_loop (self, cel_index.loop)->cels, cel_index.cel);
  update_mirrors (self, cel_index.loop);
  return fl_view_clamp (self, cel_index);
}

static FlCelIndex
swap_cels (FlView *self, FlCelIndex cel_index, int other)
{
  FlCel *cels = &g_array_index (get_loop (self, cel_index.loop)->cels, FlCel, 0);
  const FlCel moved = cels[cel_index.cel];

  cels[cel_index.cel] = cels[other];
  cels[other] = moved;
  update_mirrors (self, cel_index.loop);
  return (FlCelIndex){ cel_index.loop, other };
}

FlCelIndex
fl_view_edit (FlView *self, FlCelIndex cel_index, FlViewEdit edit)
{
  const FlCel *cel = fl_view_get_cel (self, cel_index.loop, cel_index.cel);
  const FlPoint size = cel != NULL ? (FlPoint){ cel->width, cel->height } : fallback_size;

  g_return_val_if_fail (fl_view_can_edit (self, cel_index, edit), cel_index);

  switch (edit)
    {
    case FL_VIEW_EDIT_ADD_LOOP:
      return insert_cel_after (self, (FlCelIndex){ fl_view_add_loop (self), 0 },
                               make_blank_cel (size));
    case FL_VIEW_EDIT_DUPLICATE_LOOP:
      return duplicate_loop (self, cel_index);
    case FL_VIEW_EDIT_DELETE_LOOP:
      return delete_loop (self, cel_index);
    case FL_VIEW_EDIT_LOOP_UP:
      return swap_loops (self, cel_index, cel_index.loop - 1);
    case FL_VIEW_EDIT_LOOP_DOWN:
      return swap_loops (self, cel_index, cel_index.loop + 1);
    case FL_VIEW_EDIT_ADD_CEL:
      return insert_cel_after (self, cel_index, make_blank_cel (size));
    case FL_VIEW_EDIT_DUPLICATE_CEL:
      g_return_val_if_fail (cel != NULL, cel_index);
      return insert_cel_after (self, cel_index, copy_cel (cel));
    case FL_VIEW_EDIT_DELETE_CEL:
      return delete_cel (self, cel_index);
    case FL_VIEW_EDIT_CEL_EARLIER:
      return swap_cels (self, cel_index, cel_index.cel - 1);
    case FL_VIEW_EDIT_CEL_LATER:
      return swap_cels (self, cel_index, cel_index.cel + 1);
    }
  g_return_val_if_reached (cel_index);
}

int
fl_view_get_mirror (const FlView *self, int loop)
{
  return loop < count_loops (self) ? get_loop (self, loop)->mirror_of : FL_NOT_MIRRORED;
}

gboolean
fl_view_can_mirror (const FlView *self, int loop, int source)
{
  return loop != source && MAX (loop, source) < MIN (count_loops (self), FL_N_MIRRORABLE_LOOPS) &&
         fl_view_get_mirror (self, source) == FL_NOT_MIRRORED;
}

void
fl_view_set_mirror (FlView *self, int loop, int source)
{
  g_return_if_fail (source == FL_NOT_MIRRORED || fl_view_can_mirror (self, loop, source));

  get_loop (self, loop)->mirror_of = source;
  if (source == FL_NOT_MIRRORED)
    return;
  release_mirrors (self, loop);
  update_mirrors (self, source);
}

FlSurface *
fl_cel_dup_surface (const FlCel *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  FlSurface *surface = fl_surface_new ((FlRect){ 0, 0, self->width, self->height });
  gsize length;
  const guint8 *pixels = g_bytes_get_data (self->pixels, &length);

  if (length > 0)
    memcpy (surface->layer[FL_LAYER_VISUAL], pixels, length);
  return surface;
}

/* Makes @cel the part of @pixels that lies in @area. */
static void
cut_cel (FlCel *cel, const FlSurface *pixels, FlRect area)
{
  g_autoptr (FlSurface) part = fl_surface_copy_area (pixels, area);

  g_bytes_unref (cel->pixels);
  *cel = (FlCel){ area.width, area.height,
                  g_bytes_new (part->layer[FL_LAYER_VISUAL], (gsize) area.width * area.height) };
}

static void
resize_cel (FlCel *cel, FlPoint size)
{
  g_autoptr (FlSurface) pixels = fl_cel_dup_surface (cel);

  cut_cel (cel, pixels,
           (FlRect){ (cel->width - size.x) / 2, cel->height - size.y, size.x, size.y });
}

/* A mirror has no bytes of its own. */
static int
count_stored_cels (const FlView *self)
{
  int n_cels = 0;

  for (int loop = 0; loop < count_loops (self); loop++)
    if (get_loop (self, loop)->mirror_of == FL_NOT_MIRRORED)
      n_cels += fl_view_get_n_cels (self, loop);
  return n_cels;
}

gboolean
fl_view_resize (FlView *self, FlCelIndex cel_index, FlCelScope scope, FlPoint size, GError **error)
{
  /* Each row takes a byte. Finding that out by encoding could take seconds and gigabytes. */
  if (scope == FL_SCOPE_VIEW && count_stored_cels (self) * size.y > FL_MAX_RESOURCE_SIZE)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
                   _ ("So many cels of that height would take more than %d bytes"),
                   FL_MAX_RESOURCE_SIZE);
      return FALSE;
    }
  for (int loop = 0; loop < count_loops (self); loop++)
    {
      GArray *cels = get_loop (self, loop)->cels;

      if (scope != FL_SCOPE_VIEW && loop != cel_index.loop)
        continue;
      for (int i = 0; i < (int) cels->len; i++)
        if (scope != FL_SCOPE_CEL || i == cel_index.cel)
          resize_cel (&g_array_index (cels, FlCel, i), size);
      update_mirrors (self, loop);
    }
  return TRUE;
}

void
fl_view_paint (FlView *self, FlCelIndex cel_index, const FlSurface *pixels)
{
  FlCel *cel;

  g_return_if_fail (fl_view_get_cel (self, cel_index.loop, cel_index.cel) != NULL);

  cel = &g_array_index (get_loop (self, cel_index.loop)->cels, FlCel, cel_index.cel);
  cut_cel (cel, pixels, (FlRect){ 0, 0, cel->width, cel->height });
  update_mirrors (self, cel_index.loop);
}
