/*
 * Lines from one point share their first pixels, so they are followed as fans: ranges of slopes
 * that have met the same pixels so far. A fan splits where its lines part, and ends at a pixel
 * that it would spoil.
 */

#include "fl-casting.h"

enum
{
  MENDS_PER_IDLE = 4, /* a line that has mended much may cross a longer gap */
};

typedef struct
{
  const FlCast *cast;
  FlPoint major, minor; /* unit steps of the octant in hand */
  int half;             /* rounds exact halves towards the line's end */
  int base_bytes;
  FlCatch best;
  int best_score;
} Search;

typedef struct
{
  int low, high; /* slopes, inclusive */
  int length, n_mended, n_idle;
} Fan;

static inline int
weigh_layer (const FlCast *self, FlLayer layer, int index)
{
  const FlSheets *sheets = &self->draft->sheets;
  const FlCell *cell = &sheets->cells[layer][index];
  gboolean shows = fl_covers_get_top (cell->covers) <= self->pass;

  if (shows && cell->target != sheets->schedule.ink[layer][self->pass])
    return self->menders != NULL && fl_cell_is_flawed (cell) &&
                   self->menders[layer][cell->target] > self->pass
               ? 0
               : FL_SPOILS;
  if (cell->note == self->taken)
    return 0;
  return (shows && cell->is_wrong) || fl_sheets_would_unplug (sheets, layer, index, self->pass);
}

inline int
fl_cast_weigh (const FlCast *self, int index)
{
  const FlPass *pass = fl_draft_get_pass (self->draft, self->pass);
  int weight = weigh_layer (self, pass->layers[0], index);

  for (int i = 1; i < pass->n_layers && weight != FL_SPOILS; i++)
    weight = MIN (weight, weigh_layer (self, pass->layers[i], index));
  return weight;
}

static inline void
consider_end (Search *self, const Fan *fan, int offset, FlPoint end)
{
  const FlCast *cast = self->cast;
  int slope, n_bytes, score;

  if (fan->n_mended == 0 || fan->n_mended * FL_BYTE - cast->byte_worth <= self->best_score)
    return;
  slope = (offset * FL_SLOPE_ONE + (cast->is_backward ? 0 : fan->length - 1)) / fan->length;
  if (slope < fan->low || slope > fan->high)
    return;

  n_bytes =
      fl_fare_get_total (cast->is_backward ? fl_fare_add_leg (cast->fare, end, cast->origin)
                                           : fl_fare_add_leg (cast->fare, cast->origin, end)) -
      self->base_bytes;
  score = fan->n_mended * FL_BYTE - n_bytes * cast->byte_worth;
  if (score > self->best_score)
    {
      self->best_score = score;
      self->best = (FlCatch){ end, fan->n_mended, n_bytes };
    }
}

/* Takes the pixel that all of the fan's lines have next. Returns whether they can go on. */
static inline gboolean
enter_pixel (Search *self, Fan *fan, int offset)
{
  const FlCast *cast = self->cast;
  FlPoint at = { cast->origin.x + fan->length * self->major.x + offset * self->minor.x,
                 cast->origin.y + fan->length * self->major.y + offset * self->minor.y };
  int weight = fl_grid_contains (at) ? fl_cast_weigh (cast, fl_grid_cell (at)) : FL_SPOILS;

  cast->draft->sheets.work += 2;
  if (weight == FL_SPOILS)
    return FALSE;
  fan->n_mended += weight;
  fan->n_idle = weight > 0 ? 0 : fan->n_idle + 1;
  consider_end (self, fan, offset, at);
  return fan->n_idle <= cast->max_idle + fan->n_mended / MENDS_PER_IDLE;
}

static void
follow_fan (Search *self, Fan fan)
{
  int offset;

  do
    {
      fan.length++;
      offset = (fan.length * fan.low + self->half) / FL_SLOPE_ONE;
      if ((fan.length * fan.high + self->half) / FL_SLOPE_ONE > offset)
        {
          Fan steeper = fan;

          steeper.low = ((offset + 1) * FL_SLOPE_ONE - self->half + fan.length - 1) / fan.length;
          fan.high = steeper.low - 1;
          if (enter_pixel (self, &steeper, offset + 1))
            follow_fan (self, steeper);
        }
    }
  while (enter_pixel (self, &fan, offset));
}

FlCatch
fl_cast_run (const FlCast *self)
{
  static const FlPoint axes[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  Search search = { .cast = self,
                    .half = FL_SLOPE_ONE / 2 - self->is_backward,
                    .base_bytes = fl_fare_get_total (self->fare),
                    .best_score = G_MININT };

  for (int octant = 0; octant < 2 * FL_N_SIDES; octant++)
    {
      search.major = axes[octant / 2];
      search.minor = axes[(octant / 2 + (octant % 2 == 0 ? 1 : -1) + FL_N_SIDES) % FL_N_SIDES];
      follow_fan (&search, (Fan){ .high = FL_SLOPE_ONE });
    }
  return search.best;
}
