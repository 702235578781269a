#include "fl-colour-art.h"

#include "fl-components.h"
#include "fl-field.h"
#include "fl-mask.h"
#include "fl-region-inks.h"

enum
{
  BLACK = 0,
  /* Sizes in pixels. */
  MAX_SPECK = 6,
  MIN_MARK = 3,
  MIN_SEAM = 20,
  MIN_EDGED_REGION = 500, /* less may be a mere rim of mixed pixels */
  MAX_SMALL_THING = 300,  /* a window or a door, which outlasts a scribble round it */
};

/* At the usual Simplify setting. Its ends multiply and divide these by 4. */
#define N_REGIONS 22
#define N_OUTLINED_REGIONS 12
#define N_SEAMED_REGIONS 6 /* only ever fewer */
#define N_MARKS 20
#define ACCENT_WEIGHT 5000 /* its area times the square of its contrast */

#define N_PIECES 250 /* the candidates for accents */
/* How much a mark differs in lightness from all round it. A highlight is the more glaring. */
#define DARK_MARK 6
#define LIGHT_MARK 12
#define MARK_RADIUS 2       /* in columns */
#define MIN_MARK_WEIGHT 800 /* as for accents */
#define SMOOTHNESS 1
/* The least change of colour across a border that gets a line. */
#define MIN_SEAM_STEP 2
#define MIN_OUTLINED_STEP 8.0f

typedef enum
{
  MARK_NONE,
  MARK_DARK,
  MARK_LIGHT,
} Mark;

struct _FlColourArt
{
  FlInkChoice *choice;
  guint8 inks[FL_ROOM_PIXELS];
  FlComponents *accents; /* where the ink is not the main region's */
  guint8 marks[FL_ROOM_PIXELS];
  guint8 outlines[FL_ROOM_PIXELS];
};

static guint8
find_commonest_neighbour (const guint8 *inks, const FlComponent *speck)
{
  const guint8 own = inks[speck->members[0]];
  guint votes[FL_N_COLOURS] = { 0 };
  guint8 best = own;

  for (int i = 0; i < speck->size; i++)
    for (int side = 0; side < FL_N_NEIGHBOURS; side++)
      {
        const FlPoint at = fl_map_neighbour (fl_map_point (speck->members[i]), side);
        const guint8 ink = fl_rect_contains (FL_ROOM_RECT, at) ? inks[fl_map_index (at)] : own;

        if (ink != own && ++votes[ink] > votes[best])
          best = ink;
      }
  return best;
}

/* Where an edge runs through pixels, they have a mixed colour and may get a third ink. */
static gboolean
is_fringe (const guint8 *inks, const FlComponent *patch)
{
  int n_between = 0;

  for (int i = 0; i < patch->size; i++)
    for (int side = 0; side < FL_N_NEIGHBOURS / 2; side += 2)
      {
        const FlPoint at = fl_map_point (patch->members[i]);
        const FlPoint a = fl_map_neighbour (at, side);
        const FlPoint b = fl_map_neighbour (at, side + FL_N_NEIGHBOURS / 2);
        const guint8 own = inks[patch->members[i]];

        n_between += fl_rect_contains (FL_ROOM_RECT, a) && fl_rect_contains (FL_ROOM_RECT, b) &&
                     inks[fl_map_index (a)] != own && inks[fl_map_index (b)] != own &&
                     inks[fl_map_index (a)] != inks[fl_map_index (b)];
      }
  return 2 * n_between > patch->size;
}

static void
remove_specks (guint8 *inks)
{
  g_autoptr (FlComponents) patches = fl_components_new_by_value (inks, FL_JOIN_CORNERS);

  for (guint label = 1; label <= patches->list->len; label++)
    {
      const FlComponent *patch = fl_components_get (patches, label);

      if (patch->size <= MAX_SPECK || is_fringe (inks, patch))
        fl_component_fill (patch, inks, find_commonest_neighbour (inks, patch));
    }
}

static void
paint_regions (const FlSuperpixels *image, const FlRegions *regions, guint8 *inks)
{
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    inks[i] = regions->inks[regions->region_of[image->owner[i]]];
  fl_superpixels_refine_borders (image, NULL, SMOOTHNESS, inks);
  remove_specks (inks);
}

typedef struct
{
  const FlComponent *blob;
  float weight;
} Candidate;

static int
compare_weights (gconstpointer a, gconstpointer b)
{
  const float first = ((const Candidate *) a)->weight, second = ((const Candidate *) b)->weight;

  return (first < second) - (first > second);
}

