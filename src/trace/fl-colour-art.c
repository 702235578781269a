#include "fl-colour-art.h"

#include "fl-components.h"
#include "fl-field.h"
#include "fl-mask.h"
#include "fl-region-inks.h"

enum
{
  BLACK = 0,
  MAX_SMALL_THING = 300, /* in pixels: a window or a door, which outlasts a scribble round it */
};
#define MAX_SPECK 6

/* At the usual Simplify setting. Its ends multiply and divide these by 4. */
#define N_REGIONS 22
#define N_OUTLINED_REGIONS 12
#define N_MARKS 24
#define ACCENT_WEIGHT 5000 /* its area times the square of its contrast */

#define N_PIECES 250 /* the candidates for accents */
/* How much a mark differs in lightness from all round it. A highlight is the more glaring. */
#define DARK_MARK 6
#define LIGHT_MARK 12
#define MIN_OUTLINED_STEP 8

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

static void
remove_specks (guint8 *inks)
{
  g_autoptr (FlComponents) patches = fl_components_new_by_value (inks, FL_JOIN_CORNERS);

  for (guint label = 1; label <= patches->list->len; label++)
    {
      const FlComponent *patch = fl_components_get (patches, label);

      if (patch->size <= MAX_SPECK)
        fl_component_fill (patch, inks, find_commonest_neighbour (inks, patch));
    }
}

static void
paint_regions (const FlSuperpixels *image, const FlRegions *regions, guint8 *inks)
{
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    inks[i] = regions->inks[regions->region_of[image->owner[i]]];
  fl_superpixels_refine_borders (image, NULL, 1, inks);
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

/* By how much each pixel is lighter than both its piece and its surroundings, or darker. */
static FlField *
measure_relief (const FlSuperpixels *image, const FlRegions *pieces)
{
  FlField *relief = fl_field_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  g_autoptr (FlField) around = NULL;
  g_autoptr (FlField) near = NULL;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    relief->values[i] = image->colours[i].l;
  around = fl_field_blur (relief, 2, 2 * 2);
  near = fl_field_blur (relief, 0.1, 2 * 0.1);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      const float piece = pieces->regions[pieces->region_of[image->owner[i]]].colour.l;

      relief->values[i] = near->values[i] - CLAMP (near->values[i], MIN (piece, around->values[i]),
                                                   MAX (piece, around->values[i]));
    }
  return relief;
}

/* Marks are too small or thin to be regions: panes, masts, cracks. The strongest few are kept. */
static void
find_marks (FlColourArt *self, const FlSuperpixels *image, const FlRegions *pieces, guint n_marks)
{
  g_autoptr (FlField) relief = measure_relief (image, pieces);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (FlComponents) blobs = NULL;
  guint8 all[FL_ROOM_PIXELS];

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      all[i] = relief->values[i] < -DARK_MARK   ? MARK_DARK
               : relief->values[i] > LIGHT_MARK ? MARK_LIGHT
                                                : MARK_NONE;
      if (fl_ink_choice_get_shade (self->choice, self->inks[i], all[i] == MARK_LIGHT) ==
          self->inks[i])
        all[i] = MARK_NONE;
    }
  blobs = fl_components_new_by_value (all, FL_JOIN_CORNERS);
  for (guint label = 1; label <= blobs->list->len; label++)
    {
      Candidate candidate = { fl_components_get (blobs, label), 0 };
      float texture = 0;

      if (all[candidate.blob->members[0]] == MARK_NONE || candidate.blob->size < 3)
        continue;
      for (int i = 0; i < candidate.blob->size; i++)
        {
          candidate.weight += powf (relief->values[candidate.blob->members[i]], 2);
          texture +=
              pieces->regions[pieces->region_of[image->owner[candidate.blob->members[i]]]].texture /
              candidate.blob->size;
        }
      candidate.weight *= expf (-2 * texture);
      g_array_append_val (candidates, candidate);
    }
  g_array_sort (candidates, compare_weights);
  for (guint i = 0; i < MIN (candidates->len, n_marks); i++)
    {
      const FlComponent *blob = g_array_index (candidates, Candidate, i).blob;

      fl_component_fill (blob, self->marks, all[blob->members[0]]);
    }
}

static gboolean
is_sharp_border (const FlRegions *regions, int p, int q)
{
  for (guint i = 0; i < regions->borders->len; i++)
    {
      const FlBorder *border = &g_array_index (regions->borders, FlBorder, i);

      if (border->first == MIN (p, q) && border->second == MAX (p, q))
        return border->step > MIN_OUTLINED_STEP;
    }
  return FALSE;
}

/* An outline lies on the darker side of a border, where it takes least from the picture. */
static void
find_outlines (FlColourArt *self, const FlSuperpixels *image, const FlRegions *regions)
{
  int region_of[G_MAXUINT8], n_labels = 0;
  guint8 label_of[FL_N_SUPERPIXELS], labels[FL_ROOM_PIXELS];

  for (int i = 0; i < FL_N_SUPERPIXELS; i++)
    if (regions->regions[i].size > 0)
      region_of[label_of[i] = n_labels++] = i;
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    labels[i] = label_of[regions->region_of[image->owner[i]]];
  fl_superpixels_refine_borders (image, NULL, 1, labels);
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    for (int side = 0; side < FL_N_NEIGHBOURS; side += 2)
      if (fl_rect_contains (FL_ROOM_RECT, fl_map_neighbour (at, side)))
        {
          const int here = region_of[labels[fl_map_index (at)]];
          const int there = region_of[labels[fl_map_index (fl_map_neighbour (at, side))]];

          if (regions->regions[here].colour.l < regions->regions[there].colour.l &&
              is_sharp_border (regions, here, there))
            self->outlines[fl_map_index (at)] = TRUE;
        }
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
    {
      g_autoptr (FlRegions) outlined = fl_regions_new (image, ranks, N_OUTLINED_REGIONS * richness);

      find_outlines (self, image, outlined);
    }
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
