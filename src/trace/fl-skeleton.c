/* Thins strokes to one pixel, cuts them into branches at junctions, and chains the branches. */

#include "fl-skeleton.h"

#include "fl-mask.h"
#include "fl-pixel-map.h"

#include <math.h>

enum
{
  WIDTH = FL_SCAN_WIDTH,
  N_PIXELS = FL_SCAN_WIDTH * FL_SCAN_HEIGHT,
  MAX_HOLE = 16,
  HEADING_LENGTH = 10, /* how many points at a branch's end say where it is heading */
};

/* The cosine of the sharpest turn that a stroke takes through a junction. */
#define MIN_STRAIGHTNESS 0.75

static const int steps[FL_N_NEIGHBOURS] = { 1,  WIDTH + 1,  WIDTH,  WIDTH - 1,
                                            -1, -WIDTH - 1, -WIDTH, 1 - WIDTH };

typedef struct
{
  guint8 *mask;
  GArray *pixels;    /* of int: the indices of those that are set */
  int *junction_at;  /* for each pixel, or 0 */
  GArray *junctions; /* of Junction */
  GArray *ends;      /* of End: 2N and 2N + 1 are those of branch N */
  GPtrArray *branches;
} Skeleton;

typedef struct
{
  FlImagePoint centre;
  int last_end; /* the head of a list, or -1 */
} Junction;

typedef struct
{
  int junction;
  FlImagePoint heading;
  int next;    /* at the same junction, or -1 */
  int partner; /* the end that the stroke goes on with, or -1 */
} End;

static inline guint
read_ring (const guint8 *mask, int index)
{
  guint ring = 0;

  for (int side = 0; side < FL_N_NEIGHBOURS; side++)
    ring |= (mask[index + steps[side]] & 1) << side;
  return ring;
}

static inline int
count_neighbours (const guint8 *mask, int index)
{
  return fl_ring_count (read_ring (mask, index));
}

static FlImagePoint
get_centre (int index)
{
  const int row = index / WIDTH;

  return (FlImagePoint){ index % WIDTH + 0.5, row + 0.5 };
}

/* With the frame clear, every pixel that is set has eight neighbours. */
static void
clear_frame (guint8 *mask)
{
  memset (mask, 0, WIDTH);
  memset (mask + N_PIXELS - WIDTH, 0, WIDTH);
  for (int i = 0; i < N_PIXELS; i += WIDTH)
    mask[i] = mask[i + WIDTH - 1] = 0;
}

/* A search that finds too much, or meets one that did, is not in a hole. */
static void
fill_if_hole (guint8 *mask, guint8 *seen, int seed)
{
  int found[MAX_HOLE] = { seed }, n_found = 1;

  seen[seed] = TRUE;
  for (int i = 0; i < n_found; i++)
    for (int side = 0; side < FL_N_NEIGHBOURS; side += 2)
      {
        const int next = found[i] + steps[side];
        gboolean is_found = FALSE;

        if (next < 0 || next >= N_PIXELS)
          return;
        if (mask[next])
          continue;
        for (int other = 0; seen[next] && other < n_found; other++)
          is_found |= found[other] == next;
        if (is_found)
          continue;
        if (seen[next] || n_found >= MAX_HOLE)
          return;
        seen[next] = TRUE;
        found[n_found++] = next;
      }
  for (int i = 0; i < n_found; i++)
    mask[found[i]] = 1;
}

/* Each would become a loop. They are left where a stroke was gone over twice. */
static void
fill_holes (guint8 *mask)
{
  g_autofree guint8 *seen = g_new0 (guint8, N_PIXELS);

  for (int i = WIDTH; i < N_PIXELS; i++)
    if (!mask[i] && mask[i - 1] && mask[i - WIDTH] && !seen[i])
      fill_if_hole (mask, seen, i);
}

/* Takes off the pixels that face @side, and returns whether there were any. */
static gboolean
peel (Skeleton *self, int side, int *doomed)
{
  int *pixels = (int *) self->pixels->data;
  guint n_kept = 0, n_doomed = 0;

  for (guint i = 0; i < self->pixels->len; i++)
    {
      const int index = pixels[i];
      const guint ring = self->mask[index + steps[side]] ? 0 : read_ring (self->mask, index);

      if ((ring & (ring - 1)) != 0 && fl_ring_is_simple (ring))
        doomed[n_doomed++] = index;
      else if (self->mask[index])
        pixels[n_kept++] = index;
    }
  for (guint i = 0; i < n_doomed; i++)
    self->mask[doomed[i]] = 0;
  g_array_set_size (self->pixels, n_kept);
  return n_doomed > 0;
}

