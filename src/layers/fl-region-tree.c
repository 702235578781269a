#include "fl-region-tree.h"

typedef struct
{
  FlBorder border;
  float cost;
  int number; /* of the first superpixel border that it holds */
} Link;

typedef struct
{
  FlSuperpixel regions[FL_N_SUPERPIXELS];
  float perimeters[FL_N_SUPERPIXELS];
  Link *links;
  int n_links;
  int *next; /* of each superpixel border, the next in its link, in a ring */
} Tree;

float
fl_region_get_difference (const FlSuperpixel *p, const FlSuperpixel *q, float step)
{
  float overlap = 0;

  for (int bin = 0; bin < FL_N_COLOUR_BINS; bin++)
    overlap += sqrtf (MAX (0, p->histogram[bin] * q->histogram[bin]));
  return 10 * log1pf (step / 10) + 0.1f * fabsf (p->colour.l - q->colour.l) +
         0.6f * hypotf (p->colour.a - q->colour.a, p->colour.b - q->colour.b) +
         25 * MAX (0, 1 - overlap) + 9 * fabsf (p->texture - q->texture);
}

/* Small regions go first, and those that the other half surrounds. */
static void
update_cost (const Tree *tree, Link *link)
{
  const FlBorder *border = &link->border;
  const FlSuperpixel *p = &tree->regions[border->first], *q = &tree->regions[border->second];
  const float perimeter = MIN (tree->perimeters[border->first], tree->perimeters[border->second]);
  const float dy = fabsf (p->y - q->y), dx = fabsf (p->x - q->x);

  link->cost = (fl_region_get_difference (p, q, border->step) + 0.1f) *
               powf (p->size * q->size / (p->size + q->size), 0.6f) *
               powf (perimeter / border->length, 0.4f) * (1 + 0.4f * dy / (dx + dy + 1));
}

static Link
take_cheapest (Tree *tree)
{
  Link *best = tree->links, taken;

  for (int i = 1; i < tree->n_links; i++)
    if (tree->links[i].cost < best->cost)
      best = &tree->links[i];
  taken = *best;
  *best = tree->links[--tree->n_links];
  return taken;
}

static void
join_links (Tree *tree, Link *link, const Link *other)
{
  const int next = tree->next[link->number];

  tree->next[link->number] = tree->next[other->number];
  tree->next[other->number] = next;
  link->border.length += other->border.length;
  link->border.step +=
      (other->border.step - link->border.step) * other->border.length / link->border.length;
}

static void
merge_across (Tree *tree, FlBorder gone)
{
  Link *link_to[FL_N_SUPERPIXELS] = { NULL };

  fl_superpixel_absorb (&tree->regions[gone.first], &tree->regions[gone.second]);
  tree->perimeters[gone.first] += tree->perimeters[gone.second] - 2 * gone.length;
  for (int i = 0; i < tree->n_links; i++)
    {
      Link *link = &tree->links[i];
      int other;

      if (link->border.first == gone.first || link->border.first == gone.second)
        other = link->border.second;
      else if (link->border.second == gone.first || link->border.second == gone.second)
        other = link->border.first;
      else
        continue;
      if (link_to[other] == NULL)
        {
          link->border.first = gone.first;
          link->border.second = other;
          link_to[other] = link;
        }
      else
        {
          join_links (tree, link_to[other], link);
          tree->links[i--] = tree->links[--tree->n_links];
        }
      update_cost (tree, link_to[other]);
    }
}

int *
fl_region_tree_rank_borders (const FlSuperpixels *superpixels)
{
  const int n_borders = superpixels->borders->len;
  g_autofree Tree *tree = g_new0 (Tree, 1);
  g_autofree Link *links = tree->links = g_new0 (Link, n_borders);
  g_autofree int *next = tree->next = g_new0 (int, n_borders);
  int *ranks = g_new0 (int, n_borders);

  memcpy (tree->regions, superpixels->pieces, sizeof tree->regions);
  tree->n_links = n_borders;
  for (int i = 0; i < n_borders; i++)
    {
      links[i] = (Link){ g_array_index (superpixels->borders, FlBorder, i), 0, i };
      next[i] = i;
      tree->perimeters[links[i].border.first] += links[i].border.length;
      tree->perimeters[links[i].border.second] += links[i].border.length;
    }
  for (int i = 0; i < n_borders; i++)
    update_cost (tree, &links[i]);
  for (int rank = FL_N_SUPERPIXELS; tree->n_links > 0; rank--)
    {
      const Link link = take_cheapest (tree);

      for (int i = link.number; ranks[i] == 0; i = next[i])
        ranks[i] = rank;
      merge_across (tree, link.border);
    }
  return ranks;
}

static int
find_root (int *parents, int index)
{
  while (parents[index] != index)
    index = parents[index] = parents[parents[index]];
  return index;
}

void
fl_region_tree_cut (const FlSuperpixels *superpixels,
                    const int *ranks,
                    int n_regions,
                    int regions[FL_N_SUPERPIXELS])
{
  for (int i = 0; i < FL_N_SUPERPIXELS; i++)
    regions[i] = i;
  for (guint i = 0; i < superpixels->borders->len; i++)
    if (ranks[i] > n_regions)
      {
        const FlBorder *border = &g_array_index (superpixels->borders, FlBorder, i);
        const int root = find_root (regions, border->first);

        regions[find_root (regions, border->second)] = root;
      }
  for (int i = 0; i < FL_N_SUPERPIXELS; i++)
    regions[i] = find_root (regions, i);
}
