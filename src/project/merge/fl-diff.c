/* Myers' difference algorithm, and a merge like that of diff3 on top of it. */

#include "fl-diff.h"

enum
{
  MAX_DISTANCE = 2048, /* the search keeps half its square in memory */
};

typedef struct
{
  gpointer *before, *after;
  GEqualFunc equal;
  FlHunk middle; /* what is left without the common start and end */
} Diff;

static gboolean
matches (const Diff *self, int x, int y)
{
  return self->equal (self->before[x], self->after[y]);
}

static void
trim (Diff *self)
{
  FlRange *x = &self->middle.before, *y = &self->middle.after;

  while (x->start < x->end && y->start < y->end && matches (self, x->start, y->start))
    x->start++, y->start++;
  while (x->start < x->end && y->start < y->end && matches (self, x->end - 1, y->end - 1))
    x->end--, y->end--;
}

/* How many old entries a path of @distance steps can pass on diagonal @k, where k = x - y. */
static int *
reach (GArray *trace, int distance, int k)
{
  return &g_array_index (trace, int, distance *(distance + 1) / 2 + (k + distance) / 2);
}

static gboolean
ends_with_insertion (GArray *trace, int distance, int k)
{
  return k == -distance || (k != distance && *reach (trace, distance - 1, k - 1) <
                                                 *reach (trace, distance - 1, k + 1));
}

/* Fills @trace, and returns the length of the shortest edit, or -1 if that is too long. */
static int
search (const Diff *self, GArray *trace)
{
  const FlHunk middle = self->middle;
  const int width = fl_range_get_length (middle.before);
  const int height = fl_range_get_length (middle.after);

  for (int distance = 0; distance <= MAX_DISTANCE; distance++)
    for (int k = -distance; k <= distance; k += 2)
      {
        int x = distance == 0 ? 0
                : ends_with_insertion (trace, distance, k)
                    ? *reach (trace, distance - 1, k + 1)
                    : *reach (trace, distance - 1, k - 1) + 1;

        while (x < width && x - k < height &&
               matches (self, middle.before.start + x, middle.after.start + x - k))
          x++;
        g_array_append_val (trace, x);
        if (x == width && x - k == height)
          return distance;
      }
  return -1;
}

/* Hunks are found from last to first, and those that touch are joined. */
static void
prepend_hunk (GArray *hunks, FlHunk hunk)
{
  FlHunk *next = hunks->len > 0 ? &g_array_index (hunks, FlHunk, 0) : NULL;

  if (next != NULL && next->before.start == hunk.before.end)
    *next =
        (FlHunk){ { hunk.before.start, next->before.end }, { hunk.after.start, next->after.end } };
  else
    g_array_prepend_val (hunks, hunk);
}

static void
add_traced_hunks (const Diff *self, GArray *trace, int distance, GArray *hunks)
{
  const FlHunk middle = self->middle;
  int k = fl_range_get_length (middle.before) - fl_range_get_length (middle.after);

  for (; distance > 0; distance--)
    {
      const gboolean inserts = ends_with_insertion (trace, distance, k);
      int x, y;

      k += inserts ? 1 : -1;
      x = middle.before.start + *reach (trace, distance - 1, k);
      y = middle.after.start + *reach (trace, distance - 1, k) - k;
      prepend_hunk (hunks, (FlHunk){ { x, x + !inserts }, { y, y + inserts } });
    }
}

/* Among repeated entries many edits are shortest. One that moves nothing is the likeliest. */
static gboolean
add_hunks_in_place (const Diff *self, int distance, GArray *hunks)
{
  const FlRange range = self->middle.before;
  int n_replaced = 0;

  if (range.end != self->middle.after.end)
    return FALSE;
  for (int i = range.start; i < range.end; i++)
    n_replaced += !matches (self, i, i);
  if (2 * n_replaced > distance)
    return FALSE;
  for (int i = range.end; i-- > range.start;)
    if (!matches (self, i, i))
      prepend_hunk (hunks, (FlHunk){ { i, i + 1 }, { i, i + 1 } });
  return TRUE;
}