static const FlSuperpixel *
get_region_at (const FlSuperpixels *image, const FlRegions *regions, guint index)
{
  return &regions->regions[regions->region_of[image->owner[index]]];
}

/* By how much each pixel is lighter than both its piece and its surroundings, or darker. */
static FlField *
measure_relief (const FlSuperpixels *image, const FlRegions *pieces)
{
  FlField *relief = fl_field_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  g_autoptr (FlField) around = NULL;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    relief->values[i] = image->colours[i].l;
  around = fl_field_blur (relief, MARK_RADIUS, FL_PIXEL_ASPECT * MARK_RADIUS);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      const float piece = get_region_at (image, pieces, i)->colour.l;

      relief->values[i] -=
          CLAMP (relief->values[i], MIN (piece, around->values[i]), MAX (piece, around->values[i]));
    }
  return relief;
}

/* Returns 0 for a faint blob. Among leaves or stones, even a strong one says little. */
static float
weigh_mark (const FlComponent *blob,
            const FlField *relief,
            const FlSuperpixels *image,
            const FlRegions *pieces)
{
  float weight = 0, texture = 0;

  for (int i = 0; i < blob->size; i++)
    {
      weight += powf (relief->values[blob->members[i]], 2);
      texture += get_region_at (image, pieces, blob->members[i])->texture / blob->size;
    }
  return blob->size < MIN_MARK || weight < MIN_MARK_WEIGHT ? 0 : weight * expf (-2 * texture);
}

/* Marks are too small or thin to be regions: panes, masts, cracks. The strongest few are kept. */
static void
find_marks (FlColourArt *self, const FlSuperpixels *image, const FlRegions *pieces, guint n_marks)
{
  g_autoptr (FlField) relief = measure_relief (image, pieces);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (FlComponents) blobs = NULL;
  guint8 all[FL_ROOM_PIXELS] = { MARK_NONE };

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if ((relief->values[i] < -DARK_MARK || relief->values[i] > LIGHT_MARK) &&
        fl_ink_choice_get_shade (self->choice, self->inks[i], relief->values[i] > 0) !=
            self->inks[i])
      all[i] = relief->values[i] > 0 ? MARK_LIGHT : MARK_DARK;
  blobs = fl_components_new_by_value (all, FL_JOIN_CORNERS);
  for (guint label = 1; label <= blobs->list->len; label++)
    {
      const FlComponent *blob = fl_components_get (blobs, label);
      const Candidate candidate = { blob, weigh_mark (blob, relief, image, pieces) };

      if (all[blob->members[0]] != MARK_NONE && candidate.weight > 0)
        g_array_append_val (candidates, candidate);
    }
  g_array_sort (candidates, compare_weights);
  for (guint i = 0; i < MIN (candidates->len, n_marks); i++)
    {
      const FlComponent *blob = g_array_index (candidates, Candidate, i).blob;

      fl_component_fill (blob, self->marks, all[blob->members[0]]);
    }
}

/* The change of colour between two regions, or 0 if one is too small to have a line round it. */
static float
get_step (const FlRegions *regions, int p, int q)
{
  if (MIN (regions->regions[p].size, regions->regions[q].size) < MIN_EDGED_REGION)
    return 0;
  for (guint i = 0; i < regions->borders->len; i++)
    {
      const FlBorder *border = &g_array_index (regions->borders, FlBorder, i);

      if (border->first == MIN (p, q) && border->second == MAX (p, q))
        return border->step;
    }
  return 0;
}

/*
 * Gives each pixel a bit for each side on which it borders a lighter one of @n_regions, across more
 * than @min_step. A line on the darker side takes least from the picture.
 */
static void
find_edges (
    const FlSuperpixels *image, const int *ranks, int n_regions, float min_step, guint8 *edges)
{
  g_autoptr (FlRegions) regions = fl_regions_new (image, ranks, n_regions);
  int region_of[G_MAXUINT8] = { 0 }, n_labels = 0;
  guint8 label_of[FL_N_SUPERPIXELS] = { 0 }, labels[FL_ROOM_PIXELS];

  for (int i = 0; i < FL_N_SUPERPIXELS; i++)
    if (regions->regions[i].size > 0)
      region_of[label_of[i] = n_labels++] = i;
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    labels[i] = label_of[regions->region_of[image->owner[i]]];
  fl_superpixels_refine_borders (image, NULL, SMOOTHNESS, labels);
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    for (int side = 0; side < FL_N_NEIGHBOURS; side += 2)
      if (fl_rect_contains (FL_ROOM_RECT, fl_map_neighbour (at, side)))
        {
          const int here = region_of[labels[fl_map_index (at)]];
          const int there = region_of[labels[fl_map_index (fl_map_neighbour (at, side))]];

          if (regions->regions[here].colour.l < regions->regions[there].colour.l &&
              get_step (regions, here, there) > min_step)
            edges[fl_map_index (at)] |= 1 << side;
        }
}