/* Rosenfeld's method. */
static void
thin (Skeleton *self)
{
  g_autofree int *doomed = g_new (int, self->pixels->len);
  static const int sides[] = { 2, 6, 0, 4 };

  for (gboolean has_changed = TRUE; has_changed;)
    {
      has_changed = FALSE;
      for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
        has_changed |= peel (self, sides[i], doomed);
    }
}

/* A neighbour of @index other than @from, or -1. */
static int
step_on (const guint8 *mask, int index, int from)
{
  for (int side = 0; side < FL_N_NEIGHBOURS; side++)
    if (mask[index + steps[side]] && index + steps[side] != from)
      return index + steps[side];
  return -1;
}

/* Thinning leaves a stub wherever a stroke had a bump. */
static void
prune_spurs (Skeleton *self, guint max_spur)
{
  g_autoptr (GArray) doomed = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < self->pixels->len; i++)
    {
      const guint start = doomed->len;
      int at = g_array_index (self->pixels, int, i), from = -1;

      while (doomed->len - start < max_spur &&
             count_neighbours (self->mask, at) == (from < 0 ? 1 : 2))
        {
          const int next = step_on (self->mask, at, from);

          g_array_append_val (doomed, at);
          from = at;
          at = next;
        }
      if (count_neighbours (self->mask, at) <= 2)
        g_array_set_size (doomed, start);
    }
  for (guint i = 0; i < doomed->len; i++)
    self->mask[g_array_index (doomed, int, i)] = 0;
}

static gboolean
is_new_fork (const Skeleton *self, int index)
{
  return self->mask[index] && self->junction_at[index] == 0 &&
         count_neighbours (self->mask, index) > 2;
}

/* Forks that touch are one junction. */
static void
add_junction (Skeleton *self, int seed)
{
  g_autoptr (GArray) forks = g_array_new (FALSE, FALSE, sizeof (int));
  Junction junction = { .last_end = -1 };

  self->junction_at[seed] = self->junctions->len;
  g_array_append_val (forks, seed);
  for (guint i = 0; i < forks->len; i++)
    {
      const int fork = g_array_index (forks, int, i);

      junction.centre.x += (get_centre (fork).x - junction.centre.x) / (i + 1);
      junction.centre.y += (get_centre (fork).y - junction.centre.y) / (i + 1);
      for (int side = 0; side < FL_N_NEIGHBOURS; side++)
        {
          const int next = fork + steps[side];

          if (is_new_fork (self, next))
            {
              self->junction_at[next] = self->junctions->len;
              g_array_append_val (forks, next);
            }
        }
    }
  g_array_append_val (self->junctions, junction);
}

static void
add_end (Skeleton *self, int number, FlImagePoint tip, FlImagePoint behind)
{
  Junction *junction = &g_array_index (self->junctions, Junction, number);
  const double length = MAX (hypot (tip.x - behind.x, tip.y - behind.y), 1);
  const End end = {
    number, { (tip.x - behind.x) / length, (tip.y - behind.y) / length }, junction->last_end, -1
  };

  junction->last_end = self->ends->len;
  g_array_append_val (self->ends, end);
}

static FlImagePoint
get_place (const Skeleton *self, int index)
{
  const int number = self->junction_at[index];

  return number != 0 ? g_array_index (self->junctions, Junction, number).centre
                     : get_centre (index);
}

enum
{
  UNVISITED = 1,
  VISITED = 3, /* still set, to read_ring() */
};

/* Follows the branch that leaves @start by way of @at. */
static void
add_branch (Skeleton *self, int start, int at)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (FlImagePoint));
  FlImagePoint place = get_place (self, start);
  const FlImagePoint *all;
  int from = start, last, reach;

  g_array_append_val (points, place);
  self->mask[start] = VISITED;
  while (at >= 0)
    {
      const gboolean stops = self->junction_at[at] != 0 || at == start;
      const int next = stops ? -1 : step_on (self->mask, at, from);

      place = get_place (self, at);
      g_array_append_val (points, place);
      self->mask[at] = VISITED;
      from = at;
      at = next;
    }
  all = (const FlImagePoint *) points->data;
  last = points->len - 1;
  reach = MIN (last, HEADING_LENGTH);
  add_end (self, self->junction_at[start], all[0], all[reach]);
  add_end (self, self->junction_at[from], all[last], all[last - reach]);
  g_ptr_array_add (self->branches, points);
}