GArray *
fl_diff (const GPtrArray *before, const GPtrArray *after, GEqualFunc equal)
{
  g_autoptr (GArray) trace = g_array_new (FALSE, FALSE, sizeof (int));
  GArray *hunks;
  Diff diff;
  int distance;

  g_return_val_if_fail (before != NULL && after != NULL && equal != NULL, NULL);

  hunks = g_array_new (FALSE, FALSE, sizeof (FlHunk));
  diff = (Diff){
    before->pdata, after->pdata, equal, { { 0, (int) before->len }, { 0, (int) after->len } }
  };
  trim (&diff);
  distance = search (&diff, trace);
  if (distance < 0)
    g_array_append_val (hunks, diff.middle);
  else if (!add_hunks_in_place (&diff, distance, hunks))
    add_traced_hunks (&diff, trace, distance, hunks);
  return hunks;
}

void
fl_diff_append (GPtrArray *result, const GPtrArray *source, FlRange range)
{
  g_return_if_fail (range.start >= 0 && range.end <= (int) source->len);

  for (int i = range.start; i < range.end; i++)
    g_ptr_array_add (result, source->pdata[i]);
}

/* One side of a merge, as its hunks are gone through. */
typedef struct
{
  GArray *hunks;
  guint next;
  int shift; /* from an index in the base to one on this side, after the hunks that were taken */
} Side;

static FlRange
peek (const Side *self)
{
  return self->next < self->hunks->len ? g_array_index (self->hunks, FlHunk, self->next).before
                                       : (FlRange){ G_MAXINT, G_MAXINT };
}

/* Takes the next hunk into @group if it changes any of the same entries. */
static gboolean
take_overlapping (Side *self, FlRange *group)
{
  const FlRange next = peek (self);
  const gboolean is_same = next.start == group->start && next.end == group->end;

  if (!is_same && next.start >= group->end)
    return FALSE;
  self->shift = g_array_index (self->hunks, FlHunk, self->next).after.end - next.end;
  self->next++;
  group->end = MAX (group->end, next.end);
  return TRUE;
}

/* An insertion comes before a change that starts at the same place. */
static FlOverlap
take_group (Side *ours, Side *theirs)
{
  const FlRange a = peek (ours), b = peek (theirs);
  const FlRange first = a.start < b.start || (a.start == b.start && a.end < b.end) ? a : b;
  FlOverlap group = { first,
                      { .start = first.start + ours->shift },
                      { .start = first.start + theirs->shift } };

  while (take_overlapping (ours, &group.base) || take_overlapping (theirs, &group.base))
    ;
  group.ours.end = group.base.end + ours->shift;
  group.theirs.end = group.base.end + theirs->shift;
  return group;
}

static gboolean
ranges_equal (const GPtrArray *a, FlRange in_a, const GPtrArray *b, FlRange in_b, GEqualFunc equal)
{
  if (fl_range_get_length (in_a) != fl_range_get_length (in_b))
    return FALSE;
  for (int i = 0; i < fl_range_get_length (in_a); i++)
    if (!equal (a->pdata[in_a.start + i], b->pdata[in_b.start + i]))
      return FALSE;
  return TRUE;
}

GPtrArray *
fl_diff_merge (const GPtrArray *base,
               const GPtrArray *ours,
               const GPtrArray *theirs,
               GEqualFunc equal,
               FlOverlapFunc resolve,
               gpointer data)
{
  g_autoptr (GArray) our_hunks = fl_diff (base, ours, equal);
  g_autoptr (GArray) their_hunks = fl_diff (base, theirs, equal);
  Side our_side = { .hunks = our_hunks }, their_side = { .hunks = their_hunks };
  GPtrArray *result = g_ptr_array_new ();
  int done = 0; /* of our entries */

  while (our_side.next < our_hunks->len || their_side.next < their_hunks->len)
    {
      const FlOverlap group = take_group (&our_side, &their_side);

      fl_diff_append (result, ours, (FlRange){ done, group.ours.start });
      done = group.ours.end;
      if (ranges_equal (theirs, group.theirs, base, group.base, equal) ||
          ranges_equal (theirs, group.theirs, ours, group.ours, equal))
        fl_diff_append (result, ours, group.ours);
      else if (ranges_equal (ours, group.ours, base, group.base, equal))
        fl_diff_append (result, theirs, group.theirs);
      else if (fl_range_get_length (group.base) > 0)
        resolve (&group, result, data);
      else
        {
          fl_diff_append (result, ours, group.ours);
          fl_diff_append (result, theirs, group.theirs);
        }
    }
  fl_diff_append (result, ours, (FlRange){ done, (int) ours->len });
  return result;
}
