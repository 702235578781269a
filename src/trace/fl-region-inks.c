#include "fl-region-inks.h"

#include "fl-region-tree.h"

enum
{
  N_SWEEPS = 6,
};

/* A border is an edge if colour changes across it by more than the first, and fully so at both. */
#define MIN_EDGE 6.0f
#define FULL_EDGE 12.0f
/* How much an accent's colour differs from its region's, at least. */
#define MIN_ACCENT 15.0f
/* How much an accent prefers its region's ink and the shades of that. */
#define KINSHIP 8.0f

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

/* Charges each ink for hiding or reversing an edge of @region, and for making one of a gradient. */
static void
add_border_costs (const FlRegions *self, int region, float weight, float costs[FL_N_COLOURS])
{
  for (guint i = 0; i < self->borders->len; i++)
    {
      const FlBorder *border = &g_array_index (self->borders, FlBorder, i);
      const int other = border->first + border->second - region;
      FlLab here, there;
      float edge;

      if (border->first != region && border->second != region)
        continue;
      here = self->regions[region].colour;
      there = self->regions[other].colour;
      edge = MIN (0.7f * fl_lab_distance (here, there), 1.5f * border->step) - MIN_EDGE;
      edge = weight * border->length * (edge < 0 ? 2 * edge : MIN (edge, FULL_EDGE));
      costs[self->inks[other]] += edge;
      for (int ink = 0; ink < FL_N_COLOURS; ink++)
        {
          const float d = fl_ink_get_lightness (ink) - fl_ink_get_lightness (self->inks[other]);
          if (edge > 0 && d * (here.l - there.l) < 0)
            costs[ink] += 0.7f * edge;
          costs[ink] += 0.1f * weight * border->length * fabsf (d - 1.3f * (here.l - there.l));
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
          if (sweep > 0)
            add_border_costs (self, i, 0.35f / sqrtf (self->regions[i].size), costs);
          self->inks[i] = fl_ink_find_cheapest (costs);
        }
}

void
fl_regions_choose_accents (FlRegions *self,
                           const FlRegions *coarse,
                           const FlInkChoice *choice,
                           float min_weight)
{
  for (int i = 0; i < FL_N_SUPERPIXELS; i++)
    self->inks[i] = coarse->inks[coarse->region_of[i]];
  for (int sweep = 0; sweep < 2; sweep++)
    for (int i = 0; i < FL_N_SUPERPIXELS; i++)
      {
        const FlSuperpixel *piece = &self->regions[i],
                           *around = &coarse->regions[coarse->region_of[i]];
        const float contrast = fl_lab_distance (piece->colour, around->colour);
        const guint8 ink = coarse->inks[coarse->region_of[i]];
        const guint8 shade =
            fl_ink_choice_get_shade (choice, ink, piece->colour.l > around->colour.l);
        float costs[FL_N_COLOURS];

        if (contrast < MIN_ACCENT || piece->size * contrast * contrast < min_weight)
          continue;
        fl_ink_choice_get_costs (choice, piece->colour, costs);
        costs[ink] -= KINSHIP;
        if (shade != ink)
          costs[shade] -= 8;
        add_border_costs (self, i, 0.3f / sqrtf (piece->size), costs);
        self->inks[i] = fl_ink_find_cheapest (costs);
      }
}
