#include "fl-diff.h"
#include "fl-merger.h"
#include "fl-view.h"

#include <glib/gi18n.h>

/* Three versions of a view's loops, or of a loop's cels. */
typedef struct
{
  const FlMerger *merger;
  FlView *scratch; /* owns the loops and cels that the merge makes */
  int loop;        /* whose cels these are */
  GPtrArray *base, *ours, *theirs;
} Versions;

static GPtrArray *
list_elements (GArray *array)
{
  GPtrArray *list = g_ptr_array_sized_new (array->len);

  for (gsize i = 0; i < array->len; i++)
    g_ptr_array_add (list, array->data + i * g_array_get_element_size (array));
  return list;
}

static gboolean
cels_fit (const FlCel *a, const FlCel *b)
{
  return a->width == b->width && a->height == b->height;
}

static gboolean
cels_equal (gconstpointer a, gconstpointer b)
{
  return cels_fit (a, b) &&
         g_bytes_equal (((const FlCel *) a)->pixels, ((const FlCel *) b)->pixels);
}

static gboolean
has_cels_of (const FlLoop *loop, const FlLoop *other, gboolean flipped)
{
  gboolean equal = loop->cels->len == other->cels->len;

  for (guint i = 0; equal && i < loop->cels->len; i++)
    {
      const FlCel *cel = &g_array_index (other->cels, FlCel, i);
      const FlCel mirrored = flipped ? fl_cel_flip (cel) : (FlCel){ 0 };

      equal = cels_equal (&g_array_index (loop->cels, FlCel, i), flipped ? &mirrored : cel);
      g_bytes_unref (mirrored.pixels);
    }
  return equal;
}

static gboolean
is_mirror (const FlLoop *loop)
{
  return loop->mirror_of != FL_NOT_MIRRORED;
}

/* A mirror's cels are made again afterwards, so they do not count. */
static gboolean
loops_equal (gconstpointer a, gconstpointer b)
{
  const FlLoop *first = a, *second = b;

  return first->mirror_of == second->mirror_of &&
         (is_mirror (first) || has_cels_of (first, second, FALSE));
}

static gboolean
is_one_for_one (const FlOverlap *overlap)
{
  return fl_range_get_length (overlap->ours) == fl_range_get_length (overlap->base) &&
         fl_range_get_length (overlap->theirs) == fl_range_get_length (overlap->base);
}

static void
append_preferred (const Versions *self, const FlOverlap *overlap, GPtrArray *result)
{
  if (self->merger->prefer == FL_PREFER_OURS)
    fl_diff_append (result, self->ours, overlap->ours);
  else
    fl_diff_append (result, self->theirs, overlap->theirs);
}

static void
report_cel (const Versions *self, guint cel)
{
  g_autofree char *place = fl_merger_dup_location (self->merger);

  fl_merger_report (self->merger, _ ("cel %u of loop %d of %s"), cel, self->loop, place);
}

static void
report_loop (const Versions *self, guint loop)
{
  g_autofree char *place = fl_merger_dup_location (self->merger);

  fl_merger_report (self->merger, _ ("loop %u of %s"), loop, place);
}

static const FlCel *
merge_cel (Versions *self, guint index, const FlCel *base, const FlCel *ours, const FlCel *theirs)
{
  const int n_pixels = ours->width * ours->height;
  g_autofree guint8 *pixels = NULL;
  int holder;

  if (cels_equal (theirs, base) || cels_equal (theirs, ours))
    return ours;
  if (cels_equal (ours, base))
    return theirs;
  if (!cels_fit (ours, base) || !cels_fit (theirs, base))
    {
      report_cel (self, index);
      return fl_merger_choose (self->merger, ours, theirs);
    }
  pixels = g_memdup2 (g_bytes_get_data (ours->pixels, NULL), n_pixels);
  if (fl_merge_pixels (self->merger, g_bytes_get_data (base->pixels, NULL), pixels,
                       g_bytes_get_data (theirs->pixels, NULL), n_pixels) >= 0)
    report_cel (self, index);
  holder = fl_view_add_loop (self->scratch);
  fl_view_add_cel (self->scratch, holder, ours->width, ours->height, pixels);
  return fl_view_get_cel (self->scratch, holder, 0);
}

static void
resolve_cels (const FlOverlap *overlap, GPtrArray *result, gpointer versions)
{
  Versions *self = versions;

  if (!is_one_for_one (overlap))
    {
      report_cel (self, result->len);
      append_preferred (self, overlap, result);
      return;
    }
  for (int i = 0; i < fl_range_get_length (overlap->base); i++)
    g_ptr_array_add (result, (gpointer) merge_cel (self, result->len,
                                                   self->base->pdata[overlap->base.start + i],
                                                   self->ours->pdata[overlap->ours.start + i],
                                                   self->theirs->pdata[overlap->theirs.start + i]));
}

static void
add_cel (FlView *view, int loop, const FlCel *cel)
{
  fl_view_add_cel (view, loop, cel->width, cel->height, g_bytes_get_data (cel->pixels, NULL));
}

/* Three versions of a view's loops, and the loops that were made of them. */
typedef struct
{
  Versions versions;
  GPtrArray *made; /* of FlLoop, whose cels belong to the scratch view */
} Loops;

