/* A local search. It moves, adds and removes single pixels for as long as that lowers a cost. */

#include "fl-tidy.h"

#include "fl-mask.h"
#include "fl-pixel-map.h"
#include "fl-skeleton.h"

enum
{
  MARGIN = 6, /* of paper round the room, so that patterns need no bounds checks */
  WIDTH = FL_ROOM_WIDTH + 2 * MARGIN,
  N_PIXELS = WIDTH * (FL_ROOM_HEIGHT + 2 * MARGIN),
  MAX_JOG = 3,
  MIN_ARM = 3,
  N_MOVING_ROUNDS = 3, /* the last ones; before them, pixels only come and go */
};

/* Costs, on a scale where black on full ink gains 1 more than black on paper. */
#define INK_COST 0.1f
#define MAX_TONE 0.7f /* so that no ink is dark enough to pay for a fault */
#define FAULT_COST 0.75f
#define SPARE_COST 0.4f  /* besides, for a corner or whisker, which lengthens runs */
#define FORK_COST 0.15f  /* of a loose end too */
#define CENTRE_GAIN 0.3f /* of staying on a centre line */
#define RUN_GAIN 0.3f    /* of being level or upright */

static const int steps[FL_N_NEIGHBOURS] = { 1,  WIDTH + 1,  WIDTH,  WIDTH - 1,
                                            -1, -WIDTH - 1, -WIDTH, 1 - WIDTH };

typedef struct
{
  guint8 ink[N_PIXELS];
  guint8 rings[N_PIXELS];   /* of each pixel's neighbours, as for fl_ring_is_simple() */
  guint8 is_free[N_PIXELS]; /* whether it may change */
  float gain[N_PIXELS];     /* from being black */
  float ring_costs[G_MAXUINT8 + 1];
} Tidier;

static int
get_index (FlPoint at)
{
  return (at.y + MARGIN) * WIDTH + at.x + MARGIN;
}

static void
flip (Tidier *self, int index)
{
  self->ink[index] ^= 1;
  for (int side = 0; side < FL_N_NEIGHBOURS; side++)
    self->rings[index - steps[side]] ^= 1 << side;
}

/* @ring, turned so that @side comes first. */
static inline guint
turn (guint ring, int side)
{
  return (ring | ring << FL_N_NEIGHBOURS) >> side & 0xFF;
}

/* How many lines leave a pixel. In or along a solid that counts as two. */
static int
count_arms (guint ring)
{
  const int n_arms = fl_ring_count (ring & ~turn (ring, 1));

  return n_arms < 2 && fl_ring_count (ring) > 2 ? 2 : n_arms;
}

/* The cost of a black pixel that has the neighbours in @ring. */
static float
judge_ring (guint ring)
{
  gboolean is_fault = FALSE, is_spare = FALSE, is_run = FALSE;

  for (int side = 0; side < FL_N_NEIGHBOURS; side += 2)
    {
      const guint turned = turn (ring, side);
      const gboolean is_doubled = (turned & 0x07) == 0x07;
      const gboolean is_jog = (turned & 0xC7) == 0x82;
      const gboolean is_corner = (turned & 0x75) == 0x05;
      const gboolean is_whisker = turned == 0x83 || turned == 0x03 || turned == 0x81;

      is_fault |= is_doubled || is_jog || is_corner || is_whisker;
      is_spare |= (is_corner && fl_ring_is_simple (ring)) || is_whisker;
      is_run |= (turned & 0x55) == 0x11;
    }
  return FAULT_COST * is_fault + SPARE_COST * is_spare - RUN_GAIN * is_run +
         FORK_COST * ABS (count_arms (ring) - 2);
}

/* A right angle whose arms both go on is no fault. */
static inline gboolean
is_true_corner (const Tidier *self, int index)
{
  for (int side = 0; side < FL_N_NEIGHBOURS; side += 2)
    if ((turn (self->rings[index], side) & 0x77) == 0x05)
      {
        for (int along = 2; along <= MIN_ARM; along++)
          if (!self->ink[index + along * steps[side]] ||
              !self->ink[index + along * steps[(side + 2) % FL_N_NEIGHBOURS]])
            return FALSE;
        return TRUE;
      }
  return FALSE;
}

/* Whether a line steps aside at this pixel, and back after the next. */
static inline gboolean
is_in_jog (const Tidier *self, int index)
{
  for (int side = 0; side < FL_N_NEIGHBOURS; side += 2)
    {
      const guint here = turn (self->rings[index], side);
      const guint there = turn (self->rings[index + steps[side]], side);

      if (((here & 0x1F) == 0x09 && (there & 0x03) == 0x02) ||
          ((here & 0xF1) == 0x21 && (there & 0x81) == 0x80))
        return TRUE;
    }
  return FALSE;
}

static float
judge_pixel (const Tidier *self, int index)
{
  const float cost = self->ring_costs[self->rings[index]];

  if (!self->is_free[index])
    return 0;
  if (cost > FAULT_COST / 2)
    return (is_true_corner (self, index) ? 0 : cost) - self->gain[index];
  return cost + FAULT_COST * is_in_jog (self, index) - self->gain[index];
}

/* The cost of all that a change at @index bears on. */
static float
judge_around (const Tidier *self, int index)
{
  float cost = 0;

  for (int row = index - 2 * WIDTH; row <= index + 2 * WIDTH; row += WIDTH)
    for (int near = row - 2; near <= row + 2; near++)
      if (self->ink[near])
        cost += judge_pixel (self, near);
  return cost;
}

