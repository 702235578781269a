#include "fl-segmenter.h"

#include "fl-pixel-map.h"
#include "fl-random-walk.h"
#include "fl-region-tree.h"
#include "fl-watershed.h"

enum
{
  N_MAIN_AREAS = 16,
  MAX_GRAPHS = 3,
};

#define MIN_EDGE_STEP 1.5f /* from one pixel to the next; about the least that the eye sees */
#define SMOOTHNESS 3.0f
#define ROUNDNESS_STEP 4.0f /* between one cut of an image and the next */
#define FIRM_STOP 3.0       /* that of a superpixel with more than three seeds in it */
#define SEED_REACH 5.0      /* how much more easily a seed crosses its own superpixel's borders */

/* One cut of the image into superpixels. */
typedef struct
{
  FlSuperpixels *superpixels;
  double *weights; /* of each border */
} Graph;

/* How likely each superpixel of a graph is to have one label. */
typedef struct
{
  double of[FL_N_SUPERPIXELS];
} Chances;

/* The labels that the seeds use, numbered from 0. */
typedef struct
{
  int count;
  guint8 values[FL_CLEAR];
  guint8 numbers[FL_CLEAR]; /* of each value */
} Labels;

struct _FlSegmenter
{
  guint8 *clearance; /* of line art, which has none of the rest */
  Graph graphs[MAX_GRAPHS];
  int n_graphs;
  int areas[FL_N_SUPERPIXELS]; /* of the first graph's superpixels */
};

/* A border is easy to cross if its sides look alike, and if it lies deep within a larger region. */
static double *
weigh_borders (const FlSuperpixels *superpixels, const int *ranks)
{
  const GArray *borders = superpixels->borders;
  double *weights = g_new0 (double, borders->len);
  double mean = 0.1;

  for (guint i = 0; i < borders->len; i++)
    {
      const FlBorder *border = &g_array_index (borders, FlBorder, i);

      weights[i] = fl_region_get_difference (&superpixels->pieces[border->first],
                                             &superpixels->pieces[border->second], border->step);
      mean += weights[i] / borders->len;
    }
  for (guint i = 0; i < borders->len; i++)
    weights[i] = g_array_index (borders, FlBorder, i).length * pow (1 + 3 * weights[i] / mean, -3) *
                 pow ((ranks[i] + 4.0) / FL_N_SUPERPIXELS, 1.5);
  return weights;
}

static gboolean
lies_between (const FlSegmenter *self, const FlBorder *border, int area, int other)
{
  const int first = self->areas[border->first], second = self->areas[border->second];

  return (first == area && second == other) || (first == other && second == area);
}

static gboolean
has_edge_between (const FlSegmenter *self, int area, int other)
{
  const GArray *borders = self->graphs[0].superpixels->borders;
  float excess = 0;

  for (guint i = 0; i < borders->len; i++)
    {
      const FlBorder *border = &g_array_index (borders, FlBorder, i);

      if (lies_between (self, border, area, other))
        excess += border->length * (border->step - MIN_EDGE_STEP);
    }
  return excess > 0;
}

/* The tree cuts even a clear sky in pieces, so those with no edge between them are joined. */
static void
find_areas (FlSegmenter *self, int *ranks)
{
  const GArray *borders = self->graphs[0].superpixels->borders;

  fl_region_tree_cut (self->graphs[0].superpixels, ranks, N_MAIN_AREAS, self->areas);
  for (guint i = 0; i < borders->len; i++)
    {
      const FlBorder *border = &g_array_index (borders, FlBorder, i);

      if (ranks[i] <= N_MAIN_AREAS && border->step < MIN_EDGE_STEP &&
          !has_edge_between (self, self->areas[border->first], self->areas[border->second]))
        ranks[i] = FL_N_SUPERPIXELS;
    }
  fl_region_tree_cut (self->graphs[0].superpixels, ranks, N_MAIN_AREAS, self->areas);
}

static void
add_graph (FlSegmenter *self, FlSuperpixels *superpixels, const int *ranks)
{
  self->graphs[self->n_graphs++] = (Graph){ superpixels, weigh_borders (superpixels, ranks) };
}

static FlSegmenter *
create_with_one_graph (FlSuperpixels *superpixels, int *ranks)
{
  FlSegmenter *self = g_new0 (FlSegmenter, 1);

  add_graph (self, superpixels, ranks);
  find_areas (self, ranks);
  return self;
}

static void
add_recut (FlSegmenter *self, float roundness)
{
  FlSuperpixels *superpixels = fl_superpixels_recut (self->graphs[0].superpixels, roundness);
  g_autofree int *ranks = fl_region_tree_rank_borders (superpixels);

  add_graph (self, superpixels, ranks);
}

