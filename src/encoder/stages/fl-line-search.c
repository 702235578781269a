/*
 * Lines from one point share their first pixels, so they are followed as fans: ranges of slopes
 * that have met the same pixels so far. A fan splits where its lines part, and ends at a pixel
 * that it would spoil.
 */

#include "fl-line-search.h"

enum
{
  FIXES_PER_GAP_PIXEL = 4, /* a line that has fixed much may cross a longer gap */
};

typedef struct
{
  const FlLineSearch *search;
  FlPoint major, minor; /* unit steps of the current octant */
  int half;             /* rounds exact halves towards the line's end */
  int base_bytes;
  FlLineResult best;
  int best_score;
} Search;

typedef struct
{
  int low, high; /* slopes, inclusive */
  int length, n_fixed, n_idle;
} Fan;

static inline int
weigh_layer (const FlLineSearch *self, FlLayer layer, int index)
{
  const FlCoverage *coverage = &self->draft->coverage;
  const FlCell *cell = &coverage->cells[layer][index];
  gboolean shows = fl_pass_stack_get_top (cell->pass_stack) <= self->pass;

  if (shows && cell->target != coverage->schedule.ink[layer][self->pass])
    return self->fixing_passes != NULL && fl_cell_is_flawed (cell) &&
                   self->fixing_passes[layer][cell->target] > self->pass
               ? 0
               : FL_SPOILS;
  if (cell->visit_mark == self->fixed_mark)
    return 0;
  return (shows && cell->is_wrong) || fl_coverage_would_unplug (coverage, layer, index, self->pass);
}

inline int
fl_line_search_weigh (const FlLineSearch *self, int index)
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
  const FlLineSearch *search = self->search;
  int slope, n_bytes, score;

  if (fan->n_fixed == 0 || fan->n_fixed * FL_BYTE_COST - search->byte_worth <= self->best_score)
    return;
  slope = (offset * FL_SLOPE_ONE + (search->is_backward ? 0 : fan->length - 1)) / fan->length;
  if (slope < fan->low || slope > fan->high)
    return;

  n_bytes =
      fl_path_cost_get_total (
          search->is_backward ? fl_path_cost_add_segment (search->path_cost, end, search->origin)
                              : fl_path_cost_add_segment (search->path_cost, search->origin, end)) -
      self->base_bytes;
  score = fan->n_fixed * FL_BYTE_COST - n_bytes * search->byte_worth;
  if (score > self->best_score)
    {
      self->best_score = score;
      self->best = (FlLineResult){ end, fan->n_fixed, n_bytes };
    }
}

/* Takes the pixel that all of the fan's lines have next. Returns whether they can go on. */
static inline gboolean
enter_pixel (Search *self, Fan *fan, int offset)
{
  const FlLineSearch *search = self->search;
  FlPoint at = { search->origin.x + fan->length * self->major.x + offset * self->minor.x,
                 search->origin.y + fan->length * self->major.y + offset * self->minor.y };
  int weight = fl_grid_contains (at) ? fl_line_search_weigh (search, fl_grid_cell (at)) : FL_SPOILS;

  search->draft->coverage.work += 2;
  if (weight == FL_SPOILS)
    return FALSE;
  fan->n_fixed += weight;
  fan->n_idle = weight > 0 ? 0 : fan->n_idle + 1;
  consider_end (self, fan, offset, at);
  return fan->n_idle <= search->max_gap + fan->n_fixed / FIXES_PER_GAP_PIXEL;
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

FlLineResult
fl_line_search_run (const FlLineSearch *self)
{
  static const FlPoint axes[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  Search search = { .search = self,
                    .half = FL_SLOPE_ONE / 2 - self->is_backward,
                    .base_bytes = fl_path_cost_get_total (self->path_cost),
                    .best_score = G_MININT };

  for (int octant = 0; octant < 2 * FL_N_NEIGHBOURS; octant++)
    {
      search.major = axes[octant / 2];
      search.minor =
          axes[(octant / 2 + (octant % 2 == 0 ? 1 : -1) + FL_N_NEIGHBOURS) % FL_N_NEIGHBOURS];
      follow_fan (&search, (Fan){ .high = FL_SLOPE_ONE });
    }
  return search.best;
}