static const FlLoop *
merge_loop (Loops *loops, guint index, const FlLoop *base, const FlLoop *ours, const FlLoop *theirs)
{
  const Versions *self = &loops->versions;
  g_autoptr (GPtrArray) base_cels = list_elements (base->cels);
  g_autoptr (GPtrArray) our_cels = list_elements (ours->cels);
  g_autoptr (GPtrArray) their_cels = list_elements (theirs->cels);
  g_autoptr (GPtrArray) cels = NULL;
  Versions versions = { self->merger, self->scratch, (int) index, base_cels, our_cels, their_cels };
  int holder;

  if (loops_equal (theirs, base) || loops_equal (theirs, ours))
    return ours;
  if (loops_equal (ours, base))
    return theirs;
  if (is_mirror (ours) || is_mirror (theirs))
    {
      report_loop (self, index);
      return fl_merger_choose (self->merger, ours, theirs);
    }
  cels = fl_diff_merge (base_cels, our_cels, their_cels, cels_equal, resolve_cels, &versions);
  holder = fl_view_add_loop (self->scratch);
  for (guint i = 0; i < cels->len; i++)
    add_cel (self->scratch, holder, cels->pdata[i]);
  g_ptr_array_add (loops->made, g_memdup2 (&g_array_index (self->scratch->loops, FlLoop, holder),
                                           sizeof (FlLoop)));
  return loops->made->pdata[loops->made->len - 1];
}

static void
resolve_loops (const FlOverlap *overlap, GPtrArray *result, gpointer loops)
{
  const Versions *self = &((Loops *) loops)->versions;

  if (!is_one_for_one (overlap))
    {
      report_loop (self, result->len);
      append_preferred (self, overlap, result);
      return;
    }
  for (int i = 0; i < fl_range_get_length (overlap->base); i++)
    g_ptr_array_add (result, (gpointer) merge_loop (
                                 loops, result->len, self->base->pdata[overlap->base.start + i],
                                 self->ours->pdata[overlap->ours.start + i],
                                 self->theirs->pdata[overlap->theirs.start + i]));
}

/* The loop that @mirror shows, which may have moved or been repainted; or FL_NOT_MIRRORED. */
static int
find_original (const GPtrArray *loops, const FlLoop *mirror)
{
  const gboolean can_stay =
      (guint) mirror->mirror_of < loops->len && !is_mirror (loops->pdata[mirror->mirror_of]);

  if (can_stay && has_cels_of (mirror, loops->pdata[mirror->mirror_of], TRUE))
    return mirror->mirror_of;
  for (guint i = 0; i < loops->len; i++)
    if (!is_mirror (loops->pdata[i]) && has_cels_of (mirror, loops->pdata[i], TRUE))
      return (int) i;
  return can_stay ? mirror->mirror_of : FL_NOT_MIRRORED;
}

static void
add_loop (FlView *view, const GPtrArray *loops, const FlLoop *loop)
{
  const int index = fl_view_add_loop (view);
  const int original = is_mirror (loop) ? find_original (loops, loop) : FL_NOT_MIRRORED;
  const FlLoop *source = original != FL_NOT_MIRRORED ? loops->pdata[original] : loop;

  g_array_index (view->loops, FlLoop, index).mirror_of = original;
  for (guint i = 0; i < source->cels->len; i++)
    {
      const FlCel *cel = &g_array_index (source->cels, FlCel, i);
      const FlCel flipped = source != loop ? fl_cel_flip (cel) : (FlCel){ 0 };

      add_cel (view, index, source != loop ? &flipped : cel);
      g_bytes_unref (flipped.pixels);
    }
}

static const char *
merge_description (const FlMerger *self, const char *base, const char *ours, const char *theirs)
{
  g_autofree char *place = fl_merger_dup_location (self);

  if (g_strcmp0 (theirs, base) == 0 || g_strcmp0 (theirs, ours) == 0)
    return ours;
  if (g_strcmp0 (ours, base) == 0)
    return theirs;
  fl_merger_report (self, _ ("the description of %s"), place);
  return fl_merger_choose (self, ours, theirs);
}

static GBytes *
merge_decoded (const FlMerger *self, const FlView *base, const FlView *ours, const FlView *theirs)
{
  g_autoptr (FlView) scratch = fl_view_new ();
  g_autoptr (FlView) view = fl_view_new ();
  g_autoptr (GPtrArray) made = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) base_loops = list_elements (base->loops);
  g_autoptr (GPtrArray) our_loops = list_elements (ours->loops);
  g_autoptr (GPtrArray) their_loops = list_elements (theirs->loops);
  Loops versions = { { self, scratch, 0, base_loops, our_loops, their_loops }, made };
  g_autoptr (GPtrArray) loops =
      fl_diff_merge (base_loops, our_loops, their_loops, loops_equal, resolve_loops, &versions);

  for (guint i = 0; i < loops->len; i++)
    add_loop (view, loops, loops->pdata[i]);
  view->description = g_strdup (
      merge_description (self, base->description, ours->description, theirs->description));
  return fl_view_encode (view, NULL);
}

GBytes *
fl_merge_views (const FlMerger *self, GBytes *base, GBytes *ours, GBytes *theirs)
{
  g_autoptr (FlView) base_view = base != NULL ? fl_view_decode (base, NULL) : NULL;
  g_autoptr (FlView) our_view = fl_view_decode (ours, NULL);
  g_autoptr (FlView) their_view = fl_view_decode (theirs, NULL);

  if (base_view == NULL || our_view == NULL || their_view == NULL)
    return NULL;
  return merge_decoded (self, base_view, our_view, their_view);
}