FlSegmenter *
fl_segmenter_new (const guint32 *pixels, int width, int height)
{
  FlSuperpixels *superpixels = fl_superpixels_new (pixels, width, height);
  g_autofree int *ranks = NULL;

  g_return_val_if_fail (superpixels != NULL, NULL);

  ranks = fl_region_tree_rank_borders (superpixels);
  return fl_segmenter_new_take (superpixels, ranks);
}

/* Any one cut misses some faint edges, but seldom the same as another, so three of them vote. */
FlSegmenter *
fl_segmenter_new_take (FlSuperpixels *superpixels, int *ranks)
{
  FlSegmenter *self;

  g_return_val_if_fail (superpixels != NULL && ranks != NULL, NULL);

  self = create_with_one_graph (superpixels, ranks);
  add_recut (self, ROUNDNESS_STEP);
  add_recut (self, 1 / ROUNDNESS_STEP);
  return self;
}

/* Flat colours have no faint edges, so one cut is enough. */
FlSegmenter *
fl_segmenter_new_from_colours (const guint8 colours[FL_ROOM_PIXELS])
{
  g_autofree guint32 *pixels = NULL;
  g_autofree int *ranks = NULL;
  FlSuperpixels *superpixels;

  g_return_val_if_fail (colours != NULL, NULL);

  pixels = g_new (guint32, FL_ROOM_PIXELS);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    pixels[i] = fl_palette[MIN (colours[i], FL_BLANK_COLOUR)];
  superpixels = fl_superpixels_new (pixels, FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  ranks = fl_region_tree_rank_borders (superpixels);
  return create_with_one_graph (superpixels, ranks);
}

FlSegmenter *
fl_segmenter_new_from_lines (const guint8 lines[FL_ROOM_PIXELS])
{
  FlSegmenter *self;

  g_return_val_if_fail (lines != NULL, NULL);

  self = g_new0 (FlSegmenter, 1);
  self->clearance = g_malloc (FL_ROOM_PIXELS);
  fl_watershed_measure (lines, self->clearance);
  return self;
}

void
fl_segmenter_free (FlSegmenter *self)
{
  g_return_if_fail (self != NULL);

  for (int i = 0; i < self->n_graphs; i++)
    {
      fl_superpixels_free (self->graphs[i].superpixels);
      g_free (self->graphs[i].weights);
    }
  g_free (self->clearance);
  g_free (self);
}

/* How firmly each label's seeds hold each superpixel. One that they only graze is loose. */
static void
find_stops (const FlSuperpixels *superpixels,
            const guint8 *seeds,
            const Labels *used,
            Chances *stops)
{
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (seeds[i] != FL_CLEAR)
      stops[used->numbers[seeds[i]]].of[superpixels->owner[i]]++;
  for (int label = 0; label < used->count; label++)
    for (int i = 0; i < FL_N_SUPERPIXELS; i++)
      stops[label].of[i] *= 0.3 * stops[label].of[i];
}

/* Favours the superpixels whose colours are like those of which the label is already sure. */
static void
weigh_by_colour (const FlSuperpixels *superpixels, double chances[FL_N_SUPERPIXELS])
{
  double histogram[FL_N_COLOUR_BINS] = { 0 }, total = G_MINDOUBLE;

  for (int i = 0; i < FL_N_SUPERPIXELS; i++)
    {
      const double square = chances[i] * chances[i];
      const double weight = superpixels->pieces[i].size * square * square;

      total += weight;
      for (int bin = 0; bin < FL_N_COLOUR_BINS; bin++)
        histogram[bin] += weight * superpixels->pieces[i].histogram[bin];
    }
  for (int i = 0; i < FL_N_SUPERPIXELS; i++)
    {
      double likelihood = 0;

      for (int bin = 0; bin < FL_N_COLOUR_BINS; bin++)
        likelihood += histogram[bin] * superpixels->pieces[i].histogram[bin];
      chances[i] *= pow (likelihood / total + 0.001, 0.6);
    }
}

static Labels
list_labels (const guint8 *seeds)
{
  gboolean is_used[FL_CLEAR + 1] = { FALSE };
  Labels used = { .values = { FL_CLEAR } };

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    is_used[seeds[i]] = TRUE;
  for (int label = 0; label < FL_CLEAR; label++)
    if (is_used[label])
      {
        used.numbers[label] = used.count;
        used.values[used.count++] = label;
      }
  return used;
}

/* People dab well inside a thing, so an edge right beside a seed is more likely its texture. */
static FlRandomWalk *
create_walk (const Graph *graph, const double *stops)
{
  const GArray *borders = graph->superpixels->borders;
  g_autofree double *weights = g_memdup2 (graph->weights, borders->len * sizeof (double));

  for (guint i = 0; i < borders->len; i++)
    {
      const FlBorder *border = &g_array_index (borders, FlBorder, i);

      if (MAX (stops[border->first], stops[border->second]) > FIRM_STOP)
        weights[i] *= SEED_REACH;
    }
  return fl_random_walk_new (borders, weights, stops);
}

static void
sum_over_labels (const Chances *chances, int n_labels, double sums[FL_N_SUPERPIXELS])
{
  memset (sums, 0, FL_N_SUPERPIXELS * sizeof (double));
  for (int label = 0; label < n_labels; label++)
    for (int i = 0; i < FL_N_SUPERPIXELS; i++)
      sums[i] += chances[label].of[i];
}

/* Returns the chances of each label in @used. Those of a superpixel sum to 1. */
static Chances *
find_chances (const Graph *graph, const guint8 *seeds, const Labels *used)
{
  Chances *chances = g_new0 (Chances, used->count);
  g_autoptr (FlRandomWalk) walk = NULL;
  double sums[FL_N_SUPERPIXELS];

  find_stops (graph->superpixels, seeds, used, chances);
  sum_over_labels (chances, used->count, sums);
  walk = create_walk (graph, sums);
  for (int label = 0; label < used->count; label++)
    {
      fl_random_walk_solve (walk, chances[label].of);
      weigh_by_colour (graph->superpixels, chances[label].of);
    }
  sum_over_labels (chances, used->count, sums);
  for (int label = 0; label < used->count; label++)
    for (int i = 0; i < FL_N_SUPERPIXELS; i++)
      chances[label].of[i] /= sums[i];
  return chances;
}

/* Returns the number of the label that the graphs together think likeliest at @pixel. */
static int
vote (const FlSegmenter *self, Chances *const *chances, int n_labels, int pixel)
{
  double most = 0;
  int best = 0;

  for (int label = 0; label < n_labels; label++)
    {
      double sum = 0;

      for (int i = 0; i < self->n_graphs; i++)
        sum += chances[i][label].of[self->graphs[i].superpixels->owner[pixel]];
      if (sum > most)
        {
          most = sum;
          best = label;
        }
    }
  return best;
}

static void
label_pixels (const FlSegmenter *self, const guint8 *seeds, guint8 *labels)
{
  const Labels used = list_labels (seeds);
  Chances *chances[MAX_GRAPHS] = { NULL };

  if (used.count < 2)
    {
      memset (labels, used.values[0], FL_ROOM_PIXELS);
      return;
    }
  for (int i = 0; i < self->n_graphs; i++)
    chances[i] = find_chances (&self->graphs[i], seeds, &used);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    labels[i] = seeds[i] != FL_CLEAR ? seeds[i] : used.values[vote (self, chances, used.count, i)];
  for (int i = 0; i < MAX_GRAPHS; i++)
    g_free (chances[i]);
}

static void
clear_unseeded_areas (const FlSegmenter *self, const guint8 *seeds, guint8 *labels)
{
  const guint16 *owner = self->graphs[0].superpixels->owner;
  gboolean is_seeded[FL_N_SUPERPIXELS] = { FALSE };

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (seeds[i] != FL_CLEAR)
      is_seeded[self->areas[owner[i]]] = TRUE;
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (!is_seeded[self->areas[owner[i]]])
      labels[i] = FL_CLEAR;
}

static void
grow (const FlSegmenter *self, const guint8 *seeds, gboolean is_nearby, guint8 *labels)
{
  if (self->clearance != NULL)
    {
      fl_watershed_flood (self->clearance, seeds, is_nearby, labels);
      return;
    }
  label_pixels (self, seeds, labels);
  if (is_nearby)
    clear_unseeded_areas (self, seeds, labels);
  fl_superpixels_refine_borders (self->graphs[0].superpixels, seeds, SMOOTHNESS, labels);
}

void
fl_segmenter_grow (const FlSegmenter *self,
                   const guint8 seeds[FL_ROOM_PIXELS],
                   guint8 labels[FL_ROOM_PIXELS])
{
  g_return_if_fail (self != NULL && seeds != NULL && labels != NULL && seeds != labels);

  grow (self, seeds, FALSE, labels);
}

void
fl_segmenter_grow_nearby (const FlSegmenter *self,
                          const guint8 seeds[FL_ROOM_PIXELS],
                          guint8 labels[FL_ROOM_PIXELS])
{
  g_return_if_fail (self != NULL && seeds != NULL && labels != NULL && seeds != labels);

  grow (self, seeds, TRUE, labels);
}