static void
find_branches (Skeleton *self)
{
  const int *pixels = (const int *) self->pixels->data;

  for (guint i = 0; i < self->pixels->len; i++)
    if (is_new_fork (self, pixels[i]))
      add_junction (self, pixels[i]);
  for (guint i = 0; i < self->pixels->len; i++)
    if (count_neighbours (self->mask, pixels[i]) != 2)
      for (int side = 0; side < FL_N_NEIGHBOURS; side++)
        {
          const int next = pixels[i] + steps[side];

          if (self->mask[next] == UNVISITED && self->junction_at[next] == 0)
            add_branch (self, pixels[i], next);
        }
  /* Only rings are left. */
  for (guint i = 0; i < self->pixels->len; i++)
    if (self->mask[pixels[i]] == UNVISITED && count_neighbours (self->mask, pixels[i]) == 2)
      add_branch (self, pixels[i], step_on (self->mask, pixels[i], -1));
}

/* Pairs the two free ends at @junction that are most nearly in line, if any are. */
static gboolean
pair_straightest (End *ends, const Junction *junction)
{
  double best = MIN_STRAIGHTNESS;
  int first = -1, second = -1;

  for (int a = junction->last_end; a >= 0; a = ends[a].next)
    for (int b = ends[a].next; b >= 0 && ends[a].partner < 0; b = ends[b].next)
      {
        const double straightness =
            -ends[a].heading.x * ends[b].heading.x - ends[a].heading.y * ends[b].heading.y;

        if (ends[b].partner < 0 && straightness > best)
          {
            best = straightness;
            first = a;
            second = b;
          }
      }
  if (first < 0)
    return FALSE;
  ends[first].partner = second;
  ends[second].partner = first;
  return TRUE;
}

static void
add_passage (FlCentreLine *line, int junction, guint point)
{
  const FlPassage passage = { junction, point };

  if (junction != 0)
    g_array_append_val (line->passed, passage);
}

/* Joins the branches from the end @start onwards, and marks them @is_used. */
static FlCentreLine *
chain_branches (const Skeleton *self, int start, guint8 *is_used)
{
  const End *ends = (const End *) self->ends->data;
  FlCentreLine *line = g_new (FlCentreLine, 1);

  *line = (FlCentreLine){ g_array_new (FALSE, FALSE, sizeof (FlImagePoint)),
                          { ends[start].junction },
                          g_array_new (FALSE, FALSE, sizeof (FlPassage)) };
  add_passage (line, ends[start].junction, 0);
  for (int end = start; end >= 0 && !is_used[end / 2]; end = ends[end ^ 1].partner)
    {
      const GArray *points = g_ptr_array_index (self->branches, end / 2);

      is_used[end / 2] = TRUE;
      for (guint i = end != start; i < points->len; i++)
        g_array_append_val (
            line->points, g_array_index (points, FlImagePoint, end % 2 ? points->len - 1 - i : i));
      line->junctions[1] = ends[end ^ 1].junction;
      add_passage (line, line->junctions[1], line->points->len - 1);
    }
  return line;
}

static void
free_line (gpointer data)
{
  FlCentreLine *line = data;

  g_array_unref (line->points);
  g_array_unref (line->passed);
  g_free (line);
}

static GPtrArray *
chain_all (Skeleton *self)
{
  End *ends = (End *) self->ends->data;
  g_autofree guint8 *is_used = g_new0 (guint8, self->branches->len);
  GPtrArray *lines = g_ptr_array_new_with_free_func (free_line);

  for (guint i = 1; i < self->junctions->len; i++)
    while (pair_straightest (ends, &g_array_index (self->junctions, Junction, i)))
      continue;
  /* A ring has no end to start from, so it waits for the second round. */
  for (int round = 0; round < 2; round++)
    for (guint end = 0; end < self->ends->len; end++)
      if (!is_used[end / 2] && (round == 1 || ends[end].partner < 0))
        g_ptr_array_add (lines, chain_branches (self, end, is_used));
  return lines;
}

GPtrArray *
fl_skeleton_find (guint8 *mask, guint max_spur, int *n_junctions)
{
  g_autoptr (GArray) pixels = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree int *junction_at = g_new0 (int, N_PIXELS);
  g_autoptr (GArray) junctions = g_array_new (FALSE, TRUE, sizeof (Junction));
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (End));
  g_autoptr (GPtrArray) branches = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Skeleton self = { mask, pixels, junction_at, junctions, ends, branches };

  fill_holes (mask);
  clear_frame (mask);
  for (int i = 0; i < N_PIXELS; i++)
    if (mask[i])
      g_array_append_val (pixels, i);
  thin (&self);
  for (int round = 0; round < 2; round++)
    {
      prune_spurs (&self, max_spur);
      thin (&self);
    }
  g_array_set_size (junctions, 1);
  find_branches (&self);
  *n_junctions = junctions->len;
  return chain_all (&self);
}
