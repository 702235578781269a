#include "fl-segmenter.h"

#include "fl-pixel-map.h"
#include "fl-random-walk.h"
#include "fl-region-tree.h"
#include "fl-watershed.h"

enum
{
  N_MAIN_AREAS = 16,
};

#define MIN_EDGE_STEP 1.5f /* from one pixel to the next; about the least that the eye sees */
#define SMOOTHNESS 3.0f

struct _FlSegmenter
{
  guint8 *clearance; /* of line art, which has none of the rest */
  FlSuperpixels *superpixels;
  double *weights; /* of each border */
  int areas[FL_N_SUPERPIXELS];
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
  const GArray *borders = self->superpixels->borders;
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
  const GArray *borders = self->superpixels->borders;

  fl_region_tree_cut (self->superpixels, ranks, N_MAIN_AREAS, self->areas);
  for (guint i = 0; i < borders->len; i++)
    {
      const FlBorder *border = &g_array_index (borders, FlBorder, i);

      if (ranks[i] <= N_MAIN_AREAS && border->step < MIN_EDGE_STEP &&
          !has_edge_between (self, self->areas[border->first], self->areas[border->second]))
        ranks[i] = FL_N_SUPERPIXELS;
    }
  fl_region_tree_cut (self->superpixels, ranks, N_MAIN_AREAS, self->areas);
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

FlSegmenter *
fl_segmenter_new_take (FlSuperpixels *superpixels, int *ranks)
{
  FlSegmenter *self;

  g_return_val_if_fail (superpixels != NULL && ranks != NULL, NULL);

  self = g_new0 (FlSegmenter, 1);
  self->superpixels = superpixels;
  self->weights = weigh_borders (superpixels, ranks);
  find_areas (self, ranks);
  return self;
}

FlSegmenter *
fl_segmenter_new_from_colours (const guint8 colours[FL_ROOM_PIXELS])
{
  g_autofree guint32 *pixels = NULL;

  g_return_val_if_fail (colours != NULL, NULL);

  pixels = g_new (guint32, FL_ROOM_PIXELS);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    pixels[i] = fl_palette[MIN (colours[i], FL_BLANK_COLOUR)];
  return fl_segmenter_new (pixels, FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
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

  g_clear_pointer (&self->superpixels, fl_superpixels_free);
  g_free (self->weights);
  g_free (self->clearance);
  g_free (self);
}

/* Adds how firmly the seeds of @label hold each superpixel. One that they only graze is loose. */
static void
add_stops (const FlSuperpixels *superpixels, const guint8 *seeds, guint8 label, double *stops)
{
  int counts[FL_N_SUPERPIXELS] = { 0 };

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (seeds[i] == label)
      counts[superpixels->owner[i]]++;
  for (int i = 0; i < FL_N_SUPERPIXELS; i++)
    stops[i] += 0.3 * counts[i] * counts[i];
}

/* Favours the superpixels whose colours are like those of which the label is already sure. */
static void
weigh_by_colour (const FlSuperpixels *superpixels, double chances[FL_N_SUPERPIXELS])
{
  double histogram[FL_N_COLOUR_BINS] = { 0 }, total = G_MINDOUBLE;

  for (int i = 0; i < FL_N_SUPERPIXELS; i++)
    {
      const double weight = superpixels->pieces[i].size * pow (chances[i], 4);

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

/* Returns how many labels @seeds has. */
static int
list_labels (const guint8 *seeds, guint8 labels[FL_CLEAR])
{
  gboolean is_used[FL_CLEAR + 1] = { FALSE };
  int n_labels = 0;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    is_used[seeds[i]] = TRUE;
  for (int label = 0; label < FL_CLEAR; label++)
    if (is_used[label])
      labels[n_labels++] = label;
  return n_labels;
}

static void
label_superpixels (const FlSegmenter *self, const guint8 *seeds, guint8 result[FL_N_SUPERPIXELS])
{
  g_autoptr (FlRandomWalk) walk = NULL;
  double stops[FL_N_SUPERPIXELS] = { 0 }, best[FL_N_SUPERPIXELS] = { 0 };
  guint8 labels[FL_CLEAR];
  const int n_labels = list_labels (seeds, labels);

  memset (result, n_labels > 0 ? labels[0] : FL_CLEAR, FL_N_SUPERPIXELS);
  if (n_labels < 2)
    return;
  for (int i = 0; i < n_labels; i++)
    add_stops (self->superpixels, seeds, labels[i], stops);
  walk = fl_random_walk_new (self->superpixels->borders, self->weights, stops);
  for (int i = 0; i < n_labels; i++)
    {
      double chances[FL_N_SUPERPIXELS] = { 0 };

      add_stops (self->superpixels, seeds, labels[i], chances);
      fl_random_walk_solve (walk, chances);
      weigh_by_colour (self->superpixels, chances);
      for (int piece = 0; piece < FL_N_SUPERPIXELS; piece++)
        if (chances[piece] > best[piece])
          {
            best[piece] = chances[piece];
            result[piece] = labels[i];
          }
    }
}

static void
clear_unseeded_areas (const FlSegmenter *self, const guint8 *seeds, guint8 result[FL_N_SUPERPIXELS])
{
  gboolean is_seeded[FL_N_SUPERPIXELS] = { FALSE };

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (seeds[i] != FL_CLEAR)
      is_seeded[self->areas[self->superpixels->owner[i]]] = TRUE;
  for (int i = 0; i < FL_N_SUPERPIXELS; i++)
    if (!is_seeded[self->areas[i]])
      result[i] = FL_CLEAR;
}

static void
grow (const FlSegmenter *self, const guint8 *seeds, gboolean is_nearby, guint8 *labels)
{
  guint8 result[FL_N_SUPERPIXELS];

  if (self->clearance != NULL)
    {
      fl_watershed_flood (self->clearance, seeds, is_nearby, labels);
      return;
    }
  label_superpixels (self, seeds, result);
  if (is_nearby)
    clear_unseeded_areas (self, seeds, result);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    labels[i] = seeds[i] != FL_CLEAR ? seeds[i] : result[self->superpixels->owner[i]];
  fl_superpixels_refine_borders (self->superpixels, seeds, SMOOTHNESS, labels);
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