/* Where two of the largest regions have one ink, as a hill and its lake may, a line parts them. */
static void
find_seams (FlColourArt *self, const FlSuperpixels *image, const int *ranks, int n_regions)
{
  g_autoptr (FlComponents) seams = NULL;
  guint8 edges[FL_ROOM_PIXELS] = { 0 };

  find_edges (image, ranks, n_regions, MIN_SEAM_STEP, edges);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    for (int side = 0; side < FL_N_NEIGHBOURS; side += 2)
      if (edges[i] >> side & 1 &&
          self->inks[i] != self->inks[fl_map_index (fl_map_neighbour (fl_map_point (i), side))])
        edges[i] ^= 1 << side;
  seams = fl_components_new (edges, G_MAXUINT8, FL_JOIN_CORNERS);
  for (guint label = 1; label <= seams->list->len; label++)
    if (fl_components_get (seams, label)->size >= MIN_SEAM)
      fl_component_fill (fl_components_get (seams, label), self->marks, MARK_DARK);
}

static void
add_small_things (FlColourArt *self,
                  const FlSuperpixels *image,
                  const int *ranks,
                  const FlRegions *regions,
                  float richness)
{
  g_autoptr (FlRegions) pieces = fl_regions_new (image, ranks, N_PIECES);
  guint8 is_accent[FL_ROOM_PIXELS];

  fl_regions_choose_accents (pieces, regions, self->choice, ACCENT_WEIGHT / (richness * richness));
  paint_regions (image, pieces, self->inks);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    is_accent[i] = self->inks[i] != regions->inks[regions->region_of[image->owner[i]]] &&
                   self->inks[i] == pieces->inks[pieces->region_of[image->owner[i]]];
  self->accents = fl_components_new (is_accent, 1, FL_JOIN_CORNERS);
  find_seams (self, image, ranks, N_SEAMED_REGIONS * MIN (richness, 1));
  find_marks (self, image, pieces, N_MARKS * richness);
}

FlColourArt *
fl_colour_art_new (const FlSuperpixels *image, const int *ranks, const FlTraceSettings *settings)
{
  const float richness = powf (4, 1 - 2.0f * settings->simplify / FL_TRACE_MAX_SETTING);
  g_autoptr (FlRegions) regions = fl_regions_new (image, ranks, N_REGIONS * richness);
  FlColourArt *self = g_new0 (FlColourArt, 1);

  self->choice = fl_ink_choice_new (image, settings->inks);
  fl_regions_choose_inks (regions, self->choice);
  if (settings->flat)
    paint_regions (image, regions, self->inks);
  else
    add_small_things (self, image, ranks, regions, richness);
  if (settings->outlines && !settings->flat)
    find_edges (image, ranks, N_OUTLINED_REGIONS * richness, MIN_OUTLINED_STEP, self->outlines);
  return self;
}

void
fl_colour_art_free (FlColourArt *self)
{
  g_clear_pointer (&self->accents, fl_components_free);
  g_free (self->choice);
  g_free (self);
}

static void
uncover_accent (const FlComponent *accent, const guint8 *hints, guint8 *colours)
{
  if (accent->size > MAX_SMALL_THING)
    return;
  for (int i = 0; i < accent->size; i++)
    if (hints[accent->members[i]] != FL_CLEAR)
      return;
  fl_component_fill (accent, colours, FL_CLEAR);
}

void
fl_colour_art_draw (const FlColourArt *self,
                    const guint8 hints[FL_ROOM_PIXELS],
                    guint8 colours[FL_ROOM_PIXELS])
{
  for (guint label = 1; self->accents != NULL && label <= self->accents->list->len; label++)
    uncover_accent (fl_components_get (self->accents, label), hints, colours);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      if (colours[i] == FL_CLEAR)
        colours[i] = self->inks[i];
      if (hints[i] != FL_CLEAR)
        continue;
      if (self->outlines[i])
        colours[i] = BLACK;
      else if (self->marks[i] != MARK_NONE)
        colours[i] =
            fl_ink_choice_get_shade (self->choice, colours[i], self->marks[i] == MARK_LIGHT);
    }
}