/* Flips a pixel, and returns how much the cost rose. */
static float
flip_and_judge (Tidier *self, int index)
{
  const float before = judge_around (self, index);

  flip (self, index);
  return judge_around (self, index) - before;
}

/* A line's end is kept, or the line would wear away, unless it is a mere stub on another. */
static gboolean
can_flip (const Tidier *self, int index)
{
  const guint ring = self->rings[index];

  if (!self->is_free[index] || !fl_ring_is_simple (ring))
    return FALSE;
  if ((ring & (ring - 1)) != 0)
    return TRUE;
  return self->ink[index] &&
         fl_ring_count (self->rings[index + steps[g_bit_nth_lsf (ring, -1)]]) > 2;
}

/* Flips the @n_flips pixels in turn, and keeps that if each could flip and the cost fell. */
static gboolean
try_flips (Tidier *self, const int *indices, int n_flips, float min_gain)
{
  float rise = 0;
  int n_done = 0;

  for (; n_done < n_flips && can_flip (self, indices[n_done]); n_done++)
    flip (self, indices[n_done]);
  for (int i = 0; i < n_done; i++)
    flip (self, indices[i]);
  if (n_done < n_flips)
    return FALSE;
  for (int i = 0; i < n_flips; i++)
    rise += flip_and_judge (self, indices[i]);
  if (rise < -min_gain)
    return TRUE;
  for (int i = 0; i < n_flips; i++)
    flip (self, indices[i]);
  return FALSE;
}

/* Tries to move the @length pixels from @index onwards, right or down, one step aside. */
static gboolean
try_shift (Tidier *self, int index, int length, int aside, float min_gain)
{
  const int along = ABS (aside) == 1 ? WIDTH : 1;
  int indices[2 * MAX_JOG];

  for (int i = 0; i < length; i++)
    {
      indices[i] = index + i * along + aside;
      indices[length + i] = index + i * along;
      if (self->ink[indices[i]] || !self->ink[indices[length + i]])
        return FALSE;
    }
  return try_flips (self, indices, 2 * length, min_gain);
}

static void
improve (Tidier *self, int index, float min_gain, gboolean may_move)
{
  if (try_flips (self, &index, 1, min_gain) || !may_move || !self->ink[index])
    return;
  for (int length = 1; length <= MAX_JOG; length++)
    for (int side = 0; side < FL_N_NEIGHBOURS; side += 2)
      if (try_shift (self, index, length, steps[side], min_gain))
        return;
}

static gboolean
is_beside_line (const guint8 *map, FlPoint at, int rows)
{
  const FlRect around = { at.x - 1, at.y - rows, 3, 2 * rows + 1 };

  FL_FOR_EACH_PIXEL (near, fl_rect_intersect (FL_ROOM_RECT, around))
    if (map[fl_map_index (near)] == FL_TIDY_LINE)
      return TRUE;
  return FALSE;
}

/* What is dark beside a centre line is only the stroke's width, unless it joins something. */
static void
shave_strokes (Tidier *self, const guint8 *map, int rows)
{
  for (gboolean has_changed = TRUE; has_changed;)
    {
      has_changed = FALSE;
      FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
        if (map[fl_map_index (at)] == FL_TIDY_DARK && self->ink[get_index (at)] &&
            fl_ring_is_simple (self->rings[get_index (at)]) && is_beside_line (map, at, rows))
          {
            flip (self, get_index (at));
            has_changed = TRUE;
          }
    }
}

void
fl_tidy_lines (guint8 map[FL_ROOM_PIXELS], const FlField *tone, float pen, FlTidyMode mode)
{
  /* The greatest gains are taken first, so that of two pixels the paler one goes. */
  static const float min_gains[] = { 1.6f, 1.2f, 0.9f, 0.6f, 0.3f, 0.01f, 0.01f };
  g_autofree Tidier *self = g_new0 (Tidier, 1);

  for (guint ring = 0; ring <= G_MAXUINT8; ring++)
    self->ring_costs[ring] = judge_ring (ring);
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    {
      const gboolean is_on_edge =
          at.x % (FL_ROOM_WIDTH - 1) == 0 || at.y % (FL_ROOM_HEIGHT - 1) == 0;

      /* A line must go on touching the room's edge, which holds a fill as ink does. */
      self->is_free[get_index (at)] = map[fl_map_index (at)] != FL_TIDY_FIXED && !is_on_edge;
      self->gain[get_index (at)] = MIN (tone->values[fl_map_index (at)], MAX_TONE) - INK_COST +
                                   CENTRE_GAIN * (map[fl_map_index (at)] == FL_TIDY_LINE);
      if (map[fl_map_index (at)] != FL_TIDY_PAPER)
        flip (self, get_index (at));
    }
  shave_strokes (self, map, 1 + (int) (pen / FL_CELL_HEIGHT));
  for (guint round = 0; round < G_N_ELEMENTS (min_gains); round++)
    for (int i = 0; i < N_PIXELS; i++)
      if (self->is_free[i] && (self->ink[i] || (mode == FL_TIDY_FREELY && self->gain[i] > 0)))
        improve (self, i, min_gains[round],
                 mode == FL_TIDY_FREELY && round + N_MOVING_ROUNDS >= G_N_ELEMENTS (min_gains));
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    if (map[fl_map_index (at)] != FL_TIDY_FIXED)
      map[fl_map_index (at)] = self->ink[get_index (at)] ? FL_TIDY_LINE : FL_TIDY_PAPER;
}
