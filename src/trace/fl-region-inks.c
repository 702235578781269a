#include "fl-region-inks.h"

#include "fl-region-tree.h"

enum
{
  N_SWEEPS = 6,
  N_ACCENT_SWEEPS = 2,
};

/* A border is an edge if colour changes across it by more than the first. The second caps that. */
#define MIN_EDGE 6.0f
#define FULL_EDGE 16.0f
/* What a region's borders count for beside its own colour, and the most that they can outweigh. */
#define BORDER_WEIGHT 0.35f
#define MAX_MISFIT 8.0f
/* Inks should differ in lightness a little more than the photograph does, and the same way round.
 */
#define CONTRAST_GAIN 1.3f
#define CONTRAST_WEIGHT 0.1f
#define REVERSAL_WEIGHT 0.7f
/* How much an accent's colour differs from its region's, at least. */
#define MIN_ACCENT 15.0f
/* How much an accent prefers its region's ink and the shades of that. */
#define KINSHIP 12
#define SHADE_KINSHIP 8

static void
add_border (GArray *borders, FlBorder border)
{
  for (guint i = 0; i < borders->len; i++)
    {
      FlBorder *known = &g_array_index (borders, FlBorder, i);

      if (known->first == border.first && known->second == border.second)
        {
          known->length += border.length;
          known->step += (border.step - known->step) * border.length / known->length;
          return;
        }
    }
  g_array_append_val (borders, border);
}

FlRegions *
fl_regions_new (const FlSuperpixels *image, const int *ranks, int n_regions)
{
  FlRegions *self = g_new0 (FlRegions, 1);

  fl_region_tree_cut (image, ranks, n_regions, self->region_of);
  for (int i = 0; i < FL_N_SUPERPIXELS; i++)
    fl_superpixel_absorb (&self->regions[self->region_of[i]], &image->pieces[i]);
  self->borders = g_array_new (FALSE, FALSE, sizeof (FlBorder));
  for (guint i = 0; i < image->borders->len; i++)
    {
      const FlBorder border = g_array_index (image->borders, FlBorder, i);
      const int p = self->region_of[border.first], q = self->region_of[border.second];

      if (p != q)
        add_border (self->borders,
                    (FlBorder){ MIN (p, q), MAX (p, q), border.length, border.step });
    }
  return self;
}

void
fl_regions_free (FlRegions *self)
{
  g_array_unref (self->borders);
  g_free (self);
}

/* No edge is worth an ink that is far worse than the best. */
static void
rule_out_misfits (float costs[FL_N_COLOURS])
{
  const float limit = costs[fl_ink_find_cheapest (costs)] + MAX_MISFIT;

  for (int ink = 0; ink < FL_N_COLOURS; ink++)
    if (costs[ink] > limit)
      costs[ink] = INFINITY;
}

/* How much a border wants two inks. It is negative if it only cuts a gradient, and wants one. */
static float
measure_edge (FlLab here, FlLab there, float step)
{
  const float edge = MIN (0.7f * fl_lab_distance (here, there), 1.5f * step) - MIN_EDGE;

  return edge < 0 ? 2 * edge : MIN (edge, FULL_EDGE);
}

/* Charges each ink for hiding or reversing an edge of @region, and for making one of a gradient. */
static void
add_border_costs (const FlRegions *self, int region, float costs[FL_N_COLOURS])
{
  const FlSuperpixel *here = &self->regions[region];

  for (guint i = 0; i < self->borders->len; i++)
    {
      const FlBorder *border = &g_array_index (self->borders, FlBorder, i);
      const int other = border->first == region ? border->second : border->first;
      const FlLab there = self->regions[other].colour;
      float weight, edge;

      if (border->first != region && border->second != region)
        continue;
      weight = BORDER_WEIGHT * border->length / sqrtf (here->size);
      edge = measure_edge (here->colour, there, border->step);
      costs[self->inks[other]] += weight * edge;
      for (int ink = 0; ink < FL_N_COLOURS; ink++)
        {
          const float shown = fl_ink_get_lightness (ink) - fl_ink_get_lightness (self->inks[other]);
          const float seen = CONTRAST_GAIN * (here->colour.l - there.l);

          costs[ink] += weight * CONTRAST_WEIGHT * fabsf (shown - seen);
          if (edge > 0 && shown * seen < 0)
            costs[ink] += weight * REVERSAL_WEIGHT * edge;
        }
    }
}

/* Iterated conditional modes. The first sweep has no neighbours' inks to go by. */
void
fl_regions_choose_inks (FlRegions *self, const FlInkChoice *choice)
{
  for (int sweep = 0; sweep <= N_SWEEPS; sweep++)
    for (int i = 0; i < FL_N_SUPERPIXELS; i++)
      if (self->regions[i].size > 0)
        {
          float costs[FL_N_COLOURS];

          fl_ink_choice_get_costs (choice, self->regions[i].colour, costs);
          rule_out_misfits (costs);
          if (sweep > 0)
            add_border_costs (self, i, costs);
          self->inks[i] = fl_ink_find_cheapest (costs);
        }
}

static guint8
choose_accent (const FlRegions *self, int piece, const FlRegions *coarse, const FlInkChoice *choice)
{
  const FlLab colour = self->regions[piece].colour;
  const int around = coarse->region_of[piece];
  const guint8 ink = coarse->inks[around];
  const guint8 shade =
      fl_ink_choice_get_shade (choice, ink, colour.l > coarse->regions[around].colour.l);
  float costs[FL_N_COLOURS];

  fl_ink_choice_get_costs (choice, colour, costs);
  costs[ink] -= KINSHIP;
  if (shade != ink)
    costs[shade] -= SHADE_KINSHIP;
  add_border_costs (self, piece, costs);
  return fl_ink_find_cheapest (costs);
}

void
fl_regions_choose_accents (FlRegions *self,
                           const FlRegions *coarse,
                           const FlInkChoice *choice,
                           float min_weight)
{
  for (int i = 0; i < FL_N_SUPERPIXELS; i++)
    self->inks[i] = coarse->inks[coarse->region_of[i]];
  for (int sweep = 0; sweep < N_ACCENT_SWEEPS; sweep++)
    for (int i = 0; i < FL_N_SUPERPIXELS; i++)
      {
        const float contrast =
            fl_lab_distance (self->regions[i].colour, coarse->regions[coarse->region_of[i]].colour);

        if (contrast > MIN_ACCENT && self->regions[i].size * contrast * contrast > min_weight)
          self->inks[i] = choose_accent (self, i, coarse, choice);
      }
}
